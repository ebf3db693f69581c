package store

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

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
