package corpus_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

func TestEntriesReadsPuzzlesAndNotes(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("SUDOKU_PUBLIC_DATA", folder)
	if err := os.WriteFile(filepath.Join(folder, "set.txt"), []byte(".7"+strings.Repeat(".", 79)+" 4.2\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := corpus.Entries[sudoku.Grid](t, "set.txt")
	if want := (corpus.Entry[sudoku.Grid]{Grid: sudoku.Grid{0, 7}, Remark: "4.2"}); len(got) != 1 || got[0] != want {
		t.Errorf("got %v, want only %v", got, want)
	}
}

func TestTransformGivesOtherValidGrids(t *testing.T) {
	full, _, err := sudoku.Solve(t.Context(), sudoku.Grid{})
	if err != nil {
		t.Fatal(err)
	}
	seen := map[sudoku.Grid]bool{full: true}
	for seed := range uint64(200) {
		g := corpus.Transform(rand.New(rand.NewPCG(seed, 0)), full)
		if _, clash := g.Clash(); clash || g.Filled() != 81 || seen[g] {
			t.Errorf("seed %d: %v is not a new full grid", seed, g)
		}
		seen[g] = true
	}
}
