package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// askToEnd confirms an ending that needs a second player, and returns the public request.
func (p regular) askToEnd(question sandbox.Message) sandbox.Message {
	p.w.t.Helper()
	whispers(p.w.t, p.tap(question, question.Labels()[0]), "I have asked the channel")
	return p.Await(func(m sandbox.Message) bool { return m.ID > question.ID && !m.Private() && canTap(m, "Accept") })
}

// boardAfter waits for a live board other than the one that shows old.
func (p regular) boardAfter(old sandbox.Message) sandbox.Message {
	p.w.t.Helper()
	next := p.Await(func(m sandbox.Message) bool { return m.ID > old.ID && canTap(m, "More") })
	return p.w.settled(p.Channel, gridOf(next))
}

func TestReplacingAGameWithProgressIsConfirmedAndCanBeUndoneForADay(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.run("new")
	showsGrid(t, p.paste("new", plainPuzzle), plainWith(t)) // Without progress, nobody is asked.
	p.run("move A3 4")

	question := p.run("new level:hard")
	whispers(t, question, "has progress")
	p.tap(question, "Cancel")
	old := p.run("board")
	showsGrid(t, old, plainWith(t, "A3 4"))

	done := p.tap(p.run("new level:hard"), "Yes, start a new game")
	says(t, p.boardAfter(old), "Hard")
	whispers(t, p.tap(done, "Bring back the old game"), "is back")
	w.settled(w.general, plainWith(t, "A3 4"))
	showsGrid(t, p.run("undo"), plainWith(t))

	old = p.run("note A3 12") // Pencil marks are progress too.
	done = p.tap(p.paste("new", masterPuzzle), "Yes, start a new game")
	w.settled(w.general, puzzleOf(t, masterPuzzle))
	w.clock.Advance(25 * time.Hour)
	whispers(t, p.tap(done, "Bring back the old game"), "can no longer be brought back")
	whispers(t, p.tap(old, "Undo"), "older game")
}

func TestEndingAGameThatOthersPlayTakesASecondPlayerOrAModerator(t *testing.T) {
	w := newWorld(t)
	p, second := w.regular("Player 1"), w.regular("Player 2")
	bystander, moderator := w.regular("Player 3"), w.regular("Player 4", sandbox.ManageMessages)
	p.paste("new", plainPuzzle)
	p.run("move A3 4")
	second.run("move A4 6")
	progress := plainWith(t, "A3 4", "A4 6")

	request := p.askToEnd(p.paste("new", masterPuzzle))
	says(t, request, p.User.Name()+" asks to end this game")
	for _, answer := range []sandbox.Message{p.tap(request, "Accept"), bystander.tap(request, "Accept"), bystander.tap(request, "Keep playing")} {
		whispers(t, answer, "Only another player of this game, or a moderator")
	}
	declined := second.tap(request, "Keep playing")
	if says(t, declined, "the game goes on"); declined.ID != request.ID || len(declined.Labels()) > 0 {
		t.Errorf("an answered request should lose its buttons, but has %q", declined.Labels())
	}
	whispers(t, moderator.tap(request, "Accept"), "answered already")
	says(t, p.tap(p.askToEnd(p.run("new")), "Keep playing"), "the game goes on") // The asker may withdraw.
	showsGrid(t, p.run("board"), progress)

	accepted := second.tap(p.askToEnd(p.paste("new", masterPuzzle)), "Accept")
	says(t, accepted, "A new game has begun", "Accepted by "+second.User.Name())
	w.settled(w.general, puzzleOf(t, masterPuzzle))
	second.tap(accepted, "Bring back the old game")
	w.settled(w.general, progress)

	request = bystander.askToEnd(bystander.tap(bystander.run("solution"), "Reveal to all and end the game"))
	says(t, request, "asks to reveal")
	says(t, moderator.tap(request, "Accept"), "the game is over")
	showsGrid(t, p.AwaitText("revealed the solution. Time played"), solve(t, progress))
	whispers(t, p.run("hint"), "has ended")
}

