package general

import (
	"context"
	"math"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// A Solver holds one problem and the state of its search.
type Solver struct {
	board
	agenda
	scores

	// Arrays by cell have room for all that a bitSet holds, which saves checks of their bounds.
	size        int
	peers       [128]bitSet
	housesOf    [128]uint64
	houseCells  [64]bitSet
	houseCount  int
	usual       bool     // Whether the board is 9 by 9 with the usual boxes.
	cliques     []bitSet // Sets of three or more cells that are all peers.
	links       [81][]link
	relations   map[[10]uint16]*[2][512]uint16 // The tables that the links of one relation share.
	paired      bitSet                         // The cells that have links.
	cages       []equation
	constraints []entry
	given       int // How many of the constraints are the problem's own. The rest are derived.
	queues      []queue

	live    []uint64 // A bit for each step of each sequence that can still be taken.
	stack   []uint64 // Earlier values of live.
	culprit bitSet   // The cells of the rule that failed last.

	// Room for the constraints to work in.
	spans [81]span
	nodes []node
	moves []move

	guesses, maxGuesses int
	work                int // Since the context was checked. A guess or a plain constraint's narrowing counts for 1.
	found, limit        int
	solution            [81]uint8
	err                 error
}

// An entry is a constraint, and a record of its use.
type entry struct {
	constraint
	cells        bitSet
	calls, gains int
}

const (
	firstGuesses = 12   // Most puzzles need no more, and so are solved sooner than more sums could be derived.
	checkEvery   = 2000 // So much work takes about a millisecond.
)

// Search counts the solutions, up to a limit of at least 1, and returns one of them. After it, s must not be used.
// If ctx ends first it returns the context's error, and the number found so far.
func (s *Solver) Search(ctx context.Context, limit int) (solution [81]uint8, found int, err error) {
	defer solvers.Put(s)
	if err := pause.Check(ctx); err != nil {
		return solution, 0, err
	}
	s.limit, s.given = limit, len(s.constraints)
	if !s.finishes(ctx, firstGuesses) {
		s.derive()
		s.finishes(ctx, math.MaxInt)
	}
	return s.solution, s.found, s.err
}

// finishes searches from the start, and reports whether it came to an end within so many guesses.
func (s *Solver) finishes(ctx context.Context, guesses int) bool {
	s.found, s.maxGuesses = 0, guesses
	if !s.propagate() {
		return true
	}
	start := s.save()
	defer s.restore(&start)
	return s.search(ctx) || s.found == s.limit || s.err != nil
}

// search counts the solutions of a propagated board, and reports whether it went through all of them.
func (s *Solver) search(ctx context.Context) bool {
	for !s.open.empty() {
		if s.work++; s.work > checkEvery {
			s.work, s.err = 0, pause.Check(ctx)
			s.dropIdle()
		}
		if s.guesses++; s.guesses > s.maxGuesses || s.err != nil {
			return false
		}
		c, d := s.choose()
		before := s.save()
		s.keep(c, 1<<d)
		if !s.propagate() {
			s.blame(c, &before.board)
		} else if !s.search(ctx) {
			return false
		}
		s.restore(&before)
		s.keep(c, ^(1 << d))
		if !s.propagate() {
			s.blame(c, &before.board)
			return true
		}
	}
	if s.found++; s.found == 1 {
		for c := range s.solution {
			s.solution[c] = uint8(max(highest(s.digits[c]), 0))
		}
	}
	return s.found < s.limit
}

// A snapshot is a point that the search can go back to, once.
type snapshot struct {
	board
	height int // Of the stack.
}

func (s *Solver) save() snapshot {
	s.stack = append(s.stack, s.live...)
	return snapshot{s.board, len(s.stack) - len(s.live)}
}

func (s *Solver) restore(to *snapshot) {
	copy(s.live, s.stack[to.height:])
	s.board, s.stack = to.board, s.stack[:to.height]
}

// dropIdle drops the derived constraints that have lately been run often for little gain.
func (s *Solver) dropIdle() {
	for i := s.given; i < len(s.constraints); i++ {
		e := &s.constraints[i]
		if e.calls < 200 {
			continue
		}
		if e.gains*12 < e.calls {
			for c := range e.cells.all {
				s.queues[i/64].watching[c] &^= 1 << (i % 64)
			}
		}
		e.calls, e.gains = e.calls/2, e.gains/2
	}
}
