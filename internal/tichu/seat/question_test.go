package seat

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/tichu"
)

func TestWhatAScreenIsAsked(t *testing.T) {
	for _, c := range []struct {
		name     string
		view     *View
		question flow.Question
		seat     tichu.Seat
		awaited  bool
	}{
		{"of several seats, the nearest", shared(t, "house", dealt, flow.Nobody), flow.LargeTichu, joon, true},
		{"the seat on turn", shared(t, "house", onSix, flow.Nobody), flow.Turn, alex, true},
		{"the last chance to bomb is the whole table's", shared(t, "official", allPassed, flow.Nobody), flow.LastBomb, flow.Nobody, false},
		{"the Dragon's winner", shared(t, "house", dragonWon, flow.Nobody), flow.DragonGift, joon, true},
		{"a guest decides at once", hosted(t, "house", dealt, sora), flow.LargeTichu, sora, true},
		{"a guest who has decided waits", hosted(t, "house", dealt+"large Sora no", sora), flow.NoQuestion, flow.Nobody, false},
		{"a guest on turn", hosted(t, "house", onSix, alex), flow.Turn, alex, true},
		{"a guest picks ahead", hosted(t, "house", onSix, sora), flow.Turn, sora, false},
		{"and does while another wishes", hosted(t, "house", wishing, sora), flow.Turn, sora, false},
		{"but not before their own wish", hosted(t, "house", wishing, mina), flow.Wish, mina, true},
		{"a spectator", hosted(t, "house", onSix, flow.Nobody), flow.NoQuestion, flow.Nobody, false},
		{"the next round is the whole table's", hosted(t, "house", doubleWin, alex), flow.NextRound, flow.Nobody, false},
	} {
		q := c.view.Question(joon)
		assert.Equal(t, c.question, q.Question, c.name)
		assert.Equal(t, c.seat, q.Seat, c.name)
		assert.Equal(t, c.awaited, c.view.Awaited(), c.name)
	}
}

func TestAQuestionIsAnotherWhenItIsPutAgain(t *testing.T) {
	at := func(script string) *View { return shared(t, "official", script, alex) }
	first, called, again := at(onSix), at(onSix+"small Sora"), at(onQueen)
	assert.Equal(t, first.Question(alex), called.Question(alex))
	assert.False(t, called.NewlyAwaited(first))
	assert.NotEqual(t, first.Question(alex), again.Question(alex))
	assert.True(t, again.NewlyAwaited(first))
}

func TestWhatAScreenIsOffered(t *testing.T) {
	type offers struct{ bomb, call, hint bool }
	for _, c := range []struct {
		name string
		view *View
		want offers
	}{
		{"the house rules allow neither a late call nor a bomb out of turn", hosted(t, "house", onSix, joon), offers{}},
		{"a hint is for the seat that is asked", hosted(t, "house", onSix, alex), offers{hint: true}},
		{"a bomb is offered even to a hand without one", hosted(t, "official", onSix, joon), offers{bomb: true, call: true}},
		{"no call after one's own play", hosted(t, "official", onSix, mina), offers{bomb: true}},
		{"no second call", hosted(t, "official", onSix+"small Joon", joon), offers{bomb: true}},
		{"nothing for a spectator", hosted(t, "official", onSix, flow.Nobody), offers{}},
		{"anyone at a shared keyboard", shared(t, "official", onSix, flow.Nobody), offers{bomb: true, call: true}},
		{"no hints if they are off", shared(t, "house", "hints off;"+onSix, alex), offers{}},
	} {
		v := c.view
		assert.Equal(t, c.want, offers{v.OffersBomb(), v.OffersCall(v.Seat), v.OffersHint(v.Seat)}, c.name)
	}
}

func TestWhomTheTableWaitsFor(t *testing.T) {
	for _, c := range []struct {
		view *View
		want message.Message
	}{
		{hosted(t, "house", dealt+"large Mina no;large Joon no", mina), message.New("table.waiting-for", "Alex, Sora")},
		{hosted(t, "house", onSix, sora), message.New("table.pick-ahead", "Alex")},
		{hosted(t, "house", onSix, flow.Nobody), message.New("table.waiting-for", "Alex")},
		{hosted(t, "official", allPassed, sora), message.New("table.trick-lies", "Mina")},
	} {
		assert.Equal(t, c.want, c.view.WaitingFor())
	}
}

func TestWhoGetsTheKeyboardAfterATrick(t *testing.T) {
	assert.Equal(t, mina, shared(t, "official", allPassed, flow.Nobody).NextLeader())
	assert.Equal(t, flow.Nobody, shared(t, "official", dragonWon, flow.Nobody).NextLeader(), "the Dragon is given away first")
	assert.Equal(t, flow.Nobody, hosted(t, "official", allPassed, mina).NextLeader())
}

func TestTheDragonGoesToAnOpponent(t *testing.T) {
	question, seats := shared(t, "house", dragonWon, joon).DragonQuestion()
	assert.Equal(t, message.New("table.ask-dragon", "Joon", 25), question)
	assert.Equal(t, [...]tichu.Seat{alex, sora}, seats)
}
