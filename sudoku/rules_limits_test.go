package sudoku_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

func TestRulesThatAreCostlyToHoldOrToPaintAreRefused(t *testing.T) {
	clues := func(n int, c sudoku.Clue) sudoku.Setup {
		return sudoku.Setup{Size: 9, Clues: slices.Repeat([]sudoku.Clue{c}, n)}
	}
	drawings := func(n int, s shape.Shape) sudoku.Setup {
		return sudoku.Setup{Size: 9, Drawings: slices.Repeat([]shape.Shape{s}, n)}
	}
	middle := shape.Centre(4, 4)
	for name, setup := range map[string]sudoku.Setup{
		"one rule many times":      clues(100, sudoku.Clue{Kind: "antiknight"}),
		"one indexer many times":   clues(1, clueOn("columnindexer", strings.Repeat("B5 ", 2000), 0)),
		"a line to and fro":        clues(1, clueOn("palindrome", strings.Repeat("A1 I9 ", 500), 0)),
		"circles across the board": clues(400, sudoku.Clue{Kind: "arrow", Cells: cellsNamed("A1"), Other: cellsNamed("A1 I9")}),
		"huge letters":             drawings(30, shape.Label(middle, "M", 9)),
		"a book in tiny letters":   drawings(500, shape.Label(middle, strings.Repeat("x", 200), 0.01)),
		"fat dots":                 drawings(2000, shape.Line([]shape.Point{middle}, shape.Black, 2)),
		"long thin boxes":          drawings(2000, shape.Shape{Kind: shape.Box, Points: []shape.Point{middle}, Width: 17}),
	} {
		_, err := sudoku.NewRules(setup)
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.TooLarge {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// Automata are kept for good, so there must be only so many.
func TestWhatAClueIgnoresMakesNoNewAutomaton(t *testing.T) {
	automaton := func(c sudoku.Clue) *sudoku.Automaton {
		r, err := sudoku.NewRules(sudoku.Setup{Size: 9, Clues: []sudoku.Clue{c}})
		if err != nil {
			t.Fatal(err)
		}
		return r.Constraints()[0].Automaton
	}
	for _, kind := range []sudoku.ClueKind{"betweenline", "quadruple", "sandwichsum", "xsum", "skyscraper"} {
		plain := clueOn(kind, "A1 A2 A3 A4", 3)
		plain.Place = [2]int{0, -1}
		padded := plain
		if kind.Form() == sudoku.Outside {
			padded.Digits = []sudoku.Digit{1, 2}
		} else {
			padded.Value++
		}
		if automaton(plain) != automaton(padded) {
			t.Errorf("%s has a second automaton", kind)
		}
	}
}
