package seat

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// Tone is how a line stands out.
type Tone string

// The tones.
const (
	Plain  Tone = ""
	Muted  Tone = "muted"
	Accent Tone = "accent"
	Good   Tone = "good"
	Bad    Tone = "bad"
)

// Line is something that a seat is told. The zero Line says nothing.
type Line struct {
	message.Message
	Tone Tone
}

func line(tone Tone, key message.Key, facts ...any) Line {
	return Line{message.New(key, facts...), tone}
}

// join words one or two facts, with a dot between them.
func join(facts ...any) message.Message {
	return message.New([...]message.Key{1: "table.one", "table.two"}[len(facts)], facts...)
}

// Label is a player with their team and the tag of their call: "Mina(A-L)".
func Label(p *flow.Public, seat tichu.Seat) string {
	return p.Players[seat] + "(" + seat.Team().String() + CallTag(p.Call(seat)) + ")"
}

// CallTag returns "-S", "-L" or nothing.
func CallTag(call tichu.Call) string { return [...]string{"", "-S", "-L"}[call] }

// CallBadge returns the word for a call that stands, or nothing.
func CallBadge(call tichu.Call) message.Key {
	return [...]message.Key{"", "table.badge-small", "table.badge-large"}[call]
}

// State says how a player stands: out, passed, or waited for.
func State(p *flow.Public, seat tichu.Seat, hosted bool) Line {
	switch {
	case p.Place(seat) > 0:
		return line(Good, [...]message.Key{1: "table.out-first", "table.out-second", "table.out-third"}[p.Place(seat)])
	case p.Phase() < tichu.Playing && !p.Awaits(seat):
		return line(Good, "table.ready")
	case p.Phase() < tichu.Playing && hosted:
		return line(Accent, "table.choosing")
	case p.Passed(seat):
		return line(Muted, "table.passed")
	case p.Phase() >= tichu.Playing && p.Phase() != tichu.Taking && p.Awaits(seat) && !p.LeadHidden:
		return line(Accent, "table.to-play")
	}
	return Line{}
}

// Felt is the middle of the table: some cards, and two lines about them.
type Felt struct {
	Play            tichu.Combination
	Caption, Detail message.Message
	// Taken says that the play has won its trick. It stays, so that the next player sees what happened.
	Taken bool
}

// OnFelt returns the middle of the table.
func OnFelt(p *flow.Public) Felt {
	last, lead := p.Latest(tichu.Play, tichu.Take, tichu.GiveDragon), message.New("table.leads", p.Players[p.Turn()])
	switch {
	case p.Phase() == tichu.Over:
		lead = message.Message{}
	case p.Phase() == tichu.Deciding:
		lead = message.New("table.felt-large")
	case p.Phase() == tichu.Exchanging:
		lead = message.New("table.felt-exchange")
	case p.LeadHidden:
		lead = message.New("table.felt-small")
	}
	switch {
	case p.Top().Kind() != tichu.NoKind:
		return Felt{p.Top(), join(p.Top()), join(Label(p, p.TopSeat()), message.New("table.trick-points", p.Trick().Points())), false}
	case last.Verb == tichu.Take:
		return Felt{last.Play, message.New("table.takes", p.Players[last.Seat], last.Points), lead, true}
	case last.Verb == tichu.GiveDragon:
		return Felt{last.Play, message.New("table.given", p.Players[last.To], last.Points), lead, true}
	case last.Verb == tichu.Play:
		return Felt{last.Play, join(last.Play, p.Players[last.Seat]), lead, !last.Play.Cards().Has(tichu.Dog)}
	}
	return Felt{Caption: message.New("table.round-start", p.Round), Detail: lead}
}

// Headline announces a bomb on the table, or a Tichu that was called since the last turn but one.
func Headline(p *flow.Public) message.Message {
	if p.Top().IsBomb() {
		return message.New("table.bomb-moment")
	}
	for _, e := range p.Events[max(0, len(p.Events)-2):] {
		if e.Verb == tichu.CallLarge || e.Verb == tichu.CallSmall {
			return Describe(p, e).Message
		}
	}
	return message.Message{}
}

