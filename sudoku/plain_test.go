package sudoku_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestWatchedMovesReplayTheSearch(t *testing.T) {
	for _, a := range []sudoku.Algorithm{sudoku.Backtrack, sudoku.Fewest} {
		retreats := 0
		for seed := range uint64(20) {
			g := mixedGrid(t, rand.New(rand.NewPCG(seed, 2)))
			if g.Filled() < 32 {
				continue // Backtrack would make millions of moves.
			}
			replay := g
			var firstFull sudoku.Grid
			solution, _, err := sudoku.Watch(t.Context(), a, g, func(e sudoku.Event) {
				switch {
				case e.Retreat && g[e.Cell] == 0 && replay[e.Cell] == e.Digit:
					replay[e.Cell] = 0
					retreats++
				case !e.Retreat && replay.Candidates(e.Cell).Has(e.Digit):
					replay[e.Cell] = e.Digit
				default:
					t.Fatalf("%v, seed %d: %+v is no move from %v", a, seed, e, replay)
				}
				if e.Grid != replay {
					t.Fatalf("%v, seed %d: the event shows %v, want %v", a, seed, e.Grid, replay)
				}
				if firstFull == (sudoku.Grid{}) && replay.Filled() == 81 {
					firstFull = replay
				}
			})
			if solution != firstFull || err != nil {
				t.Errorf("%v, seed %d: got %v with error %v, want %v as watched", a, seed, solution, err, firstFull)
			}
		}
		if retreats == 0 {
			t.Errorf("%v never retreated", a)
		}
	}
}

func TestPlainSolversChooseTheirFirstCell(t *testing.T) {
	var g sudoku.Grid
	copy(g[72:], []sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8})
	for a, want := range map[sudoku.Algorithm]string{sudoku.Backtrack: "A1", sudoku.Fewest: "I9"} {
		ctx, cancel := context.WithCancel(t.Context())
		var moves []string
		_, _, err := sudoku.Watch(ctx, a, g, func(e sudoku.Event) {
			moves = append(moves, e.Cell.String())
			cancel()
		})
		cancel()
		if len(moves) != 1 || moves[0] != want || !errors.Is(err, context.Canceled) {
			t.Errorf("%v, cancelled at its first move, moved at %v with error %v, want only %s", a, moves, err, want)
		}
	}
}

func TestWatchRefusesTheFastSolver(t *testing.T) {
	if _, _, err := sudoku.Watch(t.Context(), sudoku.Fast, sudoku.Grid{}, nil); err == nil {
		t.Error("got no error")
	}
}
