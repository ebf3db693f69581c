package store

import (
	"context"
	"database/sql"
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
	return onlyGame(loadGames(s.conn, `id = $1 AND key = $2 AND present = 0`, id, key))
}

// PutEarlier saves a game that [Slot.Earlier] returned, and leaves it replaced.
func (s *Slot) PutEarlier(g *game.Game) error {
	if _, err := s.conn.exec(`UPDATE games SET revision = $2, snapshot = $3 WHERE id = $1`, g.ID, g.Revision, encode(&g.State)); err != nil {
		return err
	}
	return saveUsers(s.conn, nil, g)
}

// withdrawResults takes the results of a channel's game out of the standings, and deletes them.
func withdrawResults(c conn, g *game.Game) error {
	for _, user := range g.Users {
		results, err := collect(c, func(rows *sql.Rows, r *game.Result) error { return rows.Scan(&r.Level, &r.Day, &r.Cells, &r.Solved) },
			`DELETE FROM results WHERE player = $1 AND server = $2 AND game = $3 RETURNING level, day, cells, solved`, user.ID, g.Server, g.ID)
		if err != nil {
			return err
		}
		for _, r := range results {
			for _, p := range []game.Period{{}, game.DayPeriod(r.Day), game.WeekPeriod(r.Day)} {
				_, err := c.exec(`UPDATE standings SET points = points - $5, games = games - $6
					WHERE server = $1 AND days = $2 AND day = $3 AND player = $4`, g.Server, p.Days, int(p.First), user.ID, r.Points(), bit(r.Solved))
				if err != nil {
					return err
				}
			}
		}
	}
	return nil
}
