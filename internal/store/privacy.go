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
	keys, err := readColumn[game.Key](ctx, s, `SELECT DISTINCT key FROM games WHERE ended = 0 AND `+seated, user)
	if err != nil {
		return err
	}
	locks := make([]string, len(keys)) // So that no finish writes a result for them meanwhile.
	for i, key := range keys {
		locks[i] = string(key.Public())
	}
	err = s.transact(ctx, func(c *conn) {
		for _, was := range loadGames(c, seated+` AND `+inPlay, user) {
			if slices.Contains(keys, was.Key) { // Any other was joined just now, and so is not locked.
				g := was
				g.State = was.Vacate(was.Seat(user))
				s.save(c, &was, Put{Game: &g})
			}
		}
		c.exec(`UPDATE blocks SET player = '' WHERE player = $1`, user)
		for _, r := range retentions {
			deleteRows(c, r.table, r.forget, user)
		}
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
	return s.purgeIf(ctx, server, func(*conn) bool { return true })
}

// purgeIf is [Store.Purge] on a condition, which is tested under the server's lock.
func (s *Store) purgeIf(ctx context.Context, server string, condition func(*conn) bool) error {
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	err := s.db.transact(ctx, []string{serverLock(server)}, func(c *conn) {
		if condition(c) {
			for _, r := range retentions {
				deleteRows(c, r.table, r.purge, server)
			}
		}
	})
	if err != nil {
		return err
	}
	return s.db.scrub(ctx)
}

// deleteRows deletes the rows that meet a [retention]'s condition on an ID, if it has one.
func deleteRows(c *conn, table, condition, id string) {
	if condition != "" {
		c.exec(`DELETE FROM `+table+` WHERE `+condition, id)
	}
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
	return s.transact(ctx, func(c *conn) {
		for _, a := range attempts {
			c.exec(`INSERT INTO attempts VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, a.Game, a.digest(secret), max(0, a.Closes.UnixMilli()))
		}
	})
}

// Attempted reports whether the digest of an attempt is stored. Closes is no part of that.
func (s *Slot) Attempted(a Attempt) bool {
	var secret []byte
	return s.conn.row(fields{&secret}, `SELECT value FROM secret`) && s.conn.has(`attempts WHERE game = $1 AND digest = $2`, a.Game, a.digest(secret))
}

// userFields reads a player's ID, and then their [nameIn].
func userFields(u *game.User) fields { return fields{&u.ID, &u.Name} }

// nameIn is an SQL expression for the name, or "", of the player in a row of table, which also has a server column.
func nameIn(table string) string {
	return `COALESCE((SELECT name FROM names WHERE names.player = ` + table + `.player AND names.server = ` + table + `.server), '')`
}

// saveName keeps a user's name in a server, if it is known.
func saveName(c *conn, server string, user game.User) {
	renamed := user.Name != "" && c.exec(`INSERT INTO names VALUES ($1, $2, $3)
		ON CONFLICT (player, server) DO UPDATE SET name = $3 WHERE names.name <> $3`, user.ID, server, user.Name) > 0
	if renamed && c.cache != nil { // Their other games are cached with the former name.
		for _, key := range column[game.Key](c, `SELECT key FROM games WHERE `+seated, user.ID) {
			c.cache.drop(gameOf(key))
		}
	}
}
