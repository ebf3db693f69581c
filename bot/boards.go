package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// keepBoards returns the keeper of the channels' boards, and has it follow play's changes.
func (b *bot) keepBoards() *live.Keeper {
	keeper := &live.Keeper{Storage: b.db, Discord: b.discord, Draw: b.drawBoard, Now: b.now, Log: b.log}
	keeper.Retired = func(ctx context.Context, recap live.Board) error {
		return b.db.KeepRecap(ctx, game.ID(recap.Game), recap.Encode())
	}
	b.play.Watch(func(c play.Change) {
		// A change that has a message is about to be answered with it, and that answer settles the key.
		if key := c.Game.Key; key.Shown() && key == key.Public() && !c.HasMessage {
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
	m, err := b.draw(ctx, b.painter(settings, board.Locale, board.Files), settings, &g)
	m.Silent = true
	return live.Drawing{Message: m, Game: int64(g.ID), Revision: g.Revision, Final: g.Over()}, err
}

// draw returns a game's public message. A card's is made from its server's results.
func (b *bot) draw(ctx context.Context, p view.Painter, s game.Settings, g *game.Game) (discord.Message, error) {
	switch g.Mode {
	case game.Card:
		card, err := b.play.Card(ctx, g.Server, g.Day)
		if s.NoCard && g.Day >= b.play.Today(s) { // It is no longer kept current, so it must not seem to be.
			return p.DailyPost(card, g.Language), err
		}
		return p.Card(card, g.Language), err
	case game.ContestCard:
		card, err := b.play.ContestCard(ctx, g)
		return p.ContestCard(g, card), err
	}
	return p.Board(g), nil
}

// painter makes a server's public messages where no interaction is at hand.
func (b *bot) painter(s game.Settings, discordLocale string, files bool) view.Painter {
	return view.Painter{Files: files, Now: b.now(), TouchBoard: b.web != nil}.ForChannel(s, discordLocale)
}
