package bot_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this fault takes seconds")
	}
}

func TestNoMoveIsAcknowledgedOnceADatabaseFileIsGone(t *testing.T) {
	skipIfShort(t)
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a file in use be moved")
	}
	t.Parallel()
	for _, suffix := range []string{"", "-wal", "-shm"} {
		t.Run("sudoku.db"+suffix, func(t *testing.T) {
			t.Parallel()
			w := newStage(t, unhurried)
			p := w.spawn("HTTP_ADDR=" + anyPort)
			ready, file := siteOf(t, &p.Log, "HTTP_ADDR")+"/readyz", w.cfg.DatabaseURL+suffix
			player := w.player("Player 1")
			board := player.Run("/sudoku new").Message
			grid := gridOf(board)

			w.must(os.Rename(file, file+".away"))
			if answer := player.Run("/sudoku move " + movesFor(solve(t, grid), blanks(grid)[1])); !answer.Private() {
				t.Fatal("a move was acknowledged")
			}
			p.Await("ERROR.*the database has failed.*" + regexp.QuoteMeta(file) + " was deleted")
			awaitPage(t, ready, http.StatusServiceUnavailable)

			w.must(os.Rename(file+".away", file))
			awaitPage(t, ready, http.StatusOK)
			p.Await("the database is back")
			w.fillOne(player, board)
		})
	}
}

func TestUnderAnotherProgramsLockEveryMoveIsAnsweredTruly(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	w := newStage(t, sandbox.Options{Patience: time.Minute})
	p := w.spawn()
	grid := gridOf(w.player("Host").Run("/sudoku new").Message)
	solution, cells := solve(t, grid), blanks(grid)[:20]
	w.settled(w.general, grid)

	other, err := sql.Open("sqlite", w.cfg.DatabaseURL+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	w.must(err)
	defer other.Close()
	lock, err := other.Begin()
	w.must(err)
	var moves []*sandbox.Interaction
	for i, c := range cells { // For 8 s.
		move, err := w.player(fmt.Sprint("Player ", i)).Send(sandbox.Slash("/sudoku move " + movesFor(solution, c)))
		w.must(err)
		moves = append(moves, move)
		time.Sleep(400 * time.Millisecond)
	}
	w.must(lock.Rollback())

	refused := 0
	for i, move := range moves {
		switch answer, err := move.Wait(); {
		case err != nil:
			t.Errorf("move %d got no answer: %v", i, err)
		case answer.Private():
			refused++
			says(t, answer.Message, "try again")
		default:
			grid[cells[i]] = solution[cells[i]]
		}
	}
	if refused == 0 || refused == len(moves) {
		t.Errorf("%d moves were refused: the first ones should be, and the last should outwait the lock", refused)
	}
	if stored := gridOf(w.player("Latecomer").Run("/sudoku board").Message); stored != grid {
		t.Errorf("the game holds\n%v, but the answers said\n%v", stored, grid)
	}
	if !strings.Contains(p.Log.String(), "another program holds the database's write lock") {
		t.Error("the log does not give the cause")
	}
}

func TestAClockThatIsSetAYearAheadExpiresNothing(t *testing.T) {
	skipIfShort(t)
	w := newWorld(t)
	_, manager := w.lodger("Club")
	w.clock.Advance(365 * wholeDay)
	awaitLog(t, &w.log, "checked the list of servers")
	time.Sleep(2 * time.Second) // The other chores are due too, and log nothing.
	lodgerIsWhole(t, manager)
}
