package store

import (
	"context"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Events returns the events of g after one point and up to another, oldest first. Ask for few at a time.
func (s *Store) Events(ctx context.Context, g *game.Game, after, to game.Point) ([]game.Event, error) {
	return read(ctx, s, func(c *conn) []game.Event { return loadEvents(c, g, after, to) })
}

// Events is [Store.Events] within the slot's transaction.
func (s *Slot) Events(g *game.Game, after, to game.Point) []game.Event {
	return loadEvents(s.conn, g, after, to)
}

func loadEvents(c *conn, g *game.Game, after, to game.Point) []game.Event {
	saved := g.Latest - game.Point(len(g.Unsaved))
	last := max(after, min(to, saved))
	rows := column[[]byte](c, `SELECT event FROM history WHERE game = $1 AND point > $2 AND point <= $3 ORDER BY point`, g.ID, after, last)
	if len(rows) != int(last-after) { // The game has been deleted since it was read.
		c.fail(ErrNotFound)
	}
	events := make([]game.Event, len(rows))
	for i, data := range rows {
		if err := unmarshal(data, func(c *coder) { c.event(&events[i]) }); err != nil {
			c.fail(fmt.Errorf("read the history of game %d: %w", g.ID, err))
		}
	}
	if c.err != nil {
		return nil
	}
	return append(events, g.Unsaved[max(after-saved, 0):max(to-saved, 0)]...)
}

// saveHistory adds g's unsaved events to its history.
func saveHistory(c *conn, g *game.Game) {
	for _, e := range g.Unsaved {
		// An event is written again where one update puts the same game twice.
		c.exec(`INSERT INTO history VALUES ($1, $2, $3) ON CONFLICT (game, point) DO UPDATE SET event = $3`,
			g.ID, e.Point, marshal(64, func(c *coder) { c.event(&e) }))
	}
	g.Unsaved = nil
}
