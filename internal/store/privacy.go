package store

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Forget removes a user's ID and names from everything stored. Their private boards and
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
			if err := s.save(c, &was, &g, "", s.now()); err != nil {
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
	return s.purgeIf(ctx, server, func(conn) (bool, error) { return true, nil })
}

// purgeIf is [Store.Purge] on a condition, which is tested under the server's lock.
func (s *Store) purgeIf(ctx context.Context, server string, condition func(conn) (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	err := s.db.transact(ctx, []string{serverLock(server)}, func(c conn) error {
		if holds, err := condition(c); !holds {
			return err
		}
		return purgeRows(c, server)
	})
	if err != nil {
		return err
	}
	return s.db.scrub(ctx)
}
