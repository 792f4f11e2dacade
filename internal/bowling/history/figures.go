package history

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
)

// Figure is a statistic, with its value written out.
type Figure struct {
	Label message.Message
	Value string
}

// percent writes a rate, or a dash if there was no chance.
func (r Rate) percent() string {
	if ratio, known := r.Ratio(); known {
		return fmt.Sprintf("%.0f%%", 100*ratio)
	}
	return "-"
}

// Made writes a rate with its counts: "1/2 50%".
func (r Rate) Made() string {
	if r.Of == 0 {
		return r.percent()
	}
	return fmt.Sprintf("%d/%d %s", r.Count, r.Of, r.percent())
}

// Figures lists the statistics, for the screen and the command line alike. The
// high series is of so many games.
func (s *Stats) Figures(seriesGames int) []Figure {
	series := "-"
	if pins, bowled := s.HighSeries(seriesGames); bowled {
		series = strconv.Itoa(pins)
	}
	firstBall := "-"
	if pins, known := s.FirstBall.Ratio(); known {
		firstBall = fmt.Sprintf("%.2f", pins)
	}
	return []Figure{
		{message.New("history.games"), strconv.Itoa(len(s.Scores))},
		{message.New("history.average"), strconv.Itoa(s.Average())},
		{message.New("history.high"), strconv.Itoa(s.High)},
		{message.New("stats.series", seriesGames), series},
		{message.New("history.strikes"), s.Strikes.percent()},
		{message.New("history.spares"), s.Spares.percent()},
		{message.New("history.opens"), s.Opens.percent()},
		{message.New("history.first-ball"), firstBall},
		{message.New("history.single-pins"), s.SinglePins.Made()},
		{message.New("history.splits"), s.Splits.Made()},
	}
}

// TableRow lines up the main figures under their headings, which word supplies.
func (s *Stats) TableRow(seriesGames int, word func(message.Message) string) (heads, values string) {
	const main, narrowest = 6, 6
	for _, figure := range s.Figures(seriesGames)[:main] {
		head := word(figure.Label)
		width := max(text.Width(head), narrowest) + 2
		heads += text.PadLeft(head, width)
		values += text.PadLeft(figure.Value, width)
	}
	return heads, values
}

// CommonestLeaves returns at most so many leaves.
func (s *Stats) CommonestLeaves(most int) []LeaveRate {
	return s.Leaves[:max(0, min(most, len(s.Leaves)))]
}
