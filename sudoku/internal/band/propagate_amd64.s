//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is propagatePortable with a vector for each place, so that an instruction
// serves all nine boxes. An instruction's destination comes last, and
// "VPANDN a, b, c" means c = a &^ b.
//
// Y0 Y1 Y2   hold the board as a box holds its cells: a row segment is a line
// Y3 Y4 Y5   of this picture, and a column segment is a column of it.
// Y6 Y7 Y8   Y9 to Y15 are scratch.
//
// It needs AVX2 only: AVX-512 forms of the same steps gain under a tenth.

// EACH applies a macro to each place's register and its offset in a board.
#define EACH(M) \
	M(Y0, 0);   M(Y1, 32);  M(Y2, 64);  \
	M(Y3, 96);  M(Y4, 128); M(Y5, 160); \
	M(Y6, 192); M(Y7, 224); M(Y8, 256)

// BX points to aligned memory in the frame: a spare board, and two vectors.
#define SPARE(at) at(BX)
#define PLACED    288(BX) // The digits that are solved in each box.
#define REPEATED  320(BX) // The digits that have two cells or more in each box.

#define VECTOR(name, a, b, c, d) \
	DATA name<>+0(SB)/8, $a;  \
	DATA name<>+8(SB)/8, $b;  \
	DATA name<>+16(SB)/8, $c; \
	DATA name<>+24(SB)/8, $d; \
	GLOBL name<>(SB), RODATA|NOPTR, $32

VECTOR(allDigits, const_allDigits, const_allDigits, const_allDigits, 0)
VECTOR(nextStack, 0x0706010005040302, 0x0f0e09080d0c0b0a, 0x0706010005040302, 0x0f0e09080d0c0b0a)
VECTOR(bitCounts, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201)
VECTOR(nibbles,   0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f)
VECTOR(bytes32,   0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020)

// These give each box the lane of the next box in its band, or in its stack, wrapping round.
#define NEXT_STACK(x, out) VPSHUFB nextStack<>(SB), x, out
#define NEXT_BAND(x, out)  VPERMQ $0xc9, x, out

#define OR3(a, b, c, out)  VPOR a, b, out; VPOR c, out, out
#define ADD3(a, b, c, out) VPADDW a, b, out; VPADDW c, out, out

// LOAD reads a place without the candidates Y10 in the cell whose fresh bias is Y9.
#define LOAD(x, at) \
	VPCMPEQW at(AX), Y9, x; \
	VPAND    Y10, x, x;     \
	VPANDN   at(SI), x, x

#define STORE(x, at) VMOVDQU x, at(DI)

// Rule 1. FIND_SINGLE keeps the lanes where x&(x-1) is zero, and gathers them in Y9.
// It wants -1 in Y10 and 0 in Y11.
#define FIND_SINGLE(x, at) \
	VPADDW   Y10, x, Y12;    \
	VPAND    x, Y12, Y12;    \
	VPCMPEQW Y11, Y12, Y12;  \
	VPAND    x, Y12, Y12;    \
	VMOVDQA  Y12, SPARE(at); \
	VPXOR    Y12, Y9, Y9

#define CLEAR_PLACED(x, at) \
	VPANDN x, Y9, x; \
	VPXOR  SPARE(at), x, x

// Rules 2 and 3. ALIGN narrows the segments a, b and c, with NEXT stepping from box to box.
#define ALIGN(NEXT, a0, a1, a2, b0, b1, b2, c0, c1, c2) \
	OR3(b0, b1, b2, Y11); NEXT(Y11, Y12); \
	OR3(c0, c1, c2, Y13); NEXT(Y13, Y14); \
	VPAND Y11, Y14, Y15;                  \
	VPAND Y12, Y13, Y9;                   \
	VPOR  Y9, Y15, Y15;                   \
	OR3(a0, a1, a2, Y9);  NEXT(Y9, Y10);  \
	KEEP(NEXT, Y15, a0, a1, a2);          \
	CROSS(Y9, Y10, Y13, Y14);             \
	KEEP(NEXT, Y13, b0, b1, b2);          \
	CROSS(Y9, Y10, Y11, Y12);             \
	KEEP(NEXT, Y11, c0, c1, c2)

