package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Recall reads g's history back to a point, so that g.Tail holds every event after it.
func (s *Store) Recall(ctx context.Context, g *game.Game, after game.Point) error {
	return recall(s.db.reader(ctx), g, after)
}

// Recall is [Store.Recall] within the slot's transaction.
func (s *Slot) Recall(g *game.Game, after game.Point) error { return recall(s.conn, g, after) }

func recall(c conn, g *game.Game, after game.Point) error {
	last := g.Latest - game.Point(len(g.Tail))
	if after >= last {
		return nil
	}
	events, err := collect(c, func(rows *sql.Rows, e *game.Event) error {
		var data sql.RawBytes
		if err := rows.Scan(&data); err != nil {
			return err
		}
		e.Stored = true
		return unmarshal(data, func(c *coder) { c.event(e) })
	}, `SELECT event FROM history WHERE game = $1 AND point > $2 AND point <= $3 ORDER BY point`, g.ID, after, last)
	if err != nil {
		return fmt.Errorf("read the history of game %d: %w", g.ID, err)
	}
	if len(events) != int(last-after) { // The game has been deleted since it was read.
		return ErrNotFound
	}
	g.Tail = append(events, g.Tail...)
	return nil
}

// saveHistory adds the new events of g's tail to its history, and empties the tail.
func saveHistory(c conn, g *game.Game) error {
	for _, e := range g.Tail {
		if e.Stored {
			continue
		}
		// An event is written again where one update puts the same game twice.
		_, err := c.exec(`INSERT INTO history VALUES ($1, $2, $3) ON CONFLICT (game, point) DO UPDATE SET event = $3`,
			g.ID, e.Point, marshal(64, func(c *coder) { c.event(&e) }))
		if err != nil {
			return err
		}
	}
	g.Tail = nil
	return nil
}
