package store

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// An Attempt is a player's look at a puzzle that is still open. It outlives [Store.Forget], so that being forgotten
// gives no second ranked attempt. Only a keyed digest of it is stored, which names nobody.
type Attempt struct {
	User string
	// In a channel's game or a race, an attempt is a seat, and lasts until the game ends.
	Game game.ID
	Seat game.Seat
	// In a round, it is the key of the player's board, and lasts until Closes.
	Board  game.Key
	Closes time.Time
}

func (a Attempt) digest(secret []byte) string {
	mac := hmac.New(sha256.New, secret)
	mac.Write(fmt.Appendf(nil, "attempt %s %d %d %s", a.User, a.Game, a.Seat, a.Board))
	return hex.EncodeToString(mac.Sum(nil))
}

// KeepAttempts stores the digests of attempts.
func (s *Store) KeepAttempts(ctx context.Context, attempts []Attempt) error {
	secret, err := s.Secret(ctx)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(c conn) error {
		for _, a := range attempts {
			_, err := c.exec(`INSERT INTO attempts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, a.Game, a.digest(secret), max(0, a.Closes.UnixMilli()))
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Attempted reports whether the digest of an attempt is stored. Closes is no part of that.
func (s *Slot) Attempted(a Attempt) (bool, error) {
	secret, err := column[string](s.conn, `SELECT value FROM secret`)
	if len(secret) == 0 {
		return false, err
	}
	found, err := column[int](s.conn, `SELECT 1 FROM attempts WHERE game = $1 AND digest = $2`, a.Game, a.digest([]byte(secret[0])))
	return len(found) > 0, err
}

// ExpireAttempts deletes the digests of attempts whose puzzles have closed.
func (s *Store) ExpireAttempts(ctx context.Context) error {
	digests, err := column[string](s.db.reader(ctx), `SELECT digest FROM attempts
		WHERE game = 0 AND closes <= $1 OR game <> 0 AND NOT EXISTS (SELECT 1 FROM games WHERE id = game AND ended = 0)`, s.now().UnixMilli())
	if err != nil {
		return err
	}
	for _, digest := range digests {
		if _, err := s.write(ctx, `DELETE FROM attempts WHERE digest = $1`, digest); err != nil {
			return err
		}
	}
	return nil
}
