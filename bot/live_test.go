package bot_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	boardEdits   = []sandbox.Route{sandbox.EditOriginal, sandbox.EditByToken, sandbox.EditInChannel}
	boardDeletes = []sandbox.Route{sandbox.DeleteOriginal, sandbox.DeleteByToken, sandbox.DeleteInChannel}
	boardPosts   = []sandbox.Route{sandbox.PostInChannel}
	callbacks    = []sandbox.Route{sandbox.Callback}
)

// soloTaps starts a world in which one player has a game and a pad.
func soloTaps(t *testing.T) (*tapGame, *padHand) {
	t.Helper()
	w := newWorld(t)
	p := w.player("Player 1")
	g := startTapGame(w, p)
	return g, g.openPad(p)
}

func (h *padHand) send(a sandbox.Action) *sandbox.Interaction {
	h.game.t.Helper()
	it, err := h.Send(a)
	h.game.must(err)
	return it
}

func TestNoTapIsLostToAPassingFault(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]sandbox.Fault{
		"429":           {Status: http.StatusTooManyRequests, Times: 2},
		"global 429":    {Status: http.StatusTooManyRequests, Global: true, Times: 2},
		"502":           {Status: http.StatusBadGateway, Times: 5}, // All of one call's attempts.
		"lost response": {LoseResponse: true, Times: 2},
	} {
		t.Run(name, func(t *testing.T) {
			g, h := soloTaps(t)
			spoil := func(routes []sandbox.Route, times int) {
				f := fault
				f.Routes, f.Times = routes, times
				g.Inject(f)
			}
			h.tap("A1–C3", "A2")
			spoil(callbacks, 1)
			spoil(boardEdits, fault.Times)
			h.tap("8")
			g.faultsMet()
			g.shows("A2 8")

			spoil(callbacks, 1)
			spoil(boardDeletes, fault.Times)
			h.Run("/sudoku move A3 3")
			board := g.shows("A3 3")

			g.Heal()
			g.general.DeleteMessage(board.ID)
			spoil(boardPosts, fault.Times)
			h.fill()
			g.faultsMet()
			h.fill()
			g.shows()
		})
	}
}

func TestAChangeWhoseAnswerNeverArrivesStillShows(t *testing.T) {
	g, h := soloTaps(t)
	h.tap("A1–C3", "A2")
	g.Inject(sandbox.Fault{Routes: callbacks, Status: http.StatusServiceUnavailable, Times: sandbox.Always})
	h.send(sandbox.Press(h.pad, "8"))
	g.shows("A2 8")

	h.send(sandbox.Slash("/sudoku move A3 3"))
	elsewhere := &padHand{Player: h.In(g.server.NewChannel("other")), game: g}
	elsewhere.send(sandbox.Slash("/sudoku new puzzle:" + tapPuzzle))
	g.shows("A3 3")
	g.settled(elsewhere.Channel, g.expect("A2 0", "A3 0"))

	g.Heal()
	says(t, h.tap("8"), "already placed 8 in A2")
}

func TestALongRetryAfterIsHonouredBetweenSweeps(t *testing.T) {
	g, h := soloTaps(t)
	g.Inject(sandbox.Fault{Routes: boardEdits, Status: http.StatusTooManyRequests, RetryAfter: time.Hour})
	h.fill()
	g.faultsMet()

	// Only a sweep posts this other board, so once it is there a sweep has run.
	other := &padHand{Player: h.In(g.server.NewChannel("other")), game: g}
	g.Inject(sandbox.Fault{Routes: callbacks, Code: sandbox.UnknownInteraction})
	other.send(sandbox.Slash("/sudoku new"))
	other.AwaitText("cells left")
	if n := g.Requests(boardEdits...); n != 1 {
		t.Errorf("%d edits were tried, want 1", n)
	}
	g.restart()
	g.shows()
}

