package cli

import (
	"math"
	"strings"

	"github.com/spf13/cobra"

	"tichu-bowl/internal/calendar"
	"tichu-bowl/internal/history"
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

const leavesShown = 5

// bowlerStats has null for a rate that no game can tell.
type bowlerStats struct {
	Name       string       `json:"name"`
	Games      int          `json:"games"`
	Average    int          `json:"average"`
	High       int          `json:"high"`
	HighSeries int          `json:"high_series"`
	Pins       int          `json:"pins"`
	StrikeRate *float64     `json:"strike_rate"`
	SpareRate  *float64     `json:"spare_rate"`
	OpenRate   *float64     `json:"open_rate"`
	FirstBall  *float64     `json:"first_ball_average"`
	SinglePins *float64     `json:"single_pin_conversion"`
	Splits     *float64     `json:"split_conversion"`
	Leaves     []leaveStats `json:"leaves"`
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
	)
	command := p.command("stats [NAME]", "cli.stats", 0, 1, func(args []string) error {
		if within.Backwards() {
			return message.Err("stats.backwards")
		}
		standings, err := p.standings(within, args)
		switch {
		case err != nil:
			return err
		case asJSON:
			for _, s := range standings {
				p.sayJSON(statsResult(s))
			}
		case len(standings) == 0 && within != calendar.Range{}:
			p.warn(p.T("league.none-in-range"))
		case len(standings) == 0:
			p.warn(p.T("league.empty"))
		case len(args) > 0:
			p.sayBowler(standings[0])
		default:
			p.sayStandings(standings)
		}
		return nil
	})
	p.dayFlag(command, "from", "cli.flag-from", &within.From)
	p.dayFlag(command, "to", "cli.flag-to", &within.To)
	p.jsonFlag(command, &asJSON)
	command.ValidArgsFunction = func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		standings, _ := p.standings(calendar.Range{}, nil)
		for _, s := range standings {
			names = append(names, text.Safe(s.Name))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	return command
}

func (p *program) dayFlag(command *cobra.Command, name string, about message.Key, day *calendar.Day) {
	valueFlag(command, command.Flags(), name, p.T(about), nil, func(value string) (err error) {
		*day, err = calendar.ParseDay(value)
		return err
	})
}

// standings returns everyone or, given a name, that bowler alone.
func (p *program) standings(within calendar.Range, names []string) ([]*history.Stats, error) {
	entries, err := p.history().Load()
	standings := history.Standings(entries, within)
	if err != nil || len(names) == 0 {
		return standings, err
	}
	if s := history.Find(standings, strings.TrimSpace(text.Clean(names[0]))); s != nil {
		return []*history.Stats{s}, nil
	}
	return nil, message.Err("league.unknown-bowler", text.Excerpt(names[0]))
}

func statsResult(s *history.Stats) bowlerStats {
	ratio := func(r history.Rate) *float64 {
		if ratio, known := r.Ratio(); known {
			return new(math.Round(1e4*ratio) / 1e4)
		}
		return nil
	}
	result := bowlerStats{
		Name: s.Name, Games: len(s.Scores), Average: s.Average(), High: s.High, HighSeries: s.HighSeries, Pins: s.Pins,
		StrikeRate: ratio(s.Strikes), SpareRate: ratio(s.Spares), OpenRate: ratio(s.Opens),
		FirstBall: ratio(s.FirstBall), SinglePins: ratio(s.SinglePins), Splits: ratio(s.Splits),
		Leaves: []leaveStats{},
	}
	for _, l := range s.CommonestLeaves(leavesShown) {
		result.Leaves = append(result.Leaves, leaveStats{l.Leave.String(), l.Of, l.Count})
	}
	return result
}

func (p *program) sayBowler(s *history.Stats) {
	sayFigure := func(label, value string) { p.say("  " + text.Pad(label, 20) + text.PadLeft(value, 14)) }
	p.say(s.Name)
	for _, figure := range s.Figures() {
		sayFigure(p.T(figure.Label), figure.Value)
	}
	if len(s.Leaves) > 0 {
		p.say(p.T("league.leaves"))
	}
	for _, leave := range s.CommonestLeaves(leavesShown) {
		sayFigure(leave.Leave.String(), leave.Made())
	}
}

func (p *program) sayStandings(standings []*history.Stats) {
	width := 0
	for _, s := range standings {
		width = max(width, text.Width(s.Name))
	}
	heads, _ := standings[0].TableRow(p.T)
	p.say(text.Pad("", width) + heads)
	for _, s := range standings {
		_, values := s.TableRow(p.T)
		p.say(text.Pad(s.Name, width) + values)
	}
}
