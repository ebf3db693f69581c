package bot_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestWithoutAPublicURLThereIsNoTouchBoard(t *testing.T) {
	w := newWorld(t, func(w *world) { w.cfg.HTTPAddr = freeAddress(t) })
	if _, offered := w.player("Ada").Run("/sudoku new").Component("Open board"); offered {
		t.Error("the board offers Open board")
	}
	awaitPage(t, "http://"+w.cfg.HTTPAddr+"/board/", http.StatusNotFound)
}

func TestAPageAndTheChannelShareOneGame(t *testing.T) {
	tb := newTable(t)
	ben := tb.player("Ben")
	first, second := enter(t, tb.link(tb.ada)), enter(t, tb.link(ben))

	if r := first.act(tb.right(0)); r.Refused || first.game.grid() != tb.with(1) {
		t.Fatalf("the board should come before the reply: %+v", r)
	}
	second.awaitGrid(tb.with(1))
	tb.settled(tb.general, tb.with(1))
	ben.Run("/sudoku move " + movesFor(tb.solution, tb.blanks[1]))
	first.awaitGrid(tb.with(2))

	second.send(object{"type": "select", "cells": []int{4, 5}})
	first.await("Ben's selection", func(m heard) bool {
		for _, p := range m.People {
			if p.Name == "Ben" && slices.Equal(p.Cells, []int{4, 5}) {
				return true
			}
		}
		return false
	})
	second.Close()
	first.await("Ben's leaving", func(m heard) bool { return len(m.People) == 1 })
}

func TestAPageFollowsANewGameAndItsLateMoveDoesNot(t *testing.T) {
	tb := newTable(t)
	page := enter(t, tb.link(tb.ada))
	late := page.actMessage(tb.right(0))
	next := gridOf(tb.ada.Run("/sudoku new").Message)
	page.awaitGrid(next)
	if r := page.ask(late); !r.Refused || page.game.grid() != next {
		t.Errorf("a move for the old game got %+v", r)
	}
}

func TestAnActionSentAgainAfterARestartAppliesOnce(t *testing.T) {
	tb := newTable(t)
	link := tb.link(tb.ada)
	page := enter(t, link)
	page.act(tb.right(0))
	page.act(tb.right(1))
	undo := page.actMessage(object{"do": "undo"})
	page.ask(undo)
	tb.restart()
	page = enter(t, link)
	if r := page.ask(undo); r.Refused || page.game.grid() != tb.with(1) {
		t.Errorf("got %+v and the board %v, want %v", r, page.game.grid(), tb.with(1))
	}
}

func TestMarksAndColoursAreSharedAndUndone(t *testing.T) {
	tb := newTable(t)
	page, c := enter(t, tb.link(tb.ada)), tb.blanks[0]
	type square = struct{ Digit, Centre, Corner, Out, Colour int }
	allow := writing("out", 3, c)
	allow["off"] = true
	for _, step := range []struct {
		action object
		want   square
	}{
		{writing("centre", 1, c), square{Centre: 1 << 1}},
		{writing("corner", 2, c), square{Centre: 1 << 1, Corner: 1 << 2}},
		{writing("out", 3, c), square{Centre: 1 << 1, Corner: 1 << 2, Out: 1 << 3}},
		{allow, square{Centre: 1 << 1, Corner: 1 << 2}},
		{object{"do": "checkpoint"}, square{Centre: 1 << 1, Corner: 1 << 2}},
		{writing("colour", 4, c), square{Centre: 1 << 1, Corner: 1 << 2, Colour: 4}},
		{writing("clear", 0, c), square{Colour: 4}},
		{object{"do": "undo"}, square{Centre: 1 << 1, Corner: 1 << 2, Colour: 4}},
		{object{"do": "redo"}, square{Colour: 4}},
		{object{"do": "back"}, square{Centre: 1 << 1, Corner: 1 << 2}},
	} {
		if r := page.act(step.action); r.Refused || page.game.Squares[c] != step.want {
			t.Fatalf("after %v: %+v and %+v, want %+v", step.action, r, page.game.Squares[c], step.want)
		}
	}
}

