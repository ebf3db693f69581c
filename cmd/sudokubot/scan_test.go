package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// pictureOf returns the PNG that the command line draws of a puzzle's solution.
func pictureOf(t *testing.T, puzzle string) string {
	t.Helper()
	drawn := sudokubot(t.Context(), puzzle, "solve", "--format", "png")
	if drawn.status != exitOK {
		t.Fatal(drawn.log)
	}
	return drawn.out
}

func TestScanReadsStandardInput(t *testing.T) {
	picture := pictureOf(t, easyPuzzle)
	wantOutcome(t, sudokubot(t.Context(), picture, "scan"), outcome{out: lines(easySolution)})
	wantOutcome(t, sudokubot(t.Context(), picture, "scan", "--givens"), outcome{out: lines(easyPuzzle)})
}

func TestScanAnswersEachFileInOrder(t *testing.T) {
	picture := pictureOf(t, easyPuzzle)
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"whole.png": picture, "half.png": picture[:len(picture)/2], "text.png": easyPuzzle} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := sudokubot(t.Context(), "", "scan", "half.png", "whole.png", "text.png")
	if got.out != lines(invalid, easySolution, invalid) || got.status != exitFailure ||
		!strings.HasPrefix(got.log, "half.png: the picture is cut off") || !strings.Contains(got.log, "\ntext.png: not a PNG") {
		t.Errorf("got %+v", got)
	}
	if got := sudokubot(t.Context(), "", "scan", "whole.png", "-o", filepath.Join(".", "whole.png")); got.status != exitMisuse {
		t.Errorf("writing over an input: got %+v", got)
	}
}

func TestSolveKeepsThePlaceOfEachPictureThatScanRefused(t *testing.T) {
	got := sudokubot(t.Context(), lines(invalid, easyPuzzle, invalid, invalid), "solve")
	if got.out != lines(invalid, easySolution, invalid, invalid) || got.status != exitFailure {
		t.Errorf("got %+v", got)
	}
}

func TestScanPrintsMarksAsAnExport(t *testing.T) {
	givens, err := sudoku.Parse(easyPuzzle)
	sandboxtest.Must(t, err)
	want := sudoku.SavedGame{Givens: givens}
	for c := range sudoku.NumCells {
		if givens[c] == 0 {
			want.Marks[c] = givens.Candidates(c)
		}
	}
	var picture strings.Builder
	sandboxtest.Must(t, render.PNG(&picture, render.View{Givens: givens, Notes: want.Marks}))
	wantOutcome(t, sudokubot(t.Context(), picture.String(), "scan", "--marks"), outcome{out: lines(want.String())})
	if got := sudokubot(t.Context(), picture.String(), "scan", "--marks", "--givens"); got.status != exitMisuse {
		t.Errorf("with --givens too: got %+v", got)
	}
}
