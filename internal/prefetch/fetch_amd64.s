//go:build !portable

#include "go_asm.h"
#include "textflag.h"

#define LINE 64

// func fetch(spans *Span, count int)
TEXT ·fetch(SB), NOSPLIT, $0-16
	MOVQ spans+0(FP), SI
	MOVQ count+8(FP), DX

span:
	MOVQ Span_start(SI), AX
	MOVQ Span_size(SI), CX
	ADDQ AX, CX
	ANDQ $-LINE, AX

line:
	PREFETCHT0 (AX)
	ADDQ       $LINE, AX
	CMPQ       AX, CX
	JCS        line

	ADDQ $Span__size, SI
	DECQ DX
	JNZ  span
	RET
