package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestEachLevelIsServedTruthfullyAndRemembered(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	served := func(line string, want logic.Level) {
		t.Helper()
		m := p.run(line)
		for strings.Contains(m.Content, "too busy") { // A loaded machine may not have stocked up yet.
			m = p.run(line)
		}
		rating, _, err := logic.Rate(t.Context(), gridOf(m))
		if err != nil || rating.Level() != want || rating >= 75 || !strings.Contains(strings.ToLower(m.Content), "· "+want.String()+" ·") {
			t.Errorf("%s: want %v, got a puzzle rated %v (%v):\n%s", line, want, rating, err, m.Content)
		}
	}
	served("new", logic.Easy)
	for _, level := range logic.Levels() {
		served("new level:"+level.String(), level)
		served("new", level)
	}
	leavesOut(t, p.paste("new level:master", plainPuzzle), "Master")
	served("new", logic.Master)
}

func TestAPasteIsReadWithItsLineBreaksTurnedToSpaces(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	board := p.paste("new", plainPuzzle)
	var rows, lists []string
	for i := 0; i < len(plainPuzzle); i += 9 {
		row := plainPuzzle[i : i+9]
		rows = append(rows, row)
		lists = append(lists, "["+strings.Join(strings.Split(strings.ReplaceAll(row, ".", "0"), ""), ", ")+"],")
	}
	for _, paste := range []string{
		strings.Join(rows, "\n"),
		"Grid 01\n" + strings.ReplaceAll(strings.Join(rows, "\n"), ".", "0"),
		"grid = [\n" + strings.Join(lists, "\n") + "\n]",
		"```" + strings.Split(board.Content, "```")[1] + "```",
		board.Content,
	} {
		showsGrid(t, p.paste("new", strings.ReplaceAll(paste, "\n", " ")), plainWith(t))
	}
}

func TestABrokenPasteIsNamedWithItsCause(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	for paste, want := range map[string]string{
		"hello":                          "no puzzle",
		plainPuzzle[1:]:                  "I read 80 cells",
		plainPuzzle + " " + masterPuzzle: "I found 2 puzzles",
		plainWith(t, "A9 5").String():    "two 5s in row A, at A1 and A9",
		solve(t, plainWith(t)).String():  "already complete",
	} {
		for _, command := range []string{"new", "solve", "hint"} {
			whispers(t, p.paste(command, paste), want)
		}
	}
	whispers(t, p.run("board"), "no game")
}

func TestATypoIsNoDeadEnd(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	stray := plainWith(t, "A3 1")
	report := p.paste("new", stray.String())
	whispers(t, report, "no solution", "A3")
	showsGrid(t, report, stray)
	p.tap(report, "Start without A3")
	w.settled(w.general, plainWith(t))

	// E7 should hold a 1. It is named although only another removal leaves a single solution.
	puzzle := puzzleOf(t, masterPuzzle)
	typo := puzzle
	typo[sudoku.CellAt(4, 6)] = 9
	whispers(t, p.paste("solve", typo.String()), "Removing the given in H9 leaves exactly one solution", "check their digits", "E7")

	puzzle[sudoku.CellAt(0, 1)] = 0
	report = p.paste("new", puzzle.String())
	whispers(t, report, "more than one solution", "leaves exactly one solution", "A2 = 5")
	showsGrid(t, report, puzzle)
	p.tap(report, "Start with A2 = 5")
	w.settled(w.general, puzzleOf(t, masterPuzzle))
	whispers(t, p.paste("new", plainWith(t, "A9 5", "I1 9").String()), "No change to a single cell")
	whispers(t, p.paste("new", plainPuzzle[:27]+strings.Repeat(".", 54)), "More than one given is missing")
}
