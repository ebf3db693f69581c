package bot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// A board whose last move was a note has a second code block, at its very end.
func TestABoardEndsOnNoFenceAndCanBeCopiedWhole(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	board := p.run("note A3 12")
	if strings.Count(board.Content, "```") != 4 || strings.HasSuffix(strings.TrimSpace(board.Content), "```") {
		t.Errorf("want two code blocks, and something after them:\n%s", board.Content)
	}
	for _, lineBreak := range []string{"\n", " ", ""} {
		copier := w.regular("Player 2")
		copier.Player = copier.In(w.server.NewChannel("copies"))
		showsGrid(t, copier.paste("new", strings.ReplaceAll(board.Content, "\n", lineBreak)), plainWith(t))
	}
}

// Text shows none of a variant's rules, so read as a classic it would be given wrong advice.
func TestACopyOfAVariantsBoardIsRefusedWithWhatToSend(t *testing.T) {
	const rows = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
	var grid []string
	for row := range slices.Chunk([]byte(rows), 9) {
		cells := regexp.MustCompile(`[1-9]`).ReplaceAllString(string(row), `{"value":$0,"given":true},`)
		grid = append(grid, "["+strings.TrimSuffix(strings.ReplaceAll(cells, "0", "{},"), ",")+"]")
	}
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", `{"size":9,"grid":[`+strings.Join(grid, ",")+`],"killercage":[{"cells":["R1C3","R1C4"],"value":"10"}]}`)
	killer := p.tap(p.run("play"), "A1–C3", "A3", "5") // A refusal comes with the board as text.
	q := w.regular("Player 2")
	q.Player = q.In(w.server.NewChannel("knights"))
	for _, board := range []sandbox.Message{killer, q.run("new variant:anti-knight")} {
		copier := w.regular("Player 3")
		copier.Player = copier.In(w.server.NewChannel("copies"))
		for _, command := range []string{"new", "hint", "solve"} {
			whispers(t, copier.paste(command, board.Content), "a variant's board", "/sudoku export")
			whispers(t, copier.paste(command, strings.ReplaceAll(strings.Split(board.Content, "```")[1], "\n", " ")), "a variant's board")
		}
	}
}
