package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func (p regular) takeBack(other regular) sandbox.Message {
	p.w.t.Helper()
	return p.run("undo", sandbox.Arg{Name: "player", Value: other.User.Mention()})
}

func TestAGameThatAPasserByFinishedIsReopenedWithoutItsResults(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		p, vandal, moderator := w.regular("One"), w.regular("Vandal"), w.regular("Moderator", sandbox.ManageMessages)
		puzzle := gridOf(p.run("new"))
		own := gridOf(p.run("move " + movesFor(solve(t, puzzle), blanks(puzzle)[:5]...)))
		recap := vandal.finish(own)
		says(t, vandal.run("leaderboard"), "Vandal")
		next := vandal.tap(recap, "Next game")
		w.settled(w.general, gridOf(next))
		w.restart()

		question := p.takeBack(vandal)
		whispers(t, question, "Take back all that Vandal", "results of it are withdrawn")
		whispers(t, p.tap(question, "Yes, take them back"), "One took back all that Vandal did")
		w.settled(w.general, own)
		w.must(w.Until(func() bool {
			return !slices.ContainsFunc(w.general.Messages(), func(m sandbox.Message) bool { return strings.Contains(m.Content, "Solved!") })
		}))
		leavesOut(t, p.run("leaderboard"), "Vandal")
		leavesOut(t, p.run("stats"), "Cells found: 5")
		whispers(t, vandal.finish(own), "you cannot play in it")
		whispers(t, vandal.run("new"), "you cannot play in it")
		whispers(t, vandal.run("export"), solve(t, puzzle).String(), "before your actions were taken back")

		moderator.tap(moderator.takeBack(vandal), "Yes, put them back")
		w.awaitPublic(w.general, 1, "Solved!")
		says(t, p.run("leaderboard"), "Vandal")
		says(t, p.run("stats"), "Cells found: 5")
	})
}

func TestAThirdPlayerConsentsToReopeningAReplacedGame(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	g.two.tap(g.bystander.askToEnd(g.bystander.run("new")), "Accept")
	whispers(t, g.one.takeBack(g.two), "nothing to take back")
	question := g.one.tap(g.one.run("history"), "Take back a player's actions", "1. Bystander")
	says(t, g.two.tap(g.one.askToEnd(question), "Decline"), "stays as it ended")
	request := g.one.askToEnd(g.one.takeBack(g.bystander))
	says(t, request, "One asks to take back all that Bystander did")
	whispers(t, g.bystander.tap(request, "Decline"), "Only a moderator, or a third person")
	says(t, g.two.tap(request, "Accept"), "One took back all that Bystander did", "Accepted by Two")
	w.settled(w.general, g.board)
}

func TestARequestSaysWhatItWouldRemove(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	g.one.run("note I1 12")
	request := g.bystander.askToEnd(g.bystander.tap(g.bystander.run("board"), "More", "Start over"))
	says(t, request, "20 digits off the board: A3 = 4", "1 cell would lose pencil marks")
	g.one.run("move I1 3")
	whispers(t, g.two.tap(request, "Accept"), "I1 has been written in since")
}

func TestUntouchedGamesDoNotBuryAPastedOne(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	p.paste("new", plainPuzzle)
	for range 6 {
		other.run("new")
	}
	p.tap(p.run("board"), "More", "Bring back 1 (51 cells left)")
	w.settled(w.general, plainWith(t))
}

func TestBeingForgottenDoesNotShieldAVandal(t *testing.T) {
	w := newWorld(t)
	p, vandal := w.regular("One"), w.regular("Vandal")
	p.paste("new", plainPuzzle)
	own := gridOf(p.run("move A3 4"))
	vandal.finish(own)
	forgetMe(t, vandal.Player)
	vandal.run("new")
	vandal.run("note all")
	whispers(t, p.tap(p.takeBack(vandal), "Yes, take them back"), "One took back all that a former player did")
	w.settled(w.general, own)
}

func TestWhoeverOnlyReplacedAGameExportsTheOneThatGaveWay(t *testing.T) {
	w := newWorld(t)
	idler, p := w.regular("Idler"), w.regular("One")
	untouched := gridOf(idler.run("new"))
	p.paste("new", plainPuzzle)
	work := gridOf(p.run("move A3 4"))
	idler.tap(idler.takeBack(p), "Yes, take them back")
	w.settled(w.general, untouched)
	whispers(t, p.run("note all"), "`/sudoku export` has your work")
	whispers(t, p.run("export"), work.String())
}
