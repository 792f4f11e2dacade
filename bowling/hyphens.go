package bowling

import (
	"strings"
	"unicode/utf8"
)

// hyphens reads the items of one game that may be frames such as "7-2", in which
// the hyphen parts two balls and is no gutter.
type hyphens struct {
	// alone is set for a game of one item, where no spacing shows the frames.
	alone bool
	// framed is set once an item has been read as a frame.
	framed bool
	// several is the last item that was read as the marks of several frames.
	several string
}

// roll reads an item in the one way that fits the frames.
func (h *hyphens) roll(g *Game, item string) error {
	asFrame, asMarks := *g, *g
	frameErr, marksErr := asFrame.rollFrame(item), asMarks.rollMarks(item)
	marksFit := marksErr == nil && g.inFrame == 0 && (h.alone || asMarks.inFrame == 0 || asMarks.Finished())
	tenth := g.done == GameFrames-1
	switch {
	// "X-5" is how String writes a tenth frame, so only other hyphens put it in doubt.
	case marksFit && frameErr == nil && (h.framed || !tenth):
		return Refusal{Reason: AmbiguousHyphen, Text: item, Frame: g.frame()}
	case marksFit:
		*g = asMarks
		if !tenth {
			h.several = item
		}
	case frameErr != nil:
		return frameErr
	default:
		*g, h.framed = asFrame, true
	}
	if h.framed && h.several != "" {
		return Refusal{Reason: NotAFrame, Text: h.several}
	}
	return nil
}

// rollFrame rolls a hyphenated item, which must start a frame and keep within it.
func (g *Game) rollFrame(item string) error {
	frame, started := g.done, g.inFrame > 0 && !g.Finished()
	for rest := item; rest != ""; {
		if started || g.done > frame {
			return Refusal{Reason: NotAFrame, Text: item}
		}
		ball, after, err := g.readPart(rest)
		if err == nil {
			err = g.roll(ball)
		}
		if err != nil {
			return err
		}
		_, hyphen := utf8.DecodeRuneInString(after)
		rest = after[hyphen:]
	}
	return nil
}

// readPart is readMark between hyphens, where 10 can only be ten pins.
func (g *Game) readPart(text string) (Ball, string, error) {
	if rest, ten := strings.CutPrefix(text, "10"); ten {
		return Ball{Pins: RackPins}, rest, nil
	}
	return g.readMark(text)
}

// hyphenated says whether an item is two or three balls with a hyphen between each.
func hyphenated(item string) bool {
	const shortest, mostBalls = len("7-2"), 3
	if len(item) < shortest {
		return false
	}
	anyBall := Game{done: GameFrames} // A finished game leaves every mark for roll to refuse.
	for balls := 1; balls <= mostBalls && item != ""; balls++ {
		_, rest, err := anyBall.readPart(item)
		next, size := utf8.DecodeRuneInString(rest)
		if err != nil || !isDash(next) {
			return err == nil && rest == "" && balls > 1
		}
		item = rest[size:]
	}
	return false
}
