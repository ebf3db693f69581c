package bot_test

import (
	"regexp"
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

// No compiler checks that a button's payload is of the type that its route decodes, so this taps each label that it can reach.
func TestEveryButtonThatIsDrawnIsUnderstood(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p := w.regular("One")
	p.paste("new", plainPuzzle)
	p.run("move A3 4")
	// Some labels bring a random puzzle, and those of areas, cells and digits are all alike.
	skipped := regexp.MustCompile(`^(New game|Next game|Easy|Medium|Hard$|Expert|Master|Practise|Classic|Mini|Variant|Play today|Yesterday|[B-I]\d|A[4-9]|[5-9]$)`)
	tapped := make(map[string]bool)
	for queue := []sandbox.Message{p.run("board"), p.paste("solve", cagedPuzzle), p.run("leaderboard")}; len(queue) > 0; queue = queue[1:] {
		for _, b := range queue[0].Components() {
			if b.Disabled || tapped[b.Label] || skipped.MatchString(b.Label) {
				continue
			}
			tapped[b.Label] = true
			w.rest()
			answer := p.act(sandbox.Press(queue[0], b.CustomID).Unchecked())
			leavesOut(t, answer, "older version", "went wrong")
			queue = append(queue, answer)
		}
	}
	if len(tapped) < 40 {
		t.Errorf("only these were reached: %v", tapped)
	}
}
