package pad

import (
	"strconv"

	"tichu-bowl/tichu"
)

const limitMark = "rounds"

// LimitTo makes the game end after so many rounds, and puts its target out of reach.
func (p *Pad) LimitTo(rounds int) { p.limit, p.Rules.Target = rounds, tichu.MaxTarget }

// Limit returns the rounds after which the game ends, or 0 if it is played to its target.
func (p *Pad) Limit() int {
	if p.Rules.Target != tichu.MaxTarget {
		return 0
	}
	return p.limit
}

func (p *Pad) atLimit() bool { return len(p.rounds) == p.Limit() }

func (p *Pad) readLimit(words []string) {
	if rounds, err := strconv.Atoi(words[len(words)-1]); err == nil && words[0] == limitMark {
		p.limit = max(0, rounds)
	}
}
