package format

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file decodes the JSON of f-puzzles, which SudokuPad also takes. It goes by
// the form of each kind of clue, so a new kind needs nothing here.

var (
	// The keys that add no rule of their own: of a puzzle, of a cell, and of a clue.
	fPuzzleKeys = []string{"size", "highlightConflicts", "disabledlogic", "truecandidatesoptions"}
	fCellKeys   = []string{"value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks", "c", "cArray", "highlight", "highlightArray", "candidates", "parity"}
	fClueKeys   = []string{"cell", "cells", "lines", "cloneCells", "value", "values", "direction", "hidden", "outlineC", "fontC", "width"}

	// fDrawings are the keys that only draw, from the lowest layer up.
	fDrawings = []string{"line", "rectangle", "circle", "cage", "text"}
	// fPalette has the colours that a cell may give by number.
	fPalette = []shape.Colour{0xa8a8a8ff, 0x555555ff, 0xffa0a0ff, 0xffdf61ff, 0xfeffafff, 0xb0ffb0ff, 0x61d060ff, 0xd0d0ffff, 0x8180f0ff, 0xff08ffff, 0xffd0d0ff}

	directions = map[string][2]int{"UL": {-1, -1}, "UR": {-1, 1}, "DL": {1, -1}, "DR": {1, 1}}
)

type fPuzzle struct {
	*board
	forms   puzzle.Forms
	inClues map[[2]int]bool // The rows and columns that clues name.
}

func (d *Decoder) decodeFPuzzles(o object) []puzzle.Puzzle {
	rows := asList(o.values["grid"])
	if !isGridOfObjects(rows) {
		return nil
	}
	b, cells := newBoard(rows)
	if o.values["size"] == nil && !slices.ContainsFunc(cells, func(cell object) bool { return cell.values["given"] != nil }) {
		return nil
	}
	if o.number("size", float64(b.Size)) != float64(b.Size) {
		b.malformed("size", "is not that of the grid")
	}
	if b.fault != nil {
		return b.puzzles()
	}
	f := fPuzzle{b, d.Forms, make(map[[2]int]bool)}
	for _, key := range b.readCommon(o, "ruleset") {
		f.readKey(key, o.values[key], cells)
	}
	for _, key := range fDrawings {
		for _, entry := range f.entries(key, o.values[key]) {
			f.readDrawing(key, entry)
		}
	}
	if own := asString(o.values[ownKey]); own != "" {
		b.Drawings = nil // They are rough copies of those in it.
		b.takeOwn(own)
	}
	return b.puzzles()
}

func (f fPuzzle) readKey(key string, value any, cells []object) {
	switch form := f.forms(key); {
	case key == "grid":
		f.readGrid(cells)
	case slices.Contains(fPuzzleKeys, key), slices.Contains(fDrawings, key):
	case key == "negative" && (value == nil || asList(value) != nil):
		for _, kind := range asList(value) {
			f.readKey("negative-"+asText(kind), true, nil)
		}
	case form == 0:
		f.skip(key, value)
	case form != puzzle.OnBoard:
		for _, entry := range f.entries(key, value) {
			f.readClue(key, form, entry)
		}
	case value == true:
		f.addOnce(key)
	case value != false && value != nil:
		f.malformed(key, "is neither true nor false")
	}
}

