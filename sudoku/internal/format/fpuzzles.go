package format

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// fPuzzlesSettings are the keys that add no rule, though they may be true or hold a list.
var fPuzzlesSettings = []string{"grid", "solution", "ruleset", "metadata", "highlightConflicts", "disabledlogic", "truecandidatesoptions"}

// decodeFPuzzles decodes the JSON of f-puzzles, which SudokuPad also takes.
func decodeFPuzzles(o object) []puzzle.Puzzle {
	rows := asList(o.values["grid"])
	if len(rows) == 0 || len(asList(rows[0])) == 0 {
		return nil
	}
	if _, ok := asList(rows[0])[0].(object); !ok {
		return nil
	}
	rules := slices.DeleteFunc(slices.Clone(o.keys), func(key string) bool {
		return !isSet(o.values[key]) || slices.Contains(fPuzzlesSettings, key)
	})
	cells := cellValues(rows)
	hasGiven := slices.ContainsFunc(cells, func(cell any) bool { return asObject(cell).values["given"] != nil })
	switch side := sideOfList(rows); {
	case o.values["size"] == nil && !hasGiven:
		return nil
	case side != 0:
		return otherSize(side)
	case len(rules) > 0:
		return variant(rules...)
	case cells == nil:
		return damaged("f-puzzles")
	}
	var g draft
	for c, value := range cells {
		cell := asObject(value).values
		digit, ok := readCell(cell["value"])
		switch region, hasRegion := cell["region"].(float64); {
		case !ok:
			return damaged("f-puzzles")
		case hasRegion && region != float64(boxOf(c)):
			return variant("jigsaw")
		case isSet(cell["givenPencilMarks"]):
			return variant("sukaku")
		}
		g.place(c, digit, cell["given"] == true)
		g.pencilled[c] = puzzle.Marks{Center: readSet(cell["centerPencilMarks"]), Corner: readSet(cell["cornerPencilMarks"])}
	}
	return g.puzzles()
}
