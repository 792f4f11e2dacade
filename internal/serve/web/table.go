package web

import (
	"slices"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

// logShown is how many of the latest events stand under the felt.
const logShown = 3

type score struct {
	Round  string        `json:"round"`
	Teams  [2]string     `json:"teams"`
	Total  tichu.Score   `json:"total"`
	Target int           `json:"target"`
	Rounds []tichu.Score `json:"rounds"`
	Title  string        `json:"title"`
}

// place is a seat as it is drawn. They come in the order near, left, opposite, right.
type place struct {
	Name string `json:"name"`
	Team string `json:"team"`
	Left int    `json:"left"`
	// Call is the badge of a call that stands.
	Call  string   `json:"call,omitempty"`
	Grand bool     `json:"grand,omitempty"`
	Won   string   `json:"won,omitempty"`
	State line     `json:"state"`
	Note  line     `json:"note,omitzero"`
	Last  []string `json:"last,omitempty"`
	Turn  bool     `json:"turn,omitempty"`
	// Gift is the seat's position, from 1, among the cards of an exchange.
	Gift int `json:"gift,omitempty"`
}

type felt struct {
	Cards    []string `json:"cards"`
	Caption  string   `json:"caption"`
	Detail   string   `json:"detail"`
	Taken    bool     `json:"taken,omitempty"`
	Bomb     bool     `json:"bomb,omitempty"`
	Wish     string   `json:"wish,omitempty"`
	Headline string   `json:"headline,omitempty"`
}

type deed struct {
	Who   string   `json:"who,omitempty"`
	Team  string   `json:"team"`
	Cards []string `json:"cards,omitempty"`
	line
}

type handCard struct {
	Card string `json:"card"`
	// Name is for a screen reader, and From who gave the card.
	Name string `json:"name"`
	From string `json:"from,omitempty"`
	Dim  bool   `json:"dim,omitempty"`
}

type result struct {
	// Verdict is set once the game is over.
	Verdict string     `json:"verdict,omitempty"`
	Order   []finisher `json:"order"`
	Rows    []countRow `json:"rows"`
	Sum     countRow   `json:"sum"`
}

type finisher struct {
	Name string `json:"name"`
	Team string `json:"team"`
	line
}

type countRow struct {
	line
	Figures [2]string `json:"figures"`
}

// game words one seat's view of a game.
type game struct {
	wording
	seat.View
}

func spelt(cards []tichu.Card) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return names
}

func (g game) fill(now *state) {
	now.Screen, now.Ask, now.Clock = tableScreen, g.ask(), g.SecondsLeft
	now.Score = &score{
		Round: g.T("table.round", g.Round), Teams: [...]string{g.Players.Team(tichu.TeamA), g.Players.Team(tichu.TeamB)},
		Total: g.Total, Target: g.Rules().Target, Rounds: g.Scores, Title: g.T("table.sheet", g.Rules().Target),
	}
	for _, e := range g.Events[max(0, len(g.Events)-logShown):] {
		now.Log = append(now.Log, g.deed(e))
	}
	if g.Phase() == tichu.Over {
		now.Screen, now.Result = resultScreen, g.result()
		return
	}
	near := g.Seat % tichu.Seats // A spectator looks from the first seat.
	left, opposite, right := seat.Places(&g.Public, near)
	now.Places = []place{g.place(near), g.place(left), g.place(opposite), g.place(right)}
	now.Felt, now.Hand = g.felt(), g.hand(now.Ask.Picks == picksPlay)
}

func (g game) place(s tichu.Seat) place {
	p := place{
		Name: g.Players[s], Team: s.Team().String(), Left: g.Left(s), Last: spelt(seat.LaidOut(seat.LastPlay(&g.Public, s))),
		Call: g.T(seat.CallBadge(g.Call(s))), Grand: g.Call(s) == tichu.Large,
		State: g.line(seat.State(&g.Public, s, true)), Note: g.line(g.table.SeatNote(s)),
		Turn: g.Asked.Seats.Has(s) && g.Asked.Question >= flow.Turn && g.Asked.Question != flow.LastBomb,
	}
	if g.Won(s) != 0 {
		p.Won = g.T("table.won", g.Won(s).Points())
	}
	if g.Seat != flow.Nobody {
		p.Gift = int((s + tichu.Seats - g.Seat) % tichu.Seats)
	}
	return p
}

func (g game) felt() *felt {
	middle := seat.OnFelt(&g.Public)
	f := &felt{
		Cards: spelt(seat.LaidOut(middle.Play)), Caption: g.Say(middle.Caption), Detail: g.Say(middle.Detail),
		Taken: middle.Taken, Bomb: g.Top().IsBomb(), Headline: g.Say(seat.Headline(&g.Public)),
	}
	// The terminal spaces these out, which a screen reader would spell.
	if f.Bomb {
		f.Headline = g.T("page.bomb")
	}
	if len(f.Cards) == 0 {
		f.Caption = g.T("page.round", g.Round)
	}
	if g.Wish() != tichu.NoRank {
		f.Wish = g.T("table.wish", g.Wish())
	}
	return f
}

func (g game) deed(e flow.Event) deed {
	said := seat.Describe(&g.Public, e)
	return deed{said.Who, e.Seat.Team().String(), spelt(said.Cards), g.line(said.Line)}
}

func (g game) hand(dims bool) (hand []handCard) {
	var dimmed tichu.CardSet
	if dims {
		dimmed = g.Dimmed(g.Plays())
	}
	for card := range g.Hand.All() {
		held := handCard{Card: card.String(), Name: g.cardName(card), Dim: dimmed.Has(card)}
		if at := slices.Index(g.Received[:], card); at >= 0 && g.ShowsReceived() {
			held.From = g.Players[g.Seat.Others()[at]]
		}
		hand = append(hand, held)
	}
	return hand
}

func (w wording) cardName(card tichu.Card) string {
	switch {
	case card == tichu.MahJong:
		return w.T("page.mah-jong")
	case card.Special():
		return w.Word(card)
	}
	return w.T([...]message.Key{"page.spades", "page.diamonds", "page.hearts", "page.clubs"}[card.Suit()], card.Rank())
}

func (g game) result() *result {
	points := g.Result().Score
	r := &result{Sum: countRow{line{Text: g.T("table.this-round")}, [...]string{strconv.Itoa(points[tichu.TeamA]), strconv.Itoa(points[tichu.TeamB])}}}
	if g.Outcome != tichu.Unfinished {
		r.Verdict = g.Say(g.Players.Verdict(g.Outcome))
	}
	for _, out := range seat.Order(&g.Public) {
		r.Order = append(r.Order, finisher{g.Players[out.Seat], out.Seat.Team().String(), g.line(out.Line)})
	}
	for _, row := range seat.Count(&g.Public) {
		r.Rows = append(r.Rows, countRow{g.line(row.Line), row.Figures})
	}
	return r
}
