package view

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// BenchmarkBoard draws what answers each typed move.
func BenchmarkBoard(b *testing.B) {
	solution := generate.NewTransforms(1, 0).At(0)
	g := game.Game{State: game.New(game.Shared, game.Puzzle{Solution: solution, Level: logic.Easy}, time.Now())}
	for _, m := range game.MovesOf(solution)[:3] {
		var err error
		g, err = g.Apply(game.User{ID: "1", Name: "Player 1"}, time.Now(), game.Enter{Moves: []game.Move{m}})
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		Painter{}.Board(&g)
	}
}
