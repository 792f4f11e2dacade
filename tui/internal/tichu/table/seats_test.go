package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tui"
	"tichu-bowl/tui/internal/driver"
)

// In midRound two calls stand, and Joon has led, passed and been played over.
var midRound = strings.Replace(driver.Exchanged, "Sora no", "Sora yes", 1) +
	"small Joon;play Mina Kd;play Alex Ad;pass Joon;pass Sora;pass Mina;take Alex;" +
	"play Alex Ks;play Joon Ah;pass Sora;pass Mina;pass Alex;take Joon;" +
	"play Joon 6d 6h;pass Sora;play Mina 8s 8d;play Alex 10s 10d;pass Joon;play Sora Jh Jc;"

// In grandDoubleWin Mina makes Grand Tichu, and Joon is out next.
var grandDoubleWin = strings.Replace(driver.MinaOut, "Mina no", "Mina yes", 1) +
	"pass Sora;take Mina;play Alex 2d;play Joon Ah;pass Sora;pass Alex;take Joon;" +
	"play Joon 2h 3h 4d 5d 6d;pass Sora;pass Alex;take Joon;play Joon 6h;pass Sora;pass Alex;take Joon;" +
	"play Joon 8h 9h 10h Jd Qd Kh;pass Sora;pass Alex;take Joon;play Joon dragon;"

func TestEachSeatShowsItsCallItsPointsAndItsLastMove(t *testing.T) {
	t.Parallel()
	d := driver.AtTable(t, "official", midRound)
	d.Sees("Joon(A-S) ★ TICHU ★ ▒▒▒▒▒▒▒▒▒▒▒ 11 won 10 passed", "★ GRAND", "gone A×2 K×2").Lacks("6♦ 6♥")
	d.Resize(120, 40).Sees("★ TICHU", "★ GRAND", "· A♦ A♥ ·", "K♠ K♦ · ·", "Mina(A) 11 cards ▸ to play 8♠ 8♦")
}

func TestTheExchangeIsLaidOutAsPeopleSit(t *testing.T) {
	t.Parallel()
	for direction, places := range map[string]string{"counter-clockwise": "Sora Joon Alex", "clockwise": "Alex Joon Sora"} {
		source := strings.Replace(driver.RecordOf("house", driver.Decided), "counter-clockwise", direction, 1)
		driver.Continuing(t, source).Press("space").Sees(places).Enter("2d 2h 2c").LastSaved("give Mina 2d 2h 2c")
	}
}

func TestTheExchangeIsRecalledOnlyToAnUncoveredHand(t *testing.T) {
	t.Parallel()
	exchange := []string{"Gave Sora ← 2♣ Joon ← 2♥ Alex ← 2♦", "Received Sora → 5♣ Joon → 4♥ Alex → 3♦"}
	driver.AtTable(t, "house", driver.Wishing).Lacks("Gave").Press("space").Sees(exchange...)
	d := driver.AtTable(t, "house", driver.OnLead).Press("<", "space").Sees("This round's tricks").Lacks("Gave", "Received")
	d.Press("<", "space", "<").Lacks("Gave", "Received").Press("space").Sees(exchange...)
	d.Press("?", "esc").Sees("This round's tricks").Lacks("Gave", "Received")
	driver.WithComputers(t, "house", "- normal normal normal", driver.OnLead).Press("<").Sees(exchange...)
}

func TestARoundEndsWithItsFeatsAndTheLastCardsFaceUp(t *testing.T) {
	t.Parallel()
	driver.AtTable(t, "house", grandDoubleWin).Sees("Mina makes Grand Tichu!", "Double win for Mina·Joon!", "DOG 3♠ 4♠ 5♠", "2♣ 3♣ 4♣ 5♥")
	d := driver.Continuing(t, driver.UpToRound(driver.DrawnGame, 2)).Lacks("makes", "Double win").Sees("MAH")
	d.Resize(120, 40).Sees("won 70 5♦ 10♠ 10♣ K♥ K♣ DRG")
}

func TestAReplayOpensFromThePersonsSeat(t *testing.T) {
	t.Parallel()
	game := driver.Parse(t, driver.DrawnGame)
	game.Computers = record.Computers{"normal", "normal", "normal", ""}
	driver.Launch(t, tui.Options{Start: driver.FromRecord(game)}).Sees("─ Sora(B) 8 cards")
}

func TestAnyNameFitsItsSeatAndTheReview(t *testing.T) {
	t.Parallel()
	game := driver.Parse(t, driver.DrawnGame)
	game.Players = record.Players{"Mäxlea", "가나다라마바사아자차카타", "karte10", "Wolfgang-Amadeus-Mozart1"}
	d := driver.Launch(t, tui.Options{Start: driver.FromRecord(game)})
	assert.Equal(t, 2, strings.Count(d.Frame, "Wolfgang-Am…(B)"), "at the seat and before the hand")
	d.Resize(120, 40).Sees("Mäxlea(A)", "karte10(A)", "╭ Wolfgang-Am…(B) ╮", "가나다라마…(B) ─╮")
	d.Hold().Press("g").Sees("Mäxlea", "karte10", "Wolfgang-Am…").Lacks("Maexlea").Press("esc")
}
