package web

import (
	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/host"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

// chatShown is how many lines of the chat a phone has.
const chatShown = 20

// state is all that a page draws, worded in its language. assets/page/state.js has the same form.
type state struct {
	Lang  locale.Lang       `json:"lang"`
	Words map[string]string `json:"words"`
	// Code is the table's, for the page's address.
	Code string `json:"code"`
	// Done is the number of the last tap that this state follows from.
	Done   int64  `json:"done"`
	Screen screen `json:"screen"`
	Name   string `json:"name"`
	// Notices stand above any screen, and Menu has what can be done about others' seats.
	Notices []panel    `json:"notices"`
	Menu    []action   `json:"menu"`
	Chat    []chatLine `json:"chat"`
	Lobby   *lobby     `json:"lobby"`

	Score  *score     `json:"score"`
	Places []place    `json:"places"`
	Felt   *felt      `json:"felt"`
	Log    []deed     `json:"log"`
	Hand   []handCard `json:"hand"`
	Result *result    `json:"result"`
	// Clock is the seconds left, or 0.
	Clock int `json:"clock"`
	Ask   ask `json:"ask"`
}

type screen string

const (
	whoScreen    screen = "who"
	nameScreen   screen = "name"
	lobbyScreen  screen = "lobby"
	tableScreen  screen = "table"
	resultScreen screen = "result"
)

type line struct {
	Text string    `json:"text"`
	Tone seat.Tone `json:"tone,omitempty"`
}

// action is a button.
type action struct {
	Do    verb   `json:"do"`
	Label string `json:"label"`
	Value string `json:"value,omitempty"`
	// Confirm, if set, is asked before the tap is sent.
	Confirm  string `json:"confirm,omitempty"`
	Primary  bool   `json:"primary,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

// panel is something to read, and what can be done about it.
type panel struct {
	line
	Actions []action `json:"actions,omitempty"`
}

// ask is the question, and the buttons that answer it.
type ask struct {
	panel
	// ID is another for each question. Picks says whether cards can be picked for it, and how.
	ID    string `json:"id"`
	Picks picks  `json:"picks,omitempty"`
	// Awaited says that the game waits for this phone.
	Awaited bool   `json:"awaited,omitempty"`
	Aim     string `json:"aim,omitempty"`
	// Offers are what else can be done meanwhile.
	Offers []action `json:"offers,omitempty"`
}

type picks string

const (
	picksPlay  picks = "play"
	picksGifts picks = "gifts"
)

type chatLine struct {
	Name string `json:"name"`
	Text string `json:"text"`
	At   int64  `json:"at"`
}

// wording makes the parts of one phone's state.
type wording struct {
	locale.Lang
	table host.View
}

func (w wording) line(said seat.Line) line { return line{w.Say(said.Message), said.Tone} }

func (w wording) action(do verb, label message.Key, facts ...any) action {
	return action{Do: do, Label: w.T(label, facts...)}
}

func (a action) with(value string) action {
	a.Value = value
	return a
}

func (a action) at(s tichu.Seat) action { return a.with(string('0' + rune(s))) }

func (a action) primary() action {
	a.Primary = true
	return a
}

func (s *Server) stateOf(tab *session, view host.View) state {
	w, done := wording{*tab.lang.Load(), view}, tab.done.Load()
	now := state{
		Lang: w.Lang, Words: w.words(), Code: s.Table.Choices().Code, Done: done, Name: view.Name,
		Notices: w.notices(tab.place.Warning()), Menu: w.seatActions(),
	}
	for _, said := range view.Chat[max(0, len(view.Chat)-chatShown):] {
		now.Chat = append(now.Chat, chatLine{said.Name, said.Text, said.At.UnixMilli()})
	}
	switch {
	case view.Who != nil:
		now.Screen, now.Ask, now.Chat = whoScreen, w.askWho(), nil
	case view.Name == "":
		now.Screen, now.Ask = nameScreen, w.askName()
	case view.Game == nil:
		now.Screen, now.Lobby, now.Ask = lobbyScreen, w.lobby(s.Table.Choices()), w.askLobby()
	default:
		game{w, seat.Look(view.Game, view.Seat)}.fill(&now)
	}
	return now
}
