package store

const (
	settingsFile    = "settings.json"
	settingsVersion = 1
)

// Settings is what the program remembers between games.
type Settings struct {
	Versioned
	Lang     string `json:"lang,omitempty"`
	ASCII    bool   `json:"ascii,omitempty"`
	NoColour bool   `json:"no_colour,omitempty"`

	// OwnName is that of whoever plays Tichu here alone, or hosts.
	OwnName    string   `json:"own_name,omitempty"`
	TichuNames []string `json:"tichu_names,omitempty"`
	TichuRules string   `json:"tichu_rules,omitempty"`
	Clockwise  bool     `json:"clockwise,omitempty"`
	Levels     []string `json:"levels,omitempty"`
	NoHints    bool     `json:"no_hints,omitempty"`
	Skipping   bool     `json:"skipping,omitempty"`
	Pace       Pace     `json:"pace,omitempty"`
	// Lessons has the IDs of those that have been taken.
	Lessons []string `json:"lessons,omitempty"`

	Bowlers []string      `json:"bowlers,omitempty"`
	Match   MatchSettings `json:"match,omitzero"`

	// Author is the last name given at the Q&A board.
	Author string `json:"author,omitempty"`
}

// MatchSettings is how the last bowling match was played.
type MatchSettings struct {
	Games   int `json:"games"`
	Teams   int `json:"teams"`
	Basis   int `json:"basis"`
	Percent int `json:"percent"`
}

// Settings reads the saved settings.
func (f Folder) Settings() (Settings, error) { return Load[Settings](f, settingsFile, settingsVersion) }

// ChangeSettings changes the saved settings.
func (f Folder) ChangeSettings(change func(*Settings)) error {
	return Edit(f, settingsFile, settingsVersion, func(s *Settings) error {
		change(s)
		return nil
	})
}
