package kit

import (
	"image"
	"slices"
	"strconv"

	"tichu-bowl/internal/text"
)

// A Braille character is a grid of dots, which gives a chart its finer lines.
const dotsAcross, dotsDown = 2, 4

var brailleDots = [dotsAcross][dotsDown]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}

// Series is a line of a Chart. Its label stands at its end.
type Series struct {
	Label  Span
	Values []int
}

// Chart is lines over one axis, which runs at least from Low to High.
type Chart struct {
	Series    []Series
	Low, High int
	// Steps is the least number of steps from the left edge to the right one.
	Steps int
}

// Draw draws the chart, with the ends of its axis on the left.
func (ch Chart) Draw(c Canvas) {
	labels := 0
	for _, series := range ch.Series {
		ch.Low, ch.High = min(ch.Low, slices.Min(series.Values)), max(ch.High, slices.Max(series.Values))
		ch.Steps, labels = max(ch.Steps, len(series.Values)-1), labels+text.Width(series.Label.Text)
	}
	high, low := strconv.Itoa(ch.High), strconv.Itoa(ch.Low)
	axis := max(len(high), len(low))
	for y := range c.H {
		c.Text(axis, y, Muted.Of("│"))
	}
	c.Text(0, 0, Muted.Of(text.PadLeft(high, axis)+"┤"))
	c.Text(0, c.H-1, Muted.Of(text.PadLeft(low, axis)+"┤"))

	plot := c.Sub(axis+1, 0, c.W-axis-1, c.H)
	dots := image.Pt(dotsAcross*(plot.W-labels), dotsDown*plot.H)
	drawn, labelled := map[image.Point]rune{}, map[int]int{}
	for _, series := range ch.Series {
		var last image.Point
		for step, value := range series.Values {
			at := image.Pt(step*(dots.X-1)/max(1, ch.Steps), (ch.High-value)*(dots.Y-1)/max(1, ch.High-ch.Low))
			if step == 0 {
				last = at
			}
			drawDots(plot, drawn, series.Label.Style, last, at)
			last = at
		}
		// Labels that share a row stand side by side.
		row := last.Y / dotsDown
		labelled[row] = plot.Text(max(labelled[row], last.X/dotsAcross+1), row, series.Label)
	}
}

// drawDots adds a straight line to the dots that are drawn.
func drawDots(c Canvas, drawn map[image.Point]rune, style Style, from, to image.Point) {
	span := to.Sub(from)
	steps := max(1, span.X, span.Y, -span.Y)
	for step := 0; step <= steps; step++ {
		dot := from.Mul(steps).Add(span.Mul(step)).Add(image.Pt(steps/2, steps/2)).Div(steps)
		cell := image.Pt(dot.X/dotsAcross, dot.Y/dotsDown)
		drawn[cell] |= brailleDots[max(0, dot.X)%dotsAcross][max(0, dot.Y)%dotsDown]
		c.Text(cell.X, cell.Y, style.Of(string('⠀'+drawn[cell])))
	}
}
