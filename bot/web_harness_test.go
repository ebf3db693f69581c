package bot_test

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// portsTried counts the ports that [freeAddress] has tried, so that no two tests get the same one.
var portsTried atomic.Int32

// freeAddress returns a loopback address that the bot can take, again after a restart too.
// Its port is below those that the system hands out, which another test could get meanwhile.
func freeAddress(tb testing.TB) string {
	for range 100 {
		addr := fmt.Sprint("127.0.0.1:", 10000+(os.Getpid()*200+int(portsTried.Add(1)))%10000)
		if listener, err := net.Listen("tcp", addr); err == nil {
			listener.Close()
			return addr
		}
	}
	tb.Fatal("no port is free")
	return ""
}

// withTouchBoard is a setup for [newWorld].
func withTouchBoard(w *world) {
	w.cfg.HTTPAddr = freeAddress(w.t)
	w.cfg.PublicURL = "http://" + w.cfg.HTTPAddr
}

// touchBoardAt returns the settings of a process that serves the touch board.
func touchBoardAt(addr string) []string {
	return []string{"HTTP_ADDR=" + addr, "PUBLIC_URL=http://" + addr}
}

// boardLink returns the link that a message carries, or else presses Open board on it or under its More.
func boardLink(tb testing.TB, p sandboxtest.Player, m sandbox.Message) string {
	tb.Helper()
	if link, ok := m.Component("Open board"); ok && link.URL != "" {
		return link.URL
	}
	if _, ok := m.Component("Open board"); !ok {
		m = p.Press(m, "More").Message
	}
	answer := p.Press(m, "Open board")
	if !answer.Private() || len(answer.Components()) == 0 || answer.Components()[0].URL == "" {
		tb.Fatalf("want a private answer whose first button is a link, got:\n%s", answer.Content)
	}
	return answer.Components()[0].URL
}

type object = map[string]any

// A heard is any message that the server sends to a page.
type heard struct {
	Type, ID, Text, Reason, Link string
	Retry, Refused, Behind       bool
	Cells                        []int
	Game                         *heardGame
	Race                         *heardRace
	Requests                     []object
	People                       []struct {
		Name  string
		Cells []int
	}
	Panel *struct {
		Text    string
		Buttons []struct {
			Label  string
			Action object
		}
	}
}

type heardGame struct {
	ID, Mode, Status string
	Revision         int
	Squares          []struct{ Digit, Centre, Corner, Out, Colour int }
	Requests         []object
}

func (g *heardGame) grid() (grid sudoku.Grid) {
	for c, q := range g.Squares {
		grid[c] = sudoku.Digit(q.Digit)
	}
	return grid
}

// A socket speaks the page's protocol, for the tests that need no browser.
type socket struct {
	*websocket.Conn
	tb   testing.TB
	game *heardGame // The latest that it has read.
}

// dial opens the socket of a link's page, from the page's own origin unless another is given.
func dial(link string, origin ...string) (*websocket.Conn, *http.Response, error) {
	u, err := url.Parse(link)
	if err != nil {
		return nil, nil, err
	}
	origin = append(origin, "http://"+u.Host)
	return websocket.DefaultDialer.Dial("ws://"+u.Host+u.Path+"socket", http.Header{"Origin": origin[:1]})
}

// knock opens a link's socket and says hello.
func knock(tb testing.TB, link string) *socket {
	tb.Helper()
	conn, _, err := dial(link)
	sandboxtest.Must(tb, err)
	tb.Cleanup(func() { conn.Close() })
	s := &socket{Conn: conn, tb: tb}
	_, fragment, _ := strings.Cut(link, "#")
	s.send(object{"type": "hello", "link": fragment})
	return s
}

// enter is [knock], and waits for the game.
func enter(tb testing.TB, link string) *socket {
	tb.Helper()
	s := knock(tb, link)
	s.await("the game", func(m heard) bool { return m.Game != nil })
	return s
}

func (s *socket) send(m object) {
	s.tb.Helper()
	sandboxtest.Must(s.tb, s.WriteJSON(m))
}

// await reads until a message matches.
func (s *socket) await(what string, match func(heard) bool) heard {
	s.tb.Helper()
	s.SetReadDeadline(time.Now().Add(30 * time.Second))
	for {
		var m heard
		if err := s.ReadJSON(&m); err != nil {
			s.tb.Fatalf("waiting for %s: %v", what, err)
		}
		if m.Game != nil {
			s.game = m.Game
		}
		if match(m) {
			return m
		} else if m.Type == "closed" {
			s.tb.Fatalf("waiting for %s: closed for %q", what, m.Reason)
		}
	}
}

// awaitClosing waits to be turned away for a reason.
func (s *socket) awaitClosing(reason string) {
	s.tb.Helper()
	s.await("closing for "+reason, func(m heard) bool { return m.Type == "closed" && m.Reason == reason })
}

// awaitGrid waits until the socket has been sent a board.
func (s *socket) awaitGrid(want sudoku.Grid) {
	s.tb.Helper()
	if s.game.grid() != want {
		s.await("the board "+want.String(), func(heard) bool { return s.game.grid() == want })
	}
}

var actions atomic.Int64

func (s *socket) actMessage(action object) object {
	return object{"type": "act", "id": fmt.Sprint(actions.Add(1)), "game": s.game.ID, "seen": s.game.Revision, "action": action}
}

// act sends an action, and returns its reply.
func (s *socket) act(action object) heard {
	s.tb.Helper()
	return s.ask(s.actMessage(action))
}

func (s *socket) ask(m object) heard {
	s.tb.Helper()
	s.send(m)
	return s.await("a reply", func(r heard) bool { return r.Type == "reply" && r.ID == m["id"] })
}

// writing returns the action of a digit key in a mode.
func writing(mode string, d sudoku.Digit, cells ...sudoku.Cell) object {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = int(c)
	}
	return object{"do": mode, "digit": int(d), "cells": indexes}
}

// A table is a world with the touch board and a game in #general.
type table struct {
	*world
	ada              sandboxtest.Player
	board            sandbox.Message
	givens, solution sudoku.Grid
	blanks           []sudoku.Cell
}

func newTable(t *testing.T) *table { return newWorld(t, withTouchBoard).table("/sudoku new") }

func (w *world) table(command string) *table {
	ada := w.player("Ada")
	board := ada.Run(command).Message
	givens := gridOf(board)
	return &table{w, ada, board, givens, solve(w.t, givens), blanks(givens)}
}

func (tb *table) link(p sandboxtest.Player) string { return boardLink(tb.t, p, tb.board) }

// with returns the board with its first n blanks filled.
func (tb *table) with(n int) sudoku.Grid {
	g := tb.givens
	for _, c := range tb.blanks[:n] {
		g[c] = tb.solution[c]
	}
	return g
}

// right returns the action that fills the blank with an index.
func (tb *table) right(i int) object {
	return writing("digit", tb.solution[tb.blanks[i]], tb.blanks[i])
}

// block has a manager block or unblock a player.
func (tb *table) block(p sandboxtest.Player, verb string) {
	tb.player("Manager", sandbox.ManageServer).Run("/sudoku-admin " + verb + " player:" + p.User.Name())
}
