//go:build !portable

#include "go_asm.h"
#include "textflag.h"

// NEXT_KEY turns the round key in X0 into the next one, and stores it.
#define NEXT_KEY(constant, round) \
	AESKEYGENASSIST $constant, X0, X1; \
	PSHUFD $0xff, X1, X1; \
	VPSLLDQ $4, X0, X2; \
	PXOR X2, X0; \
	VPSLLDQ $8, X0, X2; \
	PXOR X2, X0; \
	PXOR X1, X0; \
	MOVOU X0, (16*round)(DI)

// func expandKey(key *Key, keys *[roundKeys][aes.BlockSize]byte)
TEXT ·expandKey(SB), NOSPLIT, $0-16
	MOVQ  key+0(FP), SI
	MOVQ  keys+8(FP), DI
	MOVOU (SI), X0
	MOVOU X0, (DI)
	NEXT_KEY(0x01, 1)
	NEXT_KEY(0x02, 2)
	NEXT_KEY(0x04, 3)
	NEXT_KEY(0x08, 4)
	NEXT_KEY(0x10, 5)
	NEXT_KEY(0x20, 6)
	NEXT_KEY(0x40, 7)
	NEXT_KEY(0x80, 8)
	NEXT_KEY(0x1b, 9)
	NEXT_KEY(0x36, 10)
	RET

// Each lane has a number, a pointer to its data, a shift register, and a block to work in.
#define EACH_LANE(STEP) \
	STEP(0, R8, X0, X8); \
	STEP(1, R9, X1, X9); \
	STEP(2, R10, X2, X10); \
	STEP(3, R11, X3, X11); \
	STEP(4, R12, X4, X12); \
	STEP(5, R13, X5, X13); \
	STEP(6, BX, X6, X14); \
	STEP(7, SI, X7, X15)

#define KEY(lane, round) (stream__size*lane+stream_keys+16*round)(DI)
#define REGISTER(lane) (stream__size*lane+stream_register)(DI)

#define LOAD(lane, data, register, block) \
	MOVQ (8*lane)(AX), data; \
	VMOVDQU REGISTER(lane), register

// BYTE_AT_CX encrypts the register, XORs its first byte into the data, and shifts the result in.
#define BYTE_AT_CX(lane, data, register, block) \
	VPXOR KEY(lane, 0), register, block; \
	VAESENC KEY(lane, 1), block, block; \
	VAESENC KEY(lane, 2), block, block; \
	VAESENC KEY(lane, 3), block, block; \
	VAESENC KEY(lane, 4), block, block; \
	VAESENC KEY(lane, 5), block, block; \
	VAESENC KEY(lane, 6), block, block; \
	VAESENC KEY(lane, 7), block, block; \
	VAESENC KEY(lane, 8), block, block; \
	VAESENC KEY(lane, 9), block, block; \
	VAESENCLAST KEY(lane, 10), block, block; \
	VMOVD block, AX; \
	XORB (data)(CX*1), AX; \
	MOVB AX, (data)(CX*1); \
	VPSRLDQ $1, register, register; \
	VPINSRB $15, AX, register, register

#define STORE(lane, data, register, block) VMOVDQU register, REGISTER(lane)

// func encryptLanes(states *[laneCount]stream, data *[laneCount]*byte, bytes int)
TEXT ·encryptLanes(SB), NOSPLIT, $0-24
	MOVQ states+0(FP), DI
	MOVQ data+8(FP), AX
	MOVQ bytes+16(FP), DX
	EACH_LANE(LOAD)
	XORQ CX, CX

next:
	EACH_LANE(BYTE_AT_CX)
	INCQ CX
	CMPQ CX, DX
	JLT  next

	EACH_LANE(STORE)
	RET
