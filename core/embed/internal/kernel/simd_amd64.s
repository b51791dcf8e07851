//go:build !purego

#include "textflag.h"

// ROW adds two numbers of an input, times those of 16 rows in Y12 and Y13, to its sums.
#define ROW(at, low, high) \
	VBROADCASTSS at, Y14; \
	VPMADDWD Y12, Y14, Y15; \
	VPADDD   Y15, low, low; \
	VPMADDWD Y13, Y14, Y14; \
	VPADDD   Y14, high, high

// STORE scales the sums of an input by its own scale and those in Y12 and Y13, and adds the bias.
#define STORE(offset, low, high) \
	VBROADCASTSS offset(R9), Y14; \
	VCVTDQ2PS low, low; \
	VCVTDQ2PS high, high; \
	VMULPS Y14, low, low; \
	VMULPS Y14, high, high; \
	VFMADD213PS (R11), Y12, low; \
	VFMADD213PS 32(R11), Y13, high; \
	VMOVUPS low, (DI); \
	VMOVUPS high, 32(DI); \
	ADDQ R8, DI

#define ZERO(a, b, c) VPXOR a, a, a; VPXOR b, b, b; VPXOR c, c, c

TEXT ·tileSIMD(SB), NOSPLIT, $0-64
	MOVQ in+16(FP), SI
	MOVQ panel+24(FP), BX
	MOVQ depth+32(FP), CX
	LEAQ (CX)(CX*1), DX // the bytes of an input
	LEAQ (SI)(DX*2), AX
	ADDQ DX, AX         // the fourth input
	ZERO(Y0, Y1, Y2)
	ZERO(Y3, Y4, Y5)
	ZERO(Y6, Y7, Y8)
	ZERO(Y9, Y10, Y11)
	PCALIGN $32
pair:
	VMOVDQU (BX), Y12
	VMOVDQU 32(BX), Y13
	ROW((SI), Y0, Y1)
	ROW((SI)(DX*1), Y2, Y3)
	ROW((SI)(DX*2), Y4, Y5)
	ROW((AX), Y6, Y7)
	ROW((AX)(DX*1), Y8, Y9)
	ROW((AX)(DX*2), Y10, Y11)
	ADDQ $4, SI
	ADDQ $4, AX
	ADDQ $64, BX
	SUBQ $2, CX
	JNZ  pair

	MOVQ out+0(FP), DI
	MOVQ stride+8(FP), R8
	SHLQ $2, R8
	MOVQ inScales+40(FP), R9
	MOVQ scales+48(FP), R10
	MOVQ bias+56(FP), R11
	VMOVUPS (R10), Y12
	VMOVUPS 32(R10), Y13
	STORE(0, Y0, Y1)
	STORE(4, Y2, Y3)
	STORE(8, Y4, Y5)
	STORE(12, Y6, Y7)
	STORE(16, Y8, Y9)
	STORE(20, Y10, Y11)
	VZEROUPPER
	RET

TEXT ·sumSquaresSIMD(SB), NOSPLIT, $0-20
	MOVQ x+0(FP), SI
	MOVQ n+8(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
lanes:
	VMOVUPS (SI), Y2
	VMOVUPS 32(SI), Y3
	VFMADD231PS Y2, Y2, Y0
	VFMADD231PS Y3, Y3, Y1
	ADDQ $64, SI
	SUBQ $16, CX
	JNZ  lanes
	VADDPS Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS  X1, X0, X0
	VHADDPS X0, X0, X0
	VHADDPS X0, X0, X0
	VMOVSS  X0, ret+16(FP)
	VZEROUPPER
	RET

TEXT ·roundSIMD(SB), NOSPLIT, $0-28
	MOVQ to+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ n+16(FP), CX
	VBROADCASTSS factor+24(FP), Y2
lanes:
	VMULPS (SI), Y2, Y0
	VMULPS 32(SI), Y2, Y1
	VCVTPS2DQ Y0, Y0
	VCVTPS2DQ Y1, Y1
	VPACKSSDW Y1, Y0, Y0
	VPERMQ  $0xd8, Y0, Y0 // Packing works within each half.
	VMOVDQU Y0, (DI)
	ADDQ $64, SI
	ADDQ $32, DI
	SUBQ $16, CX
	JNZ  lanes
	VZEROUPPER
	RET

TEXT ·dotsSIMD(SB), NOSPLIT, $0-40
	MOVQ out+0(FP), DI
	MOVQ count+8(FP), CX
	MOVQ rows+16(FP), SI
	MOVQ query+24(FP), BX
	MOVQ n+32(FP), DX
row:
	VPXOR Y0, Y0, Y0
	XORQ  AX, AX
	PCALIGN $32
lanes:
	PREFETCHT0 2048(SI)(AX*1)
	VPMOVSXBW (SI)(AX*1), Y1
	VPMADDWD  (BX)(AX*2), Y1, Y1
	VPADDD    Y1, Y0, Y0
	ADDQ $16, AX
	CMPQ AX, DX
	JB   lanes
	VEXTRACTI128 $1, Y0, X1
	VPADDD  X1, X0, X0
	VPSHUFD $0x4e, X0, X1
	VPADDD  X1, X0, X0
	VPSHUFD $0xb1, X0, X1
	VPADDD  X1, X0, X0
	VCVTDQ2PS X0, X0
	VMOVSS X0, (DI)
	ADDQ DX, SI
	ADDQ $4, DI
	DECQ CX
	JNZ  row
	VZEROUPPER
	RET
