//go:build !purego

#include "textflag.h"

// WIDEN adds the 32 bytes of y, whose low half is x, to the 32 words at offset(DI).
#define WIDEN(y, x, offset) \
	VPMOVZXBW    x, Y8; \
	VEXTRACTI128 $1, y, x; \
	VPMOVZXBW    x, Y9; \
	VPADDW       offset(DI), Y8, Y8; \
	VPADDW       (offset+32)(DI), Y9, Y9; \
	VMOVDQU      Y8, offset(DI); \
	VMOVDQU      Y9, (offset+32)(DI)

// func addRunsAVX2(weights []uint16, blocks []block, starts []uint32)
TEXT ·addRunsAVX2(SB), NOSPLIT, $0-72
	MOVQ weights_base+0(FP), DI
	MOVQ weights_len+8(FP), CX
	MOVQ blocks_base+24(FP), SI
	MOVQ starts_base+48(FP), R8
	MOVQ starts_len+56(FP), R9

four: // Four blocks of each run at a time, while that many are left.
	CMPQ  CX, $128
	JB    one
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORL  BX, BX

addFour:
	MOVL   (R8)(BX*4), AX
	SHLQ   $5, AX
	ADDQ   SI, AX
	VPADDB (AX), Y0, Y0
	VPADDB 32(AX), Y1, Y1
	VPADDB 64(AX), Y2, Y2
	VPADDB 96(AX), Y3, Y3
	INCQ   BX
	CMPQ   BX, R9
	JB     addFour
	WIDEN(Y0, X0, 0)
	WIDEN(Y1, X1, 64)
	WIDEN(Y2, X2, 128)
	WIDEN(Y3, X3, 192)
	ADDQ   $128, SI
	ADDQ   $256, DI
	SUBQ   $128, CX
	JMP    four

one:
	CMPQ  CX, $32
	JB    done
	VPXOR Y0, Y0, Y0
	XORL  BX, BX

addOne:
	MOVL   (R8)(BX*4), AX
	SHLQ   $5, AX
	VPADDB (SI)(AX*1), Y0, Y0
	INCQ   BX
	CMPQ   BX, R9
	JB     addOne
	WIDEN(Y0, X0, 0)
	ADDQ   $32, SI
	ADDQ   $64, DI
	SUBQ   $32, CX
	JMP    one

done:
	VZEROUPPER
	RET

// LOAD puts eight weights of a lane in the low half of y, which is x, and those of the lane 8 on in its high half.
#define LOAD(lane, y, x) \
	MOVQ        (lane*8)(SI), AX; \
	MOVQ        (lane*8+64)(SI), DX; \
	VMOVDQU     (AX)(BX*1), x; \
	VINSERTI128 $1, (DX)(BX*1), y, y

// ZIP interleaves the words of a and b into low and high.
#define ZIP(a, b, low, high) \
	VPUNPCKLWD b, a, low; \
	VPUNPCKHWD b, a, high

// SHUFFLE zips each of the first four registers with the one four on. Three of these transpose 8 by 8 words.
#define SHUFFLE(a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7) \
	ZIP(a0, a4, b0, b1); \
	ZIP(a1, a5, b2, b3); \
	ZIP(a2, a6, b4, b5); \
	ZIP(a3, a7, b6, b7)

// func transposeAVX2(tiles []tile, rows *[lanes]*row)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-32
	MOVQ tiles_base+0(FP), DI
	MOVQ tiles_len+8(FP), CX
	MOVQ rows+24(FP), SI
	XORL BX, BX

eight:
	LOAD(0, Y0, X0)
	LOAD(1, Y1, X1)
	LOAD(2, Y2, X2)
	LOAD(3, Y3, X3)
	LOAD(4, Y4, X4)
	LOAD(5, Y5, X5)
	LOAD(6, Y6, X6)
	LOAD(7, Y7, X7)
	SHUFFLE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15)
	SHUFFLE(Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	SHUFFLE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15)
	VMOVDQU Y8, (DI)
	VMOVDQU Y9, 32(DI)
	VMOVDQU Y10, 64(DI)
	VMOVDQU Y11, 96(DI)
	VMOVDQU Y12, 128(DI)
	VMOVDQU Y13, 160(DI)
	VMOVDQU Y14, 192(DI)
	VMOVDQU Y15, 224(DI)
	ADDQ    $16, BX
	ADDQ    $256, DI
	SUBQ    $8, CX
	JA      eight
	VZEROUPPER
	RET

// func sumTilesAVX2(sums *[4][4]uint64, top, middle, bottom *tile, pairs *[2]uint16, ends []uint32)
//
// A weight is at most 288 and a group has at most 56 arrangements, so a group's
// sum fits in 32 bits even when multiplied by its top weight.
TEXT ·sumTilesAVX2(SB), NOSPLIT, $0-64
	MOVQ     top+8(FP), R8
	MOVQ     middle+16(FP), R9
	MOVQ     bottom+24(FP), R10
	MOVQ     pairs+32(FP), SI
	MOVQ     ends_base+40(FP), R11
	MOVQ     ends_len+48(FP), CX
	MOVQ     SI, R12
	VPCMPEQD Y8, Y8, Y8
	VPSRLQ   $32, Y8, Y9  // Masks the low half of each quadword.
	VPSRLD   $16, Y8, Y8  // Masks the even lanes.
	VPXOR    Y4, Y4, Y4   // Y4 to Y7 are the sums.
	VPXOR    Y5, Y5, Y5
	VPXOR    Y6, Y6, Y6
	VPXOR    Y7, Y7, Y7

group:
	MOVL  (R11), DX
	LEAQ  (R12)(DX*4), DX
	VPXOR Y0, Y0, Y0      // The group's sums for the even lanes.
	VPXOR Y1, Y1, Y1      // The same for each even lane and the next together.

	PCALIGN $32

pair:
	MOVWLZX  (SI), AX
	MOVWLZX  2(SI), BX
	VMOVDQU  (R9)(AX*8), Y2
	VMOVDQU  (R10)(BX*8), Y3
	VPAND    Y8, Y2, Y10
	VPMADDWD Y3, Y10, Y10
	VPMADDWD Y3, Y2, Y2
	VPADDD   Y10, Y0, Y0
	VPADDD   Y2, Y1, Y1
	ADDQ     $4, SI
	CMPQ     SI, DX
	JB       pair

	VPSUBD  Y0, Y1, Y1 // Leaves the odd lanes.
	VMOVDQU (R8), Y2
	VPSRLD  $16, Y2, Y3
	VPAND   Y8, Y2, Y2
	VPMULLD Y2, Y0, Y0
	VPMULLD Y3, Y1, Y1
	VPAND   Y9, Y0, Y2
	VPAND   Y9, Y1, Y3
	VPSRLQ  $32, Y0, Y0
	VPSRLQ  $32, Y1, Y1
	VPADDQ  Y2, Y4, Y4
	VPADDQ  Y3, Y5, Y5
	VPADDQ  Y0, Y6, Y6
	VPADDQ  Y1, Y7, Y7
	ADDQ    $32, R8
	ADDQ    $4, R11
	DECQ    CX
	JNZ     group

	MOVQ    sums+0(FP), DI
	VMOVDQU Y4, (DI)
	VMOVDQU Y5, 32(DI)
	VMOVDQU Y6, 64(DI)
	VMOVDQU Y7, 96(DI)
	VZEROUPPER
	RET
