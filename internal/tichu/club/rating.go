package club

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Ratings are Elo's, with a team rated as the mean of its two players.
const (
	// FirstRating is where everyone starts.
	FirstRating = 1500
	// kFactor is the most that one game can move a rating.
	kFactor = 32
	// eloScale is the lead that makes the odds ten to one.
	eloScale = 400
)

// Rating is a player's rating after a game.
type Rating struct {
	Day   calendar.Day
	exact float64
}

// Value returns the rating to the nearest point.
func (r Rating) Value() int { return int(math.Round(r.exact)) }

func (p *Player) rating() float64 {
	if p == nil || len(p.Ratings) == 0 {
		return FirstRating
	}
	return p.Ratings[len(p.Ratings)-1].exact
}

// Rating returns the player's latest rating.
func (p *Player) Rating() int { return Rating{exact: p.rating()}.Value() }

// chance returns how likely team A is to win. A nil player is a newcomer.
func chance(players [tichu.Seats]*Player) float64 {
	lead := (players[0].rating() + players[2].rating() - players[1].rating() - players[3].rating()) / 2
	return 1 / (1 + math.Pow(10, -lead/eloScale))
}

// rate moves each rating by the result, in proportion to the rounds that the player played,
// and by the odds among those who sat in them.
func rate(game *Summary, lineUps []lineUp) {
	if game.Outcome == tichu.Unfinished || game.Unrated {
		return
	}
	// Computer players of one level are one player, who may sit in several seats.
	changes := map[*Player]float64{}
	for _, l := range lineUps {
		forA := chance(l.players)
		expected := [...]float64{tichu.TeamA: forA, tichu.TeamB: 1 - forA}
		for seat := range tichu.Seats {
			if rounds := l.played(seat, seat).Rounds; rounds > 0 {
				own := gameResult(game.Outcome, seat.Team())
				result, part := float64(own.Wins)+float64(own.Ties)/2, float64(rounds)/float64(len(game.Rounds))
				changes[l.players[seat]] += kFactor * part * (result - expected[seat.Team()])
			}
		}
	}
	for player, change := range changes {
		player.Ratings = append(player.Ratings, Rating{calendar.DayOf(game.Date), player.rating() + change})
	}
}

// Split is one way to make two teams of four people.
type Split struct {
	// Players are in turn order, so the first and the third are team A.
	Players record.Players
	Ratings [tichu.Seats]int
	// Chance is how likely team A is to win.
	Chance float64
}

// Split rates four people as they are seated.
func (s *Standings) Split(seated record.Players) Split {
	split := Split{Players: seated}
	var players [tichu.Seats]*Player
	for seat, name := range seated {
		players[seat] = s.person(name)
		split.Ratings[seat] = players[seat].Rating()
	}
	split.Chance = chance(players)
	return split
}

// FairTeams returns the three ways to split four people, the most even first.
func (s *Standings) FairTeams(names record.Players) []Split {
	var splits []Split
	for _, seated := range names.Seatings() {
		splits = append(splits, s.Split(seated))
	}
	slices.SortStableFunc(splits, func(a, b Split) int { return cmp.Compare(math.Abs(a.Chance-0.5), math.Abs(b.Chance-0.5)) })
	return splits
}

// Odds writes both teams' chances of winning: "52% : 48%".
func (s Split) Odds() string {
	percent := int(math.Round(100 * s.Chance))
	return fmt.Sprintf("%d%% : %d%%", percent, 100-percent)
}
