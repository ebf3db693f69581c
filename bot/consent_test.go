package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A group is two players who have placed ten digits each, and a bystander.
type group struct {
	one, two, bystander regular
	cells               []sudoku.Cell // Those that they filled.
	board               sudoku.Grid
}

func newGroup(w *world) group {
	g := group{one: w.regular("One"), two: w.regular("Two"), bystander: w.regular("Bystander")}
	puzzle := gridOf(g.one.paste("new", plainPuzzle))
	solution := solve(w.t, puzzle)
	g.cells = blanks(puzzle)[:20]
	g.one.run("move " + movesFor(solution, g.cells[:10]...))
	g.board = gridOf(g.two.run("move " + movesFor(solution, g.cells[10:]...)))
	return g
}

func erasing(cells ...sudoku.Cell) string {
	words := []string{"erase"}
	for _, c := range cells {
		words = append(words, c.String())
	}
	return strings.Join(words, " ")
}

func TestErasingEveryonesCellsNeedsASecondAndCanBeTakenBack(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	request := g.bystander.askToEnd(g.bystander.run(erasing(g.cells...)))
	says(t, request, "Bystander asks to erase", "A3, A4")
	whispers(t, g.bystander.tap(request, "Accept"), "Only another player")
	board := g.one.run("board")
	showsGrid(t, board, g.board)
	whispers(t, g.one.tap(board, "See the request"), "Bystander asks to erase")

	w.restart()
	says(t, g.two.tap(request, "Accept"), "Bystander erased A3", "Accepted by Two")
	w.settled(w.general, plainWith(t))
	whispers(t, g.one.tap(request, "Accept"), "answered already")
	g.one.tap(g.one.run("history"), "#2", "Yes, go back")
	w.settled(w.general, g.board)
}

func TestThreeOfOthersDigitsInTenMinutesByAnyRoute(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	p := g.bystander
	for _, c := range g.cells[:3] {
		whispers(t, p.tap(p.run(erasing(c)), "Yes, erase"), "erased "+c.String())
	}
	says(t, g.one.tap(p.askToEnd(p.run(erasing(g.cells[3]))), "Keep playing"), "the game goes on")
	whispers(t, p.tap(p.run("history"), "#1", "Yes, go back"), "I have asked the channel")
	p.run("undo")
	says(t, p.askToEnd(p.run("redo")), "asks to redo")
	w.clock.Advance(10 * time.Minute)
	whispers(t, p.tap(p.run("redo"), "Yes, redo"), "redid a change to "+g.cells[2].String())
}

func TestWrongEntriesThatACheckHasShownAreAnyonesToRemove(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	p.paste("new", plainPuzzle)
	p.run("move A3 1, A4 2, B2 4, I1 2")
	whispers(t, other.tap(other.run("check"), "Show which", "Remove them", "Yes, erase"), "erased A3, A4, B2, I1")
}

func TestABystanderCannotEndTheGame(t *testing.T) {
	w := newWorld(t)
	host, p := w.regular("Host"), w.regular("Stranger")
	host.paste("new", plainPuzzle)
	request := p.askToEnd(p.tap(p.run("solution"), "Reveal to all and end the game"))
	says(t, host.tap(request, "Keep playing"), "the game goes on")

	g := newGroup(w)
	p.tap(p.run("solution"), "Show only me")
	whispers(t, p.finish(g.board), "You have seen the solution")

	g.bystander.run("note I1 1")
	g.bystander.run("undo")
	request = p.askToEnd(p.tap(p.run("solution"), "Reveal to all and end the game"))
	whispers(t, g.bystander.tap(request, "Accept"), "Only another player")
	showsGrid(t, p.run("board"), g.board)

	g.two.tap(request, "Accept")
	w.awaitPublic(w.general, 3, "Stranger revealed the solution. Time played")
}

