package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file has what the decoders of variants share.

const (
	minSize, maxSize = 4, 9

	// These only bound a decoder's work. The stated limits are lower, and sudoku.NewRules applies them.
	maxItems     = 4000 // Clues, and shapes.
	maxItemCells = 500

	// ownKey holds, in the JSON of other programs, the details that they have no place for.
	ownKey = "sudokubot"
)

// A board is a draft with details. After a fault, its decoder may go on to the end.
type board struct {
	draft
	puzzle.Details
	fault *puzzle.Error // The first.
	once  []string      // The rules for the whole board that it has.
}

// newBoard starts a board from rows of cells, which it also returns in reading order.
func newBoard(rows []any) (b *board, cells []object) {
	b = &board{Details: puzzle.Details{Size: len(rows)}}
	for _, row := range rows {
		switch width := len(asList(row)); {
		case width != len(asList(rows[0])):
			b.malformed("grid", "has rows of different lengths")
		case width != b.Size:
			b.fail(puzzle.Error{Problem: puzzle.Variant, Name: "non-square"})
		case width < minSize || width > maxSize:
			b.fail(puzzle.Error{Problem: puzzle.OtherSize, Count: width})
		default:
			for _, cell := range asList(row) {
				if _, ok := cell.(object); !ok && cell != nil {
					b.malformed("grid", "has a cell that is no object")
				}
				cells = append(cells, asObject(cell))
			}
		}
	}
	return b, cells
}

// isGridOfObjects reports whether rows open with a list that opens with an object.
func isGridOfObjects(rows []any) (ok bool) {
	if len(rows) > 0 && len(asList(rows[0])) > 0 {
		_, ok = asList(rows[0])[0].(object)
	}
	return ok
}

func (b *board) fail(err puzzle.Error) { b.fault = cmp.Or(b.fault, &err) }

func (b *board) malformed(key, cause string) {
	b.fail(puzzle.Error{Problem: puzzle.BadClue, Name: key, Cause: fmt.Errorf("the %s %s", key, cause)})
}

func (b *board) fog() { b.fault = &puzzle.Error{Problem: puzzle.Variant, Name: "fog"} }

// skip records a key that is not understood, unless it says nothing.
func (b *board) skip(key string, value any) {
	if isSet(value) || asText(value) != "" {
		b.Unread = SafeNames(b.Unread + ", " + SafeName(key))
	}
}

func (b *board) add(clue puzzle.Clue) {
	if len(b.Clues) < maxItems {
		b.Clues = append(b.Clues, clue)
	}
}

func (b *board) draw(shapes ...shape.Shape) {
	if len(b.Drawings) < maxItems {
		b.Drawings = append(b.Drawings, shapes...)
	}
}

// write draws text, a shape for each of its lines.
func (b *board) write(label shape.Shape) {
	lines := strings.SplitN(strings.TrimSpace(label.Text), "\n", maxItems)
	at := label.Points[0]
	for i, line := range lines {
		label.Text = strings.Join(strings.Fields(line), " ")
		label.Points = []shape.Point{at.Plus(0, label.Height*(float64(i)-float64(len(lines)-1)/2))}
		switch label.Text {
		case "":
		case "◯", "▯": // Setters frame an outside clue with these, which few fonts have.
			frame := shape.Circle(label.Points[0], label.Height, 0, label.Fill)
			frame.Round = label.Text == "◯"
			b.draw(frame)
		default:
			b.draw(label)
		}
	}
}

// fill puts a digit and two lists of marks in the board's cell i.
func (b *board) fill(i int, value any, given bool, center, corner any) {
	c := puzzle.Place(i, b.Size)
	digit, ok := readCell(value)
	if !ok || int(digit) > b.Size || given && strings.ContainsFunc(asString(value), isLetter) {
		b.malformed("grid", fmt.Sprintf("has no digit from 1 to %d in %s", b.Size, cellName(c/9, c%9)))
	}
	b.place(c, digit, given)
	digits := uint16(2<<b.Size - 2)
	b.pencilled[c] = puzzle.Marks{Center: readSet(center) & digits, Corner: readSet(corner) & digits}
}

// cellsAt returns the places in a grid of some rows and columns, which a key names.
func (b *board) cellsAt(key string, places [][2]int) (cells []int) {
	for _, p := range places {
		if min(p[0], p[1]) < 0 || max(p[0], p[1]) >= b.Size {
			b.malformed(key, fmt.Sprintf("has %s, which is off the grid", cellName(p[0], p[1])))
		}
		cells = append(cells, 9*p[0]+p[1])
	}
	return cells
}

func cellName(row, column int) string {
	return "R" + strconv.Itoa(row+1) + "C" + strconv.Itoa(column+1)
}

func centres(places [][2]int) (points []shape.Point) {
	for _, p := range places {
		points = append(points, shape.Centre(p[0], p[1]))
	}
	return points
}

