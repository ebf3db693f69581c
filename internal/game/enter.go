package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Move puts a digit in a cell. A blank digit erases it.
type Move struct {
	Cell  sudoku.Cell
	Digit sudoku.Digit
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
	changes, err := a.changes(t)
	if err != nil {
		return err
	}
	if r, found := t.firstClash(changes); found {
		return r
	}
	e := Event{Verb: Erased, Changes: changes}
	if slices.ContainsFunc(changes, Change.places) {
		e.Verb = Placed
	}
	removals := t.player.Removals
	if err := t.permit(changes, a.Confirmed, Proposal{Verb: e.Verb, Moves: e.Moves()}); err != nil {
		return err
	}
	if r, found := t.firstMistake(changes); found {
		t.player.Mistakes++
		t.player.Removals = removals
		return r
	}
	return t.commit(e)
}

// changes returns what the moves would change, or why they change nothing.
func (a Enter) changes(t *turn) (changes []Change, err error) {
	var named [sudoku.NumCells]bool
	idle := Refusal{Reason: NoChange}
	for _, m := range a.Moves {
		if err := t.Admits(m.Cell, sudoku.DigitsOf(m.Digit)); err != nil {
			return nil, err
		}
		q := t.Squares[m.Cell]
		refusal := func(r Reason) Refusal { return Refusal{Reason: r, Cell: m.Cell, Digit: q.Digit, Seat: q.By} }
		switch {
		case t.Givens[m.Cell] != 0:
			return nil, Refusal{Reason: IsGiven, Cell: m.Cell, Digit: t.Givens[m.Cell]}
		case named[m.Cell]:
			return nil, Refusal{Reason: NamedTwice, Cell: m.Cell}
		case q.Digit != m.Digit && q.Digit != 0 && a.Seen != 0 && q.Changed > a.Seen:
			return nil, refusal(Unseen)
		case q.Digit != m.Digit:
			changes = append(changes, Change{m.Cell, q.Writing, q.with(m.Digit, t.seat)})
		case q.Digit == 0:
			idle = refusal(AlreadyEmpty)
		case q.By == t.seat:
			idle = refusal(AlreadyYours)
		default:
			idle = refusal(GotThereFirst)
		}
		named[m.Cell] = true
	}
	if len(changes) == 0 {
		return nil, idle
	}
	return changes, nil
}

// with returns w once a seat has placed a digit in it, or erased one.
func (w Writing) with(d sudoku.Digit, by Seat) Writing {
	w.Digit, w.By = d, by
	if d == 0 {
		w.By = 0
	}
	return w
}

// places reports whether the change puts a new digit in its cell.
func (ch Change) places() bool { return ch.After.Digit != 0 && ch.After.Digit != ch.Before.Digit }

// firstClash finds a digit among changes that clashes, or breaks a clue, on the board that results.
// It names a given where it can, since that clash cannot be argued with.
func (t *turn) firstClash(changes []Change) (r Refusal, found bool) {
	before := t.Board()
	board := before
	for _, ch := range changes {
		board[ch.Cell] = t.Givens[ch.Cell] + ch.After.Digit
	}
	for _, ch := range changes {
		if !ch.places() {
			continue
		}
		if b, broken := t.Rules.BreachAt(board, ch.Cell); !broken {
			continue
		} else if b.Clue != nil {
			return Refusal{Reason: BreaksClue, Cell: ch.Cell, Digit: ch.After.Digit, Breach: new(b), Rules: t.Rules}, true
		}
		for _, p := range t.Rules.Peers(ch.Cell) {
			if board[p] != ch.After.Digit {
				continue
			}
			r, found = Refusal{Reason: ClashEntry, Cell: ch.Cell, Digit: ch.After.Digit, Other: p}, true
			if t.Givens[p] != 0 {
				r.Reason = ClashGiven
				break
			}
			if before[p] != board[p] {
				r.Reason = ClashMoves
			}
		}
		if found {
			break
		}
	}
	return r, found
}

// firstMistake finds a digit among changes that instant checking refuses.
func (t *turn) firstMistake(changes []Change) (Refusal, bool) {
	for _, ch := range changes {
		if t.Checking == Instant && ch.places() && ch.After.Digit != t.Solution[ch.Cell] {
			return Refusal{Reason: Mistake, Cell: ch.Cell, Digit: ch.After.Digit}, true
		}
	}
	return Refusal{}, false
}
