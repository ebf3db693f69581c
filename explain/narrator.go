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

// A narrator writes one passage. It records each earlier elimination that a
// sentence relies on, since the reader cannot see those on the board.
type narrator struct {
	*position
	language   Language
	lines      []string
	marked     []sudoku.Cell
	recalled   marks
	told       []int // The clues that have been put into words.
	marksShown bool  // Whether the reader sees the candidates, and so needs nothing recalled.
}

// newNarrator returns a narrator for a reader who can see the candidates of p.
func newNarrator(l Language, p logic.Position) *narrator {
	return &narrator{position: newPosition(p), language: l, marksShown: true}
}

// say adds a line. It may begin with a name such as "row C", so it is given its capital here.
func (n *narrator) say(id string, pairs ...string) {
	n.lines = append(n.lines, capitalised(n.language.Say(id, pairs...)))
}

func capitalised(line string) string {
	first, size := utf8.DecodeRuneInString(line)
	return string(unicode.ToUpper(first)) + line[size:]
}

func (n *narrator) mark(cells ...sudoku.Cell) { n.marked = append(n.marked, cells...) }

func (n *narrator) passage() Passage {
	if !n.marksShown && n.recalled.digits() != 0 {
		n.lines = slices.Insert(n.lines, 0, n.language.Say("explain.recall", "Candidates", n.candidates(&n.recalled)))
	}
	return Passage{Text: strings.Join(n.lines, "\n"), Board: n.Grid, Cells: sorted(n.marked)}
}

// options returns what c can hold, as "2 or 7".
func (n *narrator) options(c sudoku.Cell) string {
	n.recalled[c] |= n.eliminated(c)
	return n.anyOf(n.left[c])
}

// anyOf lists digits as "2 or 7". In a variant, whose cells keep many, a long run is shortened, as in "1–4 or 9".
func (n *narrator) anyOf(digits sudoku.Digits) string {
	var items []string
	for rest := digits; rest != 0; {
		run := rest &^ (rest + rest&-rest) // Adding the lowest bit carries through the run that it starts.
		if all := digitNames(run); len(all) > 3 && len(n.Rules.Clues()) > 0 {
			items = append(items, all[0]+"–"+all[len(all)-1])
		} else {
			items = append(items, all...)
		}
		rest &^= run
	}
	return n.or(items)
}

// places returns where d can go in h, as "C1 or C4".
func (n *narrator) places(d sudoku.Digit, h sudoku.House) string {
	for _, c := range n.cellsOf(h) {
		n.recalled[c] |= n.eliminated(c) & sudoku.DigitsOf(d)
	}
	return n.or(names(n.left.having(d, n.cellsOf(h))))
}

// sayOptions marks cells and says what each can hold, those that are alike in one line.
func (n *narrator) sayOptions(cells ...sudoku.Cell) {
	n.mark(cells...)
	for _, alike := range n.left.alike(cells) {
		var digits string
		for _, c := range alike {
			digits = n.options(c)
		}
		if len(alike) == 1 {
			n.say("explain.options.cell", "Cell", alike[0].String(), "Digits", digits)
		} else {
			n.say("explain.options.cells", "Cells", n.and(names(alike)), "Digits", digits)
		}
	}
}

// sayPlaces marks the cells of h where d can go, and names them.
func (n *narrator) sayPlaces(d sudoku.Digit, h sudoku.House) {
	n.mark(n.left.having(d, n.cellsOf(h))...)
	n.say("explain.places", "House", n.house(h), "Digit", d.String(), "Cells", n.places(d, h))
}

// sayOneOf shows which eliminations of s follow from d being in at least one of cells.
func (n *narrator) sayOneOf(s logic.Step, d sudoku.Digit, cells []sudoku.Cell) {
	cells = sorted(cells)
	targets := n.losers(s, d, cells)
	digit, choices := d.String(), n.or(names(cells))
	for _, h := range n.Rules.HousesOf(cells[0]) {
		if len(without(slices.Concat(cells, targets), n.cellsOf(h)...)) == 0 {
			n.say("explain.one-of.house", "Digit", digit, "Cells", choices, "House", n.house(h))
			return
		}
	}
	if len(cells) != 2 || len(targets) > 2 { // Too much to spell out cell by cell.
		n.sayTies(targets, cells)
		n.say(n.orSeen("explain.one-of.group"), "Digit", digit, "Cells", choices)
		return
	}
	n.say("explain.one-of.pair", "Digit", digit, "Cells", choices)
	for _, c := range targets {
		n.sayTarget(c, digit, cells[0], cells[1])
	}
}

