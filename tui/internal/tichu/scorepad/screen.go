package scorepad

import (
	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"
	"tichu-bowl/internal/tichu/pad"
	"tichu-bowl/internal/tichu/record"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// screen is an open pad.
type screen struct {
	env Env
	pad pad.Pad
	// saved is the pad as its file has it.
	saved pad.Pad
	file  *store.Save
	// before and after are the pad as undo and redo would bring it back.
	before, after []pad.Pad

	// next is the round in play. It waits while correction is set.
	next       *entry
	correction *entry
	// corrected is the round that correction would replace, from 0.
	corrected int
	// inserting says that correction is a forgotten round, to go before corrected.
	inserting bool
	// question is open while the round waits to hear whether a call was made.
	question *callQuestion
	// part is nil unless the pad is one table of an evening.
	part *Part
	// note says what the last key did, or why it was refused.
	note kit.Span
}

func (s *screen) finished() bool { return s.pad.Outcome() != tichu.Unfinished }

// entry returns the round that the keys write, or nil once the game is over.
func (s *screen) entry() *entry {
	if s.correction == nil && !s.finished() {
		return s.next
	}
	return s.correction
}

// change changes and saves the pad, or says why it cannot. It reports whether it did.
func (s *screen) change(do func(*pad.Pad) error) bool {
	changed := s.pad
	if err := do(&changed); err != nil {
		s.note = kit.Bad.Of(s.env.Error(s.seated().Refused(err)))
		return false
	}
	s.before, s.after, s.pad = append(s.before, s.pad), nil, changed
	s.save()
	return true
}

// edit changes the round being written. A call in the round in play is saved at once.
func (s *screen) edit(do func(*entry)) {
	e := s.entry()
	if e == nil {
		return
	}
	s.note, s.question = kit.Span{}, nil
	do(e)
	if called := s.next.marks.Calls; called != s.pad.Called {
		s.change(func(p *pad.Pad) error {
			p.Called = called
			return nil
		})
	}
}

// write puts a round on a pad, in the place of the one being written.
func (s *screen) write(p *pad.Pad, round tichu.Tally) error {
	if s.inserting {
		return p.Insert(s.corrected, round)
	}
	if s.correction != nil {
		return p.Correct(s.corrected, round)
	}
	return p.Add(round)
}

// accept scores the round being written, once it is known what became of its calls.
func (s *screen) accept() {
	if s.question = s.askAboutCalls(); s.question == nil {
		s.score()
	}
}

func (s *screen) score() {
	s.question = nil
	round, err := s.entry().round()
	accepted := s.change(func(p *pad.Pad) error {
		if err != nil {
			return err
		}
		return s.write(p, round)
	})
	switch {
	case !accepted:
		s.entry().replace = true
	case s.inserting:
		s.stopCorrecting()
		s.say("pad.inserted", s.corrected+1)
	case s.correction != nil:
		s.stopCorrecting()
		s.say("pad.corrected", s.corrected+1)
	default:
		s.next, s.note = newEntry(s.pad.Called), kit.Span{}
	}
}

func (s *screen) say(key message.Key, args ...any) { s.note = kit.Good.Of(s.env.T(key, args...)) }

// choose starts to correct a round, counted from 0. Past the last is the round in play.
func (s *screen) choose(index int) {
	if !s.settled() {
		return
	}
	s.stopCorrecting()
	if written := s.pad.Written(); index < len(written) && len(written) > 0 {
		s.corrected = max(0, index)
		s.correction = entryOf(written[s.corrected])
	}
}

// settled reports whether a correction can be left without loss, and says so if it cannot.
func (s *screen) settled() bool {
	if s.correction != nil {
		if round, err := s.correction.round(); err == nil && (s.inserting || round != s.pad.Written()[s.corrected]) {
			s.note = kit.Bad.Of(s.env.T("pad.keep-or-drop"))
			return false
		}
	}
	return true
}

func (s *screen) startInserting() {
	if s.settled() {
		s.correction, s.inserting, s.note = newEntry([tichu.Seats]tichu.Call{}), true, kit.Span{}
	}
}

func (s *screen) chosen() int {
	if s.correction != nil {
		return s.corrected
	}
	return len(s.pad.Written())
}

func (s *screen) stopCorrecting() {
	s.correction, s.inserting, s.question, s.note = nil, false, nil, kit.Span{}
}

func (s *screen) remove() {
	s.change(func(p *pad.Pad) error {
		p.Remove(s.corrected)
		return nil
	})
	s.stopCorrecting()
	s.say("pad.removed", s.corrected+1)
}

// restore takes the pad from one of before and after, and leaves the present one on the other.
func (s *screen) restore(from, to *[]pad.Pad, done, impossible message.Key) {
	if len(*from) == 0 {
		s.note = kit.Bad.Of(s.env.T(impossible))
		return
	}
	last := len(*from) - 1
	*to = append(*to, s.pad)
	s.pad, *from = (*from)[last], (*from)[:last]
	s.next.marks.Calls = s.pad.Called
	s.stopCorrecting()
	s.say(done)
	s.save()
}

func (s *screen) undo() { s.restore(&s.before, &s.after, "pad.undone", "pad.nothing-to-undo") }
func (s *screen) redo() { s.restore(&s.after, &s.before, "pad.redone", "pad.nothing-to-redo") }

func (s *screen) Draw(c kit.Canvas) {
	size := compact
	if c.Roomy() {
		size = roomy
	}
	for _, team := range teams {
		s.drawTotal(half(c.Sub(0, 0, c.W, size.totalRows), team), team)
	}
	top := size.totalRows + s.drawRound(c.Sub(0, size.totalRows, c.W, c.H-size.totalRows), size)
	if s.question != nil {
		s.drawQuestion(c.Sub(0, top, c.W, c.H-top))
		return
	}
	sheetWidth, rows := c.W*size.sheetPercent/100, c.H-top-1
	s.drawSheet(c.Sub(0, top, sheetWidth, rows))
	s.drawChart(c.Sub(sheetWidth, top, c.W-sheetWidth, rows))
	kit.Buttons(c.Sub(0, c.H-1, c.W, 1), -1, s.commands().KeyedButtons(s.env.Env))
}

// layout is the sizes that differ between a small window and a large one.
type layout struct{ totalRows, sideWidth, buttonWidth, buttonRows, gap, sheetPercent int }

var (
	compact = layout{totalRows: 7, sideWidth: 38, buttonWidth: 9, buttonRows: 1, sheetPercent: 67}
	roomy   = layout{totalRows: 12, sideWidth: 54, buttonWidth: 12, buttonRows: 3, gap: 1, sheetPercent: 56}
)

var teams = [...]tichu.Team{tichu.TeamA, tichu.TeamB}

// half returns a team's side of a canvas.
func half(c kit.Canvas, team tichu.Team) kit.Canvas { return c.Sub(int(team)*c.W/2, 0, c.W/2, c.H) }

// shown returns the round whose players are on the screen, counted from 0.
func (s *screen) shown() int {
	if s.entry() == nil {
		return len(s.pad.Rounds()) - 1
	}
	return s.chosen()
}

func (s *screen) seated() record.Players { return s.pad.Seated(s.shown()) }
