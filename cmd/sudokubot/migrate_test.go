package main

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestAMigratedGamePlaysOn(t *testing.T) {
	target := storetest.Postgres(t)
	h := newHost(t)
	stop := h.start()
	h.player.Run("/sudoku new puzzle:" + easyPuzzle)
	h.player.Run("/sudoku move A2 8")
	stop()
	if got := sudokubot(t.Context(), "", "migrate", "--to", target); got.status != exitOK || !strings.HasPrefix(got.out, "Copied and checked") {
		t.Fatalf("got %+v", got)
	}
	if got := sudokubot(t.Context(), "", "migrate", "--to", target); got.status != exitFailure || !strings.Contains(got.log, "already holds data") {
		t.Errorf("a second time: got %+v", got)
	}

	t.Setenv("DATABASE_URL", target)
	h.start()
	h.player.Run("/sudoku move A3 3")
	h.wantProgress(3)
}

func TestMigrateNeedsAPostgreSQLURL(t *testing.T) {
	newHost(t)
	for _, args := range []string{"migrate", "migrate --to other.db"} {
		if got := sudokubot(t.Context(), "", strings.Fields(args)...); got.status != exitMisuse || !strings.Contains(got.log, "to") {
			t.Errorf("%s: got %+v, want misuse", args, got)
		}
	}
}
