package web

import (
	"fmt"
	"strings"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
)

func (g game) ask() ask {
	question := g.Question(g.Seat % tichu.Seats)
	a := ask{ID: fmt.Sprint(g.Round, question), Awaited: g.Awaited(), Aim: g.Aim().String(), Offers: g.offers(question.Question)}
	say := func(key message.Key, facts ...any) { a.line = line{Text: g.T(key, facts...)} }
	a.line = line{g.Say(g.WaitingFor()), seat.Muted}
	switch question.Question {
	case flow.LargeTichu:
		say("table.ask-large")
		call := g.action(doLarge, "table.large")
		call.Confirm = g.T("page.confirm-large")
		a.Actions = []action{call, g.action(doDecline, "table.no-call").primary()}
	case flow.Exchange:
		say("page.give-how")
		a.Picks, a.Actions = picksGifts, []action{g.action(doGive, "table.give").primary()}
	case flow.FirstLook:
		say("page.ask-look")
		a.Actions = []action{g.action(doGoOn, "table.seen").primary()}
	case flow.Turn:
		g.askTurn(&a)
	case flow.Wish:
		say("page.ask-wish")
		for rank := tichu.Rank(2); rank <= tichu.Ace; rank++ {
			a.Actions = append(a.Actions, action{Do: doWish, Label: rank.String(), Value: rank.String()})
		}
		a.Actions = append(a.Actions, g.action(doWish, "page.no-wish").with(record.FormatWish(tichu.NoRank)).primary())
	case flow.DragonGift:
		asked, _ := g.DragonQuestion()
		left, _, right := seat.Places(&g.Public, g.Seat)
		a.line = line{Text: g.Say(asked)}
		a.Actions = []action{g.action(doDragon, "table.one", g.Players[left]).at(left), g.action(doDragon, "table.one", g.Players[right]).at(right)}
	case flow.NextRound, flow.GameOver:
		g.askResult(&a)
	}
	return a
}

// askTurn always has Pass, Suggest and Play, in that order, so that none moves under a thumb.
func (g game) askTurn(a *ask) {
	pass, suggest := g.action(doPass, "table.pass"), g.action(doSuggest, "page.suggest")
	switch duty := g.Duty(); {
	case g.IsTurn():
		pass.Disabled, pass.Primary = !g.CanPass(), duty == seat.MustPass
		a.line = line{Text: g.T([...]message.Key{
			seat.MustPass: "page.cannot-beat", seat.BeatOrPass: "page.beat-or-pass", seat.MeetWish: "tichu.wish-unmet", seat.Lead: "page.you-lead",
		}[duty], g.Wish())}
	case g.PassingAhead:
		pass, a.line = g.action(doStopPassing, "table.stop-passing"), line{g.T("page.passing-ahead"), seat.Accent}
	default:
		pass = g.action(doPassAhead, "table.pass-trick")
		pass.Disabled = g.Top().Kind() == tichu.NoKind
	}
	suggest.Disabled = g.Duty() == seat.MustPass
	a.Picks, a.Actions = picksPlay, []action{pass, suggest, g.action(doPlay, "table.play").primary()}
}

func (g game) askResult(a *ask) {
	next := g.action(doNextRound, "table.next-round").primary()
	next.Disabled = !g.Unready.Has(g.Seat)
	if g.Outcome != tichu.Unfinished {
		next, a.line = g.action(doRematch, "key.rematch").primary(), line{}
		next.Disabled = g.table.Rematch.Has(g.Seat)
	}
	if g.table.Rematch != 0 {
		a.line = line{g.T("table.rematch-asked", strings.Join(g.Names(g.table.Rematch), ", ")), seat.Good}
	}
	if !g.Watching() {
		a.Actions = []action{next}
	}
}

func (g game) offers(question flow.Question) (offers []action) {
	if g.Watching() {
		return g.lateSeats()
	}
	if question >= flow.NextRound {
		return nil
	}
	if g.OffersCall(g.Seat) && question != flow.LargeTichu {
		call := g.action(doSmall, "table.small")
		call.Confirm = g.T("page.confirm-small")
		offers = append(offers, call)
	}
	if g.OffersBomb() && question == flow.Turn && g.CheckBomb() == nil {
		offers = append(offers, g.action(doBomb, "table.bomb"))
	}
	if g.OffersHint(g.Seat) && g.Awaited() {
		offers = append(offers, g.action(doHint, "table.hint"))
	}
	return offers
}
