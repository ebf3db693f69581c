package view

import (
	"cmp"
	"errors"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/sudoku"
)

// pasteRefusal says why a pasted puzzle could not be read, if that is what err is about.
func (p Painter) pasteRefusal(err error) (words string, ok bool) {
	e, ok := errors.AsType[*sudoku.ParseError](err)
	if !ok {
		return "", false
	}
	return p.Say(cmp.Or(pasteProblems[e.Problem], "paste.none"),
		"Count", itoa(e.Count), "Row", explain.House(p.Language, e.Row), "Symbol", quote(string(e.Symbol))), true
}

var pasteProblems = map[sudoku.Problem]string{
	sudoku.WrongCellCount: "paste.cells",
	sudoku.WrongRowLength: "paste.row",
	sudoku.StraySymbol:    "paste.symbol",
	sudoku.Ambiguous:      "paste.ambiguous",
	sudoku.SeveralPuzzles: "paste.several",
}
