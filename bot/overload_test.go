package bot_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestAPanicSpoilsOnlyItsOwnInteraction(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	trap := w.runTrapped()
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message
	grid := gridOf(board)
	move := "/sudoku move " + movesFor(solve(t, grid), blanks(grid)[0])
	for _, tc := range []struct{ function, line string }{
		{"(*Service).Pace", move},
		{"(*Service).Today", "/sudoku daily"},
		{"(*Service).update.func1", move}, // In the store's transaction.
	} {
		trap.set(tc.function, func() { panic("trapped in " + tc.function) })
		answer := player.Run(tc.line).Message
		whispers(t, answer, "Something went wrong on my side")
		if strings.Contains(answer.Content, "trapped") || !strings.Contains(w.log.String(), "trapped in "+tc.function) {
			t.Errorf("%s: the panic should be in the log, and only there", tc.function)
		}
	}
	trap.clear()
	w.fillOne(player, board)
}

func TestAMoveIsShedOnlyOnceItIsOld(t *testing.T) {
	t.Parallel()
	const handlers = 512
	w := newStage(t, unhurried)
	trap := w.runTrapped()
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message

	var stuck atomic.Int64
	jam := make(chan struct{})
	release := sync.OnceFunc(func() { close(jam) })
	defer release()
	trap.set("(*Service).Today", func() { stuck.Add(1); <-jam })
	var waiting []*sandbox.Interaction
	for i := range int64(handlers) {
		it, err := w.player("Player 2").Send(sandbox.Slash("/sudoku daily"))
		w.must(err)
		waiting = append(waiting, it)
		if i%32 == 31 { // In batches, so that none runs out of time on its way to the trap.
			pollUntil(t, "the handlers are stuck", func() bool { return stuck.Load() == i+1 })
		}
	}
	grid := gridOf(board)
	shed := player.Run("/sudoku move " + movesFor(solve(t, grid), blanks(grid)[1]))
	if whispers(t, shed.Message, "too busy just now"); shed.Took < 1500*time.Millisecond {
		t.Errorf("the move was refused after %v, with time in hand", shed.Took)
	}

	trap.clear()
	release()
	for _, it := range waiting {
		answer, err := it.Wait()
		w.must(err)
		whispers(t, answer.Message)
	}
	w.fillOne(player, board)
}

func TestASlowSearchIsDeferredAndThenAnswered(t *testing.T) {
	t.Parallel()
	// Its solutions are far too many to count within a search's deadline.
	const sparse = "1........ ...2..... ......3.. .4....... ....5.... .......6. ..7...... .....8... ........9"
	w := newStage(t, unhurried)
	w.runTrapped()
	player := w.player("Player 1")
	board := player.Run("/sudoku new").Message
	search, err := w.player("Player 2").Send(sandbox.Slash("/sudoku solve " + sparse))
	w.must(err)
	w.must(search.WaitFirst())
	w.fillOne(player, board)
	answer, err := search.Wait()
	w.must(err)
	if whispers(t, answer.Message, "This puzzle has more than"); !answer.Deferred {
		t.Error("the answer was not deferred")
	}
}
