//go:build !purego

package network

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2

// The vector code does not check that a feature has a row.

//go:noescape
func sumAVX2(n *Network, shared *Row, features []Feature)

//go:noescape
func forwardAVX2(n *Network, h *Head, shared *Row, features []Feature, units *Units) int32
