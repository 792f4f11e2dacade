package importer

import (
	"slices"
	"strings"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
)

// corrects says that two pads which differ are still one game. They are if someone sat
// down to both at the same moment, or if enough rounds agree and only one round, a swap or
// the end differs.
func corrects(a, b *pad.Pad) bool {
	if timed(a) && timed(b) {
		return a.Begun().Equal(b.Begun()) && slices.ContainsFunc(a.Players[:], func(name string) bool {
			_, err := b.Players.Find(name)
			return err == nil
		})
	}
	x, y := shorterFirst(a, b)
	kinds := map[tichu.Tally]bool{} // A run of double wins tells little.
	for _, round := range x {
		if slices.Contains(y, round) {
			kinds[round] = true
		}
	}
	differ := agreeingRounds(x, y) >= len(y)-1
	if slices.Equal(x, y[:len(x)]) {
		differ = !a.SeatedAlike(b) || len(x) < len(y) && (a.Ended() || b.Ended())
	}
	return resemble(a, b) && len(kinds) >= tellingRounds && differ
}

// resemble says that two pads of one day have the same players, and most of the shorter's rounds.
func resemble(a, b *pad.Pad) bool {
	x, y := shorterFirst(a, b)
	return (a.Date.IsZero() || b.Date.IsZero() || sameDay(a.Begun(), b.Begun()) || sameDay(a.Date, b.Date)) &&
		slices.EqualFunc(a.Players[:], b.Players[:], strings.EqualFold) && 2*agreeingRounds(x, y) > len(x)
}

func shorterFirst(a, b *pad.Pad) (shorter, longer []tichu.Tally) {
	if len(a.Written()) > len(b.Written()) {
		return b.Written(), a.Written()
	}
	return a.Written(), b.Written()
}

func timed(p *pad.Pad) bool { return !p.Begun().IsZero() && !dayOnly(p.Begun()) }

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

func redated(p *pad.Pad) bool { return !p.Date.Equal(p.Begun()) }
