package seat

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

// Finisher is a player in the order of going out.
type Finisher struct {
	Seat tichu.Seat
	Line
}

// Order returns the players of a finished round, from the first out to those left with cards.
func Order(p *flow.Public) (order []Finisher) {
	for _, place := range []int{1, 2, 3, 0} {
		for seat := range flow.Where(func(seat tichu.Seat) bool { return p.Place(seat) == place }).All() {
			if place == 0 {
				order = append(order, Finisher{seat, line(Muted, "table.left-with", p.Left(seat))})
			} else {
				order = append(order, Finisher{seat, State(p, seat, false)})
			}
		}
	}
	return order
}

// CountRow is where some points came from, and a figure for each team that got any.
type CountRow struct {
	Line
	Figures [2]string
}

func forBoth(label Line, score tichu.Score) CountRow {
	return CountRow{label, [...]string{strconv.Itoa(score[tichu.TeamA]), strconv.Itoa(score[tichu.TeamB])}}
}

func forTeam(label Line, team tichu.Team, points int) CountRow {
	row := CountRow{Line: label}
	row.Figures[team] = fmt.Sprintf("%+d", points)
	return row
}

// Count says how a finished round was scored: its cards, and then its calls.
func Count(p *flow.Public) []CountRow {
	rows := cardRows(p)
	for seat := range tichu.Seats {
		call := [...]message.Key{tichu.Small: "table.small", tichu.Large: "table.large"}[p.Call(seat)]
		if points := p.Result().Calls[seat]; points > 0 {
			rows = append(rows, forTeam(line(Good, "table.call-made", p.Players[seat], call), seat.Team(), points))
		} else if points < 0 {
			rows = append(rows, forTeam(line(Bad, "table.call-lost", p.Players[seat], call), seat.Team(), points))
		}
	}
	return rows
}

func cardRows(p *flow.Public) []CountRow {
	result := p.Result()
	if result.DoubleWin {
		return []CountRow{forBoth(line(Accent, "table.double-win"), result.Cards)}
	}
	first, other, last := result.First.Team(), result.Last.Team().Other(), p.Players[result.Last]
	tricks := result.Cards
	tricks[first] -= result.LastTricks
	tricks[other] -= result.LastHand
	return []CountRow{
		forBoth(line(Plain, "table.count-tricks"), tricks),
		forTeam(line(Plain, "table.count-last-tricks", last, p.Players[result.First]), first, result.LastTricks),
		forTeam(line(Plain, "table.count-last-hand", last, other), other, result.LastHand),
	}
}
