package logic

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	// ErrStuck means that the techniques ran out before they reached a digit.
	ErrStuck = errors.New("no known technique leads to a digit")
	// ErrFilled means that the cell asked about, or the whole grid, is already filled.
	ErrFilled = errors.New("nothing is left to fill there")
)

// Next returns the step that a person would find easiest in p: any single before
// anything else, and a [Search] step where the techniques run out. The same
// position always gets the same step.
//
// It fails with [ErrNoSolution] if an entry is wrong or a true digit is ruled out,
// with [ErrFilled] if the grid is full, with [ErrStuck] if the grid has several
// solutions and no technique applies, or with the context's error.
func (p Position) Next(ctx context.Context) (Step, error) {
	turn, err := p.NextTurn(ctx, AnyCell, [sudoku.NumCells]sudoku.Digits{})
	return turn.Step, err
}

// AnyCell asks [Position.NextTurn] about whichever cell is easiest.
const AnyCell = sudoku.NumCells

// NextTurn returns the first step of a short way to the digit of c, or for [AnyCell] the step of
// [Position.Next]. It may concern other cells. If no way is found, it is a [Search] step for c.
//
// It does not teach what the player's pencil marks already show: an elimination whose
// cells all have marks, none of them a digit that it removes, is taken silently.
// The turn's position is p after those, and its step holds there. Marks prove
// nothing, so a partial or wrong one can skip a lesson, but never make a step wrong.
//
// It fails as Next does, with [ErrFilled] if c is filled, or if c is off the grid.
func (p Position) NextTurn(ctx context.Context, c sudoku.Cell, marks [sudoku.NumCells]sudoku.Digits) (Turn, error) {
	goal, next := only(c), func(b *board) (Step, error) { return b.teachAt(c) }
	if c == AnyCell {
		goal, next = everywhere, func(b *board) (Step, error) { return b.teach(true) }
	}
	b, err := p.boardFor(ctx, goal)
	if err != nil {
		return Turn{}, err
	}
	stillThere := func(c Candidate) bool { return marks[c.Cell] == 0 || marks[c.Cell].Has(c.Digit) }
	for {
		s, err := next(b)
		if err != nil || len(s.Place) > 0 || slices.ContainsFunc(s.Eliminate, stillThere) {
			return Turn{p, s}, err
		}
		p = p.Apply(s)
		b.apply(s)
	}
}

// teachAt returns the first step of a short way to the digit of c, which is empty.
func (b *board) teachAt(c sudoku.Cell) (Step, error) {
	way := b.wayTo(only(c))
	if way == nil {
		if !b.rules.IsPlain() { // Harder steps may yet lead there.
			if s, found := b.easiest(Beyond, nil); found {
				return b.withBlockers(s), b.ctx.Err()
			}
		}
		return b.search(only(c))
	}
	first := way[0]
	if first.Technique.IsSingle() {
		return first, nil
	}
	// The way keeps only the eliminations that c needs. Find the whole step.
	needed := b.removals(&first).and(b.places)
	whole, found := b.easiest(first.Rating, func(s Step) bool {
		return slices.Equal(s.Place, first.Place) && b.removals(&s).and(needed) != (candidateSet{})
	})
	if !found || b.cancelled() {
		return b.teach(true)
	}
	return whole, nil
}

