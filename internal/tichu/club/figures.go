package club

import (
	"fmt"
	"math"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/record"
)

// Figure is one of a player's figures, as the screens and the command line both show it.
type Figure struct {
	// Label names it in a list, and Heading above a column.
	Label, Heading message.Key
	Value          string
}

// Label returns a person's name, or what stands for the computer players of a level.
func (p *Player) Label() message.Message {
	if p.Computer {
		return message.New(record.Level(p.Name).Label())
	}
	return message.New("club.person", p.Name)
}

// Figures returns the player's figures.
func (p *Player) Figures() []Figure {
	figures := []Figure{{"club.rating", "club.rating", strconv.Itoa(p.Rating())}}
	return append(append(figures, p.Results.Figures()...),
		Figure{"club.small", "club.small-heading", p.Small.String()},
		Figure{"club.large", "club.large-heading", p.Large.String()},
		Figure{"club.double-wins", "club.double-wins-heading", strconv.Itoa(p.DoubleWins)})
}

// Figures returns the figures of a record.
func (r Results) Figures() []Figure {
	return []Figure{
		{"club.games", "club.games", strconv.Itoa(r.Games)},
		{"club.wins", "club.wins", strconv.Itoa(r.Wins)},
		{"club.rounds", "club.rounds", strconv.Itoa(r.Rounds)},
		{"club.points", "club.points-heading", strconv.Itoa(int(math.Round(r.PointsPerRound())))},
	}
}

// WonLost returns the games won and lost, and any that were tied: "5-3" or "5-3-1".
func (r Results) WonLost() string {
	if r.Ties > 0 {
		return fmt.Sprintf("%d-%d-%d", r.Wins, r.Losses(), r.Ties)
	}
	return fmt.Sprintf("%d-%d", r.Wins, r.Losses())
}

// String returns the calls made, of those called: "9/12".
func (c Calls) String() string { return fmt.Sprintf("%d/%d", c.Made, c.Called) }

// Table returns a row of headings, and a row for each player.
func Table(players []*Player, say func(message.Message) string) [][]string {
	return table(new(Player), players, say, func(p *Player) string { return say(p.Label()) })
}

// PairingTable is Table for partnerships or opponents, each of which name labels.
func PairingTable(pairings []Pairing, say func(message.Message) string, name func(Pairing) string) [][]string {
	return table(Pairing{}, pairings, say, name)
}

func table[T interface{ Figures() []Figure }](blank T, all []T, say func(message.Message) string, name func(T) string) [][]string {
	rows := [][]string{{""}}
	for _, figure := range blank.Figures() {
		rows[0] = append(rows[0], say(message.New(figure.Heading)))
	}
	for _, each := range all {
		row := []string{name(each)}
		for _, figure := range each.Figures() {
			row = append(row, figure.Value)
		}
		rows = append(rows, row)
	}
	return rows
}

// Team names two people who are partners: "Mina·Joon".
func (p Pairing) Team() string { return p.Player.Name + "·" + p.Other.Name }
