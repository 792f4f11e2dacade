//go:build !purego

#include "textflag.h"

#define ONE(at) \
	VMOVUPS     (at)(DI), Y0; \
	VFMADD231PS (at)(SI), Y1, Y0; \
	VMOVUPS     Y0, (at)(DI)

#define FOUR(at) ONE(at); ONE(at+32); ONE(at+64); ONE(at+96)

// func addScaledAVX2(sum, v *vector, scale float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS scale+16(FP), Y1

	// A vector is 512 bytes.
	FOUR(0); FOUR(128); FOUR(256); FOUR(384)
	VZEROUPPER
	RET
