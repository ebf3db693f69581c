package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A Flaw says why a pasted grid is no puzzle, and how a typo in it might be mended.
type Flaw struct {
	Rules     sudoku.Rules
	Grid      sudoku.Grid
	Solutions sudoku.Solutions
	// Unread says that the puzzle may have rules that could not be read: drawings, words or an unknown key.
	Unread bool
	// Searched says that the rest have been looked for, which is done only for a bare classic grid.
	Searched bool
	// Fixes each leave exactly one solution. They remove a given from a grid with
	// no solution, or add one to a grid with several.
	Fixes []game.Move
	// Leads are such changes that leave several solutions.
	Leads []game.Move
	// Offers are the few changes with which a game may be started.
	Offers []game.Move
}

func (*Flaw) Error() string { return "the puzzle does not have exactly one solution" }

// ErrTooHard refuses a variant that was not solved in time, and that stores no solution.
const ErrTooHard Denial = "too_hard"

// DesignOf returns the rules and the credit of a pasted puzzle, as they were read.
func DesignOf(saved sudoku.SavedGame) game.Design {
	return game.Design{Rules: saved.Rules, Title: saved.Title, Setter: saved.Setter, Ruleset: saved.Ruleset}
}

// Puzzle returns a pasted puzzle with the rules and the solution that it is played by, or a [*Flaw]. It has no level.
func (s *Service) Puzzle(ctx context.Context, saved sudoku.SavedGame) (p game.Puzzle, err error) {
	p = game.Puzzle{Design: DesignOf(saved), Givens: saved.Givens, Pasted: true}
	if saved.Rules == (sudoku.Rules{}) && saved.Ruleset+saved.Unread == "" && saved.Solution == (sudoku.Grid{}) {
		p.Solution, err = s.solveClassic(ctx, saved.Givens)
		return p, err
	}
	var d sudoku.Decision
	err = s.decisions.do(ctx, func(ctx context.Context) (err error) {
		d, err = saved.Decide(ctx)
		return err
	})
	p.Rules, p.Solution, p.BySetter = d.Rules, d.Solution, d.BySetter
	if err == nil && d.Solutions != sudoku.OneSolution {
		err = &Flaw{Rules: d.Rules, Grid: saved.Givens, Solutions: d.Solutions, Unread: d.Incomplete || saved.Ruleset != ""}
	}
	return p, ifLate(err, ErrTooHard)
}

// unpack returns the position that a paste names, and its [Service.Puzzle].
func (s *Service) unpack(ctx context.Context, paste game.Paste) (saved sudoku.SavedGame, p game.Puzzle, err error) {
	if saved, err = s.Kept(ctx, paste); err == nil {
		p, err = s.Puzzle(ctx, saved)
	}
	return saved, p, err
}

// RulesOf returns the puzzle of the game with an ID or, for zero, a pasted one, even if that has a flaw.
func (s *Service) RulesOf(ctx context.Context, caller Caller, id game.ID, paste game.Paste) (game.Puzzle, error) {
	if id != 0 {
		g, err := s.Game(ctx, caller, id)
		return g.Puzzle, err
	}
	_, p, err := s.unpack(ctx, paste)
	if errors.As(err, new(*Flaw)) {
		err = nil
	}
	return p, err
}

// solveClassic returns a classic grid's only solution, or a [*Flaw].
func (s *Service) solveClassic(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	solution, n, err := sudoku.Solve(ctx, g)
	if err != nil || n == sudoku.OneSolution {
		return solution, err
	}
	flaw := &Flaw{Grid: g, Solutions: n, Searched: true}
	if err := s.typos.do(ctx, flaw.findFixes); err != nil {
		return solution, err
	}
	return solution, flaw
}

// findFixes tries every change of one cell.
func (f *Flaw) findFixes(ctx context.Context) error {
	var tries []game.Move
	for c := range sudoku.NumCells {
		if f.Solutions == sudoku.ManySolutions {
			for d := range f.Grid.Candidates(c).All() {
				tries = append(tries, game.Move{Cell: c, Digit: d})
			}
		} else if f.Grid[c] != 0 {
			tries = append(tries, game.Move{Cell: c})
		}
	}
	for _, m := range tries {
		g := f.Grid
		g[m.Cell] = m.Digit
		switch _, n, err := sudoku.Solve(ctx, g); {
		case err != nil:
			return err
		case n == sudoku.OneSolution:
			f.Fixes = append(f.Fixes, m)
		case n == sudoku.ManySolutions:
			f.Leads = append(f.Leads, m)
		}
	}
	if f.Solutions == sudoku.NoSolution {
		return f.chooseOffers(ctx)
	}
	f.rankAdditions()
	f.Offers = f.Fixes[:min(len(f.Fixes), maxOffers)]
	return nil
}

// maxOffers is how many ways to mend a grid are offered.
const maxOffers = 3

// chooseOffers picks the offers for a grid with no solution. Removing any given but the typo
// keeps the typo, so there are offers only if every given that may be the typo can have one.
func (f *Flaw) chooseOffers(ctx context.Context) error {
	for _, suspect := range f.suspects() {
		if slices.Contains(f.Fixes, suspect) {
			f.Offers = append(f.Offers, suspect)
			continue
		}
		corrections, err := f.corrections(ctx, suspect.Cell)
		if len(corrections) == 0 {
			f.Offers = nil
			return err
		}
		f.Offers = append(f.Offers, corrections...)
	}
	if len(f.Offers) > maxOffers {
		f.Offers = nil
	}
	return nil
}

// suspects returns the removals of the givens that may be the typo.
// In a grid that is symmetric but for one given, it is that one.
func (f *Flaw) suspects() []game.Move {
	all := slices.Concat(f.Fixes, f.Leads)
	var unmatched []game.Move
	for c := range sudoku.NumCells {
		if f.Grid[c] != 0 && f.Grid[sudoku.NumCells-1-c] == 0 {
			unmatched = append(unmatched, game.Move{Cell: c})
		}
	}
	if len(unmatched) == 1 && slices.Contains(all, unmatched[0]) {
		return unmatched
	}
	return all
}

// corrections returns the other digits for a given with which the grid has exactly one solution.
func (f *Flaw) corrections(ctx context.Context, c sudoku.Cell) (moves []game.Move, err error) {
	g := f.Grid
	for d := range sudoku.AllDigits.All() {
		g[c] = d
		_, n, err := sudoku.Solve(ctx, g)
		if err != nil {
			return nil, err
		}
		if n == sudoku.OneSolution {
			moves = append(moves, game.Move{Cell: c, Digit: d})
		}
	}
	return moves, nil
}

// rankAdditions puts first the cells that face a given across the centre, since
// most puzzles are symmetric, and keeps one lead where there is no fix.
func (f *Flaw) rankAdditions() {
	facing := func(m game.Move) sudoku.Digit { return min(1, f.Grid[sudoku.NumCells-1-m.Cell]) }
	for _, moves := range [][]game.Move{f.Fixes, f.Leads} {
		slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(facing(b), facing(a)) })
	}
	leads := f.Leads
	f.Leads = nil
	for i := 1; i < len(leads) && len(f.Fixes)+len(f.Leads) == 0; i++ {
		if leads[i].Cell == leads[i-1].Cell { // A cell that can hold two digits needs a given.
			f.Leads = leads[i-1 : i]
		}
	}
}
