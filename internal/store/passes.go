package store

import (
	"context"
	crand "crypto/rand"
	"database/sql"
	"math"
	"math/rand/v2"
)

// A pass is a number that all of a player's links in one server name. Deleting it
// ends them, and leaves no record of the player. It need not be secret: links are signed.

// IssuePass returns a player's pass in a server, and makes one if they have none.
func (s *Store) IssuePass(ctx context.Context, server, player string) (id int64, err error) {
	err = s.transact(ctx, func(c conn) (err error) {
		id, err = first(column[int64](c, `INSERT INTO passes VALUES ($1, $2, $3, $4)
			ON CONFLICT (player, server) DO UPDATE SET issued = $4 RETURNING id`,
			rand.Int64N(math.MaxInt64), player, server, s.now().UnixMilli()))
		return err
	})
	return id, err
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
	standing := make(map[int64]bool, len(ids))
	return standing, queryIn(s.db.reader(ctx), func(rows *sql.Rows) error {
		var id int64
		err := rows.Scan(&id)
		standing[id] = true
		return err
	}, `SELECT id FROM passes WHERE id IN`, ids)
}

// Secret returns 32 random bytes that are made once and kept in the database,
// so that every replica signs and checks with the same key.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	fresh := make([]byte, 32)
	crand.Read(fresh)
	if _, err := s.write(ctx, `INSERT INTO secret VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh); err != nil {
		return nil, err
	}
	stored, err := first(column[string](s.db.reader(ctx), `SELECT value FROM secret`))
	return []byte(stored), err
}
