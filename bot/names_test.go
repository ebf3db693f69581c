package bot_test

import "testing"

func TestPlayersAreShownByNameUntilTheyAreForgotten(t *testing.T) {
	w := newWorld(t)
	p, other := w.player("Player 1"), w.player("Player 2")
	w.server.SetNickname(p.User, "**Quokka** @here")
	g := startTapGame(w, p)
	board := p.Run("/sudoku move A2 8").Message
	says(t, board, `\*\*Quokka\*\* ＠here placed`)
	leavesOut(t, board, "<@")

	w.server.SetNickname(p.User, "Quokka the Second")
	p.Run("/sudoku move A3 3")
	w.restart()
	says(t, other.Run("/sudoku board").Message, "Quokka the Second placed A2", "Quokka the Second placed A3")

	p.Press(p.Run("/sudoku forget-me").Message, "Yes, forget me")
	w.awaitPublic(w.general, 1, "a former player placed")
	leavesOut(t, g.shows("A2 8", "A3 3"), "Quokka")
	if w.onDisk("Quokka") {
		t.Error("the name is still on disk")
	}
}
