package tui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/store"
)

type refusal struct{ name, typed, message string }

// refuses checks that each line gets its message, stays to be mended, and
// leaves what state reads as it was.
func refuses(t *testing.T, reach func(*testing.T) *driver, state func(*driver) any, refusals ...refusal) {
	for _, r := range refusals {
		t.Run(r.name, func(t *testing.T) {
			d := reach(t)
			before := state(d)
			d.enter(r.typed).sees(r.message, "> "+r.typed)
			assert.Equal(t, before, state(d))
		})
	}
}

func refusesAtTable(t *testing.T, rules, script string, reach func(*driver), refusals ...refusal) {
	refuses(t, func(t *testing.T) *driver {
		d := atTable(t, rules, script)
		reach(d)
		return d
	}, func(d *driver) any { return []any{d.saved(store.Tichu), d.awaited()} }, refusals...)
}

func refusesAtSetup(t *testing.T, game string, reach func(*driver), refusals ...refusal) {
	refuses(t, func(t *testing.T) *driver {
		d := launch(t, Options{}).open(game)
		reach(d)
		return d
	}, func(d *driver) any {
		return []any{d.env.Games.Held(store.Tichu), d.env.Games.Held(store.Bowling), d.env.Settings.Settings}
	}, refusals...)
}

func uncover(d *driver) { d.press("space") }

func TestTichuSetupRefuses(t *testing.T) {
	refusesAtSetup(t, "Tichu", func(d *driver) { d.field("Names") },
		refusal{"no names", "", "Type the players' names"},
		refusal{"five names", "a, b, c, d, e", "4 names are needed, not 5."},
		refusal{"a digit", "Mina, Al3x, Joon, Sora", "“Al3x” holds “3”."},
		refusal{"a lone jamo", "민수, ㅋ, 지우, 하준", "“ㅋ” holds “ㅋ”."},
		refusal{"a name twice", "Mina, Alex, mina, Sora", "“mina” is named twice."},
		refusal{"a long name", "일이삼사오육칠, b, c, d", "is too long"},
	)
	refusesAtSetup(t, "Tichu", func(d *driver) { d.write("a b c d").field("Target").press("ctrl+u") },
		refusal{"a low target", "99", "from 100 to 10,000, not “99”."},
		refusal{"a high target", "10001", "not “10001”."},
		refusal{"a target in words", "lots", "not “lots”."},
	)
}

func TestWhoCallsRefuses(t *testing.T) {
	refusesAtTable(t, "house", exchanged+"small Joon;", func(d *driver) { d.lookRound() },
		refusal{"no answer", "", "Type who calls, or x for nobody."},
		refusal{"an unknown name", "Mina, Bob", "Nobody at this table is called “Bob”."},
		refusal{"a name twice", "Mina, mina", "“mina” is named twice."},
		refusal{"a second call", "Mina, Joon", "Joon has already called Tichu."},
	)
	refusesAtTable(t, "official", onSix, func(d *driver) { d.press("ctrl+t") },
		refusal{"a player who has played", "Mina", "Mina has played a card"},
	)
}

func TestTheExchangeRefuses(t *testing.T) {
	refusesAtTable(t, "house", decided, uncover,
		refusal{"no cards", "", "No cards were given."},
		refusal{"a bad format", "2s 2d 2x", "“2x” is not a card."},
		refusal{"two cards", "2s 2d", "Give three cards, one to each other player, not 2."},
		refusal{"a card not held", "2s 2d Ah", "Not in the hand: A♥."},
		refusal{"a card twice", "2s 2d 2S", "2♠ is given twice."},
	)
}

func TestATurnRefuses(t *testing.T) {
	refusesAtTable(t, "house", onLead, uncover,
		refusal{"no cards", "", "Nothing is picked."},
		refusal{"a bad format", "8z", "“8z” is not a card."},
		refusal{"a card not held", "8s 8h", "Not in the hand: 8♥."},
		refusal{"a card twice", "8s,8s", "8♠ is given twice."},
		refusal{"a pass on the lead", "p", "The leader must play"},
		refusal{"no combination", "8s 9s", "Those cards make no combination."},
		refusal{"a wrong rank for the Phoenix", "8s phoenix=9", "The Phoenix cannot stand for 9 here."},
	)
	refusesAtTable(t, "house", onEights, uncover,
		refusal{"another kind", "Ad", "Play the same kind and length as the table: pair of 8s."},
		refusal{"too low", "7s 7d", "Too low to beat the table: pair of 8s."},
		refusal{"the Dog on a trick", "dog", "The Dog can only be led"},
	)
	refusesAtTable(t, "house", wishing+"call Mina K;", uncover,
		refusal{"a play that ignores the call", "Ad", "The wish for K can be met"},
		refusal{"a pass that ignores the call", "p", "The wish for K can be met"},
	)
	refusesAtTable(t, "house", onSix+"pass Alex;play Joon dragon;pass Sora;", uncover,
		refusal{"the Phoenix on the Dragon", "봉", "The Phoenix cannot go on the Dragon."},
	)
}

