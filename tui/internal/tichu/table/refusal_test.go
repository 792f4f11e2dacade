package table_test

import (
	"testing"

	"tichu-bowl/internal/store"
	"tichu-bowl/tui/internal/driver"
)

func refusesAtTable(t *testing.T, rules, script string, reach func(*driver.Driver), refusals ...driver.Refusal) {
	driver.Refuses(t, func(t *testing.T) *driver.Driver {
		d := driver.AtTable(t, rules, script)
		reach(d)
		return d
	}, func(d *driver.Driver) any { return []any{d.Saved(store.Tichu), d.Awaited()} }, refusals...)
}

func uncover(d *driver.Driver) { d.Press("space") }

func TestWhoCallsRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "house", driver.Exchanged+"small Joon;", func(d *driver.Driver) { lookRound(d) },
		driver.Refusal{"no answer", "", "Type who calls, or x for nobody."},
		driver.Refusal{"an unknown name", "Mina, Bob", "Nobody at this table is called “Bob”."},
		driver.Refusal{"a name twice", "Mina, mina", "“mina” is named twice."},
		driver.Refusal{"a second call", "Mina, Joon", "Joon has already called Tichu."},
	)
	refusesAtTable(t, "official", driver.OnSix, func(d *driver.Driver) { d.Press("ctrl+t") },
		driver.Refusal{"a player who has played", "Mina", "Mina has played a card"},
	)
}

func TestTheExchangeRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "house", driver.Decided, uncover,
		driver.Refusal{"no cards", "", "No cards were given."},
		driver.Refusal{"a bad format", "2s 2d 2x", "“2x” is not a card."},
		driver.Refusal{"two cards", "2s 2d", "Give three cards, one to each other player, not 2."},
		driver.Refusal{"a card not held", "2s 2d Ah", "Not in the hand: A♥."},
		driver.Refusal{"a card twice", "2s 2d 2S", "2♠ is given twice."},
	)
}

func TestATurnRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "house", driver.OnLead, uncover,
		driver.Refusal{"no cards", "", "Nothing is picked."},
		driver.Refusal{"a bad format", "8z", "“8z” is not a card."},
		driver.Refusal{"a card not held", "8s 8h", "Not in the hand: 8♥."},
		driver.Refusal{"a card twice", "8s,8s", "8♠ is given twice."},
		driver.Refusal{"a pass on the lead", "p", "The leader must play"},
		driver.Refusal{"no combination", "8s 9s", "Those cards make no combination."},
		driver.Refusal{"a wrong rank for the Phoenix", "8s phoenix=9", "The Phoenix cannot stand for 9 here."},
	)
	refusesAtTable(t, "house", driver.OnEights, uncover,
		driver.Refusal{"another kind", "Ad", "Play the same kind and length as the table: pair of 8s."},
		driver.Refusal{"too low", "7s 7d", "Too low to beat the table: pair of 8s."},
		driver.Refusal{"the Dog on a trick", "dog", "The Dog can only be led"},
	)
	refusesAtTable(t, "house", driver.Wishing+"call Mina K;", uncover,
		driver.Refusal{"a play that ignores the call", "Ad", "The wish for K can be met"},
		driver.Refusal{"a pass that ignores the call", "p", "The wish for K can be met"},
	)
	refusesAtTable(t, "house", driver.OnSix+"pass Alex;play Joon dragon;pass Sora;", uncover,
		driver.Refusal{"the Phoenix on the Dragon", "봉", "The Phoenix cannot go on the Dragon."},
	)
}

func TestTheCallRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "house", driver.Wishing, uncover,
		driver.Refusal{"no answer", "", "Wish for a rank from 2 to A, or type x for none."},
		driver.Refusal{"the 1", "1", "“1” is not a rank"},
		driver.Refusal{"a card", "Ks", "“Ks” is not a rank"},
	)
}

func TestWhoBombsRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "official", driver.OnSix, func(d *driver.Driver) { d.Press("b") },
		driver.Refusal{"no answer", "", "Type a name."},
		driver.Refusal{"an unknown name", "Bob", "Nobody at this table is called “Bob”."},
		driver.Refusal{"a player without a bomb", "joon", "Joon holds no bomb."},
	)
}

func TestTheBombRefuses(t *testing.T) {
	t.Parallel()
	alexBombs := func(d *driver.Driver) { d.Press("b").Enter("Alex").Press("space") }
	refusesAtTable(t, "official", driver.OnSix+"play Sora 8c 9c 10c Jc Qc;", alexBombs,
		driver.Refusal{"no cards", "", "No cards were given."},
		driver.Refusal{"a bad format", "7s 7x", "“7x” is not a card."},
		driver.Refusal{"a card not held", "2s 2d 2h 2c", "Not in the hand: 2♠ 2♥ 2♣."},
		driver.Refusal{"no bomb", "7s 7d", "That is not a bomb"},
		driver.Refusal{"a weaker bomb", "7s 7d 7h 7c", "A bomb at least as strong is on the table"},
	)
	refusesAtTable(t, "official", driver.OnSix, alexBombs,
		driver.Refusal{"a plain play on one's own turn", "Ad", "That is not a bomb"},
	)
	refusesAtTable(t, "official", driver.Swapping(driver.OnEights, "dog/phoenix"), alexBombs,
		driver.Refusal{"a plain play with the Phoenix's rank spaced out", "Ad phoenix = A", "That is not a bomb"},
	)
}

func TestTheDragonsGiftRefuses(t *testing.T) {
	t.Parallel()
	refusesAtTable(t, "house", driver.DragonWon, func(d *driver.Driver) { d.Sees("Joon won with the Dragon") },
		driver.Refusal{"no answer", "", "Type a name."},
		driver.Refusal{"an unknown name", "Bob", "Nobody at this table is called “Bob”."},
		driver.Refusal{"the partner", "Mina", "goes to the other team"},
		driver.Refusal{"oneself", "Joon", "goes to the other team"},
	)
}
