package bowling

import (
	"math/bits"
	"strconv"
	"strings"
)

// Leave is a set of standing pins. Bit 0 is pin 1, and so on to pin 10:
//
//	7 8 9 10
//	 4 5 6
//	  2 3
//	   1
type Leave uint16

const (
	pin1 Leave = 1 << iota
	pin2
	pin3
	pin4
	pin5
	pin6
	pin7
	pin8
	pin9
	pin10

	fullRack Leave = 1<<RackPins - 1
)

// ParseLeave reads pin numbers such as "7-10" or "4 6 7". Text without any is
// the empty leave.
func ParseLeave(text string) (Leave, error) {
	var leave Leave
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || isDash(r) }) {
		pin, ok := wholeNumber(item)
		switch {
		case !ok || pin == 0:
			return 0, Refusal{Reason: NotAPin, Text: item}
		case leave.Has(pin):
			return 0, Refusal{Reason: PinTwice, Text: item}
		}
		leave |= pin1 << (pin - 1)
	}
	return leave, nil
}

// Has says whether the pin with this number stands.
func (l Leave) Has(pin int) bool { return pin >= 1 && pin <= RackPins && l&(pin1<<(pin-1)) != 0 }

// Count returns how many pins stand.
func (l Leave) Count() int { return bits.OnesCount16(uint16(l & fullRack)) }

// String names the pins as bowlers do: "4-6-7".
func (l Leave) String() string {
	var pins []string
	for pin := 1; pin <= RackPins; pin++ {
		if l.Has(pin) {
			pins = append(pins, strconv.Itoa(pin))
		}
	}
	return strings.Join(pins, "-")
}

// Split says whether the head pin is down, and a pin is down either between
// standing pins or directly ahead of two that stand side by side.
func (l Leave) Split() bool { return l&pin1 == 0 && (l.downBetween() || l.downAhead()) }

func (l Leave) downBetween() bool {
	// The columns as the bowler sees them, then the rows and the diagonals.
	return l.gap(pin7, pin4, pin2|pin8, pin5, pin3|pin9, pin6, pin10) ||
		l.gap(pin4, pin5, pin6) || l.gap(pin7, pin8, pin9, pin10) ||
		l.gap(pin2, pin4, pin7) || l.gap(pin3, pin5, pin8) ||
		l.gap(pin3, pin6, pin10) || l.gap(pin2, pin5, pin9)
}

// gap says whether one of the places is empty between two where pins stand.
func (l Leave) gap(places ...Leave) bool {
	last := -1
	for i, place := range places {
		if l&place == 0 {
			continue
		}
		if last >= 0 && i > last+1 {
			return true
		}
		last = i
	}
	return false
}

func (l Leave) downAhead() bool {
	open := func(ahead, pair Leave) bool { return l&(ahead|pair) == pair }
	return open(pin1, pin2|pin3) ||
		open(pin2, pin4|pin5) || open(pin3, pin5|pin6) ||
		open(pin4, pin7|pin8) || open(pin5, pin8|pin9) || open(pin6, pin9|pin10)
}
