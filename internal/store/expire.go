package store

import (
	"context"
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// How long things are kept, in uptime.
const (
	keepIdleGames = 180 * 24 * time.Hour // A channel's present game, from its last change.
	keepOthers    = 3 * 24 * time.Hour   // Replaced games, dailies and races.
	keepIDs       = time.Hour            // Far longer than Discord may repeat an interaction.
	keepAbsent    = 7 * 24 * time.Hour   // The data of a server that the bot is no longer in.
)

// ExpireInteractions deletes old interaction IDs. Call it every minute or so:
// it also records that the bot is running, which the age of all rows goes by.
func (s *Store) ExpireInteractions(ctx context.Context) error {
	spans, err := s.recordUptime(ctx)
	if err != nil {
		return err
	}
	return s.deleteBefore(ctx, "interactions", "seen", spans.cutoff(keepIDs))
}

// Expire deletes idle games, closed dailies, names that nothing shows, and the old rows of each [retention].
func (s *Store) Expire(ctx context.Context) error {
	spans, err := s.recordUptime(ctx)
	if err != nil {
		return err
	}
	if err := s.expireGames(ctx, spans); err != nil {
		return err
	}
	oldestDaily := game.DayOf(time.UnixMilli(spans.cutoff(keepOthers)))
	if err := s.deleteBefore(ctx, "dailies", "day", int64(oldestDaily)); err != nil {
		return err
	}
	for _, r := range retentions {
		if r.stamp == "" {
			continue
		}
		if err := s.deleteBefore(ctx, r.table, r.stamp, spans.cutoff(r.keep)); err != nil {
			return err
		}
	}
	if err := s.expireNames(ctx); err != nil {
		return err
	}
	return s.db.scrub(ctx)
}

func (s *Store) expireGames(ctx context.Context, spans uptime) error {
	const idle = `(touched < $1 OR touched < $2 AND (present = 0 OR mode <> 'channel'))`
	long, short := spans.cutoff(keepIdleGames), spans.cutoff(keepOthers)
	// The scan is left to a reader, so that it holds up no move.
	ids, err := column[game.ID](s.db.reader(ctx), `SELECT id FROM games WHERE `+idle, long, short)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := s.write(ctx, `DELETE FROM games WHERE id = $3 AND `+idle, long, short, id); err != nil {
			return err
		}
	}
	return nil
}

// deleteBefore deletes the rows whose column is below limit, in batches that let moves in between.
func (s *Store) deleteBefore(ctx context.Context, table, column string, limit int64) error {
	query := fmt.Sprintf(`DELETE FROM %[1]s WHERE %[2]s IN (SELECT %[2]s FROM %[1]s WHERE %[2]s < $1 LIMIT 500)`, table, column)
	for {
		n, err := s.write(ctx, query, limit)
		if n == 0 || err != nil {
			return err
		}
	}
}
