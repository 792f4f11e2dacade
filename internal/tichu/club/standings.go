package club

import (
	"cmp"
	"slices"
	"strings"

	"tichu-bowl/internal/alias"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Results is results over some games. Games, Wins and Ties count finished games, and
// Rounds every finished round. Points are the team's, calls included.
type Results struct{ Games, Wins, Ties, Rounds, Points int }

func (r *Results) add(other Results) {
	r.Games += other.Games
	r.Wins += other.Wins
	r.Ties += other.Ties
	r.Rounds += other.Rounds
	r.Points += other.Points
}

// Losses returns the finished games that were lost.
func (r Results) Losses() int { return r.Games - r.Wins - r.Ties }

// PointsPerRound returns the team's mean score in a round.
func (r Results) PointsPerRound() float64 { return float64(r.Points) / float64(max(1, r.Rounds)) }

// Calls counts one kind of Tichu.
type Calls struct{ Called, Made int }

// Player is a person or, if Computer is set, every computer player of the level Name.
type Player struct {
	Name     string
	Computer bool
	Results
	Small, Large Calls
	DoubleWins   int
	// Ratings has the rating after each rated game.
	Ratings []Rating

	with, against map[*Player]Results
	unlisted      bool
}

// Pairing is a player's results with or against another.
type Pairing struct {
	Player, Other *Player
	Results
}

// Standings is everyone's figures over a range of dates.
type Standings struct {
	// Players has the people by rating, and then the computer players.
	Players []*Player
	merges  alias.Merges
	byKey   map[playerKey]*Player
}

type playerKey struct {
	name     string
	computer bool
}

// fold gives the same text for names that differ only in letter case or spacing.
func fold(name string) string { return strings.ToLower(alias.Tidy(name)) }

// Standings counts the games in a range of dates, and no others.
func (b Book) Standings(within calendar.Range) *Standings {
	s := &Standings{merges: b.Merges, byKey: map[playerKey]*Player{}}
	for i := range b.Games {
		if game := &b.Games[i]; len(game.Rounds) > 0 && within.Has(calendar.DayOf(game.Date)) {
			s.count(game)
		}
	}
	s.Players = slices.DeleteFunc(s.Players, func(p *Player) bool { return p.Rounds == 0 })
	slices.SortFunc(s.Players, func(a, b *Player) int {
		return cmp.Or(computersLast(a, b), cmp.Compare(b.rating(), a.rating()), b.Games-a.Games, cmp.Compare(fold(a.Name), fold(b.Name)))
	})
	return s
}

func computersLast(a, b *Player) int {
	switch {
	case a.Computer == b.Computer:
		return 0
	case a.Computer:
		return 1
	}
	return -1
}

// seat returns who sits in a seat, under the latest spelling of their name that has a capital.
func (s *Standings) seat(person string, level record.Level) *Player {
	name, computer := string(level), true
	if name == "" {
		name, computer = person, false
	}
	key := playerKey{fold(name), computer}
	if s.byKey[key] == nil {
		s.byKey[key] = &Player{Computer: computer, with: map[*Player]Results{}, against: map[*Player]Results{}}
		s.Players = append(s.Players, s.byKey[key])
	}
	if player := s.byKey[key]; player.Name == "" || name != key.name {
		player.Name = name
	}
	return s.byKey[key]
}

// sitter is a player in one game. Computer players of one level count once for each of their seats.
type sitter struct {
	player *Player
	seat   tichu.Seat
}

func (l *lineUp) sitter(seat tichu.Seat) sitter {
	if l.players[seat].Computer {
		return sitter{l.players[seat], seat}
	}
	return sitter{l.players[seat], tichu.NoSeat}
}

// meeting is a sitter with or against another or, for their own figures, with themself.
type meeting struct {
	own, other sitter
	partners   bool
}

func (s *Standings) count(game *Summary) {
	lineUps, shares := game.lineUps(), make(map[meeting]share, tichu.Seats*tichu.Seats)
	for i := range lineUps {
		l := &lineUps[i]
		names, _ := people(l.names, game.Computers, s.merges)
		for seat := range tichu.Seats {
			l.players[seat] = s.seat(names[seat], game.Computers[seat])
		}
		for seat := range tichu.Seats {
			l.players[seat].countMarks(l.rounds, seat)
			for other := range tichu.Seats {
				met := meeting{l.sitter(seat), l.sitter(other), other == seat.Partner()}
				sum := shares[met]
				sum.byTeam[seat.Team()].add(l.played(seat, other))
				sum.latest = seat.Team()
				shares[met] = sum
			}
		}
	}
	for met, sum := range shares {
		if results := sum.results(game.Outcome); met.own == met.other {
			met.own.player.add(results)
		} else {
			met.own.player.meet(met.other.player, met.partners, results)
		}
	}
	rate(game, lineUps)
}

func (p *Player) countMarks(rounds []ScoredRound, seat tichu.Seat) {
	for _, round := range rounds {
		if round.StandIns[seat] {
			continue
		}
		switch round.Calls[seat] {
		case tichu.Small:
			p.Small.count(round.First == seat)
		case tichu.Large:
			p.Large.count(round.First == seat)
		}
		if round.DoubleWin && round.Winners == seat.Team() {
			p.DoubleWins++
		}
	}
}

func (c *Calls) count(made bool) {
	c.Called++
	if made {
		c.Made++
	}
}

func (p *Player) meet(other *Player, partners bool, results Results) {
	met := p.against
	if partners {
		met = p.with
	}
	if other != p && results.Rounds > 0 {
		results.add(met[other])
		met[other] = results
	}
}

// People returns the players who are not computer players.
func (s *Standings) People() []*Player {
	if at := slices.IndexFunc(s.Players, func(p *Player) bool { return p.Computer }); at >= 0 {
		return s.Players[:at]
	}
	return s.Players
}

// Find returns the person of a name or, failing that, the computer players of a level, or nil.
func (s *Standings) Find(name string) *Player {
	found := cmp.Or(s.person(name), s.byKey[playerKey{fold(name), true}])
	if found == nil || found.Rounds == 0 {
		return nil
	}
	return found
}

func (s *Standings) person(name string) *Player {
	return s.byKey[playerKey{name: fold(s.merges.Of(name))}]
}

// Partners returns the player's results with each partner, the commonest first.
func (p *Player) Partners() []Pairing { return p.pairings(p.with) }

// Opponents returns the player's results against each opponent, the commonest first.
func (p *Player) Opponents() []Pairing { return p.pairings(p.against) }

func (p *Player) pairings(met map[*Player]Results) []Pairing {
	var pairings []Pairing
	for other, results := range met {
		pairings = append(pairings, Pairing{p, other, results})
	}
	slices.SortFunc(pairings, func(a, b Pairing) int {
		return cmp.Or(computersLast(a.Other, b.Other), b.Games-a.Games, b.Rounds-a.Rounds, cmp.Compare(a.Other.Name, b.Other.Name))
	})
	return pairings
}

// Partnerships returns each pair of people who have been partners, by wins less losses.
func (s *Standings) Partnerships() []Pairing {
	var pairs []Pairing
	for _, player := range s.Players {
		for _, pair := range player.Partners() {
			if !player.Computer && !pair.Other.Computer && !pair.Other.unlisted && fold(player.Name) < fold(pair.Other.Name) {
				pairs = append(pairs, pair)
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pairing) int {
		return cmp.Or((b.Wins-b.Losses())-(a.Wins-a.Losses()), cmp.Compare(b.PointsPerRound(), a.PointsPerRound()))
	})
	return pairs
}
