package scorepad

import (
	"slices"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/text"
	"tichu-bowl/tichu"
	"tichu-bowl/tui/internal/kit"
)

// callQuestion asks whether a call was made, where nobody is marked first.
type callQuestion struct {
	// callers are those who can have been first.
	callers []tichu.Seat
	// focus starts on no button, so that a second Enter decides nothing.
	focus int
}

// askAboutCalls returns the question that the round being written leaves open, or nil.
func (s *screen) askAboutCalls() *callQuestion {
	e := s.entry()
	if e.marks.First != tichu.NoSeat {
		return nil
	}
	if s.correction != nil && !s.inserting {
		// The written round has answered it, unless the marks have changed since.
		written := s.pad.Written()[s.corrected]
		if written.Points = e.marks.Points; written == e.marks {
			return nil
		}
	}
	var callers []tichu.Seat
	for seat := range tichu.Seats {
		if e.marks.Calls[seat] != tichu.NoCall && e.allowsFirst(seat) {
			callers = append(callers, seat)
		}
	}
	if callers == nil {
		return nil
	}
	return &callQuestion{callers: callers, focus: -1}
}

func (s *screen) answer(first tichu.Seat) {
	s.entry().marks.First = first
	s.score()
}

// answers returns a button for each answer, and the keys that press them.
func (s *screen) answers() (buttons []kit.Button, keys []kit.Binding) {
	offer := func(key, label string, about message.Key, first tichu.Seat) {
		press := func() { s.answer(first) }
		buttons = append(buttons, kit.Button{Label: key + " " + label, Press: press})
		keys = append(keys, kit.Press(key).Does(about, press).Quiet())
	}
	callers, lost := s.question.callers, s.env.T("pad.none-made")
	if len(callers) == 1 {
		lost = s.env.T("pad.lost")
		offer("y", s.env.T("pad.made"), "pad.made", callers[0])
		keys = append(keys, kit.Press(firstMark.keys[callers[0]]).Does("pad.made", buttons[0].Press).Quiet())
	} else {
		const namesWidth = 32
		for _, seat := range callers {
			offer(firstMark.keys[seat], text.Truncate(s.seated()[seat], namesWidth/len(callers)), "pad.made", seat)
		}
	}
	if s.entry().allowsFirst(tichu.NoSeat) {
		offer("n", lost, "pad.lost", tichu.NoSeat)
	}
	return buttons, keys
}

func (s *screen) questionKeys() []kit.Binding {
	buttons, keys := s.answers()
	return slices.Concat(kit.ButtonKeys(&s.question.focus, buttons), keys,
		[]kit.Binding{kit.Esc.Does("key.cancel", func() { s.question = nil })})
}

func (s *screen) drawQuestion(c kit.Canvas) {
	asked := s.env.T("pad.whose-call")
	if callers := s.question.callers; len(callers) == 1 {
		call := message.Key("table.small")
		if s.entry().marks.Calls[callers[0]] == tichu.Large {
			call = "table.large"
		}
		asked = s.env.T("pad.was-it-made", s.seated()[callers[0]], s.env.T(call))
	}
	inside := c.Panel("").Middle(c.W-4, 3)
	inside.Centre(0, kit.Accent.Of(asked))
	buttons, _ := s.answers()
	kit.Buttons(inside.Sub(0, 2, inside.W, 1), s.question.focus, buttons)
}
