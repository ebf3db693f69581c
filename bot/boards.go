package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
)

// keepBoards returns the keeper of the channels' boards, and has it follow play's changes.
func (b *bot) keepBoards() *live.Keeper {
	keeper := &live.Keeper{Storage: boardRows{b.db}, Discord: b.discord, Draw: b.drawBoard, Now: b.now, Log: b.log}
	b.play.Watch(func(c play.Change) {
		// A change with a note is about to be answered with a new board, and that answer settles the key.
		if key := c.Game.Key; key.Shown() && key == key.Public() && !c.Noted {
			keeper.Settle(b.work, string(key), nil)
		}
	})
	return keeper
}

// drawBoard draws a public board for package live.
func (b *bot) drawBoard(ctx context.Context, board live.Board) (live.Drawing, error) {
	g, settings, err := b.play.Public(ctx, game.Key(board.Key), game.ID(board.Game))
	if err != nil {
		return live.Drawing{}, err
	}
	m := b.painter(settings, board.Locale, board.Files).Board(&g)
	m.Silent = true
	return live.Drawing{Message: m, Game: int64(g.ID), Revision: g.Revision, Final: g.Over()}, nil
}

// painter makes a server's public messages where no interaction is at hand.
func (b *bot) painter(s game.Settings, discordLocale string, files bool) view.Painter {
	language, _ := locale.Match(discordLocale)
	return view.Painter{Language: language, Files: files, Now: b.now(), TouchBoard: b.handler.TouchBoard}.ForServer(s)
}

// boardRows is the store as package live wants it.
type boardRows struct{ *store.Store }

func (s boardRows) AddBoard(ctx context.Context, b live.Board) error {
	return s.Store.AddBoard(ctx, store.Board(b))
}

func (s boardRows) Boards(ctx context.Context, key string) ([]live.Board, error) {
	rows, err := s.Store.Boards(ctx, key)
	boards := make([]live.Board, len(rows))
	for i, row := range rows {
		boards[i] = live.Board(row)
	}
	return boards, err
}
