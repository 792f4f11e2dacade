package cli

import (
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/bowling"
	"tichu-bowl/internal/bowling/history"
	"tichu-bowl/internal/calendar"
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

func (p *program) statsCommand() *cobra.Command {
	var (
		within calendar.Range
		asJSON bool
		series = history.UsualSeries
	)
	command := p.command("stats [NAME]", "cli.stats", 0, 1, func(args []string) error {
		if within.Backwards() {
			return message.Err("stats.backwards")
		}
		standings, names, err := p.standings(within, args)
		switch {
		case err != nil:
			return err
		case asJSON:
			for _, s := range standings {
				p.sayJSON(statsResult(s, series, names))
			}
		case len(standings) == 0 && within != calendar.Range{}:
			p.warn(p.T("history.none-in-range"))
		case len(standings) == 0:
			p.warn(p.T("history.empty"))
		case len(args) > 0:
			p.sayBowler(standings[0], series, names)
		default:
			p.sayStandings(standings, series)
		}
		return nil
	})
	p.dayFlag(command, "from", "cli.flag-from", &within.From)
	p.dayFlag(command, "to", "cli.flag-to", &within.To)
	p.jsonFlag(command, &asJSON)
	valueFlag(command, command.Flags(), "series", p.T("stats.flag-series", series), nil, func(value string) (err error) {
		series, err = strconv.Atoi(strings.TrimSpace(text.Clean(value)))
		if err != nil || series < 1 || series > bowling.MaxGames {
			return message.Err("stats.bad-series", bowling.MaxGames)
		}
		return nil
	})
	command.ValidArgsFunction = p.completeBowlers
	return command
}

func (p *program) dayFlag(command *cobra.Command, name string, about message.Key, day *calendar.Day) {
	valueFlag(command, command.Flags(), name, p.T(about), nil, func(value string) (err error) {
		*day, err = calendar.ParseDay(value)
		return err
	})
}

// standings returns everyone or, given one of their names, that bowler alone.
func (p *program) standings(within calendar.Range, only []string) ([]*history.Stats, history.Names, error) {
	names, err := p.history().Names()
	if err != nil {
		return nil, history.Names{}, err
	}
	entries, err := p.games()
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

func (p *program) sayBowler(s *history.Stats, series int, names history.Names) {
	sayFigure := func(label, value string) { p.say("  " + text.Pad(label, 20) + text.PadLeft(value, 14)) }
	p.say(names.Whole(s.Name))
	for _, figure := range s.Figures(series) {
		sayFigure(p.Say(figure.Label), figure.Value)
	}
	if len(s.Leaves) > 0 {
		p.say(p.T("history.leaves"))
	}
	for _, leave := range s.CommonestLeaves(leavesShown) {
		sayFigure(leave.Leave.String(), leave.Made())
	}
}

func (p *program) sayStandings(standings []*history.Stats, series int) {
	width := 0
	for _, s := range standings {
		width = max(width, text.Width(s.Name))
	}
	heads, _ := standings[0].TableRow(series, p.Say)
	p.say(text.Pad("", width) + heads)
	for _, s := range standings {
		_, values := s.TableRow(series, p.Say)
		p.say(text.Pad(s.Name, width) + values)
	}
}
