package play

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestTheStockFillsByItselfAndReplacesWhatIsTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Service{stock: newStock(new(atomic.Int32))}
		for r := range s.stock.shelves {
			if r.kind.Size != 4 { // The others only take longer.
				delete(s.stock.shelves, r)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		var maker sync.WaitGroup
		maker.Go(func() { s.Restock(ctx) })
		defer maker.Wait()
		defer cancel()
		time.Sleep(time.Duration(60+3*len(s.stock.shelves)) * time.Second)

		killer := generate.Kind{Size: 4, Variant: "killer"}
		if p, err := s.stock.take(ctx, killer, logic.Easy); err != nil || p.Kind != killer || len(p.Rules.Clues()) == 0 || p.Solution.Filled() != 16 {
			t.Errorf("took a %v with the solution %v (%v)", p.Kind, p.Solution, err)
		}
		synctest.Wait()
		for r, shelf := range s.stock.shelves {
			if len(shelf) != cap(shelf) {
				t.Errorf("the shelf of %v has %d puzzles", r, len(shelf))
			}
		}
	})
}

func TestAFloodOfOrdersIsRefusedButAnEasyClassicNeverWaits(t *testing.T) {
	s := newStock(new(atomic.Int32))
	for range cap(s.rush.admitted) {
		s.rush.admitted <- struct{}{}
	}
	if _, err := s.take(t.Context(), generate.Kind{}, logic.Hard); !errors.Is(err, ErrBusy) {
		t.Errorf("a hard puzzle: got %v, want ErrBusy", err)
	}
	if _, err := s.take(t.Context(), generate.Kind{}, logic.Easy); err != nil {
		t.Errorf("an easy puzzle: %v", err)
	}
}
