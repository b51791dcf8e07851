//go:build !purego

#include "textflag.h"

// Go's assembler lacks these. They take the numbers of registers, the destination first.
// Where there is a half, it chooses the lower (0) or upper (1) part of the narrow operands.
#define SMLAL_LANE(half, d, n, m, lane) WORD $(0x0f402000 | (half)<<30 | (lane)<<20 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(half, d, n, m) WORD $(0x0e608000 | (half)<<30 | (m)<<16 | (n)<<5 | (d))
#define SXTL(half, d, n)     WORD $(0x0f08a400 | (half)<<30 | (n)<<5 | (d))
#define SQXTN(half, d, n)    WORD $(0x0e614800 | (half)<<30 | (n)<<5 | (d))
#define SCVTF(d, n)          WORD $(0x4e21d800 | (n)<<5 | (d))
#define FCVTNS(d, n)         WORD $(0x4e21a800 | (n)<<5 | (d))
#define FMUL(d, n, m)        WORD $(0x6e20dc00 | (m)<<16 | (n)<<5 | (d))
#define FADD(d, n, m)        WORD $(0x4e20d400 | (m)<<16 | (n)<<5 | (d))
#define FSUB(d, n, m)        WORD $(0x4ea0d400 | (m)<<16 | (n)<<5 | (d))
#define FDIV(d, n, m)        WORD $(0x6e20fc00 | (m)<<16 | (n)<<5 | (d))
#define FMAX(d, n, m)        WORD $(0x4e20f400 | (m)<<16 | (n)<<5 | (d))
#define FMIN(d, n, m)        WORD $(0x4ea0f400 | (m)<<16 | (n)<<5 | (d))
#define FADDP(d, n, m)       WORD $(0x6e20d400 | (m)<<16 | (n)<<5 | (d))

// ROW adds two numbers of an input to its sums, in four registers from s on.
// V0 and V2 hold the first number of each of 16 rows, and V1 and V3 the second.
#define ROW(input, s) \
	FMOVS.P 4(input), F4; \
	SMLAL_LANE(0, s, 0, 4, 0); SMLAL_LANE(1, s+1, 0, 4, 0); SMLAL_LANE(0, s+2, 2, 4, 0); SMLAL_LANE(1, s+3, 2, 4, 0); \
	SMLAL_LANE(0, s, 1, 4, 1); SMLAL_LANE(1, s+1, 1, 4, 1); SMLAL_LANE(0, s+2, 3, 4, 1); SMLAL_LANE(1, s+3, 3, 4, 1)

// FINISH scales sums by the input's scale in V4 and the rows' in V0 to V3, and adds the bias.
#define FINISH(s, quarter) \
	FMOVQ (16*quarter)(R11), F5; \
	SCVTF(s+quarter, s+quarter); FMUL(6, s+quarter, 4); FMUL(6, 6, quarter); FADD(6, 6, 5); \
	FMOVQ F6, (16*quarter)(R0)

#define STORE(s) \
	VLD1R.P 4(R9), [V4.S4]; \
	FINISH(s, 0); FINISH(s, 1); FINISH(s, 2); FINISH(s, 3); \
	ADD R1<<2, R0

#define ZERO(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

TEXT ·tileSIMD(SB), NOSPLIT, $0-64
	MOVD in+16(FP), R2
	MOVD panel+24(FP), R0
	MOVD depth+32(FP), R1
	ADD  R1<<1, R2, R3
	ADD  R1<<1, R3, R4
	ADD  R1<<1, R4, R5
	ADD  R1<<1, R5, R6
	ADD  R1<<1, R6, R7
	ZERO(V8, V9, V10, V11)
	ZERO(V12, V13, V14, V15)
	ZERO(V16, V17, V18, V19)
	ZERO(V20, V21, V22, V23)
	ZERO(V24, V25, V26, V27)
	ZERO(V28, V29, V30, V31)
pair:
	VLD2.P 32(R0), [V0.H8, V1.H8]
	VLD2.P 32(R0), [V2.H8, V3.H8]
	ROW(R2, 8)
	ROW(R3, 12)
	ROW(R4, 16)
	ROW(R5, 20)
	ROW(R6, 24)
	ROW(R7, 28)
	SUBS $2, R1
	BNE  pair

	MOVD out+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD inScales+40(FP), R9
	MOVD scales+48(FP), R10
	MOVD bias+56(FP), R11
	VLD1 (R10), [V0.S4, V1.S4, V2.S4, V3.S4]
	STORE(8)
	STORE(12)
	STORE(16)
	STORE(20)
	STORE(24)
	STORE(28)
	RET

TEXT ·sumSquaresSIMD(SB), NOSPLIT, $0-20
	MOVD x+0(FP), R0
	MOVD n+8(FP), R1
	ZERO(V0, V1, V2, V3)