func TestTwentyPlayersCauseAboutOneEditASecond(t *testing.T) {
	w := newWorld(t)
	g := startTapGame(w, w.player("Host"))
	cells := blanks(g.want)
	var hands []*padHand
	for i := range 20 {
		h := g.openPad(w.player(fmt.Sprint("Player ", i+1)))
		h.aim(cells[i])
		hands = append(hands, h)
	}
	// Each round is twenty taps on each other's heels, and ends when the board has caught up.
	began, rounds := time.Now(), 3
	for round := range rounds {
		for i, h := range hands {
			c, button := cells[i], "Undo"
			if g.want[c] = 0; round%2 == 0 {
				g.want[c], button = g.solution[c], g.solution[c].String()
			}
			if got := gridOf(h.Press(h.pad, button).Message); got != g.want {
				t.Fatalf("a tap was answered with %v, want %v", got, g.want)
			}
		}
		g.shows()
	}
	edits, took := w.Requests(boardEdits...), time.Since(began)
	t.Logf("%d taps, %d edits, %v", rounds*len(hands), edits, took)
	if edits > 1+int(took/time.Second) || w.Requests(boardPosts...) > 0 {
		t.Errorf("%d edits and %d posts in %v", edits, w.Requests(boardPosts...), took)
	}
}

func TestHoweverAnswersInterleaveOneBoardRemains(t *testing.T) {
	g, h := soloTaps(t)

	// The earlier move's answer lands last, so the newest message shows an old state.
	var late *sandbox.Interaction
	release := g.holdNext(callbacks, func() { late = h.send(sandbox.Slash("/sudoku move A2 8")) })
	h.Run("/sudoku move A3 3")
	release()
	a, err := late.Wait()
	g.must(err)
	if g.shows("A2 8", "A3 3").ID != a.ID {
		t.Error("the newest message should be the live board")
	}

	// An edit is under way when its board is superseded.
	release = g.holdNext(boardEdits, h.fill)
	h.Run("/sudoku move C1 7")
	release()
	g.shows("C1 7")

	// Commands and taps all at once.
	var burst []sandbox.Action
	var hands []*padHand
	for i, c := range blanks(g.want)[:8] {
		hand := g.openPad(g.player(fmt.Sprint("Player ", i+2)))
		g.want[c] = g.solution[c]
		action := sandbox.Slash("/sudoku move " + movesFor(g.solution, c))
		if i%2 == 0 {
			hand.aim(c)
			action = sandbox.Press(hand.pad, g.want[c].String())
		}
		hands, burst = append(hands, hand), append(burst, action)
	}
	for i, hand := range hands {
		hand.send(burst[i])
	}
	g.shows()
}

func TestARecapStaysWhenANewGameFollowsAtOnce(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]func(g *tapGame, h *padHand, moves string) (release func()){
		"its edit is late": func(g *tapGame, h *padHand, moves string) func() {
			return g.holdNext(boardEdits, func() { h.typeIn(moves) })
		},
		"its answer is late": func(g *tapGame, h *padHand, moves string) func() {
			return g.holdNext(callbacks, func() { h.send(sandbox.Slash("/sudoku move " + moves)) })
		},
		"the former board will not go": func(g *tapGame, h *padHand, moves string) func() {
			g.Inject(sandbox.Fault{Routes: boardDeletes, Status: http.StatusBadGateway, Times: 6})
			h.Run("/sudoku move " + moves)
			return func() {}
		},
		"its board was deleted": func(g *tapGame, h *padHand, moves string) func() {
			g.general.DeleteMessage(g.shows().ID)
			return g.holdNext(boardPosts, func() { h.typeIn(moves) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, h := soloTaps(t)
			release := finish(g, h, movesFor(g.solution, blanks(g.want)...))
			h.Run("/sudoku new puzzle:" + tapPuzzle)
			release()
			h.Run("/sudoku move A2 8")
			g.shows("A2 8")
			g.must(g.Until(func() bool { return len(g.general.Messages()) == 2 }))
			g.must(g.stop())
			var grids []sudoku.Grid
			for _, m := range g.general.Messages() {
				grids = append(grids, gridOf(m))
			}
			if len(grids) != 2 || !slices.Contains(grids, g.solution) || !slices.Contains(grids, g.want) {
				t.Errorf("want a recap and a live board:\n%s", sandboxtest.Transcript(g.general.Messages()))
			}
		})
	}
}
