// Package scan reads a sudoku from a screenshot or a photo, in pure Go.
//
// It finds the grid wherever it is in the picture and whichever way up, reads
// the large digits and the pencil marks. Where it doubts a digit, it prefers
// the reading that can be solved, and reports the cell. A digit that it reads
// clearly is never changed, even if it is a mistake.
//
// Its functions are safe for concurrent use, and each call uses one core.
package scan

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/lattice"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/pencil"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// The reasons why a picture is not read. Test for them with [errors.Is].
var (
	ErrNotPicture = errors.New("not a PNG, JPEG, WebP or GIF picture")
	ErrHEIC       = errors.New("a HEIC or AVIF picture cannot be read; save it as a JPEG, or take a screenshot of it")
	ErrDamaged    = errors.New("the picture is cut off or damaged; save or send it again")
	ErrTooLarge   = errors.New("the picture is too large; crop it or scale it down")
	ErrNoGrid     = errors.New("no sudoku in the picture; the whole 9 by 9 grid must be in view")
	ErrUnclear    = errors.New("the grid's digits are too unclear to read; try a sharper or closer picture")
)

// A Reading is what a picture shows.
type Reading struct {
	// Digits holds every large digit. A player's mistakes are kept, so digits may clash.
	Digits sudoku.Grid
	// Givens holds those of Digits that the puzzle started with. It equals
	// Digits unless the entries look different from the givens.
	Givens sudoku.Grid
	// Doubtful marks the cells, filled or blank, that a person should check.
	Doubtful [sudoku.NumCells]bool
	// Marks holds the pencil marks of the blank cells.
	Marks [sudoku.NumCells]sudoku.Digits
	// SkippedMarks reports pencil marks that are not in Marks, since they are
	// too small or handwritten.
	SkippedMarks bool
	// OtherGrid reports that a finished grid, such as the puzzle's answer, was passed over for this one.
	OtherGrid bool
}

// DoubtfulCells lists the doubtful cells in reading order.
func (r Reading) DoubtfulCells() []sudoku.Cell {
	var cells []sudoku.Cell
	for c := range sudoku.NumCells {
		if r.Doubtful[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// SavedGame returns the givens, the entries and the marks.
func (r Reading) SavedGame() sudoku.SavedGame {
	for c, d := range r.Givens {
		if d != 0 {
			r.Digits[c] = 0
		}
	}
	return sudoku.SavedGame{Givens: r.Givens, Entries: r.Digits, Marks: r.Marks}
}

// Read reads the sudoku in a PNG, JPEG, WebP or GIF file. It fails with one of
// this package's errors, with an error of r, or with that of ctx.
func Read(ctx context.Context, r io.Reader) (Reading, error) {
	m, err := decode(ctx, r)
	if err != nil {
		return Reading{}, err
	}
	return ReadImage(ctx, m)
}

// ReadImage is like [Read], for a picture that is decoded already. Of several
// grids, it tries the largest first, but prefers an unfinished one to a finished one.
func ReadImage(ctx context.Context, m image.Image) (Reading, error) {
	b := bestBoard(ctx, raster.NewPyramid(m))
	if b == nil {
		return Reading{}, cmp.Or(ctx.Err(), ErrNoGrid)
	}
	b, otherGrid := preferUnfinished(ctx, b)
	if !b.isLegible() {
		return Reading{}, cmp.Or(ctx.Err(), ErrUnclear)
	}
	r := choose(ctx, &b.odds)
	looks, others := bySize(b.looks(r.Digits), b.markHeight/b.zoom)
	for _, l := range others {
		r.Digits[l.cell], r.Doubtful[l.cell] = 0, true
	}
	r.Givens = findGivens(ctx, r.Digits, looks)
	r.Marks, r.SkippedMarks = pencil.Read(b.picture, &b.grid, r.Digits, b.ink(), b.isScreenshot())
	for c, marks := range r.Marks {
		r.Doubtful[c] = r.Doubtful[c] && marks.Len() < 2 // One mark may yet be a digit.
	}
	r.OtherGrid = otherGrid
	if ctx.Err() != nil {
		return Reading{}, ctx.Err()
	}
	return r, nil
}

// sudokus reads the grids of a search, and yields those that may be sudokus.
func sudokus(picture raster.Pyramid, search iter.Seq2[lattice.Grid, bool]) iter.Seq[*board] {
	const maxGrids = 6 // Reading a grid is the slow step.
	return func(yield func(*board) bool) {
		var tried []lattice.Grid
		for grid, lined := range search {
			if slices.ContainsFunc(tried, grid.Matches) {
				continue
			}
			tried = append(tried, grid)
			b := readBoard(picture, grid)
			if (lined && b.isSudoku() || b.isConvincing()) && !yield(b) || len(tried) == maxGrids {
				return
			}
		}
	}
}

// bestBoard returns the sudoku in the picture that has the fewest faults, or nil.
func bestBoard(ctx context.Context, picture raster.Pyramid) (best *board) {
	const fewFaults = 3 // With more, discs or print may have been taken for lines, so the second search runs too.
	for _, search := range [...]iter.Seq2[lattice.Grid, bool]{lattice.Find(ctx, picture), lattice.FindByDigits(ctx, picture)} {
		for b := range sudokus(picture, search) {
			if best == nil || b.faults() < best.faults() {
				best = b
			}
			if b.isConvincing() {
				break
			}
		}
		if best != nil && best.isConvincing() && best.faults() <= fewFaults {
			break
		}
	}
	return best
}

// preferUnfinished looks for a second grid beside b, as of a puzzle beside its
// answer. If just one of the two is unfinished, it returns that one, and true.
func preferUnfinished(ctx context.Context, b *board) (_ *board, otherGrid bool) {
	for other := range sudokus(b.picture, lattice.FindBeside(ctx, b.picture, &b.grid)) {
		switch {
		case !other.isConvincing() || other.isFinished() == b.isFinished():
		case other.isFinished():
			return b, true
		default:
			return other, true
		}
	}
	return b, false
}
