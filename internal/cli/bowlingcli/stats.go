package bowlingcli

import (
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/cli/console"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const leavesShown = 5

// bowlerStats has null for a rate that no game can tell.
type bowlerStats struct {
	Name        string       `json:"name"`
	Games       int          `json:"games"`
	Average     int          `json:"average"`
	High        int          `json:"high"`
	HighSeries  int          `json:"high_series"`
	SeriesGames int          `json:"series_games"`
	Pins        int          `json:"pins"`
	StrikeRate  *float64     `json:"strike_rate"`
	SpareRate   *float64     `json:"spare_rate"`
	OpenRate    *float64     `json:"open_rate"`
	FirstBall   *float64     `json:"first_ball_average"`
	SinglePins  *float64     `json:"single_pin_conversion"`
	Splits      *float64     `json:"split_conversion"`
	Leaves      []leaveStats `json:"leaves"`
	OtherNames  []string     `json:"other_names"`
}

type leaveStats struct {
	Pins      string `json:"pins"`
	Left      int    `json:"left"`
	Converted int    `json:"converted"`
}

func statsCommand(p *console.Program) *console.Command {
	c := p.Command("stats [NAME]", "cli.stats", 0, 1)
	within, asJSON, series := c.RangeFlags(), c.JSONFlag(), history.UsualSeries
	console.Flag(c, &series, "series", p.T("stats.flag-series", series), func(value string) (int, error) {
		games, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || games < 1 || games > bowling.MaxGames {
			return 0, message.Err("stats.bad-series", bowling.MaxGames)
		}
		return games, nil
	})
	completeBowlers(c)
	return c.Does(func(args []string) error {
		if within.Backwards() {
			return message.Err("stats.backwards")
		}
		standings, names, err := loadStandings(p, *within, args)
		switch {
		case err != nil:
			return err
		case *asJSON:
			for _, s := range standings {
				p.PrintJSON(statsResult(s, series, names))
			}
		case len(standings) == 0 && *within != calendar.Range{}:
			p.Warn(p.T("history.none-in-range"))
		case len(standings) == 0:
			p.Warn(p.T("history.empty"))
		case len(args) > 0:
			printBowler(p, standings[0], series, names)
		default:
			printStandings(p, standings, series)
		}
		return nil
	})
}

// loadStandings returns everyone or, given one of their names, that bowler alone.
func loadStandings(p *console.Program, within calendar.Range, only []string) ([]*history.Stats, history.Names, error) {
	names, err := leagues(p).History().Names()
	if err != nil {
		return nil, history.Names{}, err
	}
	entries, err := loadGames(p)
	standings := history.Standings(entries, within)
	if err != nil || len(only) == 0 {
		return standings, names, err
	}
	if s := history.Find(standings, names.Of(only[0])); s != nil {
		return []*history.Stats{s}, names, nil
	}
	return nil, history.Names{}, message.Err("history.unknown-bowler", text.Excerpt(only[0]))
}

func statsResult(s *history.Stats, series int, names history.Names) bowlerStats {
	ratio := func(r history.Rate) *float64 {
		if ratio, known := r.Ratio(); known {
			return new(math.Round(1e4*ratio) / 1e4)
		}
		return nil
	}
	result := bowlerStats{
		Name: s.Name, Games: len(s.Scores), Average: s.Average(), High: s.High, SeriesGames: series, Pins: s.Pins,
		StrikeRate: ratio(s.Strikes), SpareRate: ratio(s.Spares), OpenRate: ratio(s.Opens),
		FirstBall: ratio(s.FirstBall), SinglePins: ratio(s.SinglePins), Splits: ratio(s.Splits),
		Leaves: []leaveStats{}, OtherNames: append([]string{}, names.Others(s.Name)...),
	}
	result.HighSeries, _ = s.HighSeries(series)
	for _, l := range s.CommonestLeaves(leavesShown) {
		result.Leaves = append(result.Leaves, leaveStats{l.Leave.String(), l.Of, l.Count})
	}
	return result
}

func printBowler(p *console.Program, s *history.Stats, series int, names history.Names) {
	printFigure := func(label, value string) { p.Print("  " + text.Pad(label, 20) + text.PadLeft(value, 14)) }
	p.Print(names.Whole(s.Name))
	for _, figure := range s.Figures(series) {
		printFigure(p.Say(figure.Label), figure.Value)
	}
	if len(s.Leaves) > 0 {
		p.Print(p.T("history.leaves"))
	}
	for _, leave := range s.CommonestLeaves(leavesShown) {
		printFigure(leave.Leave.String(), leave.Made())
	}
}

func printStandings(p *console.Program, standings []*history.Stats, series int) {
	width := 0
	for _, s := range standings {
		width = max(width, text.Width(s.Name))
	}
	heads, _ := standings[0].TableRow(series, p.Say)
	p.Print(text.Pad("", width) + heads)
	for _, s := range standings {
		_, values := s.TableRow(series, p.Say)
		p.Print(text.Pad(s.Name, width) + values)
	}
}

func completeBowlers(c *console.Command) {
	c.Cobra.ValidArgsFunction = func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		entries, _ := leagues(c.Program).History().Load()
		for _, person := range history.Standings(entries, calendar.Range{}) {
			names = append(names, text.Safe(person.Name))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

// loadGames reads the history, and warns of what could not be counted.
func loadGames(p *console.Program) ([]history.Entry, error) {
	entries, warnings, err := leagues(p).History().Read()
	p.WarnOf(warnings...)
	return entries, err
}