// sayTarget says that c cannot be some digits, since it sees both first and second.
func (n *narrator) sayTarget(c sudoku.Cell, digits string, first, second sudoku.Cell) {
	firstHouse, one := n.sharedHouse(c, first)
	secondHouse, two := n.sharedHouse(c, second)
	id := "explain.one-of.target"
	if !one || !two {
		n.sayTies([]sudoku.Cell{c}, []sudoku.Cell{first, second})
		id += "-seen"
	}
	n.say(id, "Cell", c.String(), "Digit", digits,
		"First", first.String(), "FirstHouse", n.house(firstHouse), "Second", second.String(), "SecondHouse", n.house(secondHouse))
}

// sayShared says a sentence that names, as House, what the peers a and b share.
// If they share no house, it gives their clue and then the form of the sentence that does without.
func (n *narrator) sayShared(id string, a, b sudoku.Cell, pairs ...string) {
	h, shared := n.sharedHouse(a, b)
	if !shared {
		n.sayTies([]sudoku.Cell{a}, []sudoku.Cell{b})
		id += "-seen"
	}
	n.say(id, append(pairs, "House", n.house(h))...)
}

// sayTies gives each clue by which one of these cells sees one of those, where they share no house.
func (n *narrator) sayTies(these, those []sudoku.Cell) {
	for _, a := range these {
		for _, b := range n.seenBy(a, those) {
			if _, shared := n.sharedHouse(a, b); !shared {
				n.sayClueOn(sudoku.Distinct, a, b)
			}
		}
	}
}

// sayClue gives the clue at index i.
func (n *narrator) sayClue(i int) {
	n.told, n.lines = append(n.told, i), append(n.lines, Clue(n.language, n.Rules, i))
}

// sayClueOn gives the clue of the first constraint of a kind that has all of cells, unless it has been given.
func (n *narrator) sayClueOn(kind sudoku.ConstraintKind, cells ...sudoku.Cell) {
	for _, k := range n.Rules.Constraints() {
		if k.Kind != kind || without(cells, k.Cells...) != nil {
			continue
		}
		if !slices.Contains(n.told, k.Clue) {
			n.sayClue(k.Clue)
		}
		if kind == sudoku.Distinct { // One is enough.
			return
		}
	}
}

// orSeen returns the ID of a sentence about sharing a row, column or box or, in a variant, of its form about seeing.
func (n *narrator) orSeen(id string) string {
	if len(n.Rules.Clues()) > 0 {
		return id + "-seen"
	}
	return id
}

// losers returns the cells that see all of cells and lose d in s.
func (n *narrator) losers(s logic.Step, d sudoku.Digit, cells []sudoku.Cell) []sudoku.Cell {
	return filter(marksOf(s.Eliminate).having(d, everyCell), func(c sudoku.Cell) bool { return len(n.seenBy(c, cells)) == len(cells) })
}

// conclude states the result of s: a digit that it places by the sentence id.
func (n *narrator) conclude(s logic.Step, id string) {
	for _, c := range s.Place {
		n.mark(c.Cell)
		n.say(id, "Cell", c.Cell.String(), "Digit", c.Digit.String())
	}
	if gone := marksOf(s.Eliminate); len(s.Eliminate) > 0 {
		n.mark(gone.cells()...)
		n.say("explain.eliminate", "Candidates", n.candidates(gone))
	}
}

// whole returns the reasoning and the result of s.
func (n *narrator) whole(s logic.Step) Passage {
	lessons[s.Technique].reason(n, s)
	n.conclude(s, "explain.place")
	return n.passage()
}

// candidates lists m as "5 in A4 and A6; 2 and 3 in B2".
func (n *narrator) candidates(m *marks) string {
	return strings.Join(n.groups(m), n.language.Say("explain.list.semicolon"))
}

// groups names the candidates of m, with an item for each set of cells that are alike.
func (n *narrator) groups(m *marks) []string {
	return each(m.alike(m.cells()), func(alike []sudoku.Cell) string {
		return n.language.Say("explain.list.candidates", "Digits", n.and(digitNames(m[alike[0]])), "Cells", n.and(names(alike)))
	})
}

func (n *narrator) house(h sudoku.House) string { return HouseOf(n.language, n.Rules, h) }

// inTurn lists items whose order matters.
func (n *narrator) inTurn(items []string) string {
	return strings.Join(items, n.language.Say("explain.list.comma"))
}

func (n *narrator) houses(hs []sudoku.House) string { return n.and(each(hs, n.house)) }

func (n *narrator) and(items []string) string { return n.list("explain.list.and", items) }
func (n *narrator) or(items []string) string  { return n.list("explain.list.or", items) }

// nor is the "or" that follows a "not", which other languages word differently.
func (n *narrator) nor(items []string) string { return n.list("explain.list.nor", items) }

func (n *narrator) list(id string, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return n.language.Say(id, "Rest", n.inTurn(items[:last]), "Last", items[last])
}

func names[T fmt.Stringer](items []T) []string { return each(items, T.String) }

func digitNames(ds sudoku.Digits) []string { return strings.Split(ds.String(), "") }
