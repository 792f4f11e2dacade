package room

import (
	"cmp"
	"context"
	"time"

	"tichu-bowl/internal/notice"
	"tichu-bowl/internal/tichu/bot"
	"tichu-bowl/internal/tichu/bot/policy"
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
)

const hurriedPace = 120 * time.Millisecond

// thinking is a question put to computer players. They think outside the lock,
// and an answer is dropped unless its question is still the room's.
type thinking struct{ cancel context.CancelFunc }

// computer is a computer player and what it knows.
type computer struct {
	bot.Player
	view bot.View
	// noCalls is set for a person whose time is up: the bet would be theirs.
	noCalls bool
}

// Followed returns a game's last round as computer players follow it, turn by turn.
func Followed(game *record.Game) *bot.Round {
	round, _ := bot.Follow(game.Rules, game.Latest().Deal, game.Latest().Actions) // These were accepted once.
	round.Total = game.Total()
	return round
}

func (r *Room) stopThinking() {
	if r.thinking != nil {
		r.thinking.cancel()
		r.thinking = nil
	}
}

func (r *Room) paused() bool {
	for client := range r.clients {
		if client.paused {
			return true
		}
	}
	return r.closed || r.scriptOver() || r.hosted() && !r.begun
}

// resume sets the computer players going, unless they are already.
func (r *Room) resume() {
	if r.thinking == nil {
		r.askComputers()
	}
}

// askComputers puts the game's question to the computer players that it is for.
// A move takes the whole pace however easy it was, so that the wait says nothing
// about a hand.
func (r *Room) askComputers() {
	r.stopThinking()
	asked := r.game.Asked()
	if !r.timeIsUp() {
		asked.Seats &^= r.game.People() &^ r.standInSeats()
	}
	forced, isForced := r.game.Due()
	if asked.Seats == 0 && !isForced || r.paused() {
		r.hurried = false
		return
	}
	decide := func(context.Context) flow.Command { return forced }
	if !isForced {
		decide = r.decider(asked)
	}
	ctx, cancel := context.WithCancel(context.Background())
	this, due := &thinking{cancel}, time.Now()
	if isForced || asked.Question >= flow.Turn && !r.timeIsUp() {
		due = due.Add(r.pace())
	}
	r.thinking = this
	r.options.Schedule(0, func() {
		command := decide(ctx)
		r.later(time.Until(due), func() {
			if r.thinking == this {
				r.answerForComputers(asked, command)
			}
		})
	})
}

func (r *Room) answerForComputers(asked flow.Asked, command flow.Command) {
	moved := command != nil && r.apply(command) == nil
	if !moved && r.options.Script == nil {
		moved = r.apply(r.game.Simplest(asked)) == nil // A computer player that fails must not hang the game.
	}
	if moved {
		r.advance(nil)
	}
}

func (r *Room) pace() time.Duration {
	if r.hurried {
		return min(r.options.Pace, hurriedPace)
	}
	return r.options.Pace
}

// decider returns the work of answering, which needs no lock.
func (r *Room) decider(asked flow.Asked) func(context.Context) flow.Command {
	if r.options.Script != nil {
		command := r.scriptedAnswer(asked)
		return func(context.Context) flow.Command { return command }
	}
	game := r.game.Record()
	round := Followed(game)
	var computers []computer
	for _, seat := range policy.Speakers(&round.Table) {
		if asked.Seats.Has(seat) {
			level := cmp.Or(game.Computers[seat], r.standIns[seat])
			computers = append(computers, computer{bot.Player{Level: cmp.Or(level, record.Normal), Seed: game.Seed}, round.View(seat), level == ""})
		}
	}
	think, fault := r.think, r.options.Fault
	return func(ctx context.Context) (command flow.Command) {
		defer func() {
			// The simplest move is made instead.
			if cause := recover(); cause != nil && fault != nil {
				fault(notice.Trace(cause))
			}
		}()
		for _, c := range computers {
			if action, acts := think(c, ctx, asked.Question); acts {
				return flow.Act{Action: action}
			}
		}
		return flow.Proceed(asked)
	}
}

func (c computer) answer(ctx context.Context, question flow.Question) (tichu.Action, bool) {
	if question == flow.FirstLook {
		call, calls := c.ConsiderSmall(ctx, c.view)
		return call, calls && !c.noCalls
	}
	action, acts := c.Act(ctx, c.view)
	if c.noCalls && (action.Verb == tichu.CallSmall || action.Verb == tichu.CallLarge) {
		return tichu.Action{}, true // It is refused, and the simplest move is made instead.
	}
	return action, acts
}
