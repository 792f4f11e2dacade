package cli

import (
	"math"
	"slices"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/internal/tichu/club"
)

type playerStats struct {
	recordStats
	SmallCalled int           `json:"small_called"`
	SmallMade   int           `json:"small_made"`
	LargeCalled int           `json:"large_called"`
	LargeMade   int           `json:"large_made"`
	DoubleWins  int           `json:"double_wins"`
	Rating      int           `json:"rating"`
	Partners    []recordStats `json:"partners"`
	Opponents   []recordStats `json:"opponents"`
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
		SmallCalled: p.Small.Called, SmallMade: p.Small.Made, LargeCalled: p.Large.Called, LargeMade: p.Large.Made,
		DoubleWins: p.DoubleWins, Rating: p.Rating(),
		Partners: pairingResults(p.Partners()), Opponents: pairingResults(p.Opponents()),
	}
}

// book reads the club's games, and names those that it must leave out.
func (p *program) book() club.Book {
	book := club.Load(p.data)
	for _, err := range book.Problems {
		p.warn(p.Error(err))
	}
	return book
}

func (p *program) clubStatsCommand() *cobra.Command {
	var (
		within    calendar.Range
		asJSON    bool
		computers bool
	)
	command := p.command("stats [NAME]", "club.cli-stats", 0, 1, func(names []string) error {
		if within.Backwards() {
			return message.Err("stats.backwards")
		}
		standings := p.book().Standings(within)
		if len(names) > 0 {
			return p.sayPlayer(standings, names[0], asJSON)
		}
		players := standings.Players
		if !computers {
			players = standings.People()
		}
		switch {
		case asJSON:
			for _, player := range players {
				p.sayJSON(playerResult(player))
			}
		case len(players) == 0 && within != calendar.Range{}:
			p.warn(p.T("history.none-in-range"))
		case len(players) == 0:
			p.warn(p.T("club.empty"))
		default:
			p.sayClub(standings, players)
		}
		return nil
	})
	p.dayFlag(command, "from", "cli.flag-from", &within.From)
	p.dayFlag(command, "to", "cli.flag-to", &within.To)
	command.Flags().BoolVar(&computers, "computers", false, p.T("club.flag-computers"))
	p.jsonFlag(command, &asJSON)
	command.ValidArgsFunction = p.completePeople
	return command
}

func (p *program) completePeople(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	for _, person := range club.Load(p.data).Standings(calendar.Range{}).People() {
		names = append(names, text.Safe(person.Name))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (p *program) sayClub(standings *club.Standings, players []*club.Player) {
	rows := club.Table(players, p.Say)
	if people := len(standings.People()); people < len(players) {
		rows = slices.Insert(rows, 1+people, nil)
	}
	p.sayTable(rows, 1)
	p.sayPairings("club.partnerships", standings.Partnerships(), club.Pairing.Team)
}

func (p *program) sayPairings(title message.Key, pairings []club.Pairing, name func(club.Pairing) string) {
	if len(pairings) > 0 {
		rows := club.PairingTable(pairings, p.Say, name)
		rows[0][0] = p.T(title)
		p.say("")
		p.sayTable(rows, 1)
	}
}

func (p *program) sayPlayer(standings *club.Standings, name string, asJSON bool) error {
	player := standings.Find(name)
	if player == nil {
		return message.Err("club.unknown-player", text.Excerpt(name))
	}
	if asJSON {
		p.sayJSON(playerResult(player))
		return nil
	}
	rows := [][]string{{p.Say(player.Label())}}
	for _, figure := range player.Figures() {
		rows = append(rows, []string{"  " + p.T(figure.Label), figure.Value})
	}
	p.sayTable(rows, 1)
	other := func(pairing club.Pairing) string { return p.Say(pairing.Other.Label()) }
	p.sayPairings("club.with", player.Partners(), other)
	p.sayPairings("club.against", player.Opponents(), other)
	return nil
}

func (p *program) mergeCommand() *cobra.Command {
	var undo bool
	command := p.command("merge NAME INTO", "club.cli-merge", 1, 2, func(names []string) error {
		if undo != (len(names) == 1) {
			return message.Err("club.merge-form")
		}
		if undo {
			err := club.Unmerge(p.data, names[0])
			if err == nil {
				p.say(p.T("club.unmerged", names[0]))
			}
			return err
		}
		merge, err := p.book().Merge(p.data, names[0], names[1])
		if err == nil {
			p.say(p.T("club.merged", merge.Name, merge.Into))
		}
		return err
	})
	command.Flags().BoolVar(&undo, "undo", false, p.T("club.flag-undo"))
	command.ValidArgsFunction = p.completePeople
	return command
}