// readCommon takes the keys that the JSON of f-puzzles and of SudokuPad share, and returns the others.
// The rules in words stand under rulesKey.
func (b *board) readCommon(o object, rulesKey string) (others []string) {
	for _, key := range o.keys {
		switch value := o.values[key]; key {
		case "title", "author", rulesKey, "solution":
			b.describe(key, value)
		case "metadata":
			for _, key := range asObject(value).keys {
				b.describe(key, asObject(value).values[key])
			}
		case "fogofwar", "foglight", "triggereffect":
			if isSet(value) {
				b.fog()
			}
		case "id", "source", ownKey:
		default:
			others = append(others, key)
		}
	}
	return others
}

// describe takes one item of what SudokuPad calls metadata.
func (b *board) describe(key string, value any) {
	parts := []string{asText(value)}
	for _, item := range asList(value) {
		parts = append(parts, asText(item))
	}
	text := strings.TrimSpace(strings.Join(parts, "\n"))
	if text == "Untitled" || text == "Unknown" || strings.HasPrefix(text, "No rules provided") { // SudokuPad writes these for nothing.
		return
	}
	switch key {
	case "title":
		b.Title = cmp.Or(b.Title, text)
	case "author":
		b.Setter = cmp.Or(b.Setter, text)
	case "rules", "ruleset":
		if len(b.Ruleset) < 1<<16 {
			b.Ruleset += "\n" + text
		}
	case "solution":
		b.Solution = cmp.Or(strings.NewReplacer("\n", "", ",", "", " ", "").Replace(text), b.Solution)
	case "foglight":
		b.fog()
	case "antiknight", "antiking":
		if value == true || text == "true" {
			b.addOnce(key)
		}
	}
}

// addOnce adds a rule for the whole board.
func (b *board) addOnce(kind string) {
	if !slices.Contains(b.once, kind) {
		b.once = append(b.once, kind)
		b.add(puzzle.Clue{Kind: kind})
	}
}

// caption takes a cage that only carries "key: text" or marks fog, and reports whether cage is one.
func (b *board) caption(cage object) bool {
	text := asText(cage.values["value"])
	if text == "FOW" || text == "FOGLIGHT" {
		b.fog()
	}
	key, value, found := strings.Cut(text, ": ")
	if found = found && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz") == ""; found {
		b.describe(key, value)
	}
	return found || !isSet(cage.values["cells"])
}

// takeOwn adds the details in JSON that Sudokubot wrote.
func (b *board) takeOwn(text string) {
	if strings.Count(text, ",") > maxValues {
		b.fail(puzzle.Error{Problem: puzzle.TooLarge})
	} else if json.Unmarshal([]byte(text), &b.Details) != nil {
		b.malformed(ownKey, "is malformed")
	}
}

func (b *board) puzzles() []puzzle.Puzzle {
	if b.fault != nil {
		return refuse(*b.fault)
	}
	usual := true
	for i, box := range b.Boxes {
		usual = usual && box == puzzle.UsualBox(i, b.Size)
	}
	if usual {
		b.Boxes = nil
	}
	found := b.draft.puzzles()
	if b.Ruleset = strings.TrimSpace(b.Ruleset); !b.IsClassic() {
		found[0].Details = &b.Details
	}
	return found
}

// asText returns a string, or a number's digits.
func asText(v any) string {
	if n, ok := v.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return asString(v)
}

// number returns the number that a key holds, perhaps as a string, or else the usual one.
func (o object) number(key string, usual float64) float64 {
	n, err := strconv.ParseFloat(asText(o.values[key]), 64)
	if err != nil {
		return usual
	}
	return math.Round(n*1000) / 1000
}

// colour returns the colour that a key holds as CSS writes it, or else the usual one.
func (o object) colour(key string, usual shape.Colour) (c shape.Colour) {
	text := strings.ToLower(strings.ReplaceAll(asString(o.values[key]), " ", ""))
	rgba, named := colornames.Map[text]
	opacity := 1.0
	if _, list, ok := strings.Cut(text, "("); ok && strings.HasPrefix(text, "rgb") {
		n, _ := fmt.Sscanf(list, "%d,%d,%d,%f", &rgba.R, &rgba.G, &rgba.B, &opacity) // The opacity may be missing.
		named = n >= 3
	}
	switch {
	case named:
		return faded(shape.Colour(rgba.R)<<24|shape.Colour(rgba.G)<<16|shape.Colour(rgba.B)<<8|0xff, opacity)
	case text == "none" || text == "transparent":
		return 0
	case c.UnmarshalText([]byte(text)) != nil:
		return usual
	}
	return faded(c, 1)
}

// faded returns c with its opacity multiplied, or no paint if none is left.
func faded(c shape.Colour, by float64) shape.Colour {
	if alpha := float64(c&0xff) * min(by, 1); alpha >= 1 {
		return c&^0xff | shape.Colour(alpha)
	}
	return 0
}
