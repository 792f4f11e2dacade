//go:build !amd64 || purego

package network

const vectorised = false

func sumAVX2(*Network, *Row, []Feature) { panic("network: no AVX2 code in this build") }

func forwardAVX2(*Network, *Head, *Row, []Feature, *Units) int32 {
	panic("network: no AVX2 code in this build")
}
