package tichucli

import (
	"math"
	"slices"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
)

type playerStats struct {
	recordStats
	callStats
	Rating    int           `json:"rating"`
	Partners  []recordStats `json:"partners"`
	Opponents []recordStats `json:"opponents"`
}

type recordStats struct {
	Name           string  `json:"name"`
	Computer       bool    `json:"computer"`
	Games          int     `json:"games"`
	Wins           int     `json:"wins"`
	Ties           int     `json:"ties"`
	Rounds         int     `json:"rounds"`
	PointsPerRound float64 `json:"points_per_round"`
}

func recordResult(player *club.Player, r club.Results) recordStats {
	return recordStats{player.Name, player.Computer, r.Games, r.Wins, r.Ties, r.Rounds, math.Round(10*r.PointsPerRound()) / 10}
}

func pairingResults(pairings []club.Pairing) []recordStats {
	results := make([]recordStats, len(pairings))
	for i, pairing := range pairings {
		results[i] = recordResult(pairing.Other, pairing.Results)
	}
	return results
}

func playerResult(p *club.Player) playerStats {
	return playerStats{
		recordStats: recordResult(p, p.Results),
		callStats:   callStats{p.Small.Called, p.Small.Made, p.Large.Called, p.Large.Made, p.DoubleWins},
		Rating:      p.Rating(),
		Partners:    pairingResults(p.Partners()), Opponents: pairingResults(p.Opponents()),
	}
}

// loadBook reads the club's games, and names those that it must leave out.
func loadBook(p *console.Program) club.Book {
	book := club.Load(p.Data)
	p.WarnOf(book.Problems...)
	return book
}

func statsCommand(p *console.Program) *console.Command {
	c := p.Command("stats [NAME]", "club.cli-stats", 0, 1)
	within, asJSON, computers := c.RangeFlags(), c.JSONFlag(), c.BoolFlag("computers", "club.flag-computers")
	members := c.BoolFlag("members", "club.flag-members")
	completePeople(c)
	return c.Does(func(names []string) error {
		if within.Backwards() {
			return message.Err("stats.backwards")
		}
		book := loadBook(p)
		standings := book.Standings(*within)
		if len(names) > 0 {
			return printPlayer(p, standings, names[0], *asJSON)
		}
		everyone := len(standings.People())
		if *members {
			standings.KeepMembers(book)
		}
		players := standings.Players
		if !*computers {
			players = standings.People()
		}
		switch {
		case *asJSON:
			for _, player := range players {
				p.PrintJSON(playerResult(player))
			}
		case len(players) == 0 && everyone > 0:
			p.Warn(p.T("club.no-members"))
		case len(players) == 0 && *within != calendar.Range{}:
			p.Warn(p.T("history.none-in-range"))
		case len(players) == 0:
			p.Warn(p.T("club.empty"))
		default:
			printClub(p, standings, players)
		}
		return nil
	})
}

func completePeople(c *console.Command) {
	c.Cobra.ValidArgsFunction = func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, person := range club.Load(c.Data).Standings(calendar.Range{}).People() {
			names = append(names, text.Safe(person.Name))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

func printClub(p *console.Program, standings *club.Standings, players []*club.Player) {
	rows := club.Table(players, p.Say)
	if people := len(standings.People()); people < len(players) {
		rows = slices.Insert(rows, 1+people, nil)
	}
	p.Print(text.Table(rows, 1)...)
	printPairings(p, "club.partnerships", standings.Partnerships(), club.Pairing.Team)
}

func printPairings(p *console.Program, title message.Key, pairings []club.Pairing, name func(club.Pairing) string) {
	if len(pairings) > 0 {
		rows := club.PairingTable(pairings, p.Say, name)
		rows[0][0] = p.T(title)
		p.Print("")
		p.Print(text.Table(rows, 1)...)
	}
}

func printPlayer(p *console.Program, standings *club.Standings, name string, asJSON bool) error {
	player := standings.Find(name)
	if player == nil {
		return message.Err("club.unknown-player", text.Excerpt(name))
	}
	if asJSON {
		p.PrintJSON(playerResult(player))
		return nil
	}
	rows := [][]string{{p.Say(player.Label())}}
	for _, figure := range player.Figures() {
		rows = append(rows, []string{"  " + p.T(figure.Label), figure.Value})
	}
	p.Print(text.Table(rows, 1)...)
	other := func(pairing club.Pairing) string { return p.Say(pairing.Other.Label()) }
	printPairings(p, "club.with", player.Partners(), other)
	printPairings(p, "club.against", player.Opponents(), other)
	return nil
}
