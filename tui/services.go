package tui

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/charmbracelet/lipgloss"

	"tichu-bowl/internal/bowling/season"
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/retry"
	"tichu-bowl/internal/serve"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui/internal/bowling/lanes"
	"tichu-bowl/tui/internal/bowling/leagues"
	"tichu-bowl/tui/internal/bowling/sheetimport"
	"tichu-bowl/tui/internal/kit"
	"tichu-bowl/tui/internal/questions"
	"tichu-bowl/tui/internal/saves"
	"tichu-bowl/tui/internal/tichu/scorepad"
	"tichu-bowl/tui/internal/tichu/setup"
	"tichu-bowl/tui/internal/tichu/standings"
)

// Services is everything that a screen can be handed. Each gets only its part.
type Services struct {
	*kit.Env
	Data     store.Folder
	Writer   *retry.Writer
	Settings *saves.Settings
	Games    *saves.Games
	Notices  *notice.Log
	// told counts the notices that have been shown, the last of them at toldAt.
	told   int
	toldAt time.Time
	Now    func() time.Time
	// Seed returns a fresh random number.
	Seed func() uint64
	// Address is where a table is hosted, unless the host says otherwise.
	Address string
	// Sleep waits, off the UI goroutine.
	Sleep func(time.Duration)
}

// NewServices opens the data folder, with the real clock and real chance.
func NewServices(options Options, renderer *lipgloss.Renderer) *Services {
	s := &Services{Data: options.Data, Now: time.Now, Seed: rand.Uint64, Sleep: time.Sleep, Address: serve.DefaultAddress}
	s.Notices = notice.NewLog(s.Data.Keep)
	s.Writer = retry.NewWriter(s.after)
	s.Settings, s.Games = saves.LoadSettings(s.Data, s.Writer), saves.NewGames(s.Data, s.Writer)
	s.Env = &kit.Env{Lang: cmp.Or(options.Lang, locale.English), Theme: kit.NewTheme(renderer, options.ASCII || s.Settings.ASCII)}
	s.Theme.SetColour(!s.Settings.NoColour)
	if options.Seed != nil {
		s.Seed = newSeeds(*options.Seed)
	}
	return s
}

// after runs work on the UI goroutine after a delay.
func (s *Services) after(delay time.Duration, work func()) {
	sleep := s.Sleep
	s.Background(func() func() {
		sleep(delay)
		return work
	})
}

func (s *Services) tichu() setup.Env {
	return setup.Env{Env: s.Env, Settings: s.Settings, Games: s.Games, Notices: s.Notices, Now: s.Now, Seed: s.Seed}
}

func (s *Services) pad() scorepad.Env {
	return scorepad.Env{Env: s.tichu(), Data: s.Data, Writer: s.Writer}
}

func (s *Services) standings() standings.Env {
	return standings.Env{
		Env: s.Env, Data: s.Data, Settings: s.Settings,
		Pad: func(players record.Players) kit.Screen { return s.pad().Start(players, s.tichu().Remembered().Rules) },
		Table: func(players record.Players) kit.Screen {
			return Tichu(players[:], new(s.tichu().Remembered().Rules), "")(s)
		},
	}
}

func (s *Services) lanes() lanes.Env {
	return lanes.Env{Env: s.Env, Data: s.Data, Writer: s.Writer, Settings: s.Settings, Games: s.Games, Now: s.Now}
}

func (s *Services) sheetImport() sheetimport.Env {
	return sheetimport.Env{Env: s.Env, History: season.Folder{Data: s.Data}.History()}
}

func (s *Services) leagues() leagues.Env {
	return leagues.Env{Env: s.Env, Data: s.Data, Writer: s.Writer, Games: s.Games, Now: s.Now}
}

func (s *Services) questions() questions.Env {
	return questions.Env{Env: s.Env, Data: s.Data, Writer: s.Writer, Settings: s.Settings, Now: s.Now}
}

// newSeeds returns a source of random numbers that follow from one.
func newSeeds(seed uint64) func() uint64 { return rand.NewPCG(seed, 0).Uint64 }
