//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A row of 128 16-bit sums fills eight registers.
#define EACH(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); \
	do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define ZERO(at, y) VPXOR y, y, y
#define LOAD(at, y) VMOVDQU at(DI), y
#define STORE(at, y) VMOVDQU y, at(DI)
#define ADD(at, y) VPADDW at(AX), y, y
#define SHIFT(at, y) VPSRAW $const_firstShift, y, y

// ADDROWS adds the rows at BX of the CX features at SI.
#define ADDROWS \
	TESTQ   CX, CX; \
	JZ      added; \
row: \
	MOVWQZX (SI), AX; \
	SHLQ    $8, AX; \
	ADDQ    BX, AX; \
	EACH(ADD); \
	ADDQ    $2, SI; \
	DECQ    CX; \
	JNZ     row; \
added:

// func sumAVX2(n *Network, shared *Row, features []Feature)
TEXT ·sumAVX2(SB), NOSPLIT, $0-40
	MOVQ n+0(FP), R8
	MOVQ shared+8(FP), DI
	MOVQ features_base+16(FP), SI
	MOVQ features_len+24(FP), CX
	MOVQ Network_Rows(R8), BX
	EACH(ZERO)
	ADDROWS
	EACH(STORE)
	VZEROUPPER
	RET

// PACK narrows two registers of sums to bytes, in order, in the first.
#define PACK(a, b) \
	VPACKSSWB b, a, a; \
	VPERMQ    $0xD8, a, a

// CLIP stores 32 units, and marks in DX each group of four that is not all zero.
// Y1 is zero.
#define CLIP(y, at, bit) \
	VPMAXSB   Y1, y, y; \
	VMOVDQU   y, at(DI); \
	VPCMPGTD  Y1, y, y; \
	VMOVMSKPS y, AX; \
	SHLQ      $bit, AX; \
	ORQ       AX, DX

// DOT adds the four units in Y4, times their weights at AX, to eight sums.
// Y5 is 16-bit ones.
#define DOT(at, scratch, sums) \
	VPMADDUBSW at(AX), Y4, scratch; \
	VPMADDWD   Y5, scratch, scratch; \
	VPADDD     scratch, sums, sums

// FINISH stores eight units of the second layer, and weighs them. Y4 is zero.
#define FINISH(at, y) \
	VPMAXSD Y4, y, y; \
	VPSRAD  $const_secondShift, y, y; \
	VMOVDQU y, (Units_Second+at)(DI); \
	VPMULLD (Head_Output+at)(R8), y, y

// func forwardAVX2(n *Network, h *Head, shared *Row, features []Feature, units *Units) int32
TEXT ·forwardAVX2(SB), NOSPLIT, $0-60
	MOVQ n+0(FP), BX
	MOVQ h+8(FP), R8
	MOVQ shared+16(FP), DI
	MOVQ features_base+24(FP), SI
	MOVQ features_len+32(FP), CX
	MOVQ Network_Rows(BX), BX
	EACH(LOAD)
	ADDROWS

	EACH(SHIFT)
	PACK(Y0, Y1); PACK(Y2, Y3); PACK(Y4, Y5); PACK(Y6, Y7)
	MOVQ  units+48(FP), DI
	VPXOR Y1, Y1, Y1
	XORQ  DX, DX
	CLIP(Y0, 0, 0); CLIP(Y2, 32, 8); CLIP(Y4, 64, 16); CLIP(Y6, 96, 24)

	VMOVDQU  (Head_Bias+0)(R8), Y0
	VMOVDQU  (Head_Bias+32)(R8), Y1
	VMOVDQU  (Head_Bias+64)(R8), Y2
	VMOVDQU  (Head_Bias+96)(R8), Y3
	VPCMPEQW Y5, Y5, Y5
	VPSRLW   $15, Y5, Y5
	TESTQ    DX, DX
	JZ       output

	// Most units are zero, so only the marked groups are visited.
group:
	BSFQ         DX, AX
	VPBROADCASTD (DI)(AX*4), Y4
	SHLQ         $7, AX
	LEAQ         Head_Dense(R8)(AX*1), AX
	DOT(0, Y6, Y0); DOT(32, Y7, Y1); DOT(64, Y8, Y2); DOT(96, Y9, Y3)
	LEAQ         -1(DX), CX
	ANDQ         CX, DX
	JNZ          group

output:
	VPXOR        Y4, Y4, Y4
	FINISH(0, Y0); FINISH(32, Y1); FINISH(64, Y2); FINISH(96, Y3)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+56(FP)
	VZEROUPPER
	RET
