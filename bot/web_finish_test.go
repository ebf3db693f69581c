package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// finish solves a page's game at a pace that is ranked: the last digit by touch, and the others through a socket on its link.
func (p boardPage) finish(w *world) {
	p.t.Helper()
	p.Wait(`() => document.querySelector("[role=gridcell]") !== null`)
	s := enter(p.t, p.Eval(`() => location.href`))
	solution, empty := solve(p.t, s.game.grid()), blanks(s.game.grid())
	for _, c := range empty[1:] {
		w.clock.Advance(4 * time.Second)
		s.act(writing("digit", solution[c], c))
	}
	s.Close()
	p.fill(solution, empty[0])
	p.WaitText("Solved!")
}

// follows presses a button that takes the page to another game, and waits until that has loaded.
func (p boardPage) follows(label string) {
	p.t.Helper()
	p.AwaitLoad(func() { p.pause(); p.TouchButton(label) })
}

func TestFromTheCardToASharedResultWithoutLeavingThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada, ben := w.player("Ada"), w.player("Ben")
	ben.Run("/sudoku daily")
	card := ada.Await(func(m sandbox.Message) bool { _, ok := m.Component("Classic"); return ok && !m.Private() })
	page := openPage(t, ada.Press(card, "Classic").Components()[0].URL)
	page.finish(w)
	page.WaitText("Place 1 of 1")
	page.WaitText("1-day streak")
	page.WaitText("no hints")
	page.look("daily-solved")
	page.press("Share")
	page.WaitText("Your result is in the channel")
	ben.Await(func(m sandbox.Message) bool { return len(m.Attachments) > 0 && strings.Contains(m.Content, "streak") })
	if left := page.Text("#finish-buttons"); strings.Contains(left, "Share") {
		t.Errorf("after sharing, the buttons are %q", left)
	}
	page.follows("Mini")
	page.WaitCount("[role=gridcell]", 36)
	page.WaitText("· Mini ·")
	page.Screenshot("touch-daily-mini")
}

func TestARaceAndItsRematchOnTwoPhones(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada, ben := w.player("Ada"), w.player("Ben")
	lobby := ada.Run("/sudoku race").Message
	ben.Press(lobby, "Join")
	first, second := openPage(t, boardLink(t, ada, lobby)), openPage(t, boardLink(t, ben, lobby))
	start := func() {
		first.press("Start the race")
		second.WaitText("Get ready")
		w.clock.Advance(game.Countdown)
		first.WaitCount("[role=gridcell]", int(sudoku.NumCells))
		second.WaitCount("[role=gridcell]", int(sudoku.NumCells))
	}
	start()
	first.finish(w)
	second.finish(w)
	first.WaitText("No. 2")
	first.WaitText("Rematch")
	first.look("race-over")

	first.follows("Rematch")
	second.WaitText("A rematch is waiting")
	second.WaitText("No. 2")
	ben.Await(func(m sandbox.Message) bool { _, open := m.Component("Join"); return open && m.ID != lobby.ID })
	second.follows("Rematch")
	first.WaitCount("#entrants li", 2)
	first.look("rematch")
	start()
}

func TestARaceIsNoDeadEndForTheFirstToFinishOrTheLastToFollow(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada, ben := w.player("Ada"), w.player("Ben")
	lobby := ada.Run("/sudoku race").Message
	ben.Press(lobby, "Join")
	first, second := openPage(t, boardLink(t, ada, lobby)), openPage(t, boardLink(t, ben, lobby))
	first.press("Start the race")
	first.WaitText("Get ready")
	w.clock.Advance(game.Countdown)
	first.WaitCount("[role=gridcell]", int(sudoku.NumCells))
	first.tool("check")
	first.press("Check anyway")
	first.WaitText("Nothing is wrong")
	first.finish(w)
	first.WaitText("· assisted")
	first.press("Rematch")
	first.WaitText("Others are still racing")

	w.clock.Advance(11 * time.Minute) // Ben has walked away.
	first.follows("Rematch")
	first.press("Start the race")
	first.WaitText("Get ready")
	w.clock.Advance(game.Countdown)
	second.follows("Rematch")
	second.press("Join")
	second.WaitCount("[role=gridcell]", int(sudoku.NumCells))
	first.WaitCount("#lanes li", 2)
}

func TestARacersPageFollowsARematchThatTheyJoinInTheChat(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada := w.player("Ada")
	lobby := ada.Run("/sudoku race").Message
	page := knock(t, boardLink(t, ada, lobby))
	page.awaitRace("the lobby", func(*heardRace) bool { return true })
	w.clock.Advance(2 * game.RaceLength)
	ada.Run("/sudoku race")
	next := page.await("a link", func(m heard) bool { return m.Link != "" }).Link
	knock(t, next).awaitRace("the next lobby", func(r *heardRace) bool { return !r.Over && len(r.Lanes) == 1 })

	w.clock.Advance(play.TicketLife - game.RaceLength)
	knock(t, next).awaitClosing("link") // It lasts no longer than the link that led to it.
}

func TestAChannelsGameGoesOnFromThePage(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	page.finish(tb.world)
	page.WaitText("Next game")
	page.doubleTap("#finish .primary", "#finish[hidden]")
	page.finish(tb.world)
	page.press("Another kind of game")
	page.choose("level", "hard")
	page.look("kinds")
	page.press("Start the game")
	page.WaitText("Sudoku · Hard")
	tb.ada.AwaitText("Hard")
}

