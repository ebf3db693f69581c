package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Figure is what to draw for one stage of a step. It says what each thing is
// to the argument, and leaves its looks to the front end.
type Figure struct {
	Board      sudoku.Grid                    // The digits before the step.
	Candidates [sudoku.NumCells]sudoku.Digits // All of them, or none where the step can be seen without.

	Houses     []sudoku.House // Where the pattern lies.
	Covers     []sudoku.House // Where it takes effect.
	Cells      []sudoku.Cell  // The pattern's cells.
	OtherCells []sudoku.Cell  // Cells with another part in it: a pivot, a fin, a chain's ends.
	Crossed    []sudoku.Cell  // Cells where the digit in question cannot go. Only without Candidates.

	// No candidate is in two of these. They are to be drawn even without Candidates.
	On     [sudoku.NumCells]sudoku.Digits // Those that carry the argument, or that a chain makes true.
	Off    [sudoku.NumCells]sudoku.Digits // Those with the opposite part, or that a chain makes false.
	Struck [sudoku.NumCells]sudoku.Digits // Those that the step rules out.

	Placed sudoku.Grid // The digit that the step finds.
	Links  []Link
}

// A Link is an arrow of a chain. An end with several cells is a group.
type Link struct {
	From, To           []sudoku.Cell
	FromDigit, ToDigit sudoku.Digit
	Strong             bool // Strong: if From is false, To is true. Weak: if From is true, To is false.
}

// Figures are the pictures of one step, in the order in which a player uncovers them.
type Figures struct {
	Where Figure // Only the houses or cells to look at.
	Why   Figure // The argument, without its result.
	What  Figure // The argument with what it rules out or places.
}

// Draw returns the figures of s, which must be a step from p.
func Draw(p logic.Position, s logic.Step) Figures {
	why := sketch{Figure: Figure{Board: p.Grid}}
	for c := range sudoku.NumCells {
		why.left[c] = p.Candidates(c)
	}
	if p.NeedsMarks(s) {
		why.Candidates = why.left
	}
	why.step(s)
	why.tidy()

	where := Figure{Board: p.Grid, Candidates: why.Candidates}
	where.Houses, where.Cells = lookAt(&position{grid: p.Grid, left: why.left}, s)
	if s.Technique == logic.NakedSingle {
		where.Candidates = marks{} // The cell's one candidate is the answer.
	}

	what := why
	what.Struck = marksOf(s.Eliminate)
	for _, c := range s.Place {
		what.Placed[c.Cell] = c.Digit
	}
	what.tidy()
	return Figures{Where: where, Why: why.Figure, What: what.Figure}
}

// lookAt returns what the words of a hint's first stage point at: whole houses, and further cells.
func lookAt(p *position, s logic.Step) ([]sudoku.House, []sudoku.Cell) {
	n := newNarrator(locale.English, p)
	lessons[s.Technique].point(n, s)
	cells := sorted(n.marked)
	houses := filter(s.Houses, func(h sudoku.House) bool { return len(without(cellsOf(h), cells...)) == 0 })
	for _, h := range houses {
		cells = without(cells, cellsOf(h)...)
	}
	return houses, cells
}

// A sketch is a figure being made.
type sketch struct {
	Figure
	left marks // The candidates, whether or not the figure shows them.
}

// turnOn adds to On those of digits that are candidates of cells.
func (k *sketch) turnOn(cells []sudoku.Cell, digits ...sudoku.Digit) {
	for _, c := range cells {
		k.On[c] |= k.left[c] & sudoku.DigitsOf(digits...)
	}
}

// turnOff is turnOn for Off.
func (k *sketch) turnOff(cells []sudoku.Cell, digits ...sudoku.Digit) {
	for _, c := range cells {
		k.Off[c] |= k.left[c] & sudoku.DigitsOf(digits...)
	}
}

// tidy leaves each candidate, cell and house with one part to play.
func (k *sketch) tidy() {
	for c := range sudoku.NumCells {
		k.On[c] &^= k.Struck[c]
		k.Off[c] &^= k.Struck[c] | k.On[c]
	}
	k.OtherCells, k.Crossed = sorted(k.OtherCells), sorted(k.Crossed)
	k.Cells = without(sorted(k.Cells), k.OtherCells...)
	k.Covers = filter(k.Covers, func(h sudoku.House) bool { return !slices.Contains(k.Houses, h) })
}
