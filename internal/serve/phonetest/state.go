package phonetest

import "slices"

// State is as much of what a page draws as tests look at.
type State struct {
	Lang, Code, Screen, Name string
	Done                     int
	Notices                  []Panel
	Menu                     []Action
	Chat                     []struct{ Name, Text string }
	Places                   []Place
	Hand                     []struct{ Card string }
	Result                   *struct{ Verdict string }
	Clock                    int
	Ask                      Ask
	// Ending is set once the table has ended the stream.
	Ending *Ending
}

// Place is a seat as it is drawn, the phone's own first.
type Place struct {
	Name, Call string
	Left       int
	Note       struct{ Text string }
}

// Action is a button.
type Action struct {
	Do, Value string
	Disabled  bool
}

// Panel is something to read, and what can be done about it.
type Panel struct {
	Text    string
	Actions []Action
}

// Ask is the question.
type Ask struct {
	Panel
	Aim     string
	Awaited bool
}

// Ending is a stream's last event.
type Ending struct {
	Text  string
	Final bool
}

// Tap is a request to act.
type Tap struct {
	Tab     string   `json:"tab"`
	Number  int      `json:"number"`
	Do      string   `json:"do"`
	Value   string   `json:"value"`
	Cards   []string `json:"cards"`
	Phoenix string   `json:"phoenix"`
	Aim     string   `json:"aim"`
}

// Reply answers a Tap. Status is 0 if the table could not be reached.
type Reply struct {
	Status                          int
	Refusal, Confirm, Text, Command string
	Cards                           []string
	Phoenix                         string
	// Body is the reply as it was sent.
	Body string
}

// Cards returns the hand, spelt as in a record.
func (s State) Cards() (cards []string) {
	for _, held := range s.Hand {
		cards = append(cards, held.Card)
	}
	return cards
}

// Over reports whether the game is.
func (s State) Over() bool { return s.Result != nil && s.Result.Verdict != "" }

// Simplest returns a tap that answers what the phone is asked, if anything. It never calls.
func (p *Phone) Simplest() (Tap, bool) {
	s := p.State()
	at := slices.IndexFunc(s.Ask.Actions, func(a Action) bool {
		return !a.Disabled && (a.Do == "next" || s.Ask.Awaited && a.Do != "large")
	})
	if at < 0 {
		return Tap{}, false
	}
	tap := Tap{Do: s.Ask.Actions[at].Do, Value: s.Ask.Actions[at].Value, Aim: s.Ask.Aim}
	switch tap.Do {
	case "give":
		tap.Cards = s.Cards()[:3]
	case "pass", "suggest", "play":
		tap.Do = "pass"
		if picked := p.Send(Tap{Do: "suggest"}); picked.Cards != nil {
			tap.Do, tap.Cards, tap.Phoenix = "play", picked.Cards, picked.Phoenix
		}
	}
	return tap, true
}
