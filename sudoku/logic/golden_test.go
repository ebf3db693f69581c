package logic_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func writeStep(w io.Writer, s logic.Step) {
	line := func(fields ...any) { fmt.Fprintln(w, fields...) }
	line(s, s.Rating, s.Form, s.Houses, s.Cells, s.Groups, s.Digits, s.Escapes)
	for _, f := range s.Chain {
		line(f.Holds, f.Digit, f.Cells, f.Reason, f.House, f.From)
	}
}

// The hash covers every field of the steps that rate and teach classic puzzles, in
// their order. Change it only along with a change that is meant to alter those.
func TestClassicStepsAndRatingsStayTheSame(t *testing.T) {
	sweep(t)
	const want = "077900a62beccd02"
	hash, r := sha256.New(), rand.New(rand.NewPCG(1, 0))
	for _, p := range ownRated(t, 4) {
		rated, err := logic.Explain(t.Context(), p.grid)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintln(hash, rated.Rating, rated.Technique)
		for _, s := range rated.Steps {
			writeStep(hash, s)
		}
		walk, err := logic.NewPosition(p.grid).Walk(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range walk {
			writeStep(hash, turn.Step)
		}
		s, err := nextAt(t.Context(), logic.NewPosition(p.grid), emptyCell(r, p.grid))
		if err != nil {
			t.Fatal(err)
		}
		writeStep(hash, s)
	}
	for _, technique := range generate.PracticeTechniques() {
		p, err := generate.Practice(t.Context(), r, technique)
		if err != nil {
			t.Fatal(err)
		}
		writeStep(hash, next(t, p))
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
		t.Errorf("got the hash %s, want %s", got, want)
	}
}
