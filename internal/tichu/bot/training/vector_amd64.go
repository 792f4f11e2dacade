//go:build !purego

package training

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		addScaled = addScaledAVX2
	}
}

func addScaledAVX2(sum, v *vector, scale float32)
