package history

import (
	"fmt"
	"strconv"

	"tichu-bowl/internal/locale"
	"tichu-bowl/internal/text"
)

// Figure is a statistic in words.
type Figure struct{ Label, Value string }

// percent writes a rate, or a dash if there was no chance.
func (r Rate) percent() string {
	if ratio, known := r.Ratio(); known {
		return fmt.Sprintf("%.0f%%", 100*ratio)
	}
	return "-"
}

func (r Rate) made() string {
	if r.Of == 0 {
		return r.percent()
	}
	return fmt.Sprintf("%d/%d %s", r.Count, r.Of, r.percent())
}

// Figures words the statistics, for the screen and the command line alike.
func (s *Stats) Figures(lang locale.Lang) []Figure {
	firstBall := "-"
	if pins, known := s.FirstBall.Ratio(); known {
		firstBall = fmt.Sprintf("%.2f", pins)
	}
	return []Figure{
		{lang.T("league.games"), strconv.Itoa(len(s.Scores))},
		{lang.T("league.average"), strconv.Itoa(s.Average())},
		{lang.T("league.high"), strconv.Itoa(s.High)},
		{lang.T("league.series"), strconv.Itoa(s.HighSeries)},
		{lang.T("league.strikes"), s.Strikes.percent()},
		{lang.T("league.spares"), s.Spares.percent()},
		{lang.T("league.opens"), s.Opens.percent()},
		{lang.T("league.first-ball"), firstBall},
		{lang.T("league.single-pins"), s.SinglePins.made()},
		{lang.T("league.splits"), s.Splits.made()},
	}
}

// TableRow lines up the main figures under their headings, for the standings.
func (s *Stats) TableRow(lang locale.Lang) (heads, values string) {
	const main, narrowest = 6, 6
	for _, figure := range s.Figures(lang)[:main] {
		width := max(text.Width(figure.Label), narrowest) + 2
		heads, values = heads+text.PadLeft(figure.Label, width), values+text.PadLeft(figure.Value, width)
	}
	return heads, values
}

// LeaveFigures words the commonest leaves, at most so many.
func (s *Stats) LeaveFigures(most int) []Figure {
	var figures []Figure
	for _, l := range s.Leaves[:max(0, min(most, len(s.Leaves)))] {
		figures = append(figures, Figure{l.Leave.String(), l.made()})
	}
	return figures
}
