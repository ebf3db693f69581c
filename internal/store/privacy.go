package store

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"database/sql"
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

// nameIn is an SQL expression for the name, or "", of the player in a row of table, which also has a server column.
func nameIn(table string) string {
	return `COALESCE((SELECT name FROM names WHERE names.player = ` + table + `.player AND names.server = ` + table + `.server), '')`
}

// saveName keeps a user's name in a server, if it is known.
func saveName(c conn, server string, user game.User) error {
	if user.Name == "" {
		return nil
	}
	n, err := changed(c.exec(`INSERT INTO names VALUES ($1, $2, $3)
		ON CONFLICT (player, server) DO UPDATE SET name = $3 WHERE names.name <> $3`, user.ID, server, user.Name))
	if n == 0 || cacheOf(c) == nil {
		return err
	}
	// Their other games are cached with the former name.
	keys, err := column[game.Key](c, `SELECT key FROM seats JOIN games ON id = game WHERE player = $1`, user.ID)
	for _, key := range keys {
		cacheOf(c).drop(gameOf(key))
	}
	return err
}

// expireNames deletes the names of players who no longer have a seat, a standing, a daily or a block in that server.
func (s *Store) expireNames(ctx context.Context) error {
	const unused = `NOT EXISTS (SELECT 1 FROM standings WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM seats JOIN games ON id = game WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM entries WHERE player = names.player AND server = names.server)
		AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = names.player AND server = names.server)`
	type owner struct{ player, server string }
	// The scan is left to a reader, so that it holds up no move.
	owners, err := collect(s.db.reader(ctx), func(rows *sql.Rows, o *owner) error { return rows.Scan(&o.player, &o.server) },
		`SELECT player, server FROM names WHERE `+unused)
	if err != nil {
		return err
	}
	for _, o := range owners {
		if _, err := s.write(ctx, `DELETE FROM names WHERE player = $1 AND server = $2 AND `+unused, o.player, o.server); err != nil {
			return err
		}
	}
	return nil
}
