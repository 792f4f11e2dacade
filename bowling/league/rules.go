package league

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tichu-bowl/bowling"
)

// Points are what teams play for. They come in halves and a tie splits them, so
// sums of them are exact.
type Points float64

// String writes points without needless decimals: "3", "2.5".
func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) }

// Rules are a league's options.
type Rules struct {
	// Lineup is how many bowl for a team, and Games how many games a night has.
	Lineup, Games int
	// Basis and Percent set the handicaps. With a Percent of 0 there are none.
	Basis, Percent int
	// An absentee scores their average less Blind, and an empty place Vacancy.
	Blind, Vacancy int
	// Establish is how many games make a league average.
	Establish                int
	GamePoints, SeriesPoints Points
	// BowlerPoints and BowlerSeriesPoints are played for between the two bowlers of each place.
	BowlerPoints, BowlerSeriesPoints Points
	// MaxHandicap limits the handicaps that come from an average.
	MaxHandicap Optional
	// Minimum is how many of a team must bowl a game. Unset, it is half the line-up, rounded up.
	Minimum Optional
	// Singles is a club's regular night: no teams, schedule or absent scores.
	Singles bool
}

// Optional is a whole number that need not be given.
type Optional struct {
	Value int
	Set   bool
}

// Given returns a number that is.
func Given(value int) Optional { return Optional{value, true} }

// Or returns the number or, if there is none, another.
func (o Optional) Or(other int) int {
	if o.Set {
		return o.Value
	}
	return other
}

// DefaultRules returns the options that hold where a league sets none.
func DefaultRules() Rules {
	return Rules{
		Lineup: 4, Games: 3, Basis: 220, Percent: 90, Blind: 10, Vacancy: 120, Establish: 3,
		GamePoints: 1, SeriesPoints: 1,
	}
}

// option is a whole number or, if points is set, some points.
type option struct {
	name      string
	number    *int
	points    *Points
	low, high int
	// given is set for a number that may be left out.
	given *bool
	// rare options are written only where they are used.
	rare bool
}

func (r *Rules) options() []option {
	const mostPoints = 100
	return []option{
		{name: "lineup", number: &r.Lineup, low: 1, high: bowling.MaxBowlers / 2},
		{name: "games", number: &r.Games, low: 1, high: bowling.MaxGames},
		{name: "basis", number: &r.Basis, high: bowling.PerfectGame},
		{name: "percent", number: &r.Percent, high: 100},
		{name: "blind", number: &r.Blind, high: bowling.PerfectGame},
		{name: "vacancy", number: &r.Vacancy, high: bowling.PerfectGame},
		{name: "establish", number: &r.Establish, high: 100},
		{name: "game-points", points: &r.GamePoints, high: mostPoints},
		{name: "series-points", points: &r.SeriesPoints, high: mostPoints},
		{name: "bowler-points", points: &r.BowlerPoints, high: mostPoints, rare: true},
		{name: "bowler-series-points", points: &r.BowlerSeriesPoints, high: mostPoints, rare: true},
		{name: "max-handicap", number: &r.MaxHandicap.Value, given: &r.MaxHandicap.Set, high: bowling.PerfectGame, rare: true},
		{name: "minimum", number: &r.Minimum.Value, given: &r.Minimum.Set, high: bowling.MaxBowlers / 2, rare: true},
	}
}

func (o option) value() float64 {
	if o.points != nil {
		return float64(*o.points)
	}
	return float64(*o.number)
}

func (o option) set(value float64) error {
	inRange := value >= float64(o.low) && value <= float64(o.high)
	switch {
	case o.points != nil && (!inRange || math.Mod(value, 0.5) != 0):
		return Refusal{Reason: BadPoints, Text: o.name, High: o.high}
	case o.points != nil:
		*o.points = Points(math.Abs(value))
	case !inRange || value != math.Trunc(value):
		return Refusal{Reason: BadOption, Text: o.name, Low: o.low, High: o.high}
	default:
		*o.number = int(value)
	}
	return nil
}

func (r Rules) check() error {
	if r.Minimum.Or(0) > r.Lineup {
		return Refusal{Reason: BadOption, Text: "minimum", High: r.Lineup}
	}
	for _, o := range r.options() {
		if err := o.set(o.value()); err != nil {
			return err
		}
	}
	return nil
}

// ParseRules reads options such as "lineup=3,basis=210", parted by commas,
// semicolons or spaces, in any letter case. The rest keep their defaults.
func ParseRules(spec string) (Rules, error) {
	rules, seen := DefaultRules(), map[string]bool{}
	spec = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", " %", "", "%", "", "_", "-").Replace(tidy(strings.ToLower(spec)))
	for _, item := range strings.FieldsFunc(spec, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		name, written, _ := strings.Cut(item, "=")
		if err := rules.read(name, written); err != nil {
			return Rules{}, err
		}
		if seen[name] {
			return Rules{}, Refusal{Reason: OptionTwice, Text: name}
		}
		seen[name] = true
	}
	if err := rules.check(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}

func (r *Rules) read(name, written string) error {
	if name == "format" {
		if r.Singles = written == "singles"; !r.Singles && written != "teams" {
			return Refusal{Reason: BadFormat, Text: written}
		}
		return nil
	}
	options := r.options()
	at := slices.IndexFunc(options, func(o option) bool { return o.name == name })
	if at < 0 {
		return Refusal{Reason: UnknownOption, Text: name}
	}
	if given := options[at].given; given != nil {
		if *given = written != "none"; !*given {
			return nil
		}
	}
	value, err := strconv.ParseFloat(written, 64)
	if err != nil {
		value = math.NaN()
	}
	return options[at].set(value)
}

// String writes the options as ParseRules reads them. It leaves out the bowlers' points,
// max-handicap, minimum and format where they have their defaults.
func (r Rules) String() string {
	var items []string
	for _, o := range r.options() {
		if !o.rare || o.given != nil && *o.given || o.given == nil && o.value() != 0 {
			items = append(items, fmt.Sprint(o.name, "=", o.value()))
		}
	}
	if r.Singles {
		items = append(items, "format=singles")
	}
	return strings.Join(items, ",")
}

// Handicap returns the handicap that goes with an average.
func (r Rules) Handicap(average int) int {
	handicap := r.Format().Handicap(average)
	return min(handicap, r.MaxHandicap.Or(handicap))
}

// FewestBowlers returns how many of a team's places must be bowled, or it forfeits the game.
func (r Rules) FewestBowlers() int { return r.Minimum.Or((r.Lineup + 1) / 2) }

// Format returns how a night is played on a scoreboard.
func (r Rules) Format() bowling.Format {
	return bowling.Format{Games: r.Games, Basis: r.Basis, Percent: r.Percent}
}

// NightPoints returns all the points that a team can win in a night.
func (r Rules) NightPoints() Points {
	return Points(r.Games)*r.GamePoints + r.SeriesPoints + Points(r.Lineup)*(Points(r.Games)*r.BowlerPoints+r.BowlerSeriesPoints)
}