// Deed is an event in a log: a player, if the words do not name them, and their cards or the words.
type Deed struct {
	Who   string
	Cards []tichu.Card
	Line
}

// Describe words an event.
func Describe(p *flow.Public, e flow.Event) Deed {
	deed := Deed{Who: p.Players[e.Seat]}
	switch {
	case e.Verb == tichu.Play:
		deed.Cards = LaidOut(e.Play)
	case e.Verb == tichu.CallLarge:
		return Deed{Line: line(Accent, "table.calls-large", deed.Who)}
	case e.Verb == tichu.CallSmall:
		return Deed{Line: line(Accent, "table.calls-small", deed.Who)}
	case e.Verb == tichu.Take:
		deed.Line = line(Muted, "table.log-take", e.Points)
	case e.Verb == tichu.GiveDragon:
		deed.Line = line(Muted, "table.log-give", p.Players[e.To], e.Points)
	case e.Verb == tichu.Wish && e.Wish == tichu.NoRank:
		deed.Line = line(Muted, "table.log-no-wish")
	case e.Verb == tichu.Wish:
		deed.Line = line(Muted, "table.log-wish", e.Wish)
	default:
		deed.Line = line(Muted, "table.passed")
	}
	return deed
}

// LastMove returns a seat's last play or pass in the trick on the table, or the zero Event.
func LastMove(p *flow.Public, seat tichu.Seat) flow.Event {
	for _, e := range slices.Backward(p.Events) {
		switch {
		case e.Verb == tichu.Play && e.Play.Cards()&p.Trick() == 0, e.Verb == tichu.Take, e.Verb == tichu.GiveDragon:
			return flow.Event{}
		case e.Seat == seat && (e.Verb == tichu.Play || e.Verb == tichu.Pass):
			return e
		}
	}
	return flow.Event{}
}

// LastPlay returns what a seat has last played in the trick on the table, unless it has passed since.
func LastPlay(p *flow.Public, seat tichu.Seat) tichu.Combination {
	if move := LastMove(p, seat); move.Verb == tichu.Play {
		return move.Play
	}
	return tichu.Combination{}
}

// Standing is State, with a pass kept in view until the seat's next turn.
func Standing(p *flow.Public, seat tichu.Seat, hosted bool) Line {
	state := State(p, seat, hosted)
	if state.Key == "" && LastMove(p, seat).Verb == tichu.Pass {
		return line(Muted, "table.passed")
	}
	return state
}

// Places returns who sits to the left of a seat, opposite it and to its right.
func Places(p *flow.Public, near tichu.Seat) (left, opposite, right tichu.Seat) {
	if p.Clockwise {
		return near.Next(), near.Partner(), near.Previous()
	}
	return near.Previous(), near.Partner(), near.Next()
}

// Tricks returns the round's events trick by trick, without the passes.
func Tricks(p *flow.Public) (tricks [][]flow.Event) {
	ended := true
	for _, e := range p.Events {
		if e.Verb == tichu.Pass {
			continue
		}
		if ended {
			tricks = append(tricks, nil)
		}
		tricks[len(tricks)-1] = append(tricks[len(tricks)-1], e)
		ended = e.Verb == tichu.Take || e.Verb == tichu.GiveDragon || e.Verb == tichu.Play && e.Play.Cards().Has(tichu.Dog)
	}
	return tricks
}

// LaidOut orders a combination as it lies, the Phoenix where it stands.
func LaidOut(play tichu.Combination) []tichu.Card {
	var cards []tichu.Card
	wild := play.PhoenixRank() != tichu.NoRank
	for card := range play.Cards().All() {
		if wild && card.Rank() > play.PhoenixRank() {
			cards, wild = append(cards, tichu.Phoenix), false
		}
		if card != tichu.Phoenix || play.PhoenixRank() == tichu.NoRank {
			cards = append(cards, card)
		}
	}
	return cards
}

// RulesName names a set of rules, whatever its target.
func RulesName(rules tichu.Rules) message.Key {
	rules.Target = tichu.House().Target
	switch rules {
	case tichu.House():
		return "setup.house"
	case tichu.Official():
		return "setup.official"
	}
	return "setup.mixed"
}
