package main

import (
	"strings"
	"testing"
)

func TestABackupOfALiveBotPlaysOn(t *testing.T) {
	h := newHost(t)
	fails := func(cause string) {
		t.Helper()
		if got := sudokubot(t.Context(), "", "backup", "copy.db"); got.status != exitFailure || !strings.Contains(got.log, cause) {
			t.Errorf("got %+v, want a failure that says %q", got, cause)
		}
	}
	fails("no database to copy")

	stop := h.start()
	h.player.Run("/sudoku new puzzle:" + easyPuzzle)
	h.player.Run("/sudoku move A2 8")
	wantOutcome(t, sudokubot(t.Context(), "", "backup", "copy.db"), outcome{})
	h.player.Run("/sudoku move A3 3")
	h.wantProgress(3)
	fails("already exists")
	stop()

	t.Setenv("DATABASE_URL", "copy.db")
	h.start()
	h.wantProgress(2)
	h.player.Run("/sudoku move A3 3")
	h.wantProgress(3)
}
