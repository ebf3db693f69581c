package handler

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A cell is "c5", "r3c5" or "3 5", and any punctuation may separate. Each item
// must end where a digit does not follow, so that a slip is never read as another move.
const (
	gap     = "[\\s\\pZ\\pP\\p{Cf}=>→|+`]"
	minus   = `[\p{Pd}−]`
	unequal = `(?:<>|!\s*=|/=|≠)`
	// The groups of cellForm are the row as in "r3", "c" or "3", and then the column.
	cellForm = `(?i:r` + gap + `*([1-9])` + gap + `*c|([a-i])|([1-9]))` + gap + `*([1-9])`
)

var (
	leadingGaps = pattern(gap + `*`)
	cellItem    = pattern(cellForm)
	moveItem    = pattern(cellForm + `(` + gap + `*)([1-9])`)
	rangeEnd    = pattern(`\s*(?i:to|~|至|到)\s*` + cellForm)
	dashedCell  = pattern(`\s*(?:` + minus + `|\.\.)+\s*` + cellForm)
	// Between a cell and its digit these deny it, as in "A5 != 9" and "A5 -9". "A5-9" and "A5 - 9" do not.
	denial = regexp.MustCompile(unequal + `|[^-]` + minus + `$`)
)

// pattern matches an expression at the start of a text.
func pattern(expression string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + expression + `)`) }

// A cursor is what is left to read of a player's text.
type cursor string

func newCursor(text string) cursor { return cursor(norm.NFKC.String(text)) } // NFKC folds full-width forms.

// take reads past a match that no digit follows, and returns its groups. Without one it returns nil.
func (c *cursor) take(re *regexp.Regexp) []string {
	m := re.FindStringSubmatch(string(*c))
	if m == nil {
		return nil
	}
	rest := (*c)[len(m[0]):]
	if rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		return nil
	}
	*c = rest
	return m[1:]
}

// more reads past the punctuation between items, and reports whether any text is left.
func (c *cursor) more() bool {
	*c = (*c)[len(leadingGaps.FindString(string(*c))):]
	return *c != ""
}

// cellOf returns the cell named by the groups of cellForm.
func cellOf(groups []string) sudoku.Cell {
	row := strings.ToLower(groups[0] + groups[1] + groups[2])
	return sudoku.CellAt(strings.Index("123456789abcdefghi", row)%9, int(groups[3][0]-'1'))
}

// unreadable complains of what is left of a text or, if no item was read, of all of it.
func unreadable(complaint, text string, rest cursor, items int) error {
	switch {
	case items == 0:
		return view.Unreadable(complaint, text)
	case rest != "":
		return view.Unreadable(complaint, string(rest))
	}
	return nil
}

// scanMoves reads moves from the start of text, and returns what is left.
func scanMoves(text string) (moves []game.Move, rest cursor) {
	for rest = newCursor(text); rest.more(); {
		after := rest
		m := after.take(moveItem)
		if m == nil || denial.MatchString(m[4]) {
			break
		}
		moves, rest = append(moves, game.Move{Cell: cellOf(m), Digit: sudoku.Digit(m[5][0] - '0')}), after
	}
	return moves, rest
}

// readMoves reads "C5 7", "c57", "r3c5=7", "3 5 7" or "357", once or several times.
func readMoves(text string) ([]game.Move, error) {
	moves, rest := scanMoves(text)
	after := rest
	if marks := after.takeMarks(); marks != nil && marks[0].RuleOut != 0 {
		return nil, view.Unreadable("notation.denial", string(rest[:len(rest)-len(after)]))
	}
	if err := unreadable("notation.moves", text, rest, len(moves)); err != nil {
		return nil, err
	}
	return moves, nil
}

// An erasure is the cells that a player has named to erase.
type erasure struct {
	named  []sudoku.Cell // One by one.
	ranged []sudoku.Cell // As part of a range.
	dashed bool          // Two cells were joined as in "A3-A6", which looks like a range but is none.
}

// readErasure reads cells, and ranges such as "A3 to A6", which take in the rectangle between two corners.
func readErasure(text string) (e erasure, err error) {
	rest := newCursor(text)
	for rest.more() {
		m := rest.take(cellItem)
		if m == nil {
			break
		}
		if end := rest.take(rangeEnd); end != nil {
			e.ranged = append(e.ranged, rectangle(cellOf(m), cellOf(end))...)
			continue
		}
		e.named = append(e.named, cellOf(m))
		e.dashed = e.dashed || dashedCell.MatchString(string(rest))
	}
	return e, unreadable("notation.cells", text, rest, len(e.named)+len(e.ranged))
}