func TestTheCallRefuses(t *testing.T) {
	refusesAtTable(t, "house", wishing, uncover,
		refusal{"no answer", "", "Wish for a rank from 2 to A, or type x for none."},
		refusal{"the 1", "1", "“1” is not a rank"},
		refusal{"a card", "Ks", "“Ks” is not a rank"},
	)
}

func TestWhoBombsRefuses(t *testing.T) {
	refusesAtTable(t, "official", onSix, func(d *driver) { d.press("b") },
		refusal{"no answer", "", "Type a name."},
		refusal{"an unknown name", "Bob", "Nobody at this table is called “Bob”."},
		refusal{"a player without a bomb", "joon", "Joon holds no bomb."},
	)
}

func TestTheBombRefuses(t *testing.T) {
	alexBombs := func(d *driver) { d.press("b").enter("Alex").press("space") }
	refusesAtTable(t, "official", onSix+"play Sora 8c 9c 10c Jc Qc;", alexBombs,
		refusal{"no cards", "", "No cards were given."},
		refusal{"a bad format", "7s 7x", "“7x” is not a card."},
		refusal{"a card not held", "2s 2d 2h 2c", "Not in the hand: 2♠ 2♥ 2♣."},
		refusal{"no bomb", "7s 7d", "That is not a bomb"},
		refusal{"a weaker bomb", "7s 7d 7h 7c", "A bomb at least as strong is on the table"},
	)
	refusesAtTable(t, "official", onSix, alexBombs,
		refusal{"a plain play on one's own turn", "Ad", "That is not a bomb"},
	)
	refusesAtTable(t, "official", swapping(onEights, "dog/phoenix"), alexBombs,
		refusal{"a plain play with the Phoenix's rank spaced out", "Ad phoenix = A", "That is not a bomb"},
	)
}

func TestTheDragonsGiftRefuses(t *testing.T) {
	refusesAtTable(t, "house", dragonWon, func(d *driver) { d.sees("Joon won with the Dragon") },
		refusal{"no answer", "", "Type a name."},
		refusal{"an unknown name", "Bob", "Nobody at this table is called “Bob”."},
		refusal{"the partner", "Mina", "goes to the other team"},
		refusal{"oneself", "Joon", "goes to the other team"},
	)
}

func TestBowlingSetupRefuses(t *testing.T) {
	refusesAtSetup(t, "Bowling", func(d *driver) { d.field("How many bowl") },
		refusal{"no count", "", "Type how many bowl, from 1 to 24."},
		refusal{"nobody", "0", "Type how many bowl, from 1 to 24."},
		refusal{"too many", "25", "Type how many bowl, from 1 to 24."},
	)
	refusesAtSetup(t, "Bowling", func(d *driver) { d.enter("2") },
		refusal{"no initials", "", "Type each bowler's initials"},
		refusal{"too few initials", "AB", "2 names are needed, not 1."},
		refusal{"a digit", "AB, C3", "initials are English letters"},
		refusal{"long initials", "AB, CDEF", "is too long"},
		refusal{"initials twice", "AB, ab", "Two bowlers cannot both be"},
	)
}

func TestABallIsRefused(t *testing.T) {
	after := func(balls ...string) func(*testing.T) *driver {
		return func(t *testing.T) *driver { return atLanes(t, "1", "AB").enter(balls...) }
	}
	saved := func(d *driver) any { return d.saved(store.Bowling) }
	refuses(t, after(), saved,
		refusal{"when empty", "", "Type a ball first"},
		refusal{"when it is a word", "strike", "“strike” is not a ball."},
		refusal{"below zero", "-1", "fewer than 0 pins"},
		refusal{"as a spare on a full rack", "/", "cannot be a spare"},
	)
	refuses(t, after("7"), saved, refusal{"with more pins than stand", "5", "Only 3 pins are standing."})
	refuses(t, after("x", "x", "x", "x", "x", "x", "x", "x", "x", "0", "0"), saved, refusal{"after the game", "5", "The game is over"})
}
