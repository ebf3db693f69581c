package game_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestOnlyFirstUnaidedFindsEarn(t *testing.T) {
	g := newTable(t)
	blanks := g.Left()
	g.do(1, game.SeeSolution{})
	g.do(1, enter("A68")) // Copied.
	g.do(2, enter("A34"))
	g.do(3, confirmed(enter("A30")))
	g.do(3, enter("A34")) // Refilled.
	g.do(3, game.GiveAway{Cells: []sudoku.Cell{cell("A4")}})
	g.do(3, enter("A46")) // Hinted.
	g.finish(2)
	want := game.Result{Seat: 2, Mode: game.Shared, Kind: generate.Kind{}.Filled(), Level: logic.Easy, Cells: blanks - 2, Solved: true, Assisted: true, Unranked: true}
	if got := g.Results(); len(got) != 1 || got[0] != want || g.Cells(0) != 2 {
		t.Errorf("results %+v with %d cells for nobody, want only %+v", got, g.Cells(0), want)
	}
	g.Pasted = true
	if g.Results() != nil {
		t.Error("a pasted puzzle should earn nothing")
	}
	g.refuses(1, game.Undo{}, game.Ended)
}

func TestHelpCountsAgainstThoseWhoTookItOrWereShownIt(t *testing.T) {
	a3 := []sudoku.Cell{cell("A3")}
	for name, tc := range map[string]struct {
		then     game.Action
		cells    int
		assisted bool
	}{
		"kept private": {game.Check{}, 51, false},
		"shared":       {game.ShareHint{Cells: a3}, 50, true},
		"placed":       {enter("A34"), 50, true},
	} {
		g := newTable(t)
		for _, a := range []game.Action{game.TakeHint{}, game.GiveAway{Cells: a3}, tc.then} {
			g.do(1, a)
		}
		g.finish(2)
		if got := g.Results(); len(got) != 1 || got[0].Cells != tc.cells || got[0].Assisted != tc.assisted {
			t.Errorf("%s: results %+v, want %d cells, assisted %v", name, got, tc.cells, tc.assisted)
		}
	}
}

func TestBoxesFallInTheOrderOfTheirLastDigits(t *testing.T) {
	g, want := newTable(t), []int{4, 8, 0}
	for _, box := range want {
		g.do(1, game.Enter{Moves: slices.DeleteFunc(g.answers(81).Moves, func(m game.Move) bool { return m.Cell.Box() != box })})
	}
	g.do(1, enter("A46"))
	if got := g.BoxOrder(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
