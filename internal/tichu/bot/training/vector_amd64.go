//go:build !purego

package training

import (
	"golang.org/x/sys/cpu"

	"tichu-bowl/internal/tichu/bot/network"
)

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled, addToRows, sumRows, widen, mask = addScaledAVX2, addToRowsAVX2, sumRowsAVX2, widenAVX2, maskAVX2
	}
}

func addScaledAVX2(sum, v *vector, scale float32)
func addToRowsAVX2(rows []vector, which []network.Feature, scales []float32, v *vector)
func sumRowsAVX2(rows []vector, which []network.Feature, scales []float32, sum *vector)
func widenAVX2(v *vector, units *firstUnits, scale float32)
func maskAVX2(slopes *vector, units *firstUnits)
