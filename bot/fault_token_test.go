package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

func TestADeadTokenIsErasedAndItsBoardPlaysOn(t *testing.T) {
	skipIfShort(t)
	g, h := soloTaps(t)
	answer := h.Run("/sudoku board")
	g.shows()
	db, err := store.Open(t.Context(), g.cfg.DatabaseURL)
	g.must(err)
	defer db.Close()
	awaitToken := func(stored bool) {
		t.Helper()
		pollUntil(t, "the token is stored or erased", func() bool {
			messages, err := db.Messages(t.Context(), game.ChannelKey(g.general.ID().String()))
			g.must(err)
			return len(messages) == 1 && strings.Contains(messages[0].Text, answer.Interaction.Token()) == stored
		})
	}
	awaitToken(true)
	g.clock.Advance(pastTokens)
	awaitToken(false)
	h.fill()
	if g.shows().ID != answer.ID {
		t.Error("the board should be edited in place")
	}
}