// A Hint is the reasoning that leads to one digit. Its steps start from the
// grid's plain candidates and rest on nothing but each other. The same grid
// always gets the same hint.
type Hint struct {
	Steps []Step // The last places Digit in Cell.
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

// NextHint returns the easiest way to a digit of g: a single if there is one,
// and otherwise just the eliminations that a digit depends on. Every digit of g
// counts as a given. It fails with [ErrFilled], with [ErrStuck], or as [Explain] does.
func NextHint(ctx context.Context, g sudoku.Grid) (Hint, error) {
	return NewPosition(g).hint(ctx, everywhere)
}

// HintAt returns the shortest way that it can find to the digit of c, which may
// fill other cells first. It fails as [NextHint] does, or if c is off the grid.
func HintAt(ctx context.Context, g sudoku.Grid, c sudoku.Cell) (Hint, error) {
	return NewPosition(g).hint(ctx, only(c))
}

// Ratings that divide the syllabus for hints.
const (
	lastDirect Rating = 25 // Every step up to here places a digit.
	lastPlain  Rating = 30 // Intersections and naked pairs, which make a fair short cut at any level.
	lastExpert Rating = 49
)

func (p Position) hint(ctx context.Context, goal cellSet) (Hint, error) {
	b, err := p.boardFor(ctx, goal)
	if err != nil {
		return Hint{}, err
	}
	way := b.wayTo(goal)
	if way == nil || b.cancelled() {
		return Hint{}, cmp.Or(ctx.Err(), ErrStuck)
	}
	result := way[len(way)-1].Place[0]
	return Hint{Steps: way, Cell: result.Cell, Digit: result.Digit}, nil
}

// boardFor returns p as a board on which to look for a digit in goal.
func (p *Position) boardFor(ctx context.Context, goal cellSet) (*board, error) {
	b, err := p.board(ctx)
	switch {
	case err != nil:
		return nil, err
	case !goal.meets(setOf(p.Rules.Cells()...)):
		return nil, errors.New("that cell is off the grid")
	case !b.open.meets(goal):
		return nil, ErrFilled
	case !b.sized(0, 0).empty():
		return nil, ErrNoSolution
	}
	return b, nil
}

// wayTo returns a short series of steps that fills a cell of goal, or nil if it finds none.
func (b *board) wayTo(goal cellSet) []Step {
	// The first pass takes the easiest step at each turn, which shows how hard the
	// way must be. The second looks for a shorter way that is no harder.
	r, limit := route{start: b, goal: goal}, Beyond
	if !b.rules.IsPlain() {
		limit = byTrial // Suppositions take too long to make many of.
	}
	r.search(func(b *board) []Step {
		if steps := b.singles(); steps != nil {
			return steps
		}
		if s, found := b.easiest(limit, nil); found {
			return []Step{s}
		}
		return nil
	})
	if len(r.best) > 1 {
		hardest := slices.MaxFunc(r.best, func(s, t Step) int { return cmp.Compare(s.Rating, t.Rating) }).Rating
		if hardest > lastExpert {
			return r.best // The syllabus has too many master steps to weigh them all in good time.
		}
		r.search(func(b *board) []Step {
			if steps := b.every(lastPlain, anyTechnique); hardest <= lastPlain || len(steps) > 0 && len(steps[0].Place) > 0 {
				return steps
			}
			return b.every(hardest, anyTechnique)
		})
	}
	return r.best
}

// teach returns the easiest step on b, which has an empty cell. Unless singlesFirst is set, a direct step that
// the scale rates below the naked single comes before it.
func (b *board) teach(singlesFirst bool) (Step, error) {
	if !b.sized(0, 0).empty() { // With several solutions, this is the first sign that all were ruled out.
		return Step{}, ErrNoSolution
	}
	s, found := b.easiestUpTo(Beyond, singlesFirst)
	switch {
	case b.cancelled():
		return Step{}, b.ctx.Err()
	case !found:
		return b.search(b.open)
	}
	return b.withBlockers(s), nil
}

// easiestUpTo returns the easiest step that is rated up to limit, or with singlesFirst the plainest single if there is one.
func (b *board) easiestUpTo(limit Rating, singlesFirst bool) (Step, bool) {
	if singlesFirst {
		if singles := b.singles(); singles != nil {
			return b.plainest(singles), true
		}
	}
	return b.easiest(limit, nil)
}

// search returns a [Search] step for one of cells, which are empty: the one after
// which the quick techniques leave the fewest candidates.
func (b *board) search(cells cellSet) (Step, error) {
	if !b.unique {
		return Step{}, cmp.Or(b.ctx.Err(), ErrStuck)
	}
	solution, _, err := b.rules.Solve(b.ctx, b.grid)
	if err != nil {
		return Step{}, err
	}
	var best Candidate
	fewest, limit := b.places.size(), lastExpert
	if b.demands != nil {
		limit = byMarks
	}
	for c := range cells.all() {
		after := *b
		after.place(Candidate{c, solution[c]})
		for s, found := after.easiest(limit, nil); found && !b.cancelled(); s, found = after.easiest(limit, nil) {
			after.apply(s)
		}
		if left := after.places.size(); left < fewest {
			best, fewest = Candidate{c, solution[c]}, left
		}
	}
	return Step{Technique: Search, Rating: Beyond, Digits: []sudoku.Digit{best.Digit}, Place: []Candidate{best}}, b.ctx.Err()
}
