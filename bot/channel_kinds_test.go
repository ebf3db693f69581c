package bot_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestStageAndMediaChannelsCanBeAllowedButNotACategory(t *testing.T) {
	w := newWorld(t)
	manager, player := w.player("Manager", sandbox.ManageServer), w.player("Player 1")
	stage, media := w.server.NewChannelOf(sandbox.Stage, "stage"), w.server.NewChannelOf(sandbox.Media, "media")
	w.server.NewChannelOf(sandbox.Category, "games")
	whispers(t, manager.Run("/sudoku-admin allow-channel channel:games").Message, "is a category")
	manager.Run("/sudoku-admin allow-channel channel:stage")
	manager.Run("/sudoku-admin allow-channel channel:media")
	for _, c := range []*sandbox.Channel{stage, media.NewThread("post")} {
		if answer := player.In(c).Run("/sudoku new"); answer.Private() {
			t.Errorf("in %s: %s", c.Name(), answer.Content)
		}
	}
	whispers(t, manager.Run("/sudoku-admin daily-post channel:stage hour:9").Message, "at 9:00")
}
