package format

import (
	"encoding/json"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// A Writer writes a puzzle, which must have details and marks, for other programs.
type Writer struct {
	puzzle.Puzzle
	Forms      puzzle.Forms
	ClueShapes func(i int) []shape.Shape // How a clue is drawn.
	Shapes     func() []shape.Shape      // All that is drawn.
}

// drawnByOthers are the kinds of clue that f-puzzles and SudokuPad draw by themselves.
var drawnByOthers = strings.Fields(`diagonal+ diagonal- extraregion odd even thermometer palindrome killercage littlekillersum
	sandwichsum difference ratio clone arrow betweenline minimum maximum xv quadruple givenPencilMarks`)

// fields are a JSON object that is being written.
type fields = map[string]any

// put sets a key, unless the value says nothing.
func (o *object) put(key string, value any) {
	if value != "" {
		o.set(key, value)
	}
}

// push adds an item to the list that a key holds.
func (o *object) push(key string, item any) { o.set(key, append(asList(o.values[key]), item)) }

// MarshalJSON keeps the order of the keys.
func (o object) MarshalJSON() ([]byte, error) { return []byte(o.String()), nil }

func (o object) String() string {
	parts := make([]string, len(o.keys))
	for i, key := range o.keys {
		parts[i] = strconv.Quote(key) + ":" + marshal(o.values[key])
	}
	return "{" + strings.Join(parts, ",") + "}"
}

// encoded is a value that is JSON already.
type encoded string

func marshal(value any) string {
	if text, ok := value.(encoded); ok {
		return string(text)
	}
	data, _ := json.Marshal(value) //nolint:errchkjson // Only NaN could fail it, and no shape that has been checked holds one.
	return string(data)
}

// FPuzzles returns the JSON of f-puzzles.
func (w Writer) FPuzzles() string {
	d := w.Details
	var o object
	o.set("size", d.Size)
	o.put("title", d.Title)
	o.put("author", d.Setter)
	o.put("ruleset", d.Ruleset)
	givenMarks := make(map[int][]int)
	for i, clue := range d.Clues {
		switch negated, isNegative := strings.CutPrefix(clue.Kind, "negative-"); {
		case clue.Kind == "givenPencilMarks":
			o.set("grid", nil) // It takes its place here, so that the clues read back in their order.
			givenMarks[clue.Cells[0]] = clue.Digits
		case isNegative:
			o.push("negative", negated)
		case w.Forms(clue.Kind) == puzzle.OnBoard:
			o.set(clue.Kind, true)
		default:
			o.push(clue.Kind, clueEntry(clue, w.Forms(clue.Kind)))
		}
		if !slices.Contains(drawnByOthers, clue.Kind) {
			o.sketch(w.ClueShapes(i), clue.Kind)
		}
	}
	o.set("grid", w.rows("centerPencilMarks", "cornerPencilMarks", d.Boxes, givenMarks))
	o.sketch(d.Drawings, "")
	for _, digit := range d.Solution {
		o.push("solution", digit-'0')
	}
	if own := marshal(puzzle.Details{NoBoxes: d.NoBoxes, Drawings: d.Drawings, Unread: d.Unread}); own != "{}" {
		o.set(ownKey, own)
	}
	return o.String()
}

// rows returns the cells' digits, their marks under two keys, and the regions and given marks that are passed in.
// They are most of a puzzle's JSON, and encoding/json would take several times as long.
func (w Writer) rows(center, corner string, regions []int, givenMarks map[int][]int) encoded {
	size := w.Details.Size
	text := make([]byte, 0, 2048)
	put := func(key, value string) {
		if text[len(text)-1] != '{' {
			text = append(text, ',')
		}
		text = append(text, `"`+key+`":`+value...)
	}
	putSet := func(key string, set uint16) {
		var digits []string
		for set &= 2<<size - 2; set != 0; set &= set - 1 {
			digits = append(digits, strconv.Itoa(bits.TrailingZeros16(set)))
		}
		if digits != nil {
			put(key, "["+strings.Join(digits, ",")+"]")
		}
	}
	for i := range size * size {
		switch {
		case i == 0:
			text = append(text, "[[{"...)
		case i%size == 0:
			text = append(text, "}],[{"...)
		default:
			text = append(text, "},{"...)
		}
		c := puzzle.Place(i, size)
		if w.Progress[c] != 0 {
			put("given", strconv.FormatBool(w.Givens[c] != 0))
			put("value", strconv.Itoa(int(w.Progress[c])))
		}
		if regions != nil {
			put("region", strconv.Itoa(regions[i]))
		}
		if digits := givenMarks[c]; digits != nil {
			put("givenPencilMarks", marshal(digits))
		}
		putSet(center, w.Marks[c].Center)
		putSet(corner, w.Marks[c].Corner)
	}
	return encoded(text) + "}]]"
}

// clueFields are a clue in the JSON of f-puzzles.
type clueFields struct {
	Cell       string     `json:"cell,omitempty"`
	Cells      []string   `json:"cells,omitempty"`
	CloneCells []string   `json:"cloneCells,omitempty"`
	Lines      [][]string `json:"lines,omitempty"`
	Direction  string     `json:"direction,omitempty"`
	Value      string     `json:"value,omitempty"`
	Values     []int      `json:"values,omitzero"`
	Hidden     bool       `json:"hidden,omitempty"`
}

func clueEntry(clue puzzle.Clue, form puzzle.Form) clueFields {
	f := clueFields{Cells: cellNames(clue.Cells), CloneCells: cellNames(clue.Other), Hidden: clue.Hidden}
	if clue.Value != 0 || form == puzzle.Outside {
		f.Value = strconv.Itoa(clue.Value)
	}
	switch form {
	case puzzle.OnCell:
		f.Cell, f.Cells = f.Cells[0], nil
	case puzzle.OnLine:
		f.Lines, f.Cells = [][]string{f.Cells}, nil
	case puzzle.Outside:
		f.Cell = cellName(clue.Place[0], clue.Place[1])
	default:
	}
	switch clue.Kind {
	case "arrow":
		if f.Cells, f.CloneCells = f.CloneCells, nil; f.Cells == nil {
			f.Cells = f.Lines[0][:1]
		}
	case "quadruple":
		f.Values = append([]int{}, clue.Digits...)
	case "xv":
		f.Value = map[int]string{5: "V", 10: "X"}[clue.Value]
	case "littlekillersum":
		for name, step := range directions {
			if clue.Cells[0] == 9*(clue.Place[0]+step[0])+clue.Place[1]+step[1] {
				f.Direction = name
			}
		}
	}
	return f
}

func cellNames(cells []int) (names []string) {
	for _, c := range cells {
		names = append(names, cellName(c/9, c%9))
	}
	return names
}

// sketch adds the shapes that f-puzzles can show: lines through cells, and boxes and text
// at a cell's centre, side or corner. If they stand in for a clue, its kind is given.
func (o *object) sketch(shapes []shape.Shape, kind string) {
	name := func(p shape.Point) string { return cellName(int(math.Floor(p[1])), int(math.Floor(p[0]))) }
	isOff := func(p shape.Point, step float64) bool {
		return max(math.Abs(math.Remainder(p[0]-0.5, step)), math.Abs(math.Remainder(p[1]-0.5, step))) > 0.105
	}
	for _, s := range shapes {
		key, f := "line", fields{"outlineC": s.Stroke, "width": 2 * s.Thickness}
		switch at := s.Points[0]; {
		case s.Kind == shape.Path && !slices.ContainsFunc(s.Points, func(p shape.Point) bool { return isOff(p, 1) }):
			var line []string
			for _, p := range s.Points {
				line = append(line, name(p))
			}
			f["lines"] = [][]string{line}
		case s.Kind == shape.Path || isOff(at, 0.5):
			continue
		default:
			f["cells"], f["angle"] = slices.Compact([]string{name(at.Plus(-0.25, -0.25)), name(at.Plus(0.25, 0.25))}), s.Angle
			key, f["baseC"], f["width"], f["height"] = map[bool]string{true: "circle", false: "rectangle"}[s.Round], s.Fill, s.Width, s.Height
		}
		if s.Kind == shape.Text {
			key, f = "text", fields{"cells": f["cells"], "angle": s.Angle, "value": s.Text, "fontC": s.Fill, "size": s.Height / 0.8}
		}
		if kind != "" {
			f["fromConstraint"] = kind
		}
		o.push(key, f)
	}
}

// Link returns a SudokuPad link. It holds the JSON of f-puzzles, or SudokuPad's own if only that can show the puzzle.
func (w Writer) Link() string {
	const site = "https://sudokupad.app/"
	d := w.Details
	if d.Drawings == nil && !d.NoBoxes && !slices.ContainsFunc(d.Clues, func(c puzzle.Clue) bool { return c.Hidden }) {
		return site + "fpuzzles" + packLZString(w.FPuzzles())
	}
	var o, about object
	about.put("title", d.Title)
	about.put("author", d.Setter)
	about.put("rules", d.Ruleset)
	about.put("solution", d.Solution)
	o.set("metadata", about)
	o.set("cellSize", padFontCell)
	o.set("cells", w.rows("centremarks", "pencilMarks", nil, nil))
	if !d.NoBoxes && d.Boxes == nil { // Other boxes are among the shapes.
		regions := make([][][2]int, d.Size)
		for i := range d.Size * d.Size {
			box := puzzle.UsualBox(i, d.Size)
			regions[box] = append(regions[box], [2]int{i / d.Size, i % d.Size})
		}
		o.set("regions", regions)
	}
	for _, s := range w.Shapes() {
		o.push(padFields(s))
	}
	o.set(ownKey, marshal(d))
	return site + "scl" + packLZString(o.String())
}

// padFields returns a shape as an item of one of SudokuPad's lists.
func padFields(s shape.Shape) (key string, item any) {
	points, pixels := make([]shape.Point, len(s.Points)), s.Thickness*padFontCell
	for i, p := range s.Points {
		points[i] = shape.Point{p[1], p[0]}
	}
	switch {
	case s.Kind == shape.Text:
		return "overlays", fields{"center": points[0], "width": 0, "height": 0, "text": s.Text, "fontSize": s.Height * padFontCell, "color": s.Fill, "angle": s.Angle}
	case s.Kind == shape.Box:
		return map[bool]string{true: "underlays", false: "overlays"}[s.Stroke == 0 && !s.Over], fields{
			"center": points[0], "width": s.Width, "height": s.Height, "rounded": s.Round, "angle": s.Angle,
			"backgroundColor": s.Fill, "borderColor": s.Stroke, "borderSize": pixels,
		}
	case s.Dashed:
		return "lines", fields{"wayPoints": points, "color": s.Stroke, "thickness": pixels, "stroke-dasharray": "5 3"}
	}
	return "lines", fields{"wayPoints": points, "color": s.Stroke, "thickness": pixels}
}
