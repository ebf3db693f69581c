package sudoku_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// randomGame has entries and each kind of mark in none, some or all of its cells.
func randomGame(r *rand.Rand) (s sudoku.SavedGame) {
	s.Givens, _ = sudoku.Parse(randomPuzzle(r))
	entered := r.IntN(3)
	for c, d := range s.Givens {
		if d == 0 && r.IntN(2) < entered {
			s.Entries[c] = sudoku.Digit(1 + r.IntN(9))
		}
	}
	for _, sets := range []*[sudoku.NumCells]sudoku.Digits{&s.Marks, &s.CornerMarks, &s.RuledOut} {
		for range r.IntN(2) * 200 {
			sets[r.IntN(81)] = sudoku.Digits(r.Uint32()) & sudoku.AllDigits
		}
	}
	for range r.IntN(2) * 40 {
		s.Complete[r.IntN(81)] = true
	}
	return s
}

func TestSavedGameReadsBack(t *testing.T) {
	for seed := range uint64(200) {
		want := randomGame(rand.New(rand.NewPCG(seed, 4)))
		line := want.String()
		if len(line) >= 700 || strings.Contains(line, "\n") {
			t.Fatalf("seed %d: wrote %d characters: %q", seed, len(line), line)
		}
		message := "**The puzzle**\n`" + want.Givens.String() + "`\n**With the progress**\n`" + line + "`\n-# Paste it into `/sudoku new puzzle:`."
		for _, text := range []string{line, message, flatten(message), strings.ReplaceAll(message, "`", ""), strings.ReplaceAll(line, "...", "…")} {
			if got, err := sudoku.ParseSavedGame(text); err != nil || got != want {
				t.Fatalf("seed %d: %q read back as %v, %v", seed, text, got, err)
			}
		}
	}
}

func TestSavedGameWithoutMarksIsTwoGrids(t *testing.T) {
	text := pasted + " " + pastedProgress
	s, err := sudoku.ParseSavedGame(text)
	if err != nil || s.String() != text || s.Entries.Filled() != 2 || s.Progress().String() != pastedProgress {
		t.Errorf("got %v, %v", s, err)
	}
}

func TestCutOffSavedGameIsRefused(t *testing.T) {
	var s sudoku.SavedGame
	s.Marks[0], s.RuledOut[80] = sudoku.DigitsOf(1), sudoku.DigitsOf(2)
	line := s.String()
	for _, text := range []string{line[1:], line[:200], line[:len(line)-1]} {
		_, err := sudoku.ParseSavedGame(text)
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.Damaged {
			t.Errorf("%q: got %v, want it refused as damaged", text, err)
		}
	}
}
