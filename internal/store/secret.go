package store

import (
	"context"
	"crypto/rand"
)

// Secret returns 32 random bytes that are made once and kept in the database,
// so that every replica signs and checks with the same key.
func (s *Store) Secret(ctx context.Context) ([]byte, error) {
	fresh := make([]byte, 32)
	rand.Read(fresh)
	if _, err := s.write(ctx, `INSERT INTO secret VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh); err != nil {
		return nil, err
	}
	stored, err := column[string](s.db.reader(ctx), `SELECT value FROM secret`)
	if err != nil {
		return nil, err
	}
	return []byte(stored[0]), nil
}
