package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Events returns the events of g after one point and up to another, oldest first. Ask for few at a time.
func (s *Store) Events(ctx context.Context, g *game.Game, after, to game.Point) ([]game.Event, error) {
	return loadEvents(s.db.reader(ctx), g, after, to)
}

// Events is [Store.Events] within the slot's transaction.
func (s *Slot) Events(g *game.Game, after, to game.Point) ([]game.Event, error) {
	return loadEvents(s.conn, g, after, to)
}

func loadEvents(c conn, g *game.Game, after, to game.Point) (events []game.Event, err error) {
	saved := g.Latest - game.Point(len(g.Unsaved))
	if last := min(to, saved); after < last {
		events, err = collect(c, func(rows *sql.Rows, e *game.Event) error {
			var data sql.RawBytes
			if err := rows.Scan(&data); err != nil {
				return err
			}
			return unmarshal(data, func(c *coder) { c.event(e) })
		}, `SELECT event FROM history WHERE game = $1 AND point > $2 AND point <= $3 ORDER BY point`, g.ID, after, last)
		if err != nil {
			return nil, fmt.Errorf("read the history of game %d: %w", g.ID, err)
		}
		if len(events) != int(last-after) { // The game has been deleted since it was read.
			return nil, ErrNotFound
		}
	}
	return append(events, g.Unsaved[max(after-saved, 0):max(to-saved, 0)]...), nil
}

// saveHistory adds g's unsaved events to its history.
func saveHistory(c conn, g *game.Game) error {
	for _, e := range g.Unsaved {
		// An event is written again where one update puts the same game twice.
		_, err := c.exec(`INSERT INTO history VALUES ($1, $2, $3) ON CONFLICT (game, point) DO UPDATE SET event = $3`,
			g.ID, e.Point, marshal(64, func(c *coder) { c.event(&e) }))
		if err != nil {
			return err
		}
	}
	g.Unsaved = nil
	return nil
}
