// Package logtest plays random games and writes them as Brettspielwelt would, for
// the tests and benchmarks of whatever reads its logs.
package logtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

// Game returns some rounds of random legal play, or fewer if they end the game.
func Game(seed uint64, rounds int) *record.Game {
	players := record.Players{"Mina", "Alex", "Joon", "Sora"}
	game := record.New(record.Header{Players: players, Rules: tichu.Official(), Seed: seed})
	random := rand.New(rand.NewPCG(seed, seed))
	for len(game.Rounds()) < rounds && game.Deal() == nil {
		for round := game.Round(); round.Phase() != tichu.Over; round = game.Round() {
			// An illegal choice changes nothing, and is drawn again.
			_ = game.Apply(choose(random, &round))
		}
	}
	return game
}

func choose(random *rand.Rand, round *tichu.Round) tichu.Action {
	a := tichu.Action{Seat: tichu.Seat(random.IntN(int(tichu.Seats)))}
	hand, rare := round.Hand(a.Seat), random.IntN(200) == 0
	plays := round.AppendPlays(nil, a.Seat, hand)
	pick := random.IntN(len(plays) + 1)
	switch phase := round.Phase(); {
	case phase == tichu.Deciding && random.IntN(20) == 0:
		a.Verb = tichu.CallLarge
	case phase == tichu.Deciding:
		a.Verb = tichu.DeclineLarge
	case rare:
		a.Verb = tichu.CallSmall
	case phase == tichu.Exchanging:
		a.Verb, a.Gifts = tichu.Give, tichu.Gifts(slices.Collect(hand.All()))
	case pick < len(plays):
		return tichu.PlayOf(a.Seat, plays[pick])
	case phase == tichu.Wishing:
		a.Verb, a.Rank = tichu.Wish, tichu.Rank(random.IntN(int(tichu.Ace)+1))
	case phase == tichu.Taking && round.Top().Cards().Has(tichu.Dragon):
		a.Verb, a.To = tichu.GiveDragon, a.Seat.Others()[random.IntN(3)]
	case phase == tichu.Taking:
		a.Verb = tichu.Take
	default:
		a.Verb = tichu.Pass
	}
	return a
}

// Log writes a game whose rounds have all got past the exchange.
func Log(game *record.Game) string {
	w := writer{names: game.Players}
	for _, round := range game.Rounds() {
		w.round(round)
	}
	return w.String()
}

type writer struct {
	strings.Builder
	names [tichu.Seats]string
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.Builder, format+"\n", args...) }

func (w *writer) player(seat tichu.Seat) string { return fmt.Sprintf("(%d)%s", seat, w.names[seat]) }

func (w *writer) hands(heading string, deal tichu.Deal, size int) {
	w.line("---------------%s------------------", heading)
	for seat := range tichu.Seats {
		w.line("%s %s", w.player(seat), cards(deal[seat][:size]...))
	}
}

func (w *writer) round(round record.Round) {
	w.hands("Gr.Tichukarten", round.Deal, 8)
	w.hands("Startkarten", round.Deal, tichu.HandSize)
	state, _ := tichu.NewRound(tichu.Official(), round.Deal) // The game has accepted it all.
	for _, action := range round.Actions {
		before := state.Phase()
		w.action(&state, action)
		_ = state.Apply(action)
		if before == tichu.Deciding && state.Phase() == tichu.Exchanging {
			w.line("Schupfen:")
		} else if before == tichu.Exchanging && state.Phase() == tichu.Playing {
			w.line("---------------Rundenverlauf------------------")
		}
	}
	if score := state.Result().Score; state.Phase() == tichu.Over {
		w.line("Ergebnis: %d - %d", score[0], score[1])
	}
}

func (w *writer) action(state *tichu.Round, a tichu.Action) {
	player, takes := w.player(a.Seat), a.Verb == tichu.Take || a.Verb == tichu.GiveDragon
	if a.Verb == tichu.Pass || takes && state.Left(a.Seat) > 0 {
		w.line("%s passt.", player)
	}
	switch {
	case a.Verb == tichu.CallLarge:
		w.line("Grosses Tichu: %s", player)
	case a.Verb == tichu.CallSmall:
		w.line("Tichu: %s", player)
	case a.Verb == tichu.Give:
		gifts := ""
		for i, to := range a.Seat.Others() {
			gifts += w.names[to] + ": " + cards(a.Gifts[i]) + "- "
		}
		w.line("%s gibt: %s", player, gifts)
	case a.Verb == tichu.Play:
		w.line("%s: %s", player, cards(slices.Collect(a.Cards.All())...))
	case a.Verb == tichu.Wish && a.Rank != tichu.NoRank:
		w.line("Wunsch:%s", rank(a.Rank))
	case a.Verb == tichu.GiveDragon:
		w.line("Drache an: %s", w.player(a.To))
	}
}

var (
	specials = map[tichu.Card]string{tichu.MahJong: "Ma", tichu.Dog: "Hu", tichu.Phoenix: "Ph", tichu.Dragon: "Dr"}
	suits    = map[tichu.Suit]string{tichu.Spades: "S", tichu.Diamonds: "B", tichu.Hearts: "R", tichu.Clubs: "G"}
	german   = strings.NewReplacer("J", "B", "Q", "D")
)

func rank(r tichu.Rank) string { return german.Replace(r.String()) }

// cards writes each card with a space after it.
func cards(list ...tichu.Card) (written string) {
	for _, card := range list {
		name, special := specials[card]
		if !special {
			name = suits[card.Suit()] + rank(card.Rank())
		}
		written += name + " "
	}
	return written
}