func TestTheHistoryIsOnThePage(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	page.fill(tb.solution, tb.blanks[:3]...)
	page.shows(tb.with(3))
	page.tool("more")
	page.press("History")
	page.WaitText("History · 3 of 3")
	page.Touch("#earlier")
	page.Touch("#earlier")
	page.WaitText("History · 1 of 3")
	page.shows(tb.with(1))
	page.look("history")
	page.press("Close")
	page.shows(tb.with(3))

	page.tool("more")
	page.press("History")
	page.WaitText("History · 3 of 3")
	page.Touch("#earlier")
	page.press("Go back to here")
	tb.settled(tb.general, tb.with(2))

	page.tool("more")
	page.press("Start over")
	page.press("Yes, start over")
	page.shows(tb.givens)
}

func TestAPassersByEndingIsTakenBackOnThePage(t *testing.T) {
	tb := newTable(t)
	page, vandal := openPage(t, tb.link(tb.ada)), enter(t, tb.link(tb.player("Val")))
	page.fill(tb.solution, tb.blanks[:2]...)
	vandal.awaitGrid(tb.with(2))
	tb.solveOnPage(vandal, 2)
	page.WaitText("Solved!")
	tb.ada.AwaitText("Solved!")

	page.tap("#finish-more")
	page.press("Take back a player's actions")
	page.WaitText("Whose actions")
	page.look("targets")
	page.press("Continue")
	page.WaitText("all that Val has done")
	page.press("Yes, take them back")
	page.shows(tb.with(2))
	tb.settled(tb.general, tb.with(2))
}

func TestARequestForAnotherGameIsAcceptedOnThePage(t *testing.T) {
	tb := newTable(t)
	ada, ben := enter(t, tb.link(tb.ada)), enter(t, tb.link(tb.player("Ben")))
	ada.act(tb.right(0))
	ben.act(tb.right(1))
	ben.act(ben.act(object{"do": "next", "level": "medium"}).Panel.Buttons[0].Action)
	ada.await("the request", func(heard) bool { return len(ada.game.Requests) > 0 })
	if r := ada.act(object{"do": "accept", "request": ada.game.Requests[0]}); r.Refused {
		t.Fatalf("got %+v", r)
	}
	says(t, tb.settled(tb.general, ada.game.grid()), "Medium")
}

func TestAReviewLeavesRoomToReadIt(t *testing.T) {
	tb := newWorld(t, withTouchBoard).table("/sudoku new puzzle:" + stuckPuzzle)
	page := openPage(t, tb.link(tb.ada))
	page.finish(tb.world)
	page.press("Review")
	page.WaitCount("#panel .pill:not(#earlier, #later, #panel-close)", 3)
	if page.Eval(`() => document.querySelector("#panel-body").clientHeight > 2 * document.querySelector("#panel-foot").clientHeight`) != "true" {
		t.Error("the buttons take the room of the text")
	}
	page.Screenshot("touch-review-long")
	page.follows("Practise Skyscraper")
	page.press("Lesson")
	page.WaitText(explain.Describe("en", logic.Skyscraper))
	page.Screenshot("touch-lesson")
}

func TestFromAReviewToALearnedTechnique(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	page.finish(tb.world)
	page.press("Review")
	page.WaitCount("#figure .placed", 1)
	page.look("review")
	page.follows(page.Text("#panel .primary"))

	for run := range play.RunToLearn {
		page.WaitText("place a digit")
		before := page.Eval(`() => ` + gridScript)
		grid, err := sudoku.Parse(before)
		tb.must(err)
		step, err := logic.NewPosition(grid).Next(t.Context())
		tb.must(err)
		page.fill(solve(t, grid), step.Place[0].Cell)
		page.WaitText("Right")
		if run < play.RunToLearn-1 {
			answered := page.Eval(`() => ` + gridScript)
			page.press("Another position")
			page.Wait(`(answered) => `+gridScript+` !== answered`, answered)
			page.WaitCount("[aria-selected=true]", 0)
		}
	}
	page.WaitText("learned")
	page.Screenshot("touch-learned")
	page.follows(page.Text("#panel .primary"))
	page.WaitText("Practice")
}

func TestAThirdPlayerAcceptsOnThePageThatAnEndingIsTakenBack(t *testing.T) {
	tb := newTable(t)
	page, third, vandal := openPage(t, tb.link(tb.ada)), openPage(t, tb.link(tb.player("Cy"))), enter(t, tb.link(tb.player("Val")))
	page.fill(tb.solution, tb.blanks[0])
	third.fill(tb.solution, tb.blanks[1])
	vandal.awaitGrid(tb.with(2))
	tb.solveOnPage(vandal, 2)
	page.WaitText("Solved!")

	page.tap("#finish-more")
	page.press("Take back a player's actions")
	page.WaitText("Whose actions")
	page.press("Continue")
	page.WaitText("all that Val has done")
	page.press("Yes, take them back")
	page.WaitText("everyone who has this board open")
	third.WaitCount("#request:not([hidden])", 1)
	third.tap("#request")
	third.press("Accept")
	page.shows(tb.with(2))
	tb.settled(tb.general, tb.with(2))
}

func TestAContestIsPlayedOnThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	card := w.openContest(w.player("Setter"), 2)
	page := openPage(t, w.player("Ada").Press(card, "Play").Components()[0].URL)
	page.finish(w)
	page.WaitText("Place 1 of 1")
	page.look("contest-solved")
	w.awaitLobby(1, "**1.** Ada")
}
