package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// The delay is judged in requests, which a busy machine does not stretch.
func TestATapIsShownBeforeABacklogOfOldBoardsIsDeleted(t *testing.T) {
	skipIfShort(t)
	g, h := soloTaps(t)
	const typed = 40
	hold := make(chan struct{})
	g.Inject(sandbox.Fault{Routes: boardDeletes, Hold: hold, Times: sandbox.Always}) // So that the boards pile up.
	for range typed / 2 {
		for _, line := range []string{"/sudoku move A3 3", "/sudoku erase A3"} {
			g.breathe()
			h.Run(line)
		}
	}
	g.breathe()
	h.fill()
	g.Heal()
	g.Inject(sandbox.Fault{Routes: slices.Concat(boardDeletes, boardEdits), Delay: 300 * time.Millisecond, Times: sandbox.Always})
	began := time.Now()
	close(hold)

	var boards []sandbox.Message
	g.must(g.Until(func() bool {
		boards = g.general.Messages()
		return gridOf(boards[len(boards)-1]) == g.want
	}))
	t.Logf("the tap reached the channel in %v", time.Since(began))
	if deleted := typed + 1 - len(boards); deleted > 17 { // The one held, and at most two batches.
		t.Errorf("the tap waited for %d old boards to be deleted", deleted)
	}

	hold = make(chan struct{})
	g.Heal()
	g.Inject(sandbox.Fault{Routes: boardDeletes, Hold: hold, Times: 4})
	g.faultsMet() // Four deletions are under way at once.
	close(hold)
	g.shows()
}