// CROSS leaves in q the digits that can take segments p and q in this box and the next, either way round.
#define CROSS(p, pNext, q, qNext) \
	VPAND pNext, q, q;     \
	VPAND p, qNext, qNext; \
	VPOR  qNext, q, q

// KEEP narrows a segment's cells to the digits that the next box and the one after it leave room for.
#define KEEP(NEXT, digits, x0, x1, x2) \
	NEXT(digits, digits); \
	VPAND digits, x0, x0; \
	VPAND digits, x1, x1; \
	VPAND digits, x2, x2

// Rule 4. TWICE finds the digits that are in two or more of three segments.
#define TWICE(a0, a1, a2, b0, b1, b2, c0, c1, c2, out) \
	OR3(a0, a1, a2, Y11); \
	OR3(b0, b1, b2, Y12); \
	OR3(c0, c1, c2, Y13); \
	VPOR  Y11, Y12, out;  \
	VPAND Y11, Y12, Y12;  \
	VPAND Y13, out, out;  \
	VPOR  Y12, out, out

// TAKE_HIDDEN clears the repeated digits, Y9, from the lanes that have any other.
// VPSIGNW passes Y9 where its first operand is positive, and gives 0 where that is 0.
#define TAKE_HIDDEN(x, at) \
	VPANDN  x, Y9, Y10;   \
	VPSIGNW Y10, Y9, Y10; \
	VPANDN  x, Y10, x

// COUNT turns candidates into 32 times their number, a nibble at a time, and
// notes -1 in the spare board for each solved cell. It wants the tables in Y9 to Y12.
#define COUNT(x, at) \
	VPSRLW     $4, x, Y13;    \
	VPAND      Y9, x, x;      \
	VPSHUFB    Y13, Y10, Y13; \
	VPSHUFB    x, Y10, x;     \
	VPADDB     Y13, x, x;     \
	VPMADDUBSW Y11, x, x;     \
	VPCMPEQW   Y12, x, Y13;   \
	VMOVDQA    Y13, SPARE(at)

// SOLVED_IN counts, downwards, the solved cells of the segment at three offsets.
#define SOLVED_IN(at0, at1, at2, out) \
	VMOVDQA SPARE(at0), out; \
	ADD3(SPARE(at1), out, SPARE(at2), out)

// OTHERS replaces each box's number by the sum of those of the two other boxes.
#define OTHERS(NEXT, x) \
	NEXT(x, x);   \
	NEXT(x, Y15); \
	VPADDW Y15, x, x

// BID turns a count into a bid, given the solved peers along its row and its column.
#define BID(x, at, row, column) \
	VPSUBW   row, x, x;               \
	VPSUBW   column, x, x;            \
	VPSLLW   $const_scoreShift, x, x; \
	VPADDUSW at(DX), x, x;            \
	VPOR     SPARE(at), x, x

#define MIN3(a, b, c) VPMINUW b, a, a; VPMINUW c, a, a

// func propagateAVX2(dst, src *board, bias *bias, cell uint8, drop uint16) verdict
TEXT ·propagateAVX2(SB), NOSPLIT, $384-34
	LEAQ 31(SP), BX
	ANDQ $-32, BX

	MOVQ         src+8(FP), SI
	LEAQ         ·freshBias(SB), AX
	MOVBLZX      cell+24(FP), CX
	ADDL         $(const_fullTrust<<const_scoreShift), CX
	VMOVD        CX, X9
	VPBROADCASTW X9, Y9
	MOVWLZX      drop+26(FP), CX
	VMOVD        CX, X10
	VPBROADCASTW X10, Y10
	EACH(LOAD)

	// All ones make the first round neither fail nor be the last.
	VPCMPEQW Y9, Y9, Y9
	VMOVDQA  Y9, PLACED
	VMOVDQA  Y9, REPEATED

