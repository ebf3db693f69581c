package sudoku_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// BenchmarkLink writes the link of a new puzzle, and reads it back.
func BenchmarkLink(b *testing.B) {
	for _, variant := range []generate.Variant{"diagonal", "killer", "whispers"} {
		rules, givens, err := generate.Kind{Variant: variant}.Puzzle(b.Context(), rand.New(rand.NewPCG(1, 0)), logic.Easy, generate.Rotate)
		if err != nil {
			b.Fatal(err)
		}
		s := sudoku.SavedGame{Rules: rules, Givens: givens, Ruleset: "No digit repeats in a row, a column or a box, and each clue is obeyed."}
		link := s.Link()
		b.Run("write/"+string(variant), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				s.Link()
			}
		})
		b.Run("read/"+string(variant), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustRead(b, link)
			}
		})
	}
}
