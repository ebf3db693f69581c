package logic

import "github.com/sudokubot/sudokubot/sudoku"

// solvableWith asks the solver whether the grid can be completed with c in it.
func (b *board) solvableWith(c Candidate) bool {
	g := b.grid
	g[c.Cell] = c.Digit
	_, solutions, _ := sudoku.Solve(b.ctx, g) // Only the context can fail it, and every caller checks that.
	return solutions != sudoku.NoSolution
}

// search returns a [Search] step for one of cells, which are empty: the one after
// which the techniques up to expert leave the fewest candidates.
func (b *board) search(cells cellSet) (Step, error) {
	var best Candidate
	fewest := b.places.size()
	for _, c := range b.among(cells, sudoku.AllDigits) {
		if !b.unique || !b.solvableWith(c) {
			continue
		}
		after := *b
		after.place(c)
		for s, found := after.easiest(lastExpert, nil); found; s, found = after.easiest(lastExpert, nil) {
			after.apply(s)
		}
		if left := after.places.size(); left < fewest {
			best, fewest = c, left
		}
	}
	switch {
	case b.cancelled():
		return Step{}, b.ctx.Err()
	case !b.unique:
		return Step{}, ErrStuck
	}
	return single(Search, Beyond, best), nil
}
