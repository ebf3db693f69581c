package bot_test

import (
	"fmt"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func TestThreePlayersFinishAGame(t *testing.T) {
	w := newWorld(t)
	players := []sandboxtest.Player{w.player("Player 1"), w.player("Player 2"), w.player("Player 3")}
	first := players[0].Run("/sudoku new")
	says(t, first.Message, "Easy", "cells left")
	if first.Private() || !first.Silent() {
		t.Error("a board should be public and silent")
	}
	board := gridOf(first.Message)
	solution, cells := solve(t, board), blanks(board)
	filled := make([]int, len(players))
	for i, c := range cells {
		w.breathe()
		answer := players[i%3].Run("/sudoku move " + movesFor(solution, c))
		filled[i%3]++
		if board[c] = solution[c]; gridOf(answer.Message) != board {
			t.Fatalf("after %v the board is %v, want %v", c, gridOf(answer.Message), board)
		}
	}

	w.must(w.Until(func() bool { return len(w.general.Messages()) == 1 }))
	recap := w.general.Messages()[0]
	says(t, recap, "Solved!", "Time played", "0 hints")
	for i, p := range players {
		says(t, recap, fmt.Sprintf("%s: %d cells", p.User.Name(), filled[i]))
	}

	next := players[1].Press(recap, "Next game")
	w.settled(w.general, gridOf(next.Message))
	if _, kept := w.general.Message(recap.ID); !kept {
		t.Error("the recap should outlive the next game's start")
	}
}
