//go:build !purego

#include "textflag.h"

// A vector is 512 bytes. NEXT loops over it with AX.
#define NEXT(step, limit) \
	ADDQ $step, AX; \
	CMPQ AX, $limit; \
	JLT  loop; \
	VZEROUPPER; \
	RET

#define EIGHT(do) \
	do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); \
	do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define SCALED(at, y) \
	VMOVUPS     at(DI)(AX*1), y; \
	VFMADD231PS at(SI)(AX*1), Y8, y; \
	VMOVUPS     y, at(DI)(AX*1)

// func addScaledAVX2(sum, v *vector, scale float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS scale+16(FP), Y8
	XORQ         AX, AX

loop:
	EIGHT(SCALED)
	NEXT(256, 512)

// EACHROW runs do on a part of each row at DI that the R8 features at BX name,
// with that part's address in DX and the row's scale, from R9, in Y9.
#define EACHROW(do) \
	XORQ         CX, CX; \
	JMP          test; \
row: \
	MOVWQZX      (BX)(CX*2), DX; \
	SHLQ         $9, DX; \
	ADDQ         DI, DX; \
	ADDQ         AX, DX; \
	VBROADCASTSS (R9)(CX*4), Y9; \
	EIGHT(do); \
	INCQ         CX; \
test: \
	CMPQ         CX, R8; \
	JLT          row

#define LOAD(at, y) VMOVUPS at(SI)(AX*1), y
#define STORE(at, y) VMOVUPS y, at(SI)(AX*1)
#define ZERO(at, y) VXORPS y, y, y
#define SCATTER(at, y) VMOVUPS at(DX), Y8; VFMADD231PS y, Y9, Y8; VMOVUPS Y8, at(DX)
#define GATHER(at, y) VFMADD231PS at(DX), Y9, y

// func addToRowsAVX2(rows []vector, which []network.Feature, scales []float32, v *vector)
TEXT ·addToRowsAVX2(SB), NOSPLIT, $0-80
	MOVQ rows_base+0(FP), DI
	MOVQ which_base+24(FP), BX
	MOVQ which_len+32(FP), R8
	MOVQ scales_base+48(FP), R9
	MOVQ v+72(FP), SI
	XORQ AX, AX

loop:
	EIGHT(LOAD)
	EACHROW(SCATTER)
	NEXT(256, 512)

// func sumRowsAVX2(rows []vector, which []network.Feature, scales []float32, sum *vector)
TEXT ·sumRowsAVX2(SB), NOSPLIT, $0-80
	MOVQ rows_base+0(FP), DI
	MOVQ which_base+24(FP), BX
	MOVQ which_len+32(FP), R8
	MOVQ scales_base+48(FP), R9
	MOVQ sum+72(FP), SI
	XORQ AX, AX

loop:
	EIGHT(ZERO)
	EACHROW(GATHER)
	EIGHT(STORE)
	NEXT(256, 512)

// func widenAVX2(v *vector, units *firstUnits, scale float32)
TEXT ·widenAVX2(SB), NOSPLIT, $0-20
	MOVQ         v+0(FP), DI
	MOVQ         units+8(FP), SI
	VBROADCASTSS scale+16(FP), Y1
	XORQ         AX, AX

loop:
	VPMOVZXBD (SI)(AX*1), Y0
	VCVTDQ2PS Y0, Y0
	VMULPS    Y1, Y0, Y0
	VMOVUPS   Y0, (DI)(AX*4)
	NEXT(8, 128)

// func maskAVX2(slopes *vector, units *firstUnits)
TEXT ·maskAVX2(SB), NOSPLIT, $0-16
	MOVQ     slopes+0(FP), DI
	MOVQ     units+8(FP), SI
	VPXOR    Y2, Y2, Y2
	VPCMPEQD Y3, Y3, Y3
	VPSRLD   $25, Y3, Y3 // 127
	XORQ     AX, AX

loop:
	VPMOVZXBD (SI)(AX*1), Y0
	VPCMPGTD  Y0, Y3, Y1
	VPCMPGTD  Y2, Y0, Y0
	VPAND     Y1, Y0, Y0
	VPAND     (DI)(AX*4), Y0, Y0
	VMOVUPS   Y0, (DI)(AX*4)
	NEXT(8, 128)
