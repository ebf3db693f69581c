package bot_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func drawnAs(t *testing.T, style string, m sandbox.Message) {
	t.Helper()
	fenced := strings.Contains(m.Content, "```")
	picture := len(m.Attachments) == 1 && m.Attachments[0].ContentType == "image/png"
	if style == "text" && (!fenced || len(m.Attachments) > 0) || style == "picture" && (!picture || fenced) {
		t.Errorf("want a board as %s, but it has %d files and says:\n%s", style, len(m.Attachments), m.Content)
	}
}

func TestAChannelKeepsItsPicture(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	drawnAs(t, "text", g.shows())
	h := g.openPad(p)

	first := p.Run("/sudoku board style:picture").Message
	drawnAs(t, "picture", first)
	if alt := first.Attachments[0].Description; !strings.HasPrefix(alt, "Row A: 2, blank, blank, 4") || gridOf(first) != g.want {
		t.Errorf("the alt text is %q", alt)
	}
	h.fill()
	drawnAs(t, "picture", h.pad)
	edited := g.shows()
	if drawnAs(t, "picture", edited); bytes.Equal(edited.Attachments[0].Data, first.Attachments[0].Data) {
		t.Error("the picture did not follow the move")
	}
	drawnAs(t, "picture", p.Run("/sudoku hint").Message)
	drawnAs(t, "text", p.In(w.server.NewChannel("other")).Run("/sudoku new").Message)

	w.restart()
	p.Press(p.Run("/sudoku new puzzle:"+tapPuzzle).Message, "Yes, start a new game")
	drawnAs(t, "picture", g.shows("A2 0"))

	h = g.openPad(p)
	drawnAs(t, "text", p.Run("/sudoku board style:text").Message)
	h.fill()
	drawnAs(t, "text", h.pad)
	drawnAs(t, "text", g.shows())
}

func TestWithoutAttachFilesAPictureIsText(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	picture := p.Run("/sudoku board style:picture").Message
	h := g.openPad(p)

	w.general.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.AttachFiles)
	h.fill()
	drawnAs(t, "text", h.pad)
	board := g.shows()
	drawnAs(t, "text", board)
	if says(t, board, "Attach Files"); board.ID != picture.ID {
		t.Error("the board should have been edited in place")
	}
	drawnAs(t, "text", p.Run("/sudoku board").Message)

	w.general.SetPermissions(w.Bot(), sandbox.Usual)
	h.fill()
	p.Await(func(m sandbox.Message) bool { return !m.Private() && len(m.Attachments) == 1 && gridOf(m) == g.want })

	// The permission may also go between a tap and the edit that follows it.
	w.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.EditOriginal}, Code: sandbox.MissingPermissions})
	h.fill()
	drawnAs(t, "text", g.shows())
}