func TestAModeratorAsksNobodyAndTakesBackAPlayer(t *testing.T) {
	w := newWorld(t)
	g, moderator := newGroup(w), w.regular("Moderator", sandbox.ManageMessages)
	g.bystander.tap(g.bystander.run(erasing(g.cells[:3]...)), "Yes, erase")
	g.bystander.run("move I1 2")
	g.bystander.run("note all")
	question := moderator.tap(moderator.run("history"), "Take back a player's actions", "1. Bystander")
	whispers(t, moderator.tap(question, "Yes, take them back"), "Moderator took back all that Bystander did")
	w.settled(w.general, g.board)
	leavesOut(t, g.one.run("board style:words"), "Pencil marks")

	whispers(t, moderator.tap(moderator.run(erasing(g.cells...)), "Yes, erase"), "Moderator erased")
	showsGrid(t, moderator.run("undo"), g.board)
	whispers(t, moderator.tap(moderator.run("new"), "Yes, start a new game"), "A new game has begun")
}

func TestTheRecapCountsAsTheStandingsDoAndIsPostedOnce(t *testing.T) {
	w := newWorld(t)
	finder, refiller, bystander := w.regular("Finder"), w.regular("Refiller"), w.regular("Bystander")
	board := gridOf(finder.run("new"))
	solution, cells := solve(t, board), blanks(board)
	finder.run("move " + movesFor(solution, cells[:5]...))
	finder.run(erasing(cells[:2]...))
	bystander.tap(bystander.run("hint"), "Why?")
	recap := refiller.finish(gridOf(refiller.run("board")))
	says(t, recap, "Finder: 5 cells", "Last digit: Refiller", "1 hint")
	says(t, finder.run("stats"), "Cells found: 5")
	leavesOut(t, finder.run("stats"), "all assisted")

	whispers(t, finder.run("board"), "Solved!")
	w.awaitPublic(w.general, 1, "Solved!")
	preview := finder.tap(recap, "History", "#1")
	if !strings.Contains(preview.Content, "Finder placed") || canTap(preview, "Yes, go back") {
		t.Errorf("a finished game's history should only be looked at:\n%s", preview.Content)
	}
}

func TestSolvingTheBoardInAnotherChannelIsSeeingTheSolution(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		g := newGroup(w)
		g.bystander.in(w.server.NewChannel("other")).paste("solve", g.board.String())
		whispers(t, g.bystander.run("move "+movesFor(solve(t, g.board), blanks(g.board)...)), "You have seen the solution")
	})
}

func TestPlayersWhoHaveAllSeenTheSolutionPlayOn(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	g.one.paste("solve", plainPuzzle)
	g.two.paste("solve", plainPuzzle)
	says(t, g.one.run("move "+movesFor(solve(t, g.board), blanks(g.board)...)), "Solved!")
}

func TestBeingForgottenGivesNoMoreRemovals(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	g.bystander.tap(g.bystander.run(erasing(g.cells[:3]...)), "Yes, erase")
	g.bystander.tap(g.bystander.run("forget-me"), "Yes, forget me")
	says(t, g.bystander.tap(g.bystander.run(erasing(g.cells[3])), "Yes, erase"), "I have asked the channel")
}

func TestAMarkIsConsentOnlyWhereNobodyElseHasADigit(t *testing.T) {
	w := newWorld(t)
	host, bystander, friend := w.regular("Host"), w.regular("Bystander"), w.regular("Friend")
	host.paste("new", plainPuzzle)
	friend.run("note A3 1")
	host.run("move A4 6")
	request := bystander.askToEnd(bystander.tap(bystander.run("solution"), "Reveal to all and end the game"))
	whispers(t, friend.tap(request, "Accept"), "Only another player")
	host.run("undo")
	friend.tap(request, "Accept")
	w.awaitPublic(w.general, 2, "Bystander revealed the solution")
}

func TestAPasserByCannotReplaceTheCheckpoint(t *testing.T) {
	w := newWorld(t)
	g := newGroup(w)
	g.one.tap(g.one.run("history"), "Save checkpoint")
	g.one.run("move " + movesFor(solve(t, g.board), blanks(g.board)[0]))
	whispers(t, g.bystander.tap(g.bystander.run("history"), "Save checkpoint"), "A checkpoint is already set")
	showsGrid(t, g.one.tap(g.one.run("history"), "Back to checkpoint"), g.board)
}
