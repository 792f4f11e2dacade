// Package table draws a game of Tichu from a room's snapshots, and sends the room
// commands. It keeps only what belongs to one screen: the prompt, what is typed
// into it, and whose hand is uncovered. It knows no save and no setting.
package table

import (
	"cmp"
	"slices"

	"tichu-bowl/internal/tichu/flow"
	"tichu-bowl/internal/tichu/room"
	"tichu-bowl/internal/tichu/seat"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// Options is what a table is told beside its client.
type Options struct {
	// Notice is shown until the first move.
	Notice  string
	Rematch func()
	Lesson  *Lesson
	Hosting *Hosting
}

// Screen is the screen of a game in play.
type Screen struct {
	env     *kit.Env
	client  *room.Client
	options Options

	// game is seen from the seat whose hand the prompt in front shows.
	game seat.View
	// main answers the game's question. An interruption, such as a bomb out of
	// turn, stands in front of it until it is answered or cancelled.
	main, interruption *openPrompt
	answering          seat.Question
	// near is the seat at the bottom, and uncovered the one whose cards are shown.
	near, uncovered tichu.Seat
	// passingUnseen is a p that was pressed at the curtain.
	passingUnseen bool
	message       kit.Span
	// hints counts those asked for, so that a late one is known.
	hints    int
	stopHint func()
	hidden   bool
}

// New returns the table of a client.
func New(env *kit.Env, client *room.Client, options Options) *Screen {
	t := &Screen{env: env, client: client, options: options, game: seat.Look(client, flow.Nobody)}
	t.uncovered = t.game.Alone()
	if t.game.Own != 0 {
		t.near = t.game.Own.From(0)
	}
	t.refresh()
	t.message = kit.Accent.Of(options.Notice)
	env.Watch(client.Changed(), t.followOthers)
	return t
}

func (t *Screen) front() *openPrompt { return cmp.Or(t.interruption, t.main) }

// refresh takes a new snapshot. The prompt is kept, with whatever is typed into
// it, for as long as its question stands.
func (t *Screen) refresh() {
	before := t.game
	t.game, t.passingUnseen = seat.Look(t.client, t.game.Alone()), false
	if t.options.Hosting != nil && t.game.NewlyAwaited(&before) {
		t.options.Hosting.Asked()
	}
	if asked := t.game.Question(t.near); t.main == nil || asked != t.answering {
		t.answering, t.main, t.interruption = asked, t.promptFor(asked), nil
	}
	shown := t.front().shows
	if shown != t.uncovered {
		t.cover()
	}
	if shown != flow.Nobody {
		t.near = shown
	}
	// Others may move at any time, but only where this screen has one seat, and so one snapshot.
	if shown != flow.Nobody && shown != t.game.Seat {
		t.game = seat.Look(t.client, shown)
	}
	if p, ok := t.main.prompt.(follower); ok {
		p.follow()
	}
	t.client.Pause(t.hidden || t.interruption != nil)
}

func (t *Screen) followOthers() {
	before := t.game.Moment
	t.refresh()
	if t.game.Moment != before {
		t.message = kit.Span{}
	}
}

// send gives the room a command, and reports whether it was carried out.
func (t *Screen) send(command flow.Command) bool {
	if err := t.client.Do(command); err != nil {
		t.refuse(err)
		return false
	}
	t.message = kit.Span{}
	return true
}

// answer ends a player's go with a command. It covers the hand even if that player
// is next again, since the keyboard may be on its way already.
func (t *Screen) answer(command flow.Command) bool {
	if !t.send(command) {
		t.refresh()
		if t.options.Lesson != nil && t.interruption == nil {
			t.main = t.promptFor(t.answering) // A lesson says what to type instead, so the line starts empty.
		}
		return false
	}
	t.interruption = nil
	if t.client.Snapshot(flow.Nobody).Asked.Question != flow.Wish {
		t.cover()
	}
	t.refresh()
	return true
}

func (t *Screen) refuse(err error) { t.message = kit.Bad.Of(t.env.Error(t.game.Players.Refused(err))) }

func (t *Screen) takeBack() {
	seat := t.game.MayTakeBack
	if !t.send(flow.TakeBack{Seat: seat}) {
		return
	}
	t.main = nil // The same question may come again, but not with the same line.
	t.refresh()
	t.message = kit.Plain.Of(t.env.T("table.taken-back", t.game.Players[seat]))
	if t.game.TakenBack {
		t.message.Text += " " + t.env.T("table.now-unrated")
	}
}

// Hide stops the game while another screen is in front.
func (t *Screen) Hide() {
	t.hidden = true
	t.client.Pause(true)
}

// Wake covers the hand, since anyone may have picked the keyboard up meanwhile.
func (t *Screen) Wake() {
	t.hidden = false
	t.cover()
	t.refresh()
}

// Page lets the prompt bind its keys, and adds those that hold throughout.
func (t *Screen) Page() kit.Page {
	page := t.publicState().page()
	t.visiblePrompt().bind(&page, t.offers())
	if lesson := t.options.Lesson; lesson != nil {
		page.Detail, page.Status = t.env.T("lesson.progress", lesson.Title[t.env.Lang], t.game.Script.Step+1, len(lesson.Steps)), nil
		return page
	}
	if t.game.Own.Has(t.game.MayTakeBack) {
		// It has no button, so it goes early, where a full key bar still shows it.
		page.Keys = slices.Insert(page.Keys, min(1, len(page.Keys)), kit.Undo.Does("table.take-back", t.takeBack))
	}
	if t.game.Played() != 0 {
		page.Keys = append(page.Keys, kit.Press("<").Does("table.key-tricks", t.showTricks))
	}
	if len(t.game.Scores) > 0 {
		page.Keys = append(page.Keys, kit.Press("#").Does("table.key-sheet", t.showSheet))
	}
	return page
}

// Draw draws the table as the prompt wants it.
func (t *Screen) Draw(c kit.Canvas) { t.visiblePrompt().draw(c, t.offers()) }

func (t *Screen) publicState() *publicState {
	return &publicState{&t.game.Public, t.env, t.near, t.options.Hosting}
}

// drawTable draws all that is public, and under it the message or else advice.
func (t *Screen) drawTable(c kit.Canvas, advice kit.Span) layout {
	l := newLayout(c, t.env.Lang, t.env.Theme)
	if lesson := t.options.Lesson; lesson != nil {
		l = lesson.draw(t.env.Lang, t.env.Theme, c, t.game.Script)
	}
	t.publicState().draw(l)
	if t.message.Text != "" {
		advice = t.message
	}
	t.drawClock(l)
	l.advice.Paragraph(0, advice.Style, advice.Text)
	return l
}

func (t *Screen) showReplay() {
	r := newReplay(t.env, t.client.Replay(), len(t.game.Scores)-1)
	r.unreviewed = t.game.Hosted
	if t.game.Own != 0 {
		r.near = t.near
	}
	t.env.Open(r)
}

// lastRound is the end of the latest finished round, with the cards that were left.
func (t *Screen) lastRound() flow.Position {
	replay := t.client.Replay()
	round := len(replay.Rounds()) - 1
	if round < 0 {
		return flow.Position{}
	}
	return replay.At(round, len(replay.Rounds()[round].Actions))
}
