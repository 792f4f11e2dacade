package table

import (
	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// prompt is a small model for one question, with its keys and its drawing. The
// offers are what else can be done meanwhile, such as asking for a hint.
type prompt interface {
	bind(page *kit.Page, offers kit.Commands)
	draw(c kit.Canvas, offers kit.Commands)
}

// follower is a prompt that outlasts others' moves, and is told of each snapshot.
type follower interface{ follow() }

// promptContext is all that a prompt has of the table.
type promptContext struct {
	env *kit.Env
	// game is the latest snapshot, to be read only.
	game *seat.View
	// answer sends a command or, if it is refused, shows why and returns false.
	answer func(flow.Command) bool
	// refuse shows an error until the next change, and edited is such a change.
	refuse func(error)
	edited func()
	lesson bool
	// drawTable draws what is public, and returns where the rest goes.
	drawTable func(c kit.Canvas, advice kit.Span) layout
}

func (p promptContext) act(action tichu.Action) { p.answer(flow.Act{Action: action}) }

func (t *Screen) promptContext() promptContext {
	return promptContext{
		env: t.env, game: &t.game, answer: t.answer, refuse: t.refuse, drawTable: t.drawTable,
		edited: func() { t.message = kit.Span{} }, lesson: t.options.Lesson != nil,
	}
}

// openPrompt is a prompt and what the table keeps about it. A seat may be Nobody.
type openPrompt struct {
	prompt
	// shows is the seat whose hand is shown, and coached the one that may ask for a hint.
	shows, coached tichu.Seat
	allows         interruptions
}

// interruptions is what a prompt offers out of turn, where the rules do.
type interruptions uint8

const (
	allowsNothing interruptions = iota
	allowsCall
	allowsCallAndBomb
)

func (t *Screen) promptFor(q seat.Question) *openPrompt {
	const nobody = flow.Nobody
	context, seat := t.promptContext(), q.Seat
	if q.LessonOver {
		end := &lessonEnd{promptContext: context, says: t.options.Lesson.Done, buttons: t.options.Lesson.Finished(), left: t.lastRound().Hands}
		return &openPrompt{end, nobody, nobody, allowsNothing}
	}
	switch q.Question {
	case flow.LargeTichu:
		return &openPrompt{&largePrompt{promptContext: context}, seat, seat, allowsNothing}
	case flow.Exchange:
		return &openPrompt{&exchangePrompt{newPicker(context)}, seat, seat, allowsCallAndBomb}
	case flow.FirstLook:
		return &openPrompt{&lookPrompt{promptContext: context}, seat, seat, allowsCallAndBomb}
	case flow.LastCall:
		return &openPrompt{newCallPrompt(context, "table.who-calls-last", t.lastCall), nobody, nobody, allowsNothing}
	case flow.Turn:
		return &openPrompt{&turnPrompt{newPlayPicker(context, t.game.JudgePlay)}, seat, seat, allowsCallAndBomb}
	case flow.Wish:
		return &openPrompt{newWishPrompt(context), seat, seat, allowsCallAndBomb}
	case flow.LastBomb:
		return &openPrompt{&trickPrompt{context, t.game.NextLeader(), t.takeAndUncover}, nobody, t.game.Alone(), allowsCallAndBomb}
	case flow.DragonGift:
		t.near = seat
		return &openPrompt{newDragonPrompt(context), nobody, seat, allowsCall}
	case flow.NextRound, flow.GameOver:
		result := newResultPrompt(context, t.options.Rematch, t.showReplay, t.resultNote)
		result.left = t.lastRound().Hands
		return &openPrompt{result, nobody, nobody, allowsNothing}
	}
	return &openPrompt{&waitPrompt{context, t.client.Hurry}, nobody, nobody, allowsCallAndBomb}
}
