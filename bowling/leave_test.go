package bowling

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWellKnownLeaves(t *testing.T) {
	splits := []string{"7-10", "7-9", "3-10", "5-6", "2-3", "5-7", "4-6-7-10", "2-9"}
	others := []string{"", "10", "2-8", "6-10", "3-6-10", "2-4-5-8", "1-2-10", "1-7-10"}
	for i, text := range append(splits, others...) {
		leave, err := ParseLeave(text)
		require.NoError(t, err)
		assert.Equal(t, i < len(splits), leave.Split(), text)
	}
}

// spot is where a pin stands: x across the lane in half spacings, y in rows.
type spot struct{ x, y int }

func spots(leave Leave) (up, down []spot) {
	pin := 1
	for y := range 4 {
		for x := -y; x <= y; x += 2 {
			if leave.Has(pin) {
				up = append(up, spot{x, y})
			} else {
				down = append(down, spot{x, y})
			}
			pin++
		}
	}
	return up, down
}

func splitByGeometry(leave Leave) bool {
	up, down := spots(leave)
	if slices.Contains(up, spot{0, 0}) {
		return false
	}
	for _, d := range down {
		emptyColumn := !slices.ContainsFunc(up, func(s spot) bool { return s.x == d.x })
		for _, a := range up {
			for _, b := range up {
				between := a.x < d.x && d.x < b.x
				inLine := (a.x-d.x)*(b.y-d.y) == (a.y-d.y)*(b.x-d.x)
				ahead := a == spot{d.x - 1, d.y + 1} && b == spot{d.x + 1, d.y + 1}
				if between && (emptyColumn || inLine) || ahead {
					return true
				}
			}
		}
	}
	return false
}

func TestEveryLeaveAgreesWithGeometryAndReadsBack(t *testing.T) {
	for leave := Leave(1); leave <= 1023; leave++ {
		assert.Equal(t, splitByGeometry(leave), leave.Split(), leave.String())

		back, err := ParseLeave(leave.String())
		require.NoError(t, err)
		assert.Equal(t, leave, back)
	}
}

func TestALeaveNamesEachRealPinOnce(t *testing.T) {
	for text, want := range map[string]Refusal{
		"7-11":  {Reason: NotAPin, Text: "11"},
		"0":     {Reason: NotAPin, Text: "0"},
		"7 ten": {Reason: NotAPin, Text: "ten"},
		"7, 7":  {Reason: PinTwice, Text: "7"},
	} {
		_, err := ParseLeave(text)
		assert.Equal(t, want, err, text)
	}
}
