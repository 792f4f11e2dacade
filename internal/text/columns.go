package text

import "strings"

// Columns pads the cells of rows so that they line up. The first labels columns
// are set to the left, and the rest, being figures, to the right.
func Columns(rows [][]string, labels int) [][]string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	padded := make([][]string, len(rows))
	for y, row := range rows {
		for i, cell := range row {
			if i < labels {
				padded[y] = append(padded[y], Pad(cell, widths[i]))
			} else {
				padded[y] = append(padded[y], PadLeft(cell, widths[i]))
			}
		}
	}
	return padded
}

// Table is Columns with each row as a line.
func Table(rows [][]string, labels int) []string {
	lines := make([]string, len(rows))
	for y, row := range Columns(rows, labels) {
		lines[y] = strings.TrimRight(strings.Join(row, "  "), " ")
	}
	return lines
}
