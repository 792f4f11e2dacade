package setup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

func TestPlayNowAsksOnceAndTheGameResumes(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Play now").Enter("").Sees("Type a name").Lacks("Target").Enter("Mina")
	d.Sees("Mina(A)", "Ruby(B)", "house rules", "Call Grand Tichu?")
	d = d.Press("n").Restart().Open("Continue Tichu").Sees("three cards").Lacks("Hand the keyboard")
	d.Press("esc", "p").Sees("Mina(A)", "house rules", "Call Grand Tichu?")
	d.Press("esc").Open("Settings").Field("Your name: Mina").Press("enter", "ctrl+u").Enter("준").Press("esc", "p").Sees("준(A)")
}

func TestSetUpGivesEachComputerPlayerItsOwnLevel(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Tichu").Enter("Mina, ruby").Sees("4 names are needed", "set People")
	d.Field("People").Press("left", "left").Field("Jade").Press("right").Field("Hints").Press("right", "enter")
	game := driver.Parse(t, d.Saved(store.Tichu))
	assert.ElementsMatch(t, []string{"Mina", "ruby", "Jade", "Onyx"}, game.Players)
	jade, err := game.Players.Find("Jade")
	require.NoError(t, err)
	assert.Equal(t, record.Easy, game.Computers[jade])
	assert.ElementsMatch(t, []record.Level{"", "", record.Easy, record.Strong}, game.Computers)
	d.Press("space").Sees("Call Grand Tichu?").Lacks("hint")
}

func TestSkippingIsASetUpChoiceThatTheGameKeeps(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Tichu").Write("a b c d").Field("Skip who").Sees("tells everyone").Press("right", "enter")
	assert.Contains(t, d.Saved(store.Tichu), "#! skipping\n")
	assert.Equal(t, "Joon", driver.AtTable(t, "house", driver.OnEights).Press("p", "enter").Awaited())
	assert.Equal(t, "Sora", driver.AtTable(t, "house", "#! skipping;"+driver.OnEights).Press("p", "enter").LastSaved("pass Alex;pass Joon").Awaited())
}

func TestTheTichuSetupIsUsedAndRemembered(t *testing.T) {
	t.Parallel()
	d := driver.Launch(t, tui.Options{}).Open("Tichu").Write("Mina, Joon, 민수, Sora")
	d.Field("Teams").Press("right").Sees("Mina·Joon v 민수·Sora").Field("Direction").Press("space")
	d.Field("Rules").Press("right").Field("Bombs").Press("left").Sees("own rules")
	d.Field("Target").Press("ctrl+u").Enter("1,500").Sees("round 1 · own rules")

	game := driver.Parse(t, d.Saved(store.Tichu))
	assert.Equal(t, record.Players{"Mina", "민수", "Joon", "Sora"}, game.Players)
	assert.Equal(t, tichu.Rules{SmallBeforeOwnPlay: true, TiePlaysOn: true, Target: 1500}, game.Rules)
	next, _ := d.Find("민수(B)")
	previous, _ := d.Find("Sora(B)")
	assert.Less(t, next, previous, "clockwise, the next player sits on the left")

	d.Restart().Open("Tichu").Sees("Mina, Joon, 민수, Sora", "◂ clockwise", "own rules", "on one's own turn", "> 1500")
}
