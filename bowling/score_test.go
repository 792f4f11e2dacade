package bowling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRunningTotals(t *testing.T) {
	for _, c := range []struct {
		name    string
		scoring Scoring
		marks   string
		want    []int
	}{
		{"half a frame is blank", Standard, "7", []int{}},
		{"a miss scores its pins", Standard, "72", []int{9}},
		{"a spare waits for a ball", Standard, "7/", []int{}},
		{"a spare adds the next ball", Standard, "7/ 4", []int{14}},
		{"a strike waits for two balls", Standard, "X X", []int{}},
		{"a strike adds the next two", Standard, "X X 4", []int{24}},
		{"a foul is a bonus of nothing", Standard, "X F9", []int{19, 28}},
		{"ten after a foul is a spare", Standard, "F/ 34", []int{13, 20}},
		{"no-tap: nine is a strike", NoTap, "9 9 9", []int{30}},
		{"no-tap: nine on a second ball is nine", NoTap, "-9 F9", []int{9, 18}},
		{"no-tap: nine on a bonus rack is a strike", NoTap, nineGutters + "999", []int{0, 0, 0, 0, 0, 0, 0, 0, 0, 30}},
		{"current frame: nothing waits", CurrentFrame, "X 7/ 72 F/", []int{30, 47, 56, 66}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, played(t, c.marks, c.scoring).Totals())
		})
	}
}

func TestCurrentFrameHasNoBonusBalls(t *testing.T) {
	for tenth, total := range map[string]int{"X": 300, "7/": 287} {
		g := played(t, nineStrikes+tenth, CurrentFrame)
		assert.True(t, g.Finished(), tenth)
		assert.Equal(t, total, g.Total(), tenth)
	}
}

func TestTheBestPossibleScore(t *testing.T) {
	for marks, want := range map[string]int{
		"": 300, "X": 300, "7": 290, "X 7": 280, nineStrikes + "7": 277, nineGutters + "72": 9,
	} {
		assert.Equal(t, want, played(t, marks, Standard).Max(), marks)
	}
	assert.Equal(t, 287, played(t, "7", CurrentFrame).Max())
}
