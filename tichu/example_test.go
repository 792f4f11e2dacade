package tichu_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"tichu-bowl/tichu"
)

// A game is a loop: deal when a deal is due, and otherwise apply an action from
// a seat that the round awaits. These players always make the first legal play.
func Example() {
	choose := func(v tichu.View) tichu.Action {
		switch v.Phase() {
		case tichu.Deciding:
			return tichu.Action{Verb: tichu.DeclineLarge, Seat: v.Seat}
		case tichu.Exchanging:
			return tichu.Action{Verb: tichu.Give, Seat: v.Seat, Gifts: tichu.Gifts(slices.Collect(v.Hand.All()))}
		case tichu.Wishing:
			return tichu.Action{Verb: tichu.Wish, Seat: v.Seat, Rank: tichu.Ace}
		case tichu.Taking:
			if v.Top().Cards().Has(tichu.Dragon) {
				return tichu.Action{Verb: tichu.GiveDragon, Seat: v.Seat, To: v.Seat.Next()}
			}
			return tichu.Action{Verb: tichu.Take, Seat: v.Seat}
		}
		if plays := v.AppendPlays(nil, v.Seat, v.Hand); len(plays) > 0 {
			return tichu.PlayOf(v.Seat, plays[0])
		}
		return tichu.Action{Verb: tichu.Pass, Seat: v.Seat}
	}

	rules := tichu.House()
	rules.Target = 200
	game, source := tichu.NewGame(rules), rand.NewPCG(1, 2)
	for game.Outcome() == tichu.Unfinished {
		if game.CanDeal() == nil {
			if err := game.Deal(tichu.Shuffle(source)); err != nil {
				log.Fatal(err)
			}
		}
		round, seat := game.Round(), tichu.Seat(0)
		for !round.Awaits(seat) {
			seat = seat.Next()
		}
		if err := game.Apply(choose(round.View(seat))); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Scores(), game.Total())
	// Output: [[50 50] [0 200]] [50 250]
}

// Typed text becomes cards, and cards a combination. The Phoenix takes the
// higher reading unless the player states its rank.
func ExampleCombine() {
	for _, typed := range []string{"8c, 7♥, 6d, 5S, 봉", "5s 6d 7h 8c phoenix=4", "9s 9d 9h phoenix"} {
		cards, phoenix, err := tichu.ParseCards(typed)
		if err != nil {
			log.Fatal(err)
		}
		if c, err := tichu.Combine(tichu.SetOf(cards...), phoenix); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(c, "runs up to", c.Rank())
		}
	}
	// Output:
	// 5s 6d 7h 8c phoenix=9 runs up to 9
	// 5s 6d 7h 8c phoenix=4 runs up to 8
	// tichu: no-combination
}

// Plays that differ only in suits are listed once.
func ExampleAppendLeads() {
	cards, _, err := tichu.ParseCards("4s 4d 5h 5c")
	if err != nil {
		log.Fatal(err)
	}
	for _, lead := range tichu.AppendLeads(nil, tichu.SetOf(cards...)) {
		fmt.Println(lead)
	}
	// Output:
	// 4s
	// 5h
	// 4s 4d
	// 5h 5c
	// 4s 4d 5h 5c
}

// Every error is a Refusal, which holds the facts and leaves the words to you.
func ExampleRefusal() {
	_, err := tichu.ParseRules("official,target=50")
	if refusal, ok := errors.AsType[tichu.Refusal](err); ok && refusal.Reason == tichu.BadTarget {
		fmt.Printf("%s is not between %d and %d\n", refusal.Text, tichu.MinTarget, tichu.MaxTarget)
	}
	// Output: 50 is not between 100 and 10000
}
