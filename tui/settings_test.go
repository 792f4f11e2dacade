package tui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

func TestTheTichuSetupIsUsedAndRemembered(t *testing.T) {
	d := launch(t, Options{}).open("Tichu").write("Mina, Joon, 민수, Sora")
	d.field("Teams").press("right").sees("Mina·Joon v 민수·Sora").field("Direction").press("space")
	d.field("Rules").press("right").field("Bombs").press("left").sees("own rules")
	d.field("Target").press("ctrl+u").enter("1,500").sees("round 1 · own rules")

	game := parse(t, d.saved(store.Tichu))
	assert.Equal(t, record.Players{"Mina", "민수", "Joon", "Sora"}, game.Players)
	assert.Equal(t, tichu.Rules{SmallBeforeOwnPlay: true, TiePlaysOn: true, Target: 1500}, game.Rules)
	next, _ := d.find("민수(B)")
	previous, _ := d.find("Sora(B)")
	assert.Less(t, next, previous, "clockwise, the next player sits on the left")

	d.restart().open("Tichu").sees("Mina, Joon, 민수, Sora", "◂ clockwise", "own rules", "on one's own turn", "> 1500")
}

func TestTheBowlersAreRemembered(t *testing.T) {
	d := launch(t, Options{}).open("Bowling").enter("2").write("zed, Al").field("Order").press("right", "enter").sees("▸AL")
	d.restart().open("Bowling").sees("> 2", "> Al, zed")
}

func TestLanguageAndDisplayAreRemembered(t *testing.T) {
	d := launch(t, Options{}).inColour().open("Settings")
	assert.NotEqual(t, d.screen(), d.frame)
	d.field("Colour").press("space").field("ASCII only").press("space")
	assert.Equal(t, d.screen(), d.frame)
	d.press("esc").open("한국어").sees("지난 게임")
	d.restart().open("설정").sees("색 < 끔 >", "ASCII만 사용 < 켬 >")
}