func (f fPuzzle) readGrid(cells []object) {
	for i, cell := range cells {
		c := puzzle.Place(i, f.Size)
		f.fill(i, cell.values["value"], cell.values["given"] == true, cell.values["centerPencilMarks"], cell.values["cornerPencilMarks"])
		if given := cell.values["given"]; given != nil && given != true && given != false {
			f.malformed("given", "of "+cellName(c/9, c%9)+" is neither true nor false")
		}
		if region := cell.values["region"]; region != nil && region != "" && math.IsNaN(cell.number("region", math.NaN())) {
			f.malformed("region", "of "+cellName(c/9, c%9)+" is no number")
		}
		f.Boxes = append(f.Boxes, int(cell.number("region", float64(puzzle.UsualBox(i, f.Size)))))
		if marks := f.digits("givenPencilMarks", cell.values["givenPencilMarks"]); marks != nil {
			f.add(puzzle.Clue{Kind: "givenPencilMarks", Cells: []int{c}, Digits: marks})
		}
		if colours := asList(cell.values["cArray"]); cell.values["c"] == nil && colours != nil {
			cell.set("c", colours[0])
		}
		colour := cell.colour("c", 0)
		if n := cell.number("c", -1); n >= 0 && n < float64(len(fPalette)) {
			colour = fPalette[int(n)]
		}
		if colour != 0 && colour != shape.White {
			f.draw(shape.Square(shape.Centre(c/9, c%9), 1, faded(colour, 0.6)))
		}
		f.skipOthers(cell, fCellKeys)
	}
	// Setters also store a solution by entering it.
	if entered := rowsText(f.progress, f.Size); f.progress != f.givens && !strings.Contains(entered, ".") {
		f.Solution, f.progress = cmp.Or(f.Solution, entered), f.givens
	}
}

func (f fPuzzle) skipOthers(o object, known []string) {
	for _, key := range o.keys {
		if !slices.Contains(known, key) {
			f.skip(key, o.values[key])
		}
	}
}

// entries returns the objects that a key lists.
func (f fPuzzle) entries(key string, value any) (entries []object) {
	list, ok := value.([]any)
	for _, item := range list[:min(len(list), maxItems)] {
		entry, isObject := item.(object)
		entries, ok = append(entries, entry), ok && isObject
	}
	if !ok && value != nil && value != false {
		f.malformed(key, "is not a list of clues")
	}
	return entries
}

// places reads a list of names such as R1C1 as rows and columns from 0.
func (f fPuzzle) places(key string, names any) (places [][2]int) {
	list, ok := names.([]any)
	if !ok && names != nil || len(list) > maxItemCells {
		f.malformed(key, fmt.Sprintf("has no list of up to %d cells", maxItemCells))
		return nil
	}
	for _, name := range list {
		row, column, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(asString(name)), "R"), "C")
		r, errRow := strconv.ParseInt(row, 10, 16)
		c, errColumn := strconv.ParseInt(column, 10, 16)
		if errRow != nil || errColumn != nil {
			f.malformed(key, "has a cell that is not named like R1C1")
		}
		places = append(places, [2]int{int(r) - 1, int(c) - 1})
	}
	return places
}

func (f fPuzzle) cells(key string, names any) []int {
	places := f.places(key, names)
	for _, p := range places {
		f.inClues[p] = true
	}
	return f.cellsAt(key, places)
}

func (f fPuzzle) digits(key string, list any) (digits []int) {
	if _, ok := list.([]any); !ok && list != nil && list != "" {
		f.malformed(key, "has no list of digits")
	}
	for _, item := range asList(list) {
		digit, _ := readCell(item)
		if digit == 0 {
			f.malformed(key, "lists something that is no digit")
		}
		digits = append(digits, int(digit))
	}
	return digits
}

func (f fPuzzle) readClue(kind string, form puzzle.Form, entry object) {
	f.skipOthers(entry, fClueKeys)
	clue := puzzle.Clue{Kind: kind, Cells: f.cells(kind, entry.values["cells"]), Hidden: entry.values["hidden"] == true}
	clue.Other, clue.Digits = f.cells(kind, entry.values["cloneCells"]), f.digits(kind, entry.values["values"])
	switch form {
	case puzzle.OnCell:
		clue.Cells = f.cells(kind, []any{entry.values["cell"]})
	case puzzle.Outside:
		clue.Place = f.places(kind, []any{entry.values["cell"]})[0]
		f.inClues[clue.Place] = true
		if step, ok := directions[asString(entry.values["direction"])]; ok && clue.Cells == nil {
			for r, c := clue.Place[0]+step[0], clue.Place[1]+step[1]; min(r, c) >= 0 && max(r, c) < f.Size; r, c = r+step[0], c+step[1] {
				clue.Cells = append(clue.Cells, 9*r+c)
			}
		}
	default:
	}
	if !f.readValue(&clue, form, entry) {
		return
	}
	if kind == "littlekillersum" && clue.Cells == nil {
		f.malformed(kind, "points along no diagonal")
	}
	lines, circle := asList(entry.values["lines"]), clue.Cells // Only an arrow has both.
	if form == puzzle.OnLine && lines == nil && circle != nil && kind == "arrow" {
		lines = []any{asList(entry.values["cells"])[:1]}
	}
	if form != puzzle.OnLine || lines == nil {
		f.add(clue)
		return
	}
	for _, line := range lines {
		if clue.Cells, clue.Other = f.cells(kind, line), circle; len(circle) == 1 && slices.Index(clue.Cells, circle[0]) == 0 {
			clue.Other = nil
		}
		f.add(clue)
	}
}

