package flow

import (
	"cmp"

	"tichu-bowl/tichu"
)

// Question is what the table waits to hear.
type Question uint8

// The questions, in the order of a round. Those marked "or Proceed" need no action.
const (
	NoQuestion Question = iota
	LargeTichu
	Exchange
	FirstLook // the cards received: a Small Tichu, or Proceed
	LastCall  // before the first card closes the calls: a Small Tichu, or Proceed
	Turn
	Wish
	LastBomb // before the trick is taken: a bomb, or Proceed
	DragonGift
	NextRound // Deal
	GameOver
)

// Asked is a question and the seats that have yet to answer it.
type Asked struct {
	Question Question
	Seats    Seats
}

// Asked returns what the game waits for, which is nothing while a command is Due.
// Where both are to answer, computer players are as a rule asked before people.
// Below CannotPlay, it depends on no hidden card.
func (g *Flow) Asked() Asked {
	round := g.record.Round()
	awaited := Where(round.Awaits)
	switch round.Phase() {
	case tichu.Deciding:
		return g.askAll(LargeTichu, awaited)
	case tichu.Exchanging:
		return g.askAll(Exchange, awaited)
	case tichu.Wishing:
		return Asked{Wish, awaited}
	case tichu.Taking:
		return g.askedOfTrick(&round)
	case tichu.Playing:
		if _, forced := g.forcedMove(); forced {
			return g.askedOfOpening(&round.Table)
		}
		return cmp.Or(g.askedOfOpening(&round.Table), Asked{Turn, awaited})
	}
	if g.record.Outcome() != tichu.Unfinished {
		return Asked{Question: GameOver}
	}
	return Asked{Question: NextRound}
}

func (g *Flow) askAll(question Question, seats Seats) Asked {
	if g.options.AskAtOnce {
		return Asked{question, seats}
	}
	return g.computersFirst(question, seats)
}

func (g *Flow) computersFirst(question Question, seats Seats) Asked {
	return Asked{question, cmp.Or(seats&^g.People(), seats)}
}

// askedOfOpening shows everyone what they were given, and hears the Small Tichus
// that the first card would shut out.
func (g *Flow) askedOfOpening(t *tichu.Table) Asked {
	if t.Played() != 0 {
		return Asked{}
	}
	var callers Seats
	if !t.Rules().SmallBeforeOwnPlay {
		callers = Where(t.MayCallSmall)
	}
	looking := callers
	if !g.options.OpenHands {
		looking |= g.People()
	}
	looking &^= g.looked
	if looking != 0 {
		return g.computersFirst(FirstLook, looking)
	}
	if unheard := g.People() & callers &^ g.heard; unheard != 0 && g.People().Len() > 1 && !g.options.OpenHands {
		return Asked{LastCall, unheard}
	}
	return Asked{}
}

// askedOfTrick gives everyone who holds cards the chance to bomb, where the rules do.
func (g *Flow) askedOfTrick(t *tichu.Round) Asked {
	bombers := Where(func(seat tichu.Seat) bool { return t.BombWindow() && t.Left(seat) > 0 })
	bombers &^= Only(t.Turn()) &^ g.People() // A computer player never bombs its own trick.
	if g.options.Forcing == NoChoice {
		bombers &^= g.People() & Where(func(seat tichu.Seat) bool { return tichu.AppendBombs(nil, t.Hand(seat), t.Top()) == nil })
	}
	if waiting := bombers &^ g.declined; waiting != 0 {
		return g.computersFirst(LastBomb, waiting)
	}
	if t.Top().Cards().Has(tichu.Dragon) {
		return Asked{DragonGift, Only(t.Turn())}
	}
	return Asked{}
}

func (a Asked) hidesLead() bool { return a.Question == FirstLook || a.Question == LastCall }
