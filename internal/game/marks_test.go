package game_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

func (g *table) pencilled(name, marks, ruledOut string) {
	g.t.Helper()
	if m, r := g.Notes()[cell(name)].String(), g.RuledOut()[cell(name)].String(); m != marks || r != ruledOut {
		g.t.Errorf("%s has the marks %q with %q ruled out, want %q and %q", name, m, r, marks, ruledOut)
	}
}

func TestAMarkThatClashesIsHiddenAndReturns(t *testing.T) {
	g := newTable(t)
	g.do(1, game.Note{{Cell: cell("A3"), Toggle: sudoku.DigitsOf(1, 2)}})
	g.do(2, enter("A42"))
	g.pencilled("A3", "1", "")
	g.do(2, enter("A40"))
	g.pencilled("A3", "12", "")
}

// The candidates of A3 are 1, 2 and 4, and 4 is right.
func TestOnlyAClaimRulesADigitOut(t *testing.T) {
	g, a3 := newTable(t), cell("A3")
	note := func(m game.Marks) {
		m.Cell = a3
		g.do(1, game.Note{m})
	}
	note(game.Marks{Add: sudoku.DigitsOf(1, 2)})
	note(game.Marks{Toggle: sudoku.DigitsOf(1)})
	g.pencilled("A3", "2", "")
	note(game.Marks{RuleOut: sudoku.DigitsOf(2)})
	g.do(1, game.FillNotes{})
	g.pencilled("A3", "14", "2")
	note(game.Marks{Toggle: sudoku.DigitsOf(4)})
	g.refuses(1, game.FillNotes{}, game.NoChange)
	g.pencilled("A3", "1", "24")
	if got := g.Mistakes().WronglyRuledOut; !slices.Equal(got, []sudoku.Cell{a3}) {
		t.Errorf("the true digit is ruled out in %v, want A3", got)
	}
	note(game.Marks{Toggle: sudoku.DigitsOf(4)})
	g.pencilled("A3", "14", "2")
	note(game.Marks{Clear: true})
	g.pencilled("A3", "", "")
	g.do(1, game.Undo{})
	g.pencilled("A3", "14", "2")
}

func TestAHintsEliminationsShowOnTheBoard(t *testing.T) {
	g := newTable(t)
	g.do(1, enter("A46"))
	g.do(1, game.Note{{Cell: cell("B2"), Add: sudoku.DigitsOf(2, 7)}})
	eliminate := game.Eliminate(enter("A31", "A42", "B22").Moves)
	g.do(2, eliminate)
	g.pencilled("A3", "24", "1")
	g.pencilled("B2", "7", "2")
	g.refuses(2, eliminate, game.NoChange)
	if !g.Helped(1) {
		t.Error("everyone has been shown the hint")
	}
}

func TestCornerMarksAndColoursClaimNothingAndAreUndoneApart(t *testing.T) {
	g, a3 := newTable(t), cell("A3")
	g.do(1, game.FillNotes{})
	corner := game.Note{{Cell: a3, Place: game.Corner, Toggle: sudoku.DigitsOf(1)}, {Cell: cell("B2"), Place: game.Corner, Toggle: sudoku.DigitsOf(2)}}
	g.do(1, corner)
	g.do(1, corner)
	g.pencilled("A3", "124", "")
	g.do(1, enter("A34"))
	g.do(2, game.Paint{Cells: []sudoku.Cell{cell("A1"), a3}, Colour: 2})
	g.do(1, game.Undo{})
	g.do(1, game.Undo{})
	if q := g.Squares[a3]; q.Digit != 0 || q.Corner != sudoku.DigitsOf(1) || q.Colour != 2 {
		t.Errorf("A3 holds %+v, want the corner mark and the colour alone", q)
	}
}