round:
	VPXOR    Y9, Y9, Y9
	VPCMPEQW Y10, Y10, Y10
	VPXOR    Y11, Y11, Y11
	EACH(FIND_SINGLE)

	VPOR   REPEATED, Y9, Y10
	VPTEST allDigits<>(SB), Y10 // Sets the carry flag if Y10 has them all.
	JCC    fail

	EACH(CLEAR_PLACED)
	VPXOR   PLACED, Y9, Y10
	VPTEST  Y10, Y10
	JEQ     finished
	VMOVDQA Y9, PLACED

	ALIGN(NEXT_STACK, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8)
	ALIGN(NEXT_BAND, Y0, Y3, Y6, Y1, Y4, Y7, Y2, Y5, Y8)

	TWICE(Y0, Y3, Y6, Y1, Y4, Y7, Y2, Y5, Y8, Y9)
	TWICE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y10)
	VPOR    Y10, Y9, Y9
	VMOVDQA Y9, REPEATED
	EACH(TAKE_HIDDEN)
	JMP     round

fail:
	MOVW $const_deadEnd, ret+32(FP)
	VZEROUPPER
	RET

finished:
	MOVQ   dst+0(FP), DI
	EACH(STORE)
	VPTEST allDigits<>(SB), Y9
	JCC    choose
	MOVW   $const_solved, ret+32(FP)
	VZEROUPPER
	RET

choose: // Finds the lowest bid: see verdict.
	VMOVDQU nibbles<>(SB), Y9
	VMOVDQU bitCounts<>(SB), Y10
	VMOVDQU bytes32<>(SB), Y11
	VPSRLW  $8, Y11, Y12
	EACH(COUNT)

	// Y9 to Y11: the solved cells of each row outside the box, plus all those in the box.
	SOLVED_IN(0, 32, 64, Y9)
	SOLVED_IN(96, 128, 160, Y10)
	SOLVED_IN(192, 224, 256, Y11)
	ADD3(Y9, Y10, Y11, Y12)
	OTHERS(NEXT_STACK, Y9)
	OTHERS(NEXT_STACK, Y10)
	OTHERS(NEXT_STACK, Y11)
	VPADDW Y12, Y9, Y9
	VPADDW Y12, Y10, Y10
	VPADDW Y12, Y11, Y11

	// Y12 to Y14: the solved cells of each column outside the box.
	SOLVED_IN(0, 96, 192, Y12)
	SOLVED_IN(32, 128, 224, Y13)
	SOLVED_IN(64, 160, 256, Y14)
	OTHERS(NEXT_BAND, Y12)
	OTHERS(NEXT_BAND, Y13)
	OTHERS(NEXT_BAND, Y14)

	MOVQ bias+16(FP), DX
	BID(Y0, 0, Y9, Y12);    BID(Y1, 32, Y9, Y13);   BID(Y2, 64, Y9, Y14)
	BID(Y3, 96, Y10, Y12);  BID(Y4, 128, Y10, Y13); BID(Y5, 160, Y10, Y14)
	BID(Y6, 192, Y11, Y12); BID(Y7, 224, Y11, Y13); BID(Y8, 256, Y11, Y14)

	MIN3(Y0, Y1, Y2)
	MIN3(Y3, Y4, Y5)
	MIN3(Y6, Y7, Y8)
	MIN3(Y0, Y3, Y6)
	VEXTRACTI128 $1, Y0, X1
	VPMINUW      X1, X0, X0
	VPHMINPOSUW  X0, X0
	VMOVD        X0, AX
	MOVW         AX, ret+32(FP)
	VZEROUPPER
	RET
