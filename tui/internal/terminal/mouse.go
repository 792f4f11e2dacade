package terminal

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// mouseReport reads "button;column;row".
func mouseReport(report string, pressed bool) tea.Msg {
	var button, column, row int
	if _, err := fmt.Sscanf(report, "%d;%d;%d", &button, &column, &row); err != nil || !pressed {
		return nil
	}
	return mousePress(button, column, row)
}

// legacyMouse reads the three bytes that terminals without numbered reports send.
func legacyMouse(data []byte) (tea.Msg, int) {
	const start, size, offset = len("\x1b[M"), len("\x1b[Mbxy"), 32
	report := data[start:min(size, len(data))]
	if broken := slices.IndexFunc(report, func(b byte) bool { return b < offset }); broken >= 0 {
		return nil, start + broken
	}
	if len(data) < size {
		return nil, 0
	}
	return mousePress(int(report[0])-offset, int(report[1])-offset, int(report[2])-offset), size
}

// mousePress returns nil for a button that no screen uses.
func mousePress(button, column, row int) tea.Msg {
	const modifiers, wheel = 4 | 8 | 16, 64
	press := tea.MouseMsg{X: column - 1, Y: row - 1, Action: tea.MouseActionPress}
	switch button &^ modifiers {
	case 0:
		press.Button = tea.MouseButtonLeft
	case wheel:
		press.Button = tea.MouseButtonWheelUp
	case wheel + 1:
		press.Button = tea.MouseButtonWheelDown
	default:
		return nil
	}
	return press
}
