package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Settings returns a server's settings, and whether it has blocked the user.
func (s *Store) Settings(ctx context.Context, server, user string) (game.Settings, bool, error) {
	return settings(s.db.reader(ctx), server, user)
}

func settings(c conn, server, user string) (set game.Settings, blocked bool, err error) {
	_, err = collect(c, func(rows *sql.Rows, data *[]byte) error {
		if err := rows.Scan(data, &blocked); err != nil {
			return err
		}
		return json.Unmarshal(*data, &set)
	}, `SELECT settings, (SELECT COUNT(*) FROM blocks WHERE server = $1 AND digest = $2) FROM servers WHERE id = $1`,
		server, digest(server, user))
	return set, blocked, err
}

// UpdateSettings changes a server's settings by fn, which may run more than once, and returns them.
func (s *Store) UpdateSettings(ctx context.Context, server string, fn func(*game.Settings)) (set game.Settings, err error) {
	err = s.transact(ctx, func(c conn) error {
		if set, _, err = settings(c, server, ""); err != nil {
			return err
		}
		fn(&set)
		data, err := json.Marshal(set)
		if err != nil {
			return err
		}
		_, err = c.exec(`INSERT INTO servers (id, post_due, settings) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET post_due = $2, settings = $3`, server, max(0, set.Post.Due.UnixMilli()), string(data))
		return err
	}, "server/"+server)
	return set, err
}

// PostsDue returns the servers whose daily post needs a look.
func (s *Store) PostsDue(ctx context.Context) ([]string, error) {
	return column[string](s.db.reader(ctx), `SELECT id FROM servers WHERE post_due > 0 AND post_due <= $1 ORDER BY post_due`, s.Now().UnixMilli())
}

// SetBlocked blocks a player in a server, or lifts the block.
func (s *Store) SetBlocked(ctx context.Context, server, user string, blocked bool) error {
	return s.transact(ctx, func(c conn) error {
		if _, err := c.exec(`DELETE FROM blocks WHERE server = $1 AND digest = $2`, server, digest(server, user)); err != nil || !blocked {
			return err
		}
		if err := noteServer(c, server); err != nil {
			return err
		}
		_, err := c.exec(`INSERT INTO blocks VALUES ($1, $2, $3)`, server, digest(server, user), user)
		return err
	}, "server/"+server)
}

// Blocked returns the players that a server has blocked, with "" for each that has been forgotten.
func (s *Store) Blocked(ctx context.Context, server string) ([]string, error) {
	return column[string](s.db.reader(ctx), `SELECT player FROM blocks WHERE server = $1 ORDER BY player`, server)
}

// noteServer lists a server as one that has data here.
func noteServer(c conn, server string) error {
	if server == "" {
		return nil
	}
	_, err := c.exec(`INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING`, server)
	return err
}

func digest(server, user string) string {
	sum := sha256.Sum256([]byte(server + "/" + user))
	return hex.EncodeToString(sum[:])
}