func TestErasingOthersDigitsOnAPageTakesTheSameConsent(t *testing.T) {
	tb := newTable(t)
	first, second := enter(t, tb.link(tb.ada)), enter(t, tb.link(tb.player("Ben")))
	for i := range 5 {
		first.act(tb.right(i))
	}
	second.awaitGrid(tb.with(5))
	question := second.act(writing("digit", 0, tb.blanks[1:5]...))
	if question.Panel == nil || !strings.HasPrefix(question.Panel.Buttons[0].Label, "Yes") {
		t.Fatalf("want a question, got %+v", question)
	}
	if r := second.act(question.Panel.Buttons[0].Action); !strings.Contains(r.Text, "second player") || second.game.grid() != tb.with(5) {
		t.Fatalf("want a request and no change, got %+v", r)
	}
	first.await("the request", func(heard) bool { return len(first.game.Requests) > 0 })
	accept := object{"do": "accept", "request": first.game.Requests[0]}
	if r := second.act(accept); !r.Refused {
		t.Errorf("the asker accepted their own request: %+v", r)
	}
	first.act(accept)
	second.awaitGrid(tb.with(1))

	// A player with no page open is asked on the channel's board.
	tb.ada.Run("/sudoku move " + movesFor(tb.solution, tb.blanks[1:5]...))
	second.awaitGrid(tb.with(5))
	second.act(second.act(writing("digit", 0, tb.blanks[1:5]...)).Panel.Buttons[0].Action)
	board := tb.ada.Await(func(m sandbox.Message) bool {
		_, ok := m.Component("See the request")
		return ok && strings.Contains(m.Content, "Ben")
	})
	tb.ada.Press(tb.ada.Press(board, "See the request").Message, "Accept")
	second.awaitGrid(tb.with(1))
}

func TestAPageIsPacedLikeTheChannel(t *testing.T) {
	tb := newTable(t)
	page := enter(t, tb.link(tb.ada))
	tb.clock.Stop()
	for range 60 {
		if page.act(object{"do": "undo"}).Retry {
			return
		}
	}
	t.Error("60 actions at once were all let through")
}

func TestALinkEnds(t *testing.T) {
	for name, c := range map[string]struct {
		end    func(*table)
		reason string
	}{
		"with time": {func(tb *table) { tb.clock.Advance(play.TicketLife + time.Second) }, "link"},
		"on forget-me": {func(tb *table) {
			tb.ada.Press(tb.ada.Run("/sudoku forget-me").Message, "Yes, forget me")
		}, "link"},
		"on a block": {func(tb *table) { tb.block(tb.ada, "block") }, "blocked"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			link := tb.link(tb.ada)
			page := enter(t, link)
			c.end(tb)
			page.awaitClosing(c.reason)
			if again := knock(t, link).await("anything", func(heard) bool { return true }); again.Reason != c.reason {
				t.Errorf("opening it again got %+v", again)
			}
		})
	}
}

func TestLiftingABlockDoesNotReviveALink(t *testing.T) {
	tb := newTable(t)
	link := tb.link(tb.ada)
	tb.block(tb.ada, "block")
	tb.block(tb.ada, "unblock")
	enter(t, tb.link(tb.ada))
	knock(t, link).awaitClosing("link")
}

func TestALinkToAPrivateGameReachesNoOther(t *testing.T) {
	tb := newTable(t)
	daily := enter(t, boardLink(t, tb.ada, tb.ada.Run("/sudoku daily").Message))
	stray := daily.actMessage(tb.right(0))
	stray["game"] = enter(t, tb.link(tb.ada)).game.ID
	if r := daily.ask(stray); daily.game.Mode != "daily" || !r.Refused {
		t.Errorf("a %s link made a move in the channel: %+v", daily.game.Mode, r)
	}
	daily.send(daily.actMessage(object{"do": "targets"}))
	daily.awaitClosing("unreadable")
}

