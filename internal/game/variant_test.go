package game_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// miniTable returns a game on an empty 4 by 4 board, where A1 and A2 sum to 3. It is played by its setter's solution.
func miniTable(t *testing.T) *table {
	rules, err := sudoku.NewRules(sudoku.Setup{Size: 4, Clues: []sudoku.Clue{{Kind: "killercage", Cells: []sudoku.Cell{0, 1}, Value: 3}}})
	if err != nil {
		t.Fatal(err)
	}
	p := game.Puzzle{Design: game.Design{Rules: rules}, BySetter: true}
	for i, c := range rules.Cells() {
		p.Solution[c] = sudoku.Digit("1234341221434321"[i] - '0')
	}
	return &table{game.New(game.Shared, p, noon), t, noon}
}

func TestASmallBoardRefusesWhatIsOutsideIt(t *testing.T) {
	g := miniTable(t)
	for _, a := range []game.Action{enter("A51"), enter("E10"), game.Note{{Cell: cell("E5"), Add: 2}}, game.Paint{Cells: []sudoku.Cell{cell("I9")}, Colour: 1}} {
		if r := g.refuses(1, a, game.OffBoard); r.Other != cell("D4") {
			t.Errorf("the board is said to end at %v", r.Other)
		}
	}
	for _, a := range []game.Action{enter("B15"), game.Note{{Cell: cell("B1"), Toggle: sudoku.DigitsOf(1, 9)}}, game.Import{Progress: sudoku.SavedGame{Entries: sudoku.Grid{7}}}} {
		g.refuses(1, a, game.DigitTooHigh)
	}
	g.refuses(1, game.Eliminate{{Cell: cell("E5"), Digit: 1}, {Cell: cell("A1"), Digit: 9}}, game.NoChange)
}

func TestAMoveThatBreaksAClueIsRefusedButMarksDoNoArithmetic(t *testing.T) {
	g := miniTable(t)
	if r := g.refuses(1, enter("A14"), game.BreaksClue); r.Breach.Clue.Value != 3 {
		t.Errorf("the refusal names %v", r.Breach)
	}
	g.do(1, enter("B24"))
	g.refuses(1, enter("B44"), game.ClashEntry)
	g.do(1, game.FillNotes{})
	if notes := g.Notes(); notes[cell("A1")] != sudoku.DigitsOf(1, 2, 3) || notes[cell("D4")] != sudoku.DigitsOf(1, 2, 3, 4) || notes[cell("E1")] != 0 {
		t.Errorf("the marks are %v", notes)
	}
}

func TestOnlyTheSolutionSolves(t *testing.T) {
	g := miniTable(t)
	var other game.Enter
	for _, m := range game.MovesOf(g.Solution) {
		other.Moves = append(other.Moves, game.Move{Cell: m.Cell, Digit: []sudoku.Digit{0, 2, 1, 3, 4}[m.Digit]})
	}
	if g.do(1, other); g.Left() != 0 || g.Over() || len(g.Mistakes().Wrong) != 8 {
		t.Fatalf("%d cells are left, %d are wrong, and the game is %q", g.Left(), len(g.Mistakes().Wrong), g.Status)
	}
	if g.do(1, game.Enter{Moves: game.MovesOf(g.Solution)}); g.Status != game.Solved || g.Cells(1) != 16 || g.Cells(0) != 0 {
		t.Errorf("the game is %q, with %d cells found and %d for nobody", g.Status, g.Cells(1), g.Cells(0))
	}
}
