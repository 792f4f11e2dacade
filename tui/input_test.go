package tui_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestFastTypingIsReadKeyByKey(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Tichu").Burst("up").Burst("down").Sees("▸ Names > updown")
	assert.True(t, d.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("q"), Alt: true}).Quit, "esc and then q")
	d = driver.AtLanes(t, "1", "AB").Write("3").Press("enter", "ctrl+j").Lacks("Type a ball first")
	d.Write("4").Press("ctrl+j").Sees("frame 2 · ball 1")
}

func TestAltBackspaceDeletesAWordAndDoesNotLeave(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Tichu").Write("Mina, Alxe")
	d.Send(tea.KeyMsg{Type: tea.KeyBackspace, Alt: true}).Write("Alex").Sees("> Mina, Alex")
}

func TestAPasteIsNeverAKey(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.Dealt).Paste(" ").Sees("Hand the keyboard").Press("space").Paste("y")
	assert.NotContains(t, d.Saved(store.Tichu), "large")
	assert.False(t, d.Press("esc").Paste("q").Quit)
}

func TestASmallWindowLosesNothing(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "house", driver.OnSix).Press("space").Write("Ks")
	before := d.Frame
	d.Resize(79, 24).Sees("79x24", "80x24").Press("enter").Resize(80, 24)
	assert.Equal(t, before, d.Frame)
	assert.True(t, d.Resize(1, 1).Press("ctrl+c").Quit)
}

func TestWordKeysStayInTheirField(t *testing.T) {
	t.Parallel()
	raw(driver.Launch(t, tui.Options{}).Open("Q&A").Write("al").Press("left"), "\x1b[3;3~").Sees("> a ").Lacks("> al")
	raw(raw(driver.Launch(t, tui.Options{}).SignIn("Mina").Press("ctrl+n"), "\x1b[1;3D").Sees("0/4000"), "one two\x1bb\x1bbX\x1bf\x1bd").Sees("Xone", "4/4000")
	raw(driver.AtTable(t, "house", driver.OnSix), "\x1bb\x1bf\x1bd").Sees("Hand the keyboard")
}
