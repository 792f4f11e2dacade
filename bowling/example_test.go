package bowling_test

import (
	"errors"
	"fmt"

	"tichu-bowl/bowling"
)

func ExampleParseGame() {
	game, _ := bowling.ParseGame("X X X 72 (8)/ F9 X 7/ 9- XX8", bowling.Standard)
	fmt.Println(game)
	fmt.Println(game.Totals())
	// Output:
	// X X X 72 S8/ F9 X 7/ 9- XX8
	// [30 57 76 85 95 104 124 143 152 180]
}

func ExampleParseBall() {
	game, _ := bowling.ParseGame("X 7", bowling.Standard)
	_, err := bowling.ParseBall("5", game)
	if refusal, ok := errors.AsType[bowling.Refusal](err); ok {
		fmt.Println(refusal, refusal.Standing)
	}
	// Output: bowling: too-many-pins 3
}

func ExampleGame_Roll() {
	game := bowling.NewGame(bowling.Standard)
	leave, _ := bowling.ParseLeave("7-10")
	game, _ = game.Roll(bowling.Ball{Pins: game.Standing() - leave.Count(), Leave: leave})
	game, _ = game.Roll(bowling.Ball{Pins: 1})
	fmt.Println(game, len(game.Frames()[0].Marks), game.Total(), game.Max())
	// Output: S81 2 9 279
}

func ExampleMatch() {
	match, _ := bowling.NewMatch(bowling.Standard, "pjs", "kyj")
	match, _ = match.Roll(bowling.Ball{Pins: 10})
	up, _ := match.Up()
	fmt.Println(match.Bowlers()[up].Initials)
	// Output: KYJ
}
