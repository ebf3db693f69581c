package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

// replaceTheGame has Ada and Cy play a move each, and Val replace their game with Cy's consent.
func (tb *table) replaceTheGame(ada, cy, val *socket) {
	ada.act(tb.right(0))
	cy.act(tb.right(1))
	val.awaitGrid(tb.with(2))
	val.act(val.act(object{"do": "next"}).Panel.Buttons[0].Action)
	cy.await("the request", func(heard) bool { return len(cy.game.Requests) > 0 })
	cy.act(object{"do": "accept", "request": cy.game.Requests[0]})
}

func (p boardPage) askToTakeBackVal() {
	p.t.Helper()
	p.WaitCount("#game:not([hidden])", 1)
	p.tool("more")
	p.press("Take back a player's actions")
	p.WaitText("Val, who ended a game")
	p.press("Continue")
	p.press("Yes, take them back")
	p.WaitText("everyone who has this board open")
}

func TestAThirdPlayerAnswersOnThePageWhetherAReplacedGameComesBack(t *testing.T) {
	t.Parallel()
	t.Run("one process", func(t *testing.T) {
		tb := newTable(t)
		answerForAReplacedGame(tb, tb.link(tb.ada))
	})
	t.Run("two replicas on PostgreSQL", func(t *testing.T) {
		t.Parallel()
		w, addrs := newStage(t, unhurried), []string{freeAddress(t), freeAddress(t)}
		env := []string{"DATABASE_URL=" + storetest.Postgres(t), "DISCORD_PUBLIC_KEY=" + w.PublicKey()}
		for _, addr := range addrs {
			startProcess(t, w.Sandbox, append(touchBoardAt(addr), env...)...).Await("serving HTTP")
		}
		w.must(w.SetEndpoints("http://" + addrs[1] + "/interactions"))
		w.must(w.WaitReady())
		tb := w.table("/sudoku new")
		answerForAReplacedGame(tb, strings.Replace(tb.link(tb.ada), addrs[1], addrs[0], 1))
	})
}

func answerForAReplacedGame(tb *table, adaLink string) {
	t, cyLink := tb.t, tb.link(tb.player("Cy"))
	tb.replaceTheGame(enter(t, adaLink), enter(t, cyLink), enter(t, tb.link(tb.player("Val"))))
	ada := openPage(t, adaLink)
	ada.askToTakeBackVal()
	cy := openPage(t, cyLink) // One who comes later is asked too.
	cy.press("Ada is asking for consent. Tap to see.")
	cy.WaitText("bring back the game that Val ended")
	cy.Screenshot("touch-reopen")
	cy.press("Keep playing")
	ada.WaitText("turned down")

	ada.askToTakeBackVal()
	cy.press("Ada is asking for consent. Tap to see.")
	cy.press("Accept")
	ada.shows(tb.with(2))
	cy.shows(tb.with(2))
	cy.WaitCount("#request[hidden]", 1)
	tb.settled(tb.general, tb.with(2))
}

func TestAnOpenPageHearsOfARequestInTheChatToBringAGameBack(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	g := newGroup(w)
	g.two.tap(g.bystander.askToEnd(g.bystander.run("new")), "Accept")
	page := enter(t, boardLink(t, g.two.Player, g.two.run("board")))
	awaitRequests := func(n int) {
		t.Helper()
		page.await(fmt.Sprint(n, " requests"), func(m heard) bool { return m.Type == "reopenings" && len(m.Requests) == n })
	}
	awaitRequests(0)
	request := g.one.askToEnd(g.one.takeBack(g.bystander))
	awaitRequests(1)
	g.two.tap(request, "Decline")
	awaitRequests(0)
}

func TestADarkDeviceLeavesOnlyABoardWithShapesLight(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada := w.player("Ada")
	page := openPage(t, boardLink(t, ada, ada.Run("/sudoku new size:4").Message))
	page.WaitCount("[role=gridcell]", 16)
	page.Prefer("dark")
	const shades = `() => ["body", "#paper"].map((part) =>
		getComputedStyle(document.querySelector(part)).backgroundColor.match(/\d+/)[0] < 128 ? "dark" : "light").join()`
	if got := page.Eval(shades); got != "dark,dark" {
		t.Errorf("a plain board's page and paper are %s", got)
	}
	ada.Run("/sudoku new size:4 variant:killer")
	page.WaitCount(".drawn", 1)
	page.Screenshot("touch-killer-dark")
	if got := page.Eval(shades); got != "dark,light" {
		t.Errorf("a killer's page and paper are %s", got)
	}
}
