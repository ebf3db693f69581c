package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Figures are the pictures of one step, in the order in which a player uncovers them.
type Figures struct {
	Where render.Figure // Only the houses or cells to look at.
	Why   render.Figure // The argument, without its result.
	What  render.Figure // The argument with what it rules out or places.
}

// Draw returns the figures of s, which must be a step from p. Their Entries hold
// the whole grid, and their Candidates are empty where the step can be seen without.
func Draw(p logic.Position, s logic.Step) Figures {
	why := sketch{render.Figure{Rules: p.Rules, Givens: p.Givens, Entries: p.Grid, Houses: s.Houses, Cells: s.Cells}, newPosition(p)}
	if p.NeedsMarks(s) {
		why.Candidates = why.position.left
	}
	lessons[s.Technique].draw(&why, s)
	why.tidy()

	where := render.Figure{Rules: p.Rules, Givens: p.Givens, Entries: p.Grid, Candidates: why.Candidates}
	where.Houses, where.Cells = lookAt(p, s)
	if s.Technique == logic.NakedSingle {
		where.Candidates = marks{} // The cell's one candidate is the answer.
	}

	what := why
	what.Struck = *marksOf(s.Eliminate)
	for _, c := range s.Place {
		what.Placed[c.Cell] = c.Digit
	}
	what.tidy()
	return Figures{Where: where, Why: why.Figure, What: what.Figure}
}

// lookAt returns what the words of a hint's first stage point at: whole houses, and further cells.
func lookAt(p logic.Position, s logic.Step) ([]sudoku.House, []sudoku.Cell) {
	n := newNarrator(English, p)
	lessons[s.Technique].point(n, s)
	cells := sorted(n.marked)
	houses := filter(s.Houses, func(h sudoku.House) bool { return len(without(n.cellsOf(h), cells...)) == 0 })
	return houses, without(cells, n.cellsOf(houses...)...)
}

// A sketch is a figure being made.
type sketch struct {
	render.Figure
	position *position // It has the candidates, whether or not the figure shows them.
}

// turnOn adds to On those of digits that are candidates of cells.
func (k *sketch) turnOn(cells []sudoku.Cell, digits ...sudoku.Digit) {
	for _, c := range cells {
		k.On[c] |= k.position.left[c] & sudoku.DigitsOf(digits...)
	}
}

// turnOff is turnOn for Off.
func (k *sketch) turnOff(cells []sudoku.Cell, digits ...sudoku.Digit) {
	for _, c := range cells {
		k.Off[c] |= k.position.left[c] & sudoku.DigitsOf(digits...)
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
