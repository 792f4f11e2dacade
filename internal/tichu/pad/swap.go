package pad

import (
	"slices"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const mostSwaps = 200

// swap gives a seat to someone from a round on, counted from 0.
type swap struct {
	from int
	seat tichu.Seat
	name string
}

func (s swap) equal(other swap) bool {
	return s.from == other.from && s.seat == other.seat && strings.EqualFold(s.name, other.name)
}

func sameNames(a, b record.Players) bool { return slices.EqualFunc(a[:], b[:], strings.EqualFold) }

// Seated returns who sits in a round, counted from 0. Past the last is the round in play.
func (p *Pad) Seated(index int) record.Players { return p.after(p.swapsUpTo(index)) }

// Latest returns who sits in the round in play or, once the game is over, who finished it.
func (p *Pad) Latest() record.Players {
	if p.Outcome() == tichu.Unfinished {
		return p.Seated(len(p.rounds))
	}
	return p.Seated(len(p.Rounds()) - 1)
}

// swapsUpTo counts the swaps that came before a round was played.
func (p *Pad) swapsUpTo(index int) int {
	count, _ := slices.BinarySearchFunc(p.swaps, index+1, func(s swap, from int) int { return s.from - from })
	return count
}

// after returns who sits after the first so many swaps.
func (p *Pad) after(swaps int) record.Players {
	seated := p.Players
	for _, s := range p.swaps[:swaps] {
		seated[s.seat] = s.name
	}
	return seated
}

// Swap gives a seat to someone else from a round on, counted from 0, or refuses and changes
// nothing. A second swap of one seat before one round corrects the first.
func (p *Pad) Swap(index int, seat tichu.Seat, typed string) error {
	name, err := record.ParseAnyName(typed)
	if err != nil {
		return err
	}
	if _, err := p.Seated(index).Find(name); err == nil {
		return message.Err("pad.seated-already", name)
	}
	if len(p.swaps) >= mostSwaps {
		return message.Err("pad.too-many-swaps", mostSwaps)
	}
	changed := *p
	changed.swaps = slices.Insert(slices.Clone(p.swaps), p.swapsUpTo(index), swap{index, seat, name})
	return p.reseat(changed)
}

// Rename corrects the names of those who sit in a round, wherever else they sit too, or
// refuses and changes nothing.
func (p *Pad) Rename(index int, names record.Players) error {
	changed, old := *p, p.Seated(index)
	rename := func(name *string) {
		if seat, err := old.Find(*name); err == nil {
			*name = names[seat]
		}
	}
	changed.swaps = slices.Clone(p.swaps)
	for i := range changed.swaps {
		rename(&changed.swaps[i].name)
	}
	for seat := range changed.Players {
		rename(&changed.Players[seat])
	}
	return p.reseat(changed)
}

// reseat takes another pad's names, unless someone would have two seats at once. It leaves
// out each swap that changes nothing, or that the next one corrects.
func (p *Pad) reseat(changed Pad) error {
	var kept []swap
	seated := changed.Players
	if err := record.CheckAnyNames(seated[:]); err != nil {
		return err
	}
	for i, s := range changed.swaps {
		corrected := i+1 < len(changed.swaps) && changed.swaps[i+1].from == s.from && changed.swaps[i+1].seat == s.seat
		if corrected || strings.EqualFold(seated[s.seat], s.name) {
			continue
		}
		if _, err := seated.Find(s.name); err == nil {
			return message.Err("pad.two-seats", s.name, s.from+1)
		}
		seated[s.seat], kept = s.name, append(kept, s)
	}
	if len(kept) < len(changed.swaps) {
		changed.swaps = kept
		return p.reseat(changed) // Two swaps that cancel may now stand side by side.
	}
	p.Players, p.swaps = changed.Players, kept
	return nil
}

// moveSwaps keeps the swaps after a round with their own rounds, when it comes or goes.
func (p *Pad) moveSwaps(index, by int) {
	p.swaps = slices.Clone(p.swaps)
	for i := p.swapsUpTo(index); i < len(p.swaps); i++ {
		p.swaps[i].from += by
	}
	_ = p.reseat(*p) // The swaps keep their order, so nobody gets a second seat.
}

// SeatedAlike reports whether two pads have the same people in each round that both have.
func (p *Pad) SeatedAlike(other *Pad) bool {
	for i := range min(len(p.rounds), len(other.rounds)) {
		if !sameNames(p.Seated(i), other.Seated(i)) {
			return false
		}
	}
	return true
}

// SwapsBefore says who took whose seat just before a round, counted from 0.
func (p *Pad) SwapsBefore(index int) (said []message.Message) {
	before := p.Seated(index - 1)
	for seat, name := range p.Seated(index) {
		if name != before[seat] {
			said = append(said, message.New("pad.swapped", name, before[seat]))
		}
	}
	return said
}
