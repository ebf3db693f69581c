package web

import (
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestARequestToBringBackAnEarlierBoardSaysSo(t *testing.T) {
	now := time.Unix(1e9, 0)
	g := game.Game{State: game.New(game.Shared, game.Puzzle{Solution: sudoku.Grid{1, 2}}, now), Present: true}
	g, _ = g.Apply(game.User{ID: "1", Name: "Ada"}, now, game.Enter{Moves: []game.Move{{Digit: 1}}})
	g, _ = g.Apply(game.User{ID: "2", Name: "Cy"}, now, game.Ending{Verb: game.Replaced, Order: game.Order{Former: 7}, Confirmed: true})
	const want = "Cy asks to bring back an earlier board in place of this one.\nIt would take 1 digit off the board: A1 = 1."
	if got := (&words{Language: locale.English}).requestsOf(&g, now); len(got) != 1 || got[0].Text != want {
		t.Errorf("got %+v, want the text %q", got, want)
	}
}
