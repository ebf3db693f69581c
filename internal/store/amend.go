package store

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Seated returns every stored game in which the user has a seat, even one that has ended or been replaced.
func (s *Store) Seated(ctx context.Context, user string) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `id IN (SELECT game FROM seats WHERE player = $1)`, user)
}

// Amend changes the state of a game that the slot's key held earlier, and leaves it replaced.
func (s *Slot) Amend(id game.ID, change func(*game.Game)) error {
	games, err := loadGames(s.conn, `id = $1 AND present = 0`, id)
	if len(games) == 0 {
		return err
	}
	g := &games[0]
	change(g)
	_, err = s.conn.exec(`UPDATE games SET ended = $2, revision = $3, snapshot = $4 WHERE id = $1`, id, bit(g.Over()), g.Revision, encode(&g.State))
	return err
}

// KeepRecap keeps the text of the last [Message] of a game that has ended, for [Store.RedrawRecap].
func (s *Store) KeepRecap(ctx context.Context, id game.ID, text string) error {
	return s.transact(ctx, func(c conn) error {
		_, err := keepCache(c).exec(`INSERT INTO recaps SELECT id, $2 FROM games WHERE id = $1 ON CONFLICT (game) DO UPDATE SET note = $2`, id, text)
		return err
	})
}

// RedrawRecap makes the message of a game that ended due again, so that it comes to show the game as it is now.
func (s *Store) RedrawRecap(ctx context.Context, id game.ID) error {
	g, err := s.Game(ctx, id)
	if err != nil {
		return err
	}
	kept, err := column[string](s.db.reader(ctx), `SELECT note FROM recaps WHERE game = $1`, id)
	if err != nil {
		return err
	}
	return s.UpdateMessages(ctx, g.Key, func(messages []Message) []Message {
		if len(kept) > 0 && !slices.ContainsFunc(messages, func(n Message) bool { return n.Final && n.Game == int64(id) }) {
			messages = append(messages, Message{Game: int64(id), Final: true, Text: kept[0]})
		}
		for i := range messages {
			if messages[i].Game == int64(id) {
				messages[i].Latest = g.Revision
			}
		}
		return messages
	})
}
