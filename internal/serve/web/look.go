package web

import (
	"context"
	"slices"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

// verdict is what the picked cards make, or why they cannot be played.
type verdict struct {
	line
	// Playable says that they can be played now, in turn or as a bomb.
	Playable bool `json:"playable"`
	// Reading is the Phoenix's other rank, if it has one.
	Reading *action `json:"reading,omitempty"`
}

// look answers a request that changes nothing.
func (s *Server) look(ctx context.Context, w wording, body request) reply {
	view := w.table
	switch {
	case body.Do == doMove:
		return reply{Text: w.T("page.move-how"), Command: s.SSHLine(view.Code)}
	case view.Game == nil, view.Seat == flow.Nobody && body.Do != doTricks:
		return reply{Refusal: w.Error(room.ErrNotYourSeat)}
	}
	g := game{w, seat.Look(view.Game, view.Seat)}
	switch playing := g.Question(g.Seat%tichu.Seats).Question == flow.Turn; {
	case body.Do == doTricks:
		return reply{Tricks: g.tricks()}
	case body.Do == doHint:
		return g.hint(ctx)
	case !playing:
		return reply{}
	case body.Do == doSuggest:
		return g.next(g.Plays(), body)
	case body.Do == doBomb:
		return g.next(g.Bombs(), request{})
	}
	return reply{Verdict: g.verdict(body.line())}
}

func (g game) verdict(cards string) *verdict {
	v := g.Verdict(cards, g.JudgePlay)
	if v.Refusal != nil {
		return &verdict{line: line{g.Error(v.Refusal), seat.Muted}}
	}
	said := &verdict{line: line{g.Say(v.Makes), seat.Good}, Playable: g.IsTurn() || v.Play.IsBomb() && g.OffersBomb()}
	if other := v.OtherReading.PhoenixRank(); other != tichu.NoRank {
		said.Reading = new(g.action("phoenix", "table.phoenix-as", other).with(other.String()))
	}
	return said
}

// next picks the play after the one that is picked.
func (g game) next(plays []tichu.Combination, body request) reply {
	if len(plays) == 0 {
		return reply{}
	}
	picked := g.Verdict(body.line(), g.JudgePlay).Play
	return g.pick(tichu.PlayOf(g.Seat, plays[(slices.Index(plays, picked)+1)%len(plays)]))
}

func (g game) pick(play tichu.Action) reply {
	picked := reply{Cards: spelt(slices.Collect(play.Cards.All())), Verdict: g.verdict(tichu.FormatCards(play.Cards, play.Rank))}
	if play.Rank != tichu.NoRank {
		picked.Phoenix = play.Rank.String()
	}
	return picked
}

func (g game) hint(ctx context.Context) (hint reply) {
	if !g.OffersHint(g.Seat) {
		return reply{Refusal: g.Error(flow.ErrNotAsked)}
	}
	advice, err := g.table.Game.Advise(ctx, g.Seat)
	switch {
	case err != nil:
		return reply{Refusal: g.Error(err)}
	case advice.Action.Verb == tichu.Play:
		hint = g.pick(advice.Action)
	case advice.Action.Verb == tichu.Give:
		hint.Cards = spelt(advice.Action.Gifts[:])
	}
	hint.Text = g.T("page.advice", g.Players.Deed(advice.Action), advice.Why)
	return hint
}

func (g game) tricks() (tricks [][]deed) {
	for _, trick := range seat.Tricks(&g.Public) {
		deeds := make([]deed, len(trick))
		for i, e := range trick {
			deeds[i] = g.deed(e)
		}
		tricks = append(tricks, deeds)
	}
	return tricks
}
