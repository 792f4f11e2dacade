package policy

import (
	"math"

	"tichu-bowl/tichu"
)

// PlainPlay is a beginner's play or pass, by rules of thumb. It is the one that a
// partner can best read, so the other levels, and training, settle near ties by it.
func (e *Evaluator) PlainPlay(p *Position) tichu.Combination {
	options := e.Options(p)
	return options[e.Plainest(p, options)]
}

// Plainest returns which of some options is the PlainPlay.
func (e *Evaluator) Plainest(p *Position, options []tichu.Combination) (plainest int) {
	least := math.MaxInt
	for i, play := range options {
		if reluctance := e.reluctance(p, play) + exposure(p, play); reluctance < least {
			plainest, least = i, reluctance
		}
	}
	return plainest
}

// toPass is the reluctance to pass.
const toPass = 100

// reluctance orders options: whole and low plays, then the pass, then the rest.
func (e *Evaluator) reluctance(p *Position, play tichu.Combination) int {
	rest, owner, leading := p.Hand&^play.Cards(), p.TopSeat(), p.Top().Kind() == tichu.NoKind
	switch {
	case play == Pass:
		return toPass
	case rest == 0:
		return -toPass
	case !leading && owner.Team() == p.Seat.Team():
		return 2 * toPass
	}
	reluctance := int(play.Cards().Lowest().Rank())*2 - play.Len()
	if play.Cards() == 1<<tichu.Phoenix {
		reluctance-- // It goes between the ace and the Dragon.
	} else if play.Cards().Has(tichu.Phoenix) {
		reluctance += 20
	}
	before := *e.Plan(p.Hand)
	after := e.Plan(rest)
	urgent := !leading && (CallStands(p.Table, owner) || p.Left(owner) <= 3 || p.Trick().Points() >= 20)
	spendsBomb := before.Bombs != 0 && after.Bombs == 0
	broken := after.Plays() >= before.Plays() && play.Rank() < tichu.Ace
	switch {
	case spendsBomb && urgent && play.IsBomb():
		return reluctance + 60
	case spendsBomb:
		return reluctance + 120
	case broken && urgent:
		return reluctance + 40
	case broken:
		return reluctance + 110
	}
	return reluctance
}

// exposure is the further reluctance to let an opponent's last card out. It counts
// on a lead, and where that opponent is the next to play.
func exposure(p *Position, play tichu.Combination) (reluctance int) {
	next, previous := p.Seat.Next(), p.Seat.Previous()
	for _, rival := range [...]tichu.Seat{next, previous} {
		playsNext := rival == next || p.Left(next)+p.Left(p.Seat.Partner()) == 0
		if p.Left(rival) == 1 && (playsNext || p.Top().Kind() == tichu.NoKind) {
			possible := p.possibleWith(rival)
			reluctance += 2 * toPass * waysOut(p, rival, play, possible) / max(1, possible.Len())
		}
	}
	return reluctance
}
