package store

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A pass is a number that all of a player's links in one server name. Deleting it
// ends them, and leaves no record of the player. It need not be secret: links are signed.

// IssuePass returns a player's pass in a server, and makes one if they have none.
func (s *Store) IssuePass(ctx context.Context, server, player string) (int64, error) {
	var ids []int64
	err := s.transact(ctx, func(c conn) (err error) {
		ids, err = column[int64](c, `INSERT INTO passes VALUES ($1, $2, $3, $4)
			ON CONFLICT (player, server) DO UPDATE SET issued = $4 RETURNING id`,
			rand.Int64N(math.MaxInt64), player, server, s.now().UnixMilli())
		return err
	})
	if err != nil {
		return 0, err
	}
	return ids[0], nil
}

func revokePass(c conn, server, player string) error {
	_, err := c.exec(`DELETE FROM passes WHERE player = $1 AND server = $2`, player, server)
	return err
}

// HasPass reports whether a pass still stands.
func (s *Store) HasPass(ctx context.Context, id int64) (bool, error) {
	found, err := column[int64](s.db.reader(ctx), `SELECT id FROM passes WHERE id = $1`, id)
	return len(found) > 0, err
}

// StandingPasses returns those of some passes that still stand.
func (s *Store) StandingPasses(ctx context.Context, ids []int64) (map[int64]bool, error) {
	const batch = 64 // Shorter batches are padded, so that one prepared statement serves all.
	standing := make(map[int64]bool, len(ids))
	for some := range slices.Chunk(ids, batch) {
		args := make([]any, batch)
		for i := range args {
			args[i] = some[min(i, len(some)-1)]
		}
		found, err := column[int64](s.db.reader(ctx), `SELECT id FROM passes WHERE id IN `+placeholders(0, batch), args...)
		if err != nil {
			return nil, err
		}
		for _, id := range found {
			standing[id] = true
		}
	}
	return standing, nil
}
