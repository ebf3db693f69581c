package main

import (
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestSolve(t *testing.T) {
	input := lines(easyPuzzle, easyPuzzle[1:], clashing, noSolution, easySolution)
	for _, algorithm := range []string{"fast", "backtrack", "fewest"} {
		wantOutcome(t, sudokubot(t.Context(), input, "solve", "--algorithm", algorithm), outcome{
			lines(easySolution, invalid, unsolvable, unsolvable, easySolution),
			lines("stdin:2: 80 cells, want 81", "stdin:3: two 3s in row A (A1 and A2)"),
			exitFailure,
		})
	}
	got := sudokubot(t.Context(), manySolutions, "solve")
	if !strings.HasSuffix(got.out, shifted[18:]+" multiple\n") || strings.Contains(got.out, ".") || got.status != exitOK {
		t.Errorf("several solutions: got %+v", got)
	}
	for _, empty := range []string{"", " \r\n\n"} {
		wantOutcome(t, sudokubot(t.Context(), empty, "solve"), outcome{log: "stdin: the input is empty\n"})
	}
}

func TestPicturesAreReadLikeText(t *testing.T) {
	puzzle, _ := sudoku.Parse(easyPuzzle)
	picture, err := formatPNG.appendGrid(nil, sudoku.Rules{}, &puzzle, &puzzle)
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"solve", "count", "rate", "explain"} {
		wantOutcome(t, sudokubot(t.Context(), string(picture), command), sudokubot(t.Context(), easyPuzzle, command))
	}
	got := sudokubot(t.Context(), string(picture[:200]), "solve")
	if got.out != lines(invalid) || !strings.HasPrefix(got.log, "stdin: the picture is cut off") || got.status != exitFailure {
		t.Errorf("a cut-off picture: got %+v", got)
	}
}

func TestSolveFormats(t *testing.T) {
	grid := regexp.MustCompile(`(.{17}) `).ReplaceAllString(strings.Join(strings.Split(easySolution, ""), " ")+" ", "$1\n")
	wantOutcome(t, sudokubot(t.Context(), lines(easyPuzzle, noSolution, easyPuzzle), "solve", "--format", "grid"),
		outcome{grid + "\nunsolvable\n\n" + grid, "", exitFailure})

	for _, f := range []string{"grid", "pretty"} {
		written := sudokubot(t.Context(), lines(easyPuzzle, easyPuzzle), "solve", "--format", f).out
		wantOutcome(t, sudokubot(t.Context(), written, "solve"), outcome{out: lines(easySolution, easySolution)})
	}

	if _, err := png.Decode(strings.NewReader(sudokubot(t.Context(), easyPuzzle, "solve", "--format", "png").out)); err != nil {
		t.Error(err)
	}
	for input, status := range map[string]int{"": exitFailure, noSolution: exitFailure, "words": exitFailure, lines(easyPuzzle, easyPuzzle): exitMisuse} {
		if got := sudokubot(t.Context(), input, "solve", "--format", "png"); got.out != "" || got.log == "" || got.status != status {
			t.Errorf("picture of %q: got %.200v", input, got.log)
		}
	}
}

func TestWatchWithoutATerminalStillSolves(t *testing.T) {
	if got := sudokubot(t.Context(), easyPuzzle, "solve", "--watch"); got.out != lines(easySolution) || !strings.Contains(got.log, "not a terminal") {
		t.Errorf("got %+v", got)
	}
}

func TestAnimationShowsGuessesAndRetreatsAndSpeedsUp(t *testing.T) {
	g, _ := sudoku.Parse("........." + "..7..9..." + strings.Repeat(".", 54) + "123456789")
	var screen strings.Builder
	a := animation{screen: &screen, pause: func() {}, givens: g, stride: 1}
	if _, _, err := sudoku.Watch(t.Context(), sudoku.Backtrack, g, a.see); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"guess    A1 = 2", "retreat  ", "solved", "\x1b[1m7\x1b[m", "\x1b[36m2\x1b[m"} {
		if !strings.Contains(screen.String(), want) {
			t.Errorf("the animation never showed %q", want)
		}
	}
	if moves := a.guesses + a.retreats; a.frames >= moves || a.frames > 300 {
		t.Errorf("%d frames for %d moves", a.frames, moves)
	}
}
