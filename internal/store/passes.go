package store

import (
	"context"
	crand "crypto/rand"
	"math"
	"math/rand/v2"
)

// A pass is a number that all of a player's links in one server name. Deleting it
// ends them, and leaves no record of the player. It need not be secret: links are signed.

// IssuePass returns a player's pass in a server, and makes one if they have none.
func (s *Store) IssuePass(ctx context.Context, server, player string) (id int64, err error) {
	err = s.transact(ctx, func(c *conn) {
		c.row(fields{&id}, `INSERT INTO passes VALUES ($1, $2, $3, $4) ON CONFLICT (player, server) DO UPDATE SET issued = $4 RETURNING id`,
			rand.Int64N(math.MaxInt64), player, server, s.now().UnixMilli())
	})
	return id, err
}

// HasPass reports whether a pass still stands.
func (s *Store) HasPass(ctx context.Context, id int64) (bool, error) {
	return read(ctx, s, func(c *conn) bool { return c.has(`passes WHERE id = $1`, id) })
}

// StandingPasses returns those of some passes that still stand.
func (s *Store) StandingPasses(ctx context.Context, ids []int64) (map[int64]bool, error) {
	return readMapOf[int64, bool](ctx, s, `SELECT id, 1 FROM passes WHERE id IN`, ids)
}

// Secret returns 32 random bytes that are made once and kept in the database,
// so that every replica signs and checks with the same key.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	fresh := make([]byte, 32)
	crand.Read(fresh)
	if err := s.write(ctx, `INSERT INTO secret VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh); err != nil {
		return nil, err
	}
	return first(readColumn[[]byte](ctx, s, `SELECT value FROM secret`))
}
