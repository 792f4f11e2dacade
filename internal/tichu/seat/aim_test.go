package seat

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCardsMissATableThatChangedAfterTheirTurnCame(t *testing.T) {
	at := func(script string) *View { return hosted(t, "official", onSix+script, joon) }
	ahead, turn := at(""), at("play Alex Js")
	called, bombed := at("play Alex Js;small Sora"), at("play Alex Js;play Sora 8c 9c 10c Jc Qc")
	for _, c := range []struct {
		name   string
		line   string
		views  []*View
		then   func(*Aiming, *View)
		missed bool
	}{
		{name: "cards picked ahead are for the table of their turn", line: "k", views: []*View{ahead, turn}},
		{name: "a call changes no table", line: "k", views: []*View{turn, called}},
		{name: "a bomb lands first", line: "k", views: []*View{turn, bombed}, missed: true},
		{name: "nothing was picked", views: []*View{turn, bombed}},
		{name: "the same cards are sent", line: "k", views: []*View{turn, bombed}, then: func(a *Aiming, v *View) { a.Reaim(v, "k") }, missed: true},
		{name: "other cards are picked", line: "k", views: []*View{turn, bombed}, then: func(a *Aiming, v *View) { a.Reaim(v, "a") }},
		{name: "they are refused only once", line: "k", views: []*View{turn, bombed}, then: func(a *Aiming, v *View) { a.Sent(v, false) }},
	} {
		var aiming Aiming
		for _, v := range c.views {
			aiming.Follow(v, c.line)
		}
		last := c.views[len(c.views)-1]
		if c.then != nil {
			c.then(&aiming, last)
		}
		assert.Equal(t, c.missed, aiming.Missed(last), c.name)
	}
}

func TestAfterAMoveCardsArePickedAheadAgain(t *testing.T) {
	var aiming Aiming
	aiming.Follow(hosted(t, "house", onSix, alex), "j")
	aiming.Sent(hosted(t, "house", onSix+"play Alex Js", alex), true)
	later := hosted(t, "house", onSix+"play Alex Js;play Joon Qd", alex)
	aiming.Follow(later, "k")
	assert.Equal(t, later.Aim(), aiming.Aim)
}
