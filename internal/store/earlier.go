package store

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Earlier returns the games that have lost key since a time, the latest first: those in which user has a seat or,
// for "", all. Of very many it keeps the unfinished and the most played, so that a run of empty games cannot push one out.
func (s *Store) Earlier(ctx context.Context, key game.Key, user string, since time.Time) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `id IN (SELECT id FROM games WHERE key = $1 AND present = 0 AND touched >= $2
		AND ($3 = '' OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player = $3))
		ORDER BY ended, length(snapshot) DESC LIMIT 50) ORDER BY touched DESC`, key, since.UnixMilli(), user)
}

// Earlier returns a game that has lost its key, or [ErrNotFound].
func (s *Slot) Earlier(key game.Key, id game.ID) (game.Game, error) {
	return first(loadGames(s.conn, `id = $1 AND key = $2 AND present = 0`, id, key))
}

// PutEarlier saves a game that [Slot.Earlier] returned, and leaves it replaced.
func (s *Slot) PutEarlier(g *game.Game) error {
	if _, err := s.conn.exec(`UPDATE games SET revision = $2, snapshot = $3 WHERE id = $1`, g.ID, g.Revision, encode(&g.State)); err != nil {
		return err
	}
	return saveUsers(s.conn, nil, g)
}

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
	return s.transact(ctx, func(c conn) error { // Under the key's lock, a recap is either kept or still among the messages.
		kept, err := column[string](c, `SELECT note FROM recaps WHERE game = $1`, id)
		if err != nil {
			return err
		}
		return updateMessages(c, g.Key, func(messages []Message) []Message {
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
	}, string(g.Key))
}
