package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku/internal/freetext"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	puzzleKey   = regexp.MustCompile(`(?i)^(puzzle|quiz|question|givens)$`)
	solutionKey = regexp.MustCompile(`(?i)solution|answer|^solved`)
)

// puzzlesInJSON returns the puzzles in a value, in their order. They are
// known to be puzzles only if the value shows so, by its format or by its keys.
func (d *Decoder) puzzlesInJSON(value any) (found []puzzle.Puzzle, known bool) {
	if o, isObject := value.(object); isObject {
		return d.puzzlesInObject(o)
	}
	if p := d.readGrid(value); !p.IsBroken() {
		return []puzzle.Puzzle{p}, false
	}
	for _, item := range asList(value) {
		more, ok := d.puzzlesInJSON(item)
		found, known = append(found, more...), known || ok
	}
	return found, known
}

func (d *Decoder) puzzlesInObject(o object) (found []puzzle.Puzzle, known bool) {
	for _, decode := range []func(object) []puzzle.Puzzle{decodeIpuz, d.decodeFPuzzles, decodeSudokuPad, decodeCoach} {
		if found := decode(o); found != nil {
			return found, true
		}
	}
	named, at := puzzle.Puzzle{}, slices.IndexFunc(o.keys, puzzleKey.MatchString)
	if at >= 0 {
		if named = d.readGrid(o.values[o.keys[at]]); !named.IsBroken() {
			return d.withOtherKeys(named, o), true
		}
	}
	hasSolution := slices.ContainsFunc(o.keys, solutionKey.MatchString)
	for _, key := range o.keys {
		if !solutionKey.MatchString(key) {
			more, ok := d.puzzlesInJSON(o.values[key])
			found, known = append(found, more...), known || ok
		}
	}
	// With no other grid in the object, what its puzzle's key holds is a broken one.
	if at >= 0 && found == nil && (hasSolution || !named.Has(puzzle.MissingPuzzle)) {
		return []puzzle.Puzzle{named}, true
	}
	return found, known || hasSolution
}

// withOtherKeys returns the puzzle of an object, unless its keys name a variant. Another
// grid beside it is the player's progress if it extends the puzzle, and is otherwise ignored.
func (d *Decoder) withOtherKeys(p puzzle.Puzzle, o object) []puzzle.Puzzle {
	for _, key := range o.keys {
		value := o.values[key]
		if isSet(value) && knownVariant(key) != "" || (key == "variant" || key == "type") && knownVariant(asString(value)) != "" {
			return variant(key, asString(value))
		}
		if solutionKey.MatchString(key) || puzzleKey.MatchString(key) {
			continue
		}
		if other := d.readGrid(value); other.IsOpen() && other.Givens.Extends(p.Progress) {
			p.Progress = other.Givens
		}
	}
	return []puzzle.Puzzle{p}
}

// readGrid reads a string, a list of 81 cells, or a list of nine rows.
func (d *Decoder) readGrid(value any) puzzle.Puzzle {
	missing := puzzle.Broken(puzzle.Error{Problem: puzzle.MissingPuzzle})
	if text, isString := value.(string); isString {
		if g, ok := digitGrid(text); ok && (!strings.Contains(text, ".") || !strings.Contains(text, "0")) { // With two kinds of blank, a dot may be a full stop.
			return puzzle.Of(g[:])
		}
		if len(text) > maxGridLine || d.CountText(len(text)) != nil {
			return missing
		}
		if side := sideOf(cellsIn(text)); side != 0 {
			return otherSize(side)[0]
		}
		if found := freetext.ReadLine(text); len(found) == 1 {
			return found[0]
		}
		return missing
	}
	list := asList(value)
	if side := sideOfList(list); side != 0 {
		return otherSize(side)[0]
	}
	cells, ok := readCells(list)
	if len(list) == 9 {
		cells, ok = nil, true
		for i, item := range list {
			row, isRow := readRow(item)
			if isRow && len(row) != 9 {
				return puzzle.Broken(puzzle.Error{Problem: puzzle.WrongRowLength, Row: i, Count: len(row)})
			}
			cells, ok = append(cells, row...), ok && isRow
		}
	}
	switch {
	case ok && len(cells) > 9:
		return puzzle.Of(cells)
	case len(list) > 1 && len(asList(list[0])) == 9 && len(list) != 9:
		return puzzle.Of(make([]uint8, 9*len(list)))
	}
	return missing
}

// sideOfList returns the side of a grid of another size that list holds, or else 0.
func sideOfList(list []any) int {
	isRow := func(item any) bool { return len(asList(item)) == len(list) || len(asString(item)) == len(list) }
	if n := len(list); n >= 4 && n != 9 && !slices.ContainsFunc(list, func(item any) bool { return !isRow(item) }) && n != puzzle.Size {
		return n
	}
	for _, side := range lineSides {
		if len(list) == side*side && len(asList(list[0])) == 0 && len(asString(list[0])) < 3 && len(asObject(list[0]).keys) == 0 {
			return side
		}
	}
	return 0
}

// readRow reads a list of cells, or a string with a character for each.
func readRow(value any) (cells []uint8, ok bool) {
	list := asList(value)
	text := asString(value)
	if utf8.RuneCountInString(text) > 9 {
		text = strings.Join(strings.FieldsFunc(text, isSeparator), "")
	}
	for _, r := range text {
		list = append(list, string(r))
	}
	cells, ok = readCells(list)
	return cells, ok && len(cells) > 0 && len(cells) < 18
}

func readCells(list []any) (cells []uint8, ok bool) {
	for _, item := range list {
		digit, ok := readCell(item)
		if !ok {
			return nil, false
		}
		cells = append(cells, digit)
	}
	return cells, true
}

// readCell reads a digit, as a number or a string. A blank is 0, -1, null, or at most one symbol.
func readCell(value any) (digit uint8, ok bool) {
	switch v := value.(type) {
	case float64:
		if v >= 0 && v <= 9 && v == float64(int(v)) {
			return uint8(v), true
		}
		return 0, v == -1
	case string:
		if n, err := strconv.Atoi(strings.TrimSpace(v)); err == nil {
			return readCell(float64(n))
		}
		return 0, utf8.RuneCountInString(v) <= 1
	}
	return 0, value == nil
}

// readSet returns the set of the digits in a list.
func readSet(value any) (set uint16) {
	for _, item := range asList(value) {
		digit, _ := readCell(item)
		set |= 1 << digit
	}
	return set & puzzle.AllDigits
}

// cellValues returns the 81 values in nine lists of nine, or nil.
func cellValues(rows any) (values []any) {
	for _, row := range asList(rows) {
		if len(asList(row)) != 9 {
			return nil
		}
		values = append(values, asList(row)...)
	}
	if len(values) != puzzle.Size {
		return nil
	}
	return values
}
