package table_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func TestScreens(t *testing.T) {
	t.Parallel()
	midTrick := driver.RecordOf("official", driver.Exchanged+"small Joon;play Mina 1;call Mina K;")
	driver.CompareShots(t, []driver.Shot{
		{Name: "large-tichu-en-small", Record: driver.RecordOf("house", driver.Dealt), Keys: "space"},
		{Name: "exchange-ko-small", Record: driver.RecordOf("house", driver.Decided), Keys: "space up left up"},
		{Name: "curtain-en-small", Record: midTrick},
		{Name: "turn-en-small", Record: midTrick, Keys: "space tab"},
		{Name: "turn-ko-large", Record: midTrick, Keys: "space tab"},
		{Name: "bomb-en-ascii", Record: driver.RecordOf("official", driver.OnSix+"play Sora 8c 9c 10c Jc Qc Kc Ac;"), Keys: "space"},
		{Name: "tricks-en-small", Record: driver.RecordOf("house", driver.MinaOut), Keys: "<"},
		{Name: "dragon-ko-small", Record: driver.RecordOf("house", driver.DragonWon)},
		{Name: "count-en-large", Record: driver.UpToRound(driver.DrawnGame, 2)},
		{Name: "count-ko-small", Record: driver.UpToRound(driver.DrawnGame, 2)},
		{Name: "seats-en-large", Record: driver.RecordOf("official", midRound), Keys: "space"},
		{Name: "seats-ko-small", Record: driver.RecordOf("official", midRound), Keys: "space"},
		{Name: "exchange-en-large", Record: driver.RecordOf("house", driver.Decided), Keys: "space up"},
		{Name: "wish-ko-small", Record: driver.RecordOf("house", driver.Wishing), Keys: "space"},
		{Name: "feats-en-large", Record: driver.RecordOf("house", grandDoubleWin)},
		{Name: "replay-en-small", Record: driver.DrawnGame, Keys: "down down right"},
	})
}