lanes:
	VLD1.P 64(R0), [V4.S4, V5.S4, V6.S4, V7.S4]
	VFMLA V4.S4, V4.S4, V0.S4
	VFMLA V5.S4, V5.S4, V1.S4
	VFMLA V6.S4, V6.S4, V2.S4
	VFMLA V7.S4, V7.S4, V3.S4
	SUBS $16, R1
	BNE  lanes
	FADD(0, 0, 1)
	FADD(2, 2, 3)
	FADD(0, 0, 2)
	FADDP(0, 0, 0)
	FADDP(0, 0, 0)
	FMOVS F0, ret+16(FP)
	RET

TEXT ·roundSIMD(SB), NOSPLIT, $0-28
	MOVD  to+0(FP), R0
	MOVD  x+8(FP), R1
	MOVD  n+16(FP), R2
	FMOVS factor+24(FP), F4
	VDUP  V4.S[0], V4.S4
lanes:
	VLD1.P 32(R1), [V0.S4, V1.S4]
	FMUL(0, 0, 4)
	FMUL(1, 1, 4)
	FCVTNS(0, 0)
	FCVTNS(1, 1)
	SQXTN(0, 2, 0)
	SQXTN(1, 2, 1)
	VST1.P [V2.H8], 16(R0)
	SUBS $8, R2
	BNE  lanes
	RET

TEXT ·dotsSIMD(SB), NOSPLIT, $0-40
	MOVD out+0(FP), R0
	MOVD count+8(FP), R1
	MOVD rows+16(FP), R2
row:
	MOVD query+24(FP), R3
	MOVD n+32(FP), R4
	ZERO(V0, V1, V2, V3)
lanes:
	VLD1.P 16(R2), [V4.B16]
	VLD1.P 32(R3), [V6.H8, V7.H8]
	SXTL(1, 5, 4)
	SXTL(0, 4, 4)
	SMLAL(0, 0, 4, 6)
	SMLAL(1, 1, 4, 6)
	SMLAL(0, 2, 5, 7)
	SMLAL(1, 3, 5, 7)
	SUBS $16, R4
	BNE  lanes
	VADD  V1.S4, V0.S4, V0.S4
	VADD  V3.S4, V2.S4, V2.S4
	VADD  V2.S4, V0.S4, V0.S4
	VADDV V0.S4, V0
	SCVTF(0, 0)
	FMOVS.P F0, 4(R0)
	SUBS $1, R1
	BNE  row
	RET

// CONSTANTS fills V16 to V27.
#define CONSTANTS \
	VLD4R.P 16(R2), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	VLD4R.P 16(R2), [V20.S4, V21.S4, V22.S4, V23.S4]; \
	VLD4R   (R2), [V24.S4, V25.S4, V26.S4, V27.S4]

#define TERM(c) FADD(2, 2, c); FMUL(2, 2, 1)

// POWER sets V2 to 2^V1: the series of the fraction, with the whole part added to its exponent.
#define POWER \
	FMAX(1, 1, 22); FCVTNS(3, 1); SCVTF(2, 3); FSUB(1, 1, 2); \
	FMUL(2, 16, 1); TERM(17); TERM(18); TERM(19); TERM(20); FADD(2, 2, 21); \
	VSHL $23, V3.S4, V3.S4; \
	VADD V3.S4, V2.S4, V2.S4

TEXT ·geluSIMD(SB), NOSPLIT, $0-24
	MOVD x+0(FP), R0
	MOVD n+8(FP), R1
	MOVD constants+16(FP), R2
	CONSTANTS
lanes:
	VLD1 (R0), [V0.S4]
	FMAX(4, 0, 26)
	FMIN(4, 4, 27)
	FMUL(1, 4, 4)
	FMUL(2, 23, 1)
	TERM(24)
	FADD(2, 2, 25)
	FMUL(1, 2, 4)
	POWER
	FADD(2, 2, 21)
	FDIV(0, 0, 2)
	VST1.P [V0.S4], 16(R0)
	SUBS $4, R1
	BNE  lanes
	RET

TEXT ·powersSIMD(SB), NOSPLIT, $0-36
	MOVD x+0(FP), R0
	MOVD n+8(FP), R1
	MOVD constants+24(FP), R2
	CONSTANTS
	FMOVS top+16(FP), F4
	FMOVS factor+20(FP), F5
	VDUP  V4.S[0], V4.S4
	VDUP  V5.S[0], V5.S4
	VMOVI $0, V0.B16
lanes:
	VLD1 (R0), [V1.S4]
	FSUB(1, 1, 4)
	FMUL(1, 1, 5)
	POWER
	FADD(0, 0, 2)
	VST1.P [V2.S4], 16(R0)
	SUBS $4, R1
	BNE  lanes
	FADDP(0, 0, 0)
	FADDP(0, 0, 0)
	FMOVS F0, ret+32(FP)
	RET
