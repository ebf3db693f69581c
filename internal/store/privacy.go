package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// How long things are kept.
const (
	keepIdleGames = 180 * 24 * time.Hour // A channel's present game, from its last change.
	keepOthers    = 3 * 24 * time.Hour   // Replaced games, dailies and races.
	keepIDs       = time.Hour            // Far longer than Discord may repeat an interaction.
	keepTokens    = 15 * time.Minute     // Their life at Discord.
	keepAbsent    = 7 * 24 * time.Hour   // The data of a server that the bot is no longer in.
)

// Forget removes a user's ID from everything stored. Their private boards and
// results go; shared games stay whole, with the seat unnamed, and are redrawn.
func (s *Store) Forget(ctx context.Context, user string) error {
	keys, err := column[game.Key](s.db.reader(ctx), `SELECT DISTINCT key FROM games WHERE ended = 0 AND id IN (SELECT game FROM seats WHERE player = $1)`, user)
	if err != nil {
		return err
	}
	locks := make([]string, len(keys)) // So that no finish writes a result for them meanwhile.
	for i, key := range keys {
		locks[i] = string(key.Public())
	}
	err = s.transact(ctx, func(c conn) error {
		games, err := loadGames(c, unfinished, user)
		if err != nil {
			return err
		}
		for _, was := range games {
			if !slices.Contains(keys, was.Key) { // Joined just now, and so not locked.
				continue
			}
			g := was
			g.State = was.Vacate(was.Seat(user))
			if err := save(c, &was, &g, s.Now()); err != nil {
				return err
			}
		}
		return forgetRows(c, user)
	}, locks...)
	if err != nil {
		return err
	}
	return s.db.scrub(ctx)
}

// Purge deletes everything that belongs to a server.
func (s *Store) Purge(ctx context.Context, server string) error {
	if server == "" { // That would be every direct message.
		return nil
	}
	err := s.transact(ctx, func(c conn) error { return purgeRows(c, server) }, "server/"+server)
	if err != nil {
		return err
	}
	return s.db.scrub(ctx)
}

// Reconcile takes the list of servers that the bot is in, and purges those that
// have been missing from it for a week.
func (s *Store) Reconcile(ctx context.Context, joined []string) error {
	type server struct {
		id     string
		absent int64
	}
	stored, err := collect(s.db.reader(ctx), func(rows *sql.Rows, v *server) error { return rows.Scan(&v.id, &v.absent) },
		`SELECT id, absent FROM servers`)
	if err != nil {
		return err
	}
	in := make(map[string]bool, len(joined))
	for _, id := range joined {
		in[id] = true
	}
	const mark = `UPDATE servers SET absent = $2 WHERE id = $1`
	now := s.Now()
	for _, v := range stored {
		switch {
		case in[v.id] && v.absent != 0:
			_, err = s.write(ctx, mark, v.id, 0)
		case in[v.id]:
		case v.absent == 0:
			_, err = s.write(ctx, mark, v.id, now.UnixMilli())
		case now.Sub(time.UnixMilli(v.absent)) >= keepAbsent:
			err = s.Purge(ctx, v.id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ExpireInteractions deletes old interaction IDs.
func (s *Store) ExpireInteractions(ctx context.Context) error {
	return s.inBatches(ctx, `DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE seen < $1 LIMIT 500)`,
		s.Now().Add(-keepIDs).UnixMilli())
}

// Expire deletes idle games, closed dailies and dead tokens.
func (s *Store) Expire(ctx context.Context) error {
	now := s.Now()
	const idle = `(touched < $1 OR touched < $2 AND (present = 0 OR mode <> 'channel'))`
	long, short := now.Add(-keepIdleGames).UnixMilli(), now.Add(-keepOthers).UnixMilli()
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
	if _, err := s.write(ctx, `DELETE FROM dailies WHERE day < $1`, int(game.DayOf(now.Add(-keepOthers)))); err != nil {
		return err
	}
	for _, r := range retentions {
		if r.stamp == "" {
			continue
		}
		query := fmt.Sprintf(`DELETE FROM %[1]s WHERE %[2]s IN (SELECT %[2]s FROM %[1]s WHERE %[2]s < $1 LIMIT 500)`, r.table, r.stamp)
		if err := s.inBatches(ctx, query, now.Add(-r.keep).UnixMilli()); err != nil {
			return err
		}
	}
	err = s.inBatches(ctx, `UPDATE boards SET token = '' WHERE id IN (SELECT id FROM boards WHERE token <> '' AND created < $1 LIMIT 500)`,
		now.Add(-keepTokens).UnixMilli())
	if err != nil {
		return err
	}
	return s.db.scrub(ctx)
}

// inBatches repeats a bounded statement until it changes nothing, letting moves in between.
func (s *Store) inBatches(ctx context.Context, query string, before int64) error {
	for {
		if n, err := s.write(ctx, query, before); n == 0 || err != nil {
			return err
		}
	}
}
