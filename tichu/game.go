package tichu

import "slices"

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	WonByA
	WonByB
	Drawn
)

// Game is rounds played until a team reaches the target.
type Game struct {
	rules  Rules
	round  Round
	scores []Score
	total  Score
}

// NewGame returns a game that waits for its first deal.
func NewGame(rules Rules) *Game { return &Game{rules: rules} }

// Round returns a copy of the round in play, or of the one just finished.
func (g *Game) Round() Round { return g.round }

// Scores returns the score of each finished round.
func (g *Game) Scores() []Score { return slices.Clone(g.scores) }

// Total returns the sum of the finished rounds.
func (g *Game) Total() Score { return g.total }

// Outcome says whether the game is over, and who won.
func (g *Game) Outcome() Outcome { return g.rules.Outcome(g.total) }

// Outcome says whether a game with this total is over, and who won.
func (r Rules) Outcome(total Score) Outcome {
	a, b := total[TeamA], total[TeamB]
	if max(a, b) < r.Target || a == b && r.TiePlaysOn {
		return Unfinished
	}
	return total.Outcome()
}

// Outcome says who has won a game that ends with this total.
func (s Score) Outcome() Outcome {
	switch {
	case s[TeamA] > s[TeamB]:
		return WonByA
	case s[TeamB] > s[TeamA]:
		return WonByB
	}
	return Drawn
}

// CanDeal returns nil if the game waits for a deal, or else a Refusal.
func (g *Game) CanDeal() error {
	switch {
	case g.Outcome() != Unfinished:
		return Refusal{Reason: GameOver}
	case g.round.phase >= Deciding && g.round.phase != Over:
		return Refusal{Reason: RoundNotOver}
	}
	return nil
}

// Deal starts the next round.
func (g *Game) Deal(deal Deal) error {
	if err := g.CanDeal(); err != nil {
		return err
	}
	round, err := NewRound(g.rules, deal)
	if err == nil {
		g.round = round
	}
	return err
}

// Apply carries out an action, or returns a Refusal and changes nothing.
func (g *Game) Apply(a Action) error {
	if g.Outcome() != Unfinished {
		return Refusal{Reason: GameOver}
	}
	if err := g.round.Apply(a); err != nil {
		return err
	}
	if g.round.phase == Over {
		score := g.round.Result().Score
		g.scores = append(g.scores, score)
		g.total = g.total.Plus(score)
	}
	return nil
}

// WonBy reports whether a team has won.
func (o Outcome) WonBy(team Team) bool {
	return o == WonByA && team == TeamA || o == WonByB && team == TeamB
}
