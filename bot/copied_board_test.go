package bot_test

import (
	"strings"
	"testing"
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
