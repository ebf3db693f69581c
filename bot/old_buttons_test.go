package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestAnOldButtonNamesTheCommandThatGetsItsPlayerPlaying(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	m := p.run("help")
	for id, command := range map[string]string{"1:daily:0:0:0:0": "/sudoku daily", "1:drill:0:x-wing:1:0:0:0:0": "/sudoku practice", "1:end:1:0:0:0:0": "/sudoku new"} {
		whispers(t, p.act(sandbox.Press(m, id).Unchecked()), "older version", "`"+command+"`")
		if fresh := p.run(strings.TrimPrefix(command, "/sudoku ")); len(fresh.Labels()) == 0 {
			t.Errorf("%s gave no buttons: %s", command, fresh.Content)
		}
	}
}

// A lobby's buttons hold no more than its game, so they outlive a release.
func TestAnOldLobbysButtonsStillWork(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	lobby := p.act(sandbox.Press(p.run("help"), "1:race-again:zz:1").Unchecked())
	join, _ := lobby.Component("Join")
	if want := "1:race-join:" + join.CustomID[strings.LastIndex(join.CustomID, ":")+1:]; join.CustomID != want {
		t.Errorf("Join is %s, want %s", join.CustomID, want)
	}
	other.tap(lobby, "Join")
	w.awaitLobby(1, "One", "Two")
}
