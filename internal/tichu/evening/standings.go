package evening

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/tichu"
)

// Standing is one person's evening.
type Standing struct {
	Name string
	// Place is shared by those who are level.
	Place                   int
	Won, Lost, Tied, SatOut int
	// Lead is the team's points less its opponents', over the Rounds that the person sat in.
	Lead, Rounds int
	// present counts the games that the person was there for, each once, finished or not.
	present int
}

// Games returns the finished games.
func (s Standing) Games() int { return s.Won + s.Lost + s.Tied }

// Share returns the part of the finished games that was won, a tie being half a win.
func (s Standing) Share() float64 { return float64(2*s.Won+s.Tied) / float64(2*max(1, s.Games())) }

// LeadPerRound returns the mean lead in a round.
func (s Standing) LeadPerRound() float64 { return float64(s.Lead) / float64(max(1, s.Rounds)) }

// tally is everyone's standing, in the order that they were first met.
type tally []*Standing

func (t *tally) of(name string) *Standing {
	at := slices.IndexFunc(*t, func(s *Standing) bool { return key(s.Name) == key(name) })
	if at < 0 {
		at, *t = len(*t), append(*t, &Standing{Name: name})
	}
	return (*t)[at]
}

// count gives each round to those who sat in it. As in the club's standings, the game counts
// for all of them, each with the team where they played more rounds, or else later.
func (t *tally) count(written *pad.Pad) {
	rounds, teams := map[*Standing]tichu.Score{}, map[*Standing]tichu.Team{}
	for i, score := range written.Scores() {
		for seat, name := range written.Seated(i) {
			s, team := t.of(name), tichu.Seat(seat).Team()
			s.Lead, s.Rounds = s.Lead+score[team]-score[team.Other()], s.Rounds+1
			played := rounds[s]
			played[team]++
			if rounds[s] = played; played[team] >= played[team.Other()] {
				teams[s] = team
			}
		}
	}
	if written.Outcome() == tichu.Unfinished {
		return
	}
	total := written.Total()
	for s, team := range teams {
		switch cmp.Compare(total[team], total[team.Other()]) {
		case 1:
			s.Won++
		case -1:
			s.Lost++
		default:
			s.Tied++
		}
	}
}

// countGame counts a game's tables. Whoever was to sit out, but took a seat, has not sat out.
func (t *tally) countGame(game Game, pads Pads) {
	present := map[*Standing]bool{}
	for _, table := range game.Tables {
		if written := pads[table.Pad]; written != nil {
			t.count(written)
		}
		for _, seated := range table.seatings(pads) {
			for _, name := range seated {
				present[t.of(name)] = true
			}
		}
	}
	for _, name := range game.Out {
		if s := t.of(name); !present[s] {
			s.SatOut++
			present[s] = true
		}
	}
	for s := range present {
		s.present++
	}
}

// Standings ranks by rates, not sums, so that sitting out costs nothing. Whoever was there
// for under half as many games as the most constant comes after the rest: one lucky game
// does not win the evening.
func (e *Evening) Standings(pads Pads) []*Standing {
	var all tally
	for _, game := range e.Games {
		if game.Begun(pads) {
			all.countGame(game, pads)
		}
	}
	for _, name := range e.Here {
		all.of(name)
	}
	all.rank()
	return all
}

func (t *tally) rank() {
	most := 0
	for _, s := range *t {
		most = max(most, s.present)
	}
	tier := func(s *Standing) int {
		switch {
		case s.Rounds == 0:
			return 2
		case 2*s.present < most:
			return 1
		}
		return 0
	}
	ahead := func(a, b *Standing) int {
		return cmp.Or(tier(a)-tier(b), cmp.Compare(b.Share(), a.Share()), cmp.Compare(b.LeadPerRound(), a.LeadPerRound()))
	}
	slices.SortFunc(*t, func(a, b *Standing) int { return cmp.Or(ahead(a, b), cmp.Compare(key(a.Name), key(b.Name))) })
	for i, s := range *t {
		if s.Place = i + 1; i > 0 && ahead((*t)[i-1], s) == 0 {
			s.Place = (*t)[i-1].Place
		}
	}
}