// readValue gives a clue its value, and reports whether it is one to keep.
func (f fPuzzle) readValue(clue *puzzle.Clue, form puzzle.Form, entry object) bool {
	text := strings.TrimSpace(asText(entry.values["value"]))
	n, err := strconv.Atoi(text)
	if clue.Kind == "xv" {
		n, err = map[string]int{"V": 5, "X": 10}[strings.ToUpper(text)], nil
	}
	switch {
	case text == "" && !isSet(entry.values["value"]):
		return form != puzzle.Outside && clue.Kind != "xv"
	case err == nil && (n != 0 || form == puzzle.Outside):
		clue.Value = n
		return true
	case f.Solution == "":
		f.malformed(clue.Kind, fmt.Sprintf("has the value %.20q, which it cannot have", text))
	case form == puzzle.Outside: // The setter's words explain it, and their solution checks it.
		f.write(shape.Label(shape.Centre(clue.Place[0], clue.Place[1]), text, 0.42))
	case form == puzzle.OnEdge:
		f.readDrawing("text", entry)
	case form == puzzle.OnCells:
		f.readDrawing("cage", entry)
	default:
		f.skip(clue.Kind, true)
	}
	return false
}

func (f fPuzzle) readDrawing(key string, entry object) {
	ink, text := entry.colour("fontC", shape.Black), asText(entry.values["value"])
	places := f.places(key, entry.values["cells"])
	switch {
	case key == "line":
		for _, line := range asList(entry.values["lines"]) {
			if places := f.places(key, line); len(places) > 0 && !f.drawsClue(entry, places[0]) {
				f.draw(shape.Line(centres(places), entry.colour("outlineC", shape.Grey), entry.number("width", 0.4)/2))
			}
		}
	case key == "cage" && f.caption(entry), len(places) == 0 || f.drawsClue(entry, places[0]):
	case key == "cage":
		f.draw(shape.Cage(centres(places), text, entry.colour("outlineC", shape.Black))...)
	default:
		at, angle := shape.Middle(centres(places)...), math.Mod(entry.number("angle", 0), 360)
		label := shape.Label(at, text, 0.8*entry.number("size", 0.5))
		if key != "text" {
			box := shape.Circle(at, entry.number("width", 0.5), entry.colour("baseC", shape.White), entry.colour("outlineC", shape.Black))
			box.Height, box.Round, box.Angle, box.Over = entry.number("height", 0.5), key == "circle", angle, len(places) > 1
			f.draw(box)
			label.Height = 0.7 * min(box.Width, box.Height, 1)
		}
		label.Fill, label.Stroke, label.Angle = ink, 0, angle
		f.write(label)
	}
}

// drawsClue reports whether a drawing only stands in for a clue that has been read, for programs that do not know its kind.
func (f fPuzzle) drawsClue(entry object, first [2]int) bool {
	standsIn := entry.values["fromConstraint"] != nil || entry.values["isNewConstraint"] == true || entry.values["fromRangskSolver"] == true
	isOurs := f.forms(asString(entry.values["fromConstraint"])) != 0 && f.Clues != nil // See [object.sketch].
	return isOurs || standsIn && f.Unread == "" && f.inClues[first]
}
