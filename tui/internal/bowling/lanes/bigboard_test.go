package lanes_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"github.com/stretchr/testify/assert"

	"tichu-bowl/tui/internal/driver"
)

func TestTheLargeBoardReadsFromAfar(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "2", "PJS 민수").InColour().Resize(120, 40).Bowl(1, "x s8 / f 9 1 2 3 4 5 - 6 / 7").Bowl(1, "1").Bowl(13, "x")
	golden.RequireEqual(t, d.Screen()+"\n")
	assert.NotContains(t, driver.AtLanes(t, "2", "AB CD").Resize(120, 40).Screen(), "█", "big figures need a painted theme")
}

func TestBigFiguresNeverPushABowlerOutOfView(t *testing.T) {
	t.Parallel()
	for count, names := range map[string]string{"5": "가 나 다 라 마", "6": "가 나 다 라 마 바", "7": "가 나 다 라 마 바 사", "8": "가 나 다 라 마 바 사 아"} {
		d := driver.AtLanes(t, count, names).InColour().Resize(120, 40).Sees(strings.Fields(names)...).Lacks("▼")
		assert.Equal(t, count != "8", d.Shows("█▀█"), count)
	}
}

func TestABigBallIsCorrectedByAClick(t *testing.T) {
	t.Parallel()
	d := driver.AtLanes(t, "1", "가").InColour().Resize(120, 40).Bowl(1, "7 2 3 3")
	d.Click("▀▀█ ▀▀█│").Enter("5").Resize(80, 24).Sees("5 2 │ 3 3")
}