func TestASocketPastALimitIsToldWhy(t *testing.T) {
	tb := newTable(t)
	link := tb.link(tb.ada)
	if _, response, err := dial(link, "https://example.com"); err == nil || response.StatusCode != http.StatusForbidden {
		t.Errorf("another origin got %v", err)
	}

	page := enter(t, link)
	page.send(object{"type": "select", "padding": strings.Repeat("x", 5000)})
	var err error
	for err == nil {
		_, _, err = page.ReadMessage()
	}
	if !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("a long message got %v", err)
	}

	for _, action := range []object{writing("digit", 10, 0), writing("centre", 1, 81), {"do": "win"}, {"do": "accept"}} {
		page = enter(t, link)
		page.send(page.actMessage(action))
		page.awaitClosing("unreadable")
	}

	page = enter(t, link)
	for range 300 {
		page.WriteJSON(object{"type": "select", "cells": []int{}})
	}
	page.awaitClosing("too_fast")

	link = tb.link(tb.player("Ben"))
	for range 8 {
		enter(t, link)
	}
	knock(t, link).awaitClosing("pages")
}

func TestAPageSaysWhenTheChannelsBoardIsBehind(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the check of the channels' boards")
	}
	tb := newTable(t)
	page := enter(t, tb.link(tb.ada))
	tb.clock.Advance(16 * time.Minute) // The board's token has expired.
	tb.general.SetPermissions(tb.Bot(), 0)
	if r := page.act(tb.right(0)); r.Refused {
		t.Fatalf("got %+v", r)
	}
	page.await("word that the board is behind", func(m heard) bool { return m.Behind })
	tb.ada.Run("/sudoku board")
	page.await("word that it has caught up", func(m heard) bool { return m.Type == "pulse" && !m.Behind })
}

func TestAPagesMovesAreMergedIntoFewEdits(t *testing.T) {
	tb := newTable(t)
	page, began := enter(t, tb.link(tb.ada)), time.Now()
	for i := range 15 {
		page.act(tb.right(i))
	}
	tb.settled(tb.general, tb.with(15))
	if edits, most := tb.Requests(sandbox.EditOriginal, sandbox.EditByToken, sandbox.EditInChannel), int(time.Since(began).Seconds())+1; edits > most {
		t.Errorf("%d edits, want at most %d", edits, most)
	}
}

func TestBoardsPlayedFromPagesShareTheirEdits(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the check of the channels' boards")
	}
	const games, rounds = 135, 6
	w := newWorld(t, withTouchBoard)
	var all []*touchGame
	for range games {
		all = append(all, newTouchGame(t, w.Sandbox, rounds))
	}
	time.Sleep(3500 * time.Millisecond) // The bot has counted its busy boards.
	before, began := w.Requests(sandbox.EditOriginal), time.Now()
	for range rounds {
		for _, g := range all {
			g.move(time.Now())
		}
		time.Sleep(time.Second)
	}
	// Each board's first edit comes at once.
	if edits, most := w.Requests(sandbox.EditOriginal)-before, games+int(50*time.Since(began).Seconds()); edits == 0 || edits > most {
		t.Errorf("%d edits, want at most %d", edits, most)
	}
}

func TestDoctorFollowsThePublicURL(t *testing.T) {
	w := newWorld(t, onRealTime, withTouchBoard)
	w.doctor("ok +touch board .*reaches this bot")

	stranger := newStage(t, sandbox.Options{})
	stranger.cfg.HTTPAddr, stranger.cfg.PublicURL = w.cfg.HTTPAddr, w.cfg.PublicURL
	stranger.doctor("FAIL +touch board .*another bot")

	w.cfg.PublicURL += "/elsewhere"
	w.doctor("FAIL +touch board .*HTTP 404")
}