func rectangle(a, b sudoku.Cell) (cells []sudoku.Cell) {
	for row := min(a.Row(), b.Row()); row <= max(a.Row(), b.Row()); row++ {
		for column := min(a.Column(), b.Column()); column <= max(a.Column(), b.Column()); column++ {
			cells = append(cells, sudoku.CellAt(row, column))
		}
	}
	return cells
}

// moves returns the moves that erase e's cells. A range passes over givens.
func (e erasure) moves(givens sudoku.Grid) (moves []game.Move) {
	for _, c := range e.named {
		moves = append(moves, game.Move{Cell: c})
	}
	for _, c := range e.ranged {
		if m := (game.Move{Cell: c}); givens[c] == 0 && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// readCell reads exactly one cell. If it cannot, the cell is [play.AnyCell].
func readCell(text string) (sudoku.Cell, error) {
	e, err := readErasure(text)
	if err != nil || len(e.named) != 1 || e.ranged != nil {
		return play.AnyCell, view.Unreadable("notation.cell", text)
	}
	return e.named[0], nil
}

// A block is the cells where some rows meet some columns, as in "r3c56".
const (
	blockForm = `(?i:r([1-9]+)c([1-9]+)|([a-i])([1-9]))`
	signForm  = `(?:` + unequal + `|` + minus + `|\+)`
)

var (
	// Without a sign, "r3c56" is the mark 6 in one cell.
	blocksItem = pattern(`(` + blockForm + `(?:\s*,\s*` + blockForm + `)*)\s*(` + signForm + `)\s*([1-9]+)`)
	marksItem  = pattern(cellForm + `((?:` + gap + `|−|<>|≠)*)([1-9]+)`)
	// After a lettered cell, marks may be spaced out or change their sign: "C5 1 2 7", "C5 +12 -8".
	spacedMark  = pattern(`(` + gap + `+)([1-9])`)
	signedMarks = pattern(`([\s,]*(?:` + minus + `|\+)\s*)([1-9]+)`)

	block    = regexp.MustCompile(blockForm)
	rulesOut = regexp.MustCompile(unequal + `|` + minus + `(?:[^>]|$)`) // An arrow is no minus.
)

// readNotes reads changes to pencil marks: "C5 127" toggles, "C5 +12" adds, and "C5 -8",
// "C5 != 8" or "r3c56<>8" rules out. "all" asks for every candidate.
func readNotes(text string) (game.Action, error) {
	rest := newCursor(text)
	if strings.EqualFold(strings.TrimSpace(string(rest)), "all") {
		return game.FillNotes{}, nil
	}
	var note game.Note
	for rest.more() {
		marks := rest.takeMarks()
		if marks == nil {
			break
		}
		note = append(note, marks...)
	}
	return note, unreadable("notation.notes", text, rest, len(note))
}

// takeMarks reads some cells and what to do to their marks. It returns nil if the text does not start so.
func (c *cursor) takeMarks() (all []game.Marks) {
	var (
		cells        []sudoku.Cell
		sign, digits string
		numbered     bool // The cell was written as "3 5", so a digit after its marks starts another.
	)
	if m := c.take(blocksItem); m != nil {
		cells, sign, digits = blockCells(m[0]), m[len(m)-2], m[len(m)-1]
	} else if m := c.take(marksItem); m != nil {
		cells, sign, digits, numbered = []sudoku.Cell{cellOf(m)}, m[4], m[5], m[2] != ""
	} else {
		return nil
	}
	change := withMarks(game.Marks{}, sign, digits)
	for !numbered {
		more := c.take(signedMarks)
		if more != nil {
			sign = more[0]
		} else if len(digits) == 1 {
			more = c.take(spacedMark)
		}
		if more == nil {
			break
		}
		digits = more[1]
		change = withMarks(change, sign, digits)
	}
	for _, cell := range cells {
		change.Cell = cell
		all = append(all, change)
	}
	return all
}

// withMarks returns m with digits to add, rule out or toggle, as the text before them says.
func withMarks(m game.Marks, sign, digits string) game.Marks {
	var set sudoku.Digits
	for _, d := range digits {
		set |= sudoku.DigitsOf(sudoku.Digit(d - '0'))
	}
	switch {
	case rulesOut.MatchString(sign):
		m.RuleOut |= set
	case strings.Contains(sign, "+"):
		m.Add |= set
	default:
		m.Toggle |= set
	}
	return m
}

// blockCells returns the cells of a list of blocks, each once.
func blockCells(blocks string) (cells []sudoku.Cell) {
	var named [sudoku.NumCells]bool
	for _, m := range block.FindAllStringSubmatch(blocks, -1) {
		for _, row := range m[1] + m[3] {
			for _, column := range m[2] + m[4] {
				named[cellOf([]string{string(row), "", "", string(column)})] = true
			}
		}
	}
	for c := range sudoku.NumCells {
		if named[c] {
			cells = append(cells, c)
		}
	}
	return cells
}
