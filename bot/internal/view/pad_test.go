package view

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// BenchmarkPad draws what answers each of a move's three taps.
func BenchmarkPad(b *testing.B) {
	g := game.Game{State: game.New(game.Shared, game.Puzzle{Solution: generate.NewTransforms(1, 0).At(0), Level: logic.Easy}, time.Now())}
	b.ReportAllocs()
	for b.Loop() {
		for _, k := range []Picker{{}, {Area: 5}, {Area: 5, Spot: 5}} {
			Painter{}.Pad(&g, Pad{Picker: k}, "")
		}
	}
}
