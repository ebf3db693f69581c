package main

import (
	"strconv"
	"strings"
	"testing"
)

func TestCount(t *testing.T) {
	// The top two rows can trade places in each of three sets of columns.
	const many = 2 * 2 * 2
	input := lines(easyPuzzle, manySolutions, clashing, easyPuzzle[1:])
	log := lines("stdin:3: two 3s in row A (A1 and A2)", "stdin:4: 80 cells, want 81")
	wantOutcome(t, sudokubot(t.Context(), input, "count"), outcome{lines("1", strconv.Itoa(many), "0", invalid), log, exitFailure})
	for limit, want := range map[int]string{many - 1: "7+", many: "8+", many + 1: "8"} {
		wantOutcome(t, sudokubot(t.Context(), manySolutions, "count", "--limit", strconv.Itoa(limit)), outcome{out: lines(want)})
	}
	wantOutcome(t, sudokubot(t.Context(), strings.Repeat(".", 81), "count", "--limit", "1000"), outcome{out: "1000+\n"})
}
