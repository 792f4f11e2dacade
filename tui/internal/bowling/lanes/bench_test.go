package lanes_test

import (
	"testing"

	"tichu-bowl/tui/internal/driver"
)

func BenchmarkKeyOnTheLargeBoard(b *testing.B) {
	d := driver.AtLanes(b, "4", "PJS KYJ LEE AL").InColour().Resize(120, 40).Bowl(10, "x 8 / 7 2")
	for b.Loop() {
		d.Press("right")
	}
}
