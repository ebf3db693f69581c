package bot_test

import (
	"encoding/base64"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A heardRace is what a racer's page is told of its lobby.
type heardRace struct {
	Started, Over bool
	StartsIn      int
	Lanes         []struct {
		Name          string
		Filled, Place int
	}
}

// awaitRace waits for word of the lobby that matches.
func (s *socket) awaitRace(what string, match func(*heardRace) bool) {
	s.tb.Helper()
	s.await(what, func(m heard) bool { return m.Race != nil && match(m.Race) })
}

// gameInLink returns the ID of the game that a link names, which is signed but not secret.
func gameInLink(t *testing.T, link string) string {
	t.Helper()
	text, err := base64.RawURLEncoding.DecodeString(link[strings.Index(link, "#")+1 : strings.LastIndex(link, ".")])
	sandboxtest.Must(t, err)
	id, err := strconv.ParseInt(strings.Fields(string(text))[2], 16, 64)
	sandboxtest.Must(t, err)
	return strconv.FormatInt(id, 10)
}

func TestARacersPageGetsThePuzzleOnlyAtTheStart(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada, ben := w.player("Ada"), w.player("Ben")
	lobby := ada.Run("/sudoku race").Message
	whispers(t, ben.Press(lobby, "Open board").Message, "not in this race")
	ben.Press(lobby, "Join")
	link := boardLink(t, ada, lobby)
	page := knock(t, link)
	page.awaitRace("the lobby", func(r *heardRace) bool { return !r.Started && len(r.Lanes) == 2 })

	ben.Press(lobby, "Start")
	page.awaitRace("the countdown", func(r *heardRace) bool { return r.StartsIn > 0 })
	lobbyID := gameInLink(t, link)
	for _, do := range []string{"hint", "check", "fill"} {
		if r := page.ask(object{"type": "act", "id": do, "game": lobbyID, "action": object{"do": do}}); !r.Refused || r.Panel != nil {
			t.Errorf("%s on the lobby got %+v", do, r)
		}
	}
	if page.game != nil {
		t.Fatalf("the page has a game before the start: %+v", page.game)
	}

	w.clock.Advance(game.Countdown)
	page.await("the puzzle", func(m heard) bool { return m.Game != nil })
	rival := enter(t, boardLink(t, ben, lobby))
	givens := rival.game.grid()
	c := blanks(givens)[0]
	rival.act(writing("digit", solve(t, givens)[c], c))
	page.awaitRace("Ben's lead", func(r *heardRace) bool { return r.Lanes[0].Name == "Ben" && r.Lanes[0].Filled == 1 })
	if page.game.grid() != givens {
		t.Errorf("Ada's board is %v, want %v", page.game.grid(), givens)
	}

	w.player("Manager", sandbox.ManageServer).Run("/sudoku-admin block player:" + ben.User.Name())
	rival.awaitClosing("blocked")
	page.awaitRace("Ben's leaving", func(r *heardRace) bool { return len(r.Lanes) == 1 })
}

func TestARaceIsRunOnThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	ada, ben := w.player("Ada"), w.player("Ben")
	lobby := ada.Run("/sudoku race").Message
	ben.Press(lobby, "Join")
	page := openPage(t, boardLink(t, ada, lobby))
	page.WaitText("once a racer taps Start")
	ben.Press(lobby, "Start")
	page.WaitText("Get ready")
	page.showsNoGame()
	page.look("countdown")

	w.clock.Advance(game.Countdown)
	rival := enter(t, boardLink(t, ben, lobby))
	givens := rival.game.grid()
	solution, empty := solve(t, givens), blanks(givens)
	page.shows(givens)
	page.fill(solution, empty[:3]...)
	for _, c := range empty {
		w.clock.Advance(4 * time.Second) // Much faster, and the finish would be unranked.
		rival.act(writing("digit", solution[c], c))
	}
	page.WaitText("No. 1")
	page.look("race")

	w.clock.Advance(game.RaceLength)
	ben.Run("/sudoku race") // The next race closes the one whose time is up.
	page.WaitText("The race is over")
	page.WaitCount("[role=gridcell]", int(sudoku.NumCells))
}