func TestAnHourEndsARequestAndAnAbsentPlayersSay(t *testing.T) {
	w := newWorld(t)
	p, second := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	second.run("move A3 4")
	request := p.askToEnd(p.run("new"))
	w.clock.Advance(61 * time.Minute)
	whispers(t, second.tap(request, "Accept"), "has lapsed")
	whispers(t, p.tap(p.paste("new", masterPuzzle), "Yes, start a new game"), "A new game has begun")
	w.settled(w.general, puzzleOf(t, masterPuzzle))
}

func TestANewRequestDoesNotReviveALapsedOne(t *testing.T) {
	w := newWorld(t)
	p, second := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	second.run("move A3 4")
	lapsed := p.askToEnd(p.tap(p.run("solution"), "Reveal to all and end the game"))
	w.clock.Advance(61 * time.Minute)
	second.run("move A4 6")
	standing := p.askToEnd(p.paste("new", masterPuzzle))
	whispers(t, second.tap(lapsed, "Accept"), "has lapsed")
	whispers(t, second.tap(lapsed, "Keep playing"), "has lapsed")
	says(t, second.tap(standing, "Accept"), "A new game has begun")
}

func TestTheMoreMenuDoesWhatTheCommandsDo(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new checking:instant", plainPuzzle)
	board := p.run("move A3 4")
	for button, want := range map[string]string{
		"Check": "No entry is wrong", "Export": plainPuzzle, "Solution": "Who should see", "Help": "solves together",
		"New game": "Replace it with a new one?", "Start over": "start this puzzle over?",
	} {
		whispers(t, p.tap(board, "More", button), want)
	}

	cleared := p.tap(board, "More", "Start over", "Yes, start over")
	says(t, w.settled(w.general, plainWith(t)), "started over")
	p.tap(cleared, "Bring back the cleared board")
	w.settled(w.general, plainWith(t, "A3 4"))
	p.tap(board, "More", "Start over", "Yes, start over")
	w.settled(w.general, plainWith(t))
	p.tap(board, "More", "Bring back the cleared board")
	board = w.settled(w.general, plainWith(t, "A3 4"))

	p.tap(board, "More", "Medium", "Yes, start a new game")
	board = p.boardAfter(board)
	says(t, board, "Medium", "instant checking")
	p.run("note all")
	question := p.tap(board, "More", "Bring back the game with 50 cells left")
	whispers(t, question, "The present board has progress")
	p.tap(question, "Yes, bring it back")
	w.settled(w.general, plainWith(t, "A3 4"))
}

func TestButtonsOutliveARestartButNotTheirGameOrRelease(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	board := other.run("move A3 1")
	overwrite := p.run("move A3 4")
	w.restart()
	whispers(t, p.tap(overwrite, "Yes, replace"), "placed A3 = 4")
	hint := p.run("hint")
	w.restart()
	whispers(t, p.tap(hint, "Why?"), "2/3")

	request := p.askToEnd(p.paste("new", plainPuzzle))
	old := []sandbox.Message{board, overwrite, hint, request, p.tap(board, "More"), p.run("solution"), p.tap(p.run("hint"), "Why?", "Show the digit")}
	w.restart()
	other.tap(request, "Accept")
	w.settled(w.general, plainWith(t))
	p.run("move B2 7")
	for _, m := range old {
		for _, label := range slices.DeleteFunc(m.Labels(), func(l string) bool { return l == "Help" || l == "Cancel" }) {
			whispers(t, p.tap(m, label), "older game")
		}
	}

	board = p.run("board")
	undo, _ := board.Component("Undo")
	for _, id := range []string{"undo", "0" + undo.CustomID[1:], strings.Replace(undo.CustomID, "undo", "redo", 1), strings.Replace(undo.CustomID, "undo", "act", 1)} {
		whispers(t, p.act(sandbox.Press(board, id).Unchecked()), "older version")
	}
	showsGrid(t, p.run("board"), plainWith(t, "B2 7"))
}
