package play

import (
	"cmp"
	"context"
	crand "crypto/rand"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// NoSuchLevel refuses an order for a level above the hardest of its kind of puzzle.
type NoSuchLevel struct {
	Kind    generate.Kind
	Hardest logic.Level
}

func (NoSuchLevel) Error() string { return "denied: no such level" }

// ordered returns a puzzle for an order, with the server's defaults for what that leaves out.
// Without a level it takes the usual one, or else the server's, as far as the kind goes.
func (s *Service) ordered(ctx context.Context, caller Caller, kind generate.Kind, level, usual logic.Level) (game.Puzzle, error) {
	kind = caller.Settings.KindFor(kind)
	hardest := logic.Level(len(kind.Levels()))
	switch {
	case hardest == 0: // Only another release can have offered it.
		return game.Puzzle{}, ErrOldGame
	case level > hardest:
		return game.Puzzle{}, NoSuchLevel{kind, hardest}
	}
	return s.stock.take(ctx, kind, min(cmp.Or(level, usual, caller.Settings.Level, logic.Easy), hardest))
}

// A stock holds a few puzzles of each kind and level, made ahead of time, so that a new game does not wait for one.
type stock struct {
	shelves map[recipe]chan game.Puzzle
	taken   chan recipe // The shelves that have lost a puzzle.
	rush    *pool       // Makes a puzzle whose shelf is empty.
	moves   *atomic.Int32
}

// A recipe says what puzzle to make.
type recipe struct {
	kind  generate.Kind
	level logic.Level
}

// newStock returns an empty stock, whose making of puzzles gives way to the moves under way.
func newStock(moves *atomic.Int32) stock {
	const shelfSize = 3
	s := stock{shelves: make(map[recipe]chan game.Puzzle), rush: newPool(2, moves), moves: moves}
	for _, size := range generate.Sizes() {
		for _, variant := range generate.Variants() {
			kind := generate.Kind{Size: size, Variant: variant}
			for _, level := range kind.Levels() {
				// An easier classic puzzle is made in less time than a move takes.
				if variant != generate.Classic || level > logic.Medium {
					s.shelves[recipe{kind, level}] = make(chan game.Puzzle, shelfSize)
				}
			}
		}
	}
	s.taken = make(chan recipe, len(s.shelves))
	return s
}

// take returns a puzzle of one of a kind's levels, or [ErrBusy] if none comes soon.
func (s stock) take(ctx context.Context, kind generate.Kind, level logic.Level) (p game.Puzzle, err error) {
	r := recipe{kind.Filled(), level}
	shelf, stocked := s.shelves[r]
	if !stocked {
		return r.make(ctx)
	}
	defer func() {
		select {
		case s.taken <- r:
		default:
		}
	}()
	select {
	case p = <-shelf:
		return p, nil
	default:
	}
	err = s.rush.do(ctx, func(ctx context.Context) (err error) {
		p, err = r.make(ctx)
		return err
	})
	return p, ifLate(err, ErrBusy)
}

// Restock keeps the stock of puzzles full until ctx ends, one puzzle at a time. It replaces one that
// is taken at once, and otherwise makes one a second for the emptiest shelf, but none in its first
// minute, so that a start is quick.
func (s *Service) Restock(ctx context.Context) {
	stock, tick := s.stock, time.After(time.Minute)
	for {
		var next recipe
		select {
		case <-ctx.Done():
			return
		case next = <-stock.taken:
		case <-tick:
			tick = time.After(time.Second)
			for r, shelf := range stock.shelves {
				if next == (recipe{}) || len(shelf) < len(stock.shelves[next]) {
					next = r
				}
			}
		}
		if shelf := stock.shelves[next]; len(shelf) < cap(shelf) {
			if p, err := next.make(pausing(ctx, stock.moves)); err == nil {
				shelf <- p
			}
		}
	}
}

func (r recipe) make(ctx context.Context) (p game.Puzzle, err error) {
	var seed [32]byte
	crand.Read(seed[:]) // So that no daily can be foretold from the source, or from other puzzles.
	p.Kind, p.Level = r.kind, r.level
	p.Rules, p.Givens, err = r.kind.Puzzle(ctx, rand.New(rand.NewChaCha8(seed)), r.level, generate.Rotate)
	if err == nil {
		p.Solution, _, err = p.Rules.Solve(ctx, p.Givens)
	}
	return p, err
}
