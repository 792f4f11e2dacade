package driver

import (
	"testing"

	"tichu-bowl/tui"
)

// SignIn opens the Q&A board under a name.
func (d *Driver) SignIn(name string) *Driver {
	return d.Open("Q&A").Sees("A name is not a password").Press("ctrl+u").Enter(name)
}

// Post writes a text in the editor and posts it.
func (d *Driver) Post(text string) *Driver { return d.Paste(text).Press("ctrl+s") }

// BoardFile reads the Q&A board from the disk.
func (d *Driver) BoardFile() string { return ReadFile(d.T, d.Env.Data.Path("board.json")) }

// Answered opens Mina's question, with Alex's answer, in a window for each.
func Answered(t *testing.T) (mina, alex *Driver) {
	mina = Launch(t, tui.Options{}).SignIn("Mina").Sees("No questions yet").Press("enter").Enter("May a bomb beat the Dog?").Post("개 위에 폭탄?")
	alex = mina.SecondWindow().SignIn("Alex").Press("enter", "enter").Write("No.").Press("tab", "enter")
	return mina.Press("enter").Sees("May a bomb beat the Dog?", "개 위에 폭탄?", "answer #2 Alex", "No."), alex
}
