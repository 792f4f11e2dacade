package importer

import (
	"slices"
	"strings"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
)

// corrects says that two pads which differ are still one game. They are if someone sat
// down to both at the same moment, or if all but one of several rounds agree.
func corrects(a, b *pad.Pad) bool {
	if timed(a) && timed(b) {
		return a.Date.Equal(b.Date) && slices.ContainsFunc(a.Players[:], func(name string) bool {
			_, err := b.Players.Find(name)
			return err == nil
		})
	}
	if !a.Date.IsZero() && !b.Date.IsZero() && !sameDay(a.Date, b.Date) || !slices.EqualFunc(a.Players[:], b.Players[:], strings.EqualFold) {
		return false
	}
	x, y := a.Written(), b.Written()
	if len(x) > len(y) {
		x, y = y, x
	}
	agreeing := agreeingRounds(x, y)
	return agreeing >= tellingRounds && agreeing >= len(x)-1 && !slices.Equal(x, y[:len(x)])
}

func timed(p *pad.Pad) bool { return !p.Date.IsZero() && !dayOnly(p.Date) }

// agreeingRounds allows for one round that was changed, added or left out.
func agreeingRounds(shorter, longer []tichu.Tally) int {
	same := func(a, b []tichu.Tally) (count int) {
		for count < min(len(a), len(b)) && a[count] == b[count] {
			count++
		}
		return count
	}
	first := same(shorter, longer)
	if first == len(shorter) {
		return first
	}
	x, y := shorter[first:], longer[first:]
	return first + max(same(x[1:], y[1:]), same(x, y[1:]), same(x[1:], y))
}
