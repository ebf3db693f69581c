package view

import (
	"cmp"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/sudoku"
)

// pasteRefusal says why a pasted puzzle could not be read, if that is what err is about.
func (p Painter) pasteRefusal(err error) (words string, ok bool) {
	e, ok := errors.AsType[*sudoku.ParseError](err)
	if !ok {
		return "", false
	}
	id, name := cmp.Or(pasteProblems[e.Problem], "paste.none"), quote(e.Name)
	switch {
	case e.Problem == sudoku.EmptyLink && e.Name == "seed":
		id = "paste.seed"
	case e.Problem == sudoku.OtherSize && e.Count >= sudoku.MinSize && e.Count < sudoku.MaxSize:
		id = "paste.small"
	case e.Problem == sudoku.Variant && e.Name == "fog":
		id = "paste.fog"
	case e.Problem == sudoku.Variant && e.Name == "non-square":
		id = "paste.non_square"
	case e.Problem == sudoku.Variant && slices.Contains(namedVariants, e.Name):
		name = p.Say("variant." + e.Name)
	}
	return p.Say(id, "Count", itoa(e.Count), "Row", explain.House(p.Language, e.Row), "Symbol", quote(string(e.Symbol)), "Name", name), true
}

var pasteProblems = map[sudoku.Problem]string{
	sudoku.WrongCellCount: "paste.cells",
	sudoku.WrongRowLength: "paste.row",
	sudoku.StraySymbol:    "paste.symbol",
	sudoku.Ambiguous:      "paste.ambiguous",
	sudoku.SeveralPuzzles: "paste.several",
	sudoku.TooLong:        "paste.too_large",
	sudoku.MissingPuzzle:  "paste.missing",
	sudoku.OtherSize:      "paste.size",
	sudoku.Variant:        "paste.variant",
	sudoku.EmptyLink:      "paste.link",
	sudoku.Damaged:        "paste.damaged",
	sudoku.OtherFormat:    "paste.format",
	sudoku.ShortLink:      "paste.short_link",
	sudoku.BadClue:        "paste.clue",
	sudoku.TooLarge:       "paste.too_large",
}

// namedVariants have a name in the catalogues. Any other goes by the word in its file.
var namedVariants = []string{"diagonal", "killer", "thermometer", "arrow", "jigsaw", "anti-knight", "anti-king", "sukaku"}
