package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A narrator writes one passage. It notes each earlier elimination that a
// sentence relies on, since the reader cannot see those on the board.
type narrator struct {
	*position
	language   Language
	lines      []string
	marked     []sudoku.Cell
	recalled   marks
	marksShown bool // Whether the reader sees the candidates, and so needs nothing recalled.
}

func newNarrator(l Language, p *position) *narrator {
	return &narrator{position: p, language: l}
}

// say adds a line. It may begin with a name such as "row C", so it is given its capital here.
func (n *narrator) say(id string, pairs ...string) {
	line := n.language.Say(id, pairs...)
	first, size := utf8.DecodeRuneInString(line)
	n.lines = append(n.lines, string(unicode.ToUpper(first))+line[size:])
}

func (n *narrator) mark(cells ...sudoku.Cell) { n.marked = append(n.marked, cells...) }

func (n *narrator) passage() Passage {
	if !n.marksShown && n.recalled.digits() != 0 {
		n.lines = slices.Insert(n.lines, 0, n.language.Say("explain.recall", "Candidates", n.candidates(&n.recalled)))
	}
	return Passage{Text: strings.Join(n.lines, "\n"), Board: n.grid, Cells: sorted(n.marked)}
}

// options returns what c can hold, as "2 or 7".
func (n *narrator) options(c sudoku.Cell) string {
	n.recalled[c] |= n.eliminated(c)
	return n.or(digitNames(n.left[c]))
}

// places returns where d can go in h, as "C1 or C4".
func (n *narrator) places(d sudoku.Digit, h sudoku.House) string {
	for _, c := range h.Cells() {
		n.recalled[c] |= n.eliminated(c) & sudoku.DigitsOf(d)
	}
	return n.or(names(n.left.having(d, cellsOf(h))))
}

// sayOptions marks cells and says what each can hold, those that are alike in one line.
func (n *narrator) sayOptions(cells ...sudoku.Cell) {
	n.mark(cells...)
	for len(cells) > 0 {
		alike := sorted(filter(cells, func(c sudoku.Cell) bool { return n.left[c] == n.left[cells[0]] }))
		var digits string
		for _, c := range alike {
			digits = n.options(c)
		}
		if len(alike) == 1 {
			n.say("explain.options.cell", "Cell", alike[0].String(), "Digits", digits)
		} else {
			n.say("explain.options.cells", "Cells", n.and(names(alike)), "Digits", digits)
		}
		cells = without(cells, alike...)
	}
}

// sayPlaces marks the cells of h where d can go, and names them.
func (n *narrator) sayPlaces(d sudoku.Digit, h sudoku.House) {
	n.mark(n.left.having(d, cellsOf(h))...)
	n.say("explain.places", "House", n.house(h), "Digit", d.String(), "Cells", n.places(d, h))
}

// sayOneOf shows which eliminations of s follow from d being in at least one of cells.
func (n *narrator) sayOneOf(s logic.Step, d sudoku.Digit, cells []sudoku.Cell) {
	cells = sorted(cells)
	targets := losers(s, d, cells)
	digit, choices := d.String(), n.or(names(cells))
	for _, h := range cells[0].Houses() {
		if len(without(slices.Concat(cells, targets), cellsOf(h)...)) == 0 {
			n.say("explain.one-of.house", "Digit", digit, "Cells", choices, "House", n.house(h))
			return
		}
	}
	if len(cells) != 2 || len(targets) > 2 { // Too much to spell out cell by cell.
		n.say("explain.one-of.group", "Digit", digit, "Cells", choices)
		return
	}
	n.say("explain.one-of.pair", "Digit", digit, "Cells", choices)
	for _, c := range targets {
		n.say("explain.one-of.target", "Cell", c.String(), "Digit", digit,
			"First", cells[0].String(), "FirstHouse", n.house(sharedHouse(c, cells[0])),
			"Second", cells[1].String(), "SecondHouse", n.house(sharedHouse(c, cells[1])))
	}
}

// losers returns the cells that see all of cells and lose d in s.
func losers(s logic.Step, d sudoku.Digit, cells []sudoku.Cell) []sudoku.Cell {
	gone := marksOf(s.Eliminate)
	return filter(gone.having(d, everyCell), func(c sudoku.Cell) bool { return len(filter(cells, c.Sees)) == len(cells) })
}

// conclude states the result of s.
func (n *narrator) conclude(s logic.Step) {
	for _, c := range s.Place {
		n.mark(c.Cell)
		n.say("explain.place", "Cell", c.Cell.String(), "Digit", c.Digit.String())
	}
	n.sayEliminations(s)
}

func (n *narrator) sayEliminations(s logic.Step) {
	if gone := marksOf(s.Eliminate); len(s.Eliminate) > 0 {
		n.mark(gone.cells()...)
		n.say("explain.eliminate", "Candidates", n.candidates(&gone))
	}
}

// candidates lists m as "5 in A4 and A6; 2 and 3 in B2".
func (n *narrator) candidates(m *marks) string {
	return strings.Join(n.groups(m), n.language.Say("explain.list.semicolon"))
}

// groups names the candidates of m, with an item for each set of cells that are alike.
func (n *narrator) groups(m *marks) (items []string) {
	for cells := m.cells(); len(cells) > 0; {
		digits := m[cells[0]]
		alike := filter(cells, func(c sudoku.Cell) bool { return m[c] == digits })
		items = append(items, n.language.Say("explain.list.candidates", "Digits", n.and(digitNames(digits)), "Cells", n.and(names(alike))))
		cells = without(cells, alike...)
	}
	return items
}

func (n *narrator) house(h sudoku.House) string { return House(n.language, h) }

func (n *narrator) houses(hs []sudoku.House) string {
	items := make([]string, len(hs))
	for i, h := range hs {
		items[i] = n.house(h)
	}
	return n.and(items)
}

func (n *narrator) and(items []string) string { return n.list("explain.list.and", items) }
func (n *narrator) or(items []string) string  { return n.list("explain.list.or", items) }

// nor is the "or" that follows a "not", which other languages word differently.
func (n *narrator) nor(items []string) string { return n.list("explain.list.nor", items) }

func (n *narrator) list(id string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return n.language.Say(id, "Rest", strings.Join(items[:last], n.language.Say("explain.list.comma")), "Last", items[last])
}

func names[T fmt.Stringer](items []T) []string {
	all := make([]string, len(items))
	for i, item := range items {
		all[i] = item.String()
	}
	return all
}

func digitNames(ds sudoku.Digits) []string { return strings.Split(ds.String(), "") }
