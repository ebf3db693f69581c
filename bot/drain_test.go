package bot_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// terminateInMidMove sends SIGTERM while a move's answer is held up on its way, and returns the board after that move.
func (w *world) terminateInMidMove(p *process, hold <-chan struct{}) sudoku.Grid {
	player := w.player("Player 1")
	board := gridOf(player.Run("/sudoku new").Message)
	solution, cell := solve(w.t, board), blanks(board)[0]
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.Callback}, Hold: hold})
	_, err := player.Send(sandbox.Slash("/sudoku move " + movesFor(solution, cell)))
	w.must(err)
	w.faultsMet()
	p.Terminate()
	p.Await("finishing what is under way")
	board[cell] = solution[cell]
	return board
}

func TestSIGTERMLetsWorkUnderWayFinish(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"gateway", "HTTP"} {
		t.Run(mode, func(t *testing.T) {
			w := newStage(t, unhurried)
			var p *process
			if mode == "HTTP" {
				p, _ = w.spawnOverHTTP()
			} else {
				p = w.spawn()
			}
			release := make(chan struct{})
			want := w.terminateInMidMove(p, release)
			close(release)
			w.must(p.Wait())
			if left := w.general.Messages(); len(left) != 1 || gridOf(left[0]) != want {
				t.Errorf("want the new board alone, but there is:\n%s", sandboxtest.Transcript(left))
			}
		})
	}
}

func TestWhatTheDrainCannotFinishTheNextStartDoes(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	p := w.spawn()
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.DeleteOriginal}, Times: sandbox.Always, Hold: t.Context().Done()})
	player := w.player("Player 1")
	board := gridOf(player.Run("/sudoku new").Message)
	board = gridOf(player.Run("/sudoku move " + movesFor(solve(t, board), blanks(board)[0])).Message)
	w.must(p.Stop())
	w.Heal()
	w.spawn()
	w.settled(w.general, board)
}

func TestSIGTERMDuringStartUpIsNoFailure(t *testing.T) {
	t.Parallel()
	w := newStage(t, unhurried)
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.GetApplication}, Times: sandbox.Always, Hold: t.Context().Done()})
	p := startProcess(t, w.Sandbox)
	p.Await("database opened")
	w.must(p.Stop())
}
