package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// undoDepth is how many actions each seat can take back.
const undoDepth = 30

// A Move puts a digit in a cell. A blank digit erases it.
type Move struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

// A Change is what undo needs to take back one action.
type Change struct {
	Revision int
	Before   []Written
}

// Written is the writing in one cell.
type Written struct {
	Cell sudoku.Cell
	Writing
}

// Enter places or erases digits.
type Enter struct {
	Moves []Move
	// Seen, unless zero, is the revision that the player was looking at.
	// A digit placed since then is never overwritten.
	Seen int
	// Confirmed lets the moves replace other players' digits.
	Confirmed bool
}

func (a Enter) apply(t *turn) error {
	var (
		named  [sudoku.NumCells]bool
		writes []Written
		idle   error = Refusal{Reason: NoChange}
		theirs error
	)
	for _, m := range a.Moves {
		if err := t.claim(&named, m.Cell); err != nil {
			return err
		}
		q := t.Squares[m.Cell]
		about := func(r Reason) error { return Refusal{Reason: r, Cell: m.Cell, Digit: q.Digit, Seat: q.By} }
		switch {
		case q.Digit != m.Digit:
			if q.Digit != 0 && a.Seen != 0 && q.Changed > a.Seen {
				return about(Unseen)
			}
			if q.Digit != 0 && q.By != t.seat && !a.Confirmed && theirs == nil {
				theirs = about(Theirs)
			}
			w := Writing{Digit: m.Digit, Notes: q.Notes}
			if m.Digit != 0 {
				w.By = t.seat
			}
			writes = append(writes, Written{m.Cell, w})
		case q.Digit == 0:
			idle = about(AlreadyEmpty)
		case q.By == t.seat:
			idle = about(AlreadyYours)
		default:
			idle = about(GotThereFirst)
		}
	}
	if len(writes) == 0 {
		return idle
	}
	if err := t.clash(writes); err != nil {
		return err
	}
	if theirs != nil {
		return theirs
	}
	verb := Erased
	for _, w := range writes {
		if w.Digit == 0 {
			continue
		}
		if t.Checking == Instant && w.Digit != t.Solution[w.Cell] {
			t.player.Mistakes++
			return Refusal{Reason: Mistake, Cell: w.Cell, Digit: w.Digit}
		}
		verb = Placed
	}
	t.act(verb, writes)
	return nil
}

// claim refuses a cell that is a given or that the action has named before.
func (t *turn) claim(named *[sudoku.NumCells]bool, c sudoku.Cell) error {
	if t.Givens[c] != 0 {
		return Refusal{Reason: IsGiven, Cell: c, Digit: t.Givens[c]}
	}
	if named[c] {
		return Refusal{Reason: NamedTwice, Cell: c}
	}
	named[c] = true
	return nil
}

// clash refuses writes that would leave a clash on the board that results.
// It names a given where it can, since that clash cannot be argued with.
func (t *turn) clash(writes []Written) error {
	before := t.Board()
	board := before
	for _, w := range writes {
		board[w.Cell] = w.Digit
	}
	for _, w := range writes {
		var found error
		for _, p := range w.Cell.Peers() {
			if w.Digit == 0 || board[p] != w.Digit {
				continue
			}
			r := Refusal{Reason: ClashEntry, Cell: w.Cell, Digit: w.Digit, Other: p}
			if t.Givens[p] != 0 {
				r.Reason = ClashGiven
				return r
			}
			if before[p] != board[p] {
				r.Reason = ClashMoves
			}
			found = r
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// act makes writes as one action that the player can take back.
func (t *turn) act(verb Verb, writes []Written) {
	change := Change{Revision: t.Revision + 1}
	for i, w := range writes {
		change.Before = append(change.Before, Written{w.Cell, t.Squares[w.Cell].Writing})
		writes[i].Origin = change.Revision
	}
	t.player.Undo = appendBounded(t.player.Undo, change, undoDepth)
	t.record(verb, t.write(writes))
}

// write is the one place where cells change. It returns writes as moves.
func (t *turn) write(writes []Written) []Move {
	moves := make([]Move, len(writes))
	for i, w := range writes {
		q := &t.Squares[w.Cell]
		if q.Digit != w.Digit {
			q.Changed = t.Revision + 1
		}
		q.Writing = w.Writing
		if q.Digit == t.Solution[w.Cell] && !q.Found {
			q.Found = true
			if !q.Hinted && !t.player.SawSolution {
				q.Finder = t.seat
			}
		}
		moves[i] = Move{w.Cell, w.Digit}
	}
	return moves
}

// Undo takes back the player's last action, leaving the cells that others have since changed.
type Undo struct{}

func (Undo) apply(t *turn) error {
	n := len(t.player.Undo)
	if n == 0 {
		return Refusal{Reason: NothingToUndo}
	}
	last := t.player.Undo[n-1]
	t.player.Undo = t.player.Undo[:n-1]
	writes := slices.DeleteFunc(slices.Clone(last.Before), func(w Written) bool {
		return t.Squares[w.Cell].Origin != last.Revision
	})
	if len(writes) == 0 {
		return Refusal{Reason: Overtaken}
	}
	if err := t.clash(writes); err != nil {
		return err
	}
	t.record(Undid, t.write(writes))
	return nil
}

// MovesOf returns the moves that place each digit of g.
func MovesOf(g sudoku.Grid) (moves []Move) {
	for c := range sudoku.NumCells {
		if g[c] != 0 {
			moves = append(moves, Move{c, g[c]})
		}
	}
	return moves
}
