package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Visit is what a server's rules say of one user.
type Visit struct {
	Settings game.Settings
	Blocked  bool
	// BotMissing reports that the server was not on the last list given to [Store.Reconcile].
	BotMissing bool
	absent     int64
}

// Visit is the read that each interaction in a server begins with. If the app is installed
// in the server, and not only by the user, the interaction also proves the server alive.
func (s *Store) Visit(ctx context.Context, server, user string, installed bool) (Visit, error) {
	v, err := readCached(ctx, s.db, visitOf{server, user}, func(c conn) (Visit, error) { return visit(c, server, user) })
	if err == nil && v.BotMissing && installed {
		// The next interaction tries again, and this one may not need to write at all.
		_ = s.markAlive(ctx, server, v.absent)
	}
	return v, err
}

// Settings returns a server's settings, and whether it has blocked the user.
func (s *Store) Settings(ctx context.Context, server, user string) (game.Settings, bool, error) {
	v, err := s.Visit(ctx, server, user, false)
	return v.Settings, v.Blocked, err
}

func visit(c conn, server, user string) (v Visit, err error) {
	err = c.query(func(rows *sql.Rows) error {
		var data []byte
		if err := rows.Scan(&data, &v.absent, &v.Blocked); err != nil {
			return err
		}
		v.BotMissing = v.absent != 0
		return json.Unmarshal(data, &v.Settings)
	}, `SELECT settings, absent, (SELECT COUNT(*) FROM blocks WHERE server = $1 AND digest = $2) FROM servers WHERE id = $1`,
		server, digest(server, user))
	return v, err
}

// UpdateSettings changes a server's settings by fn, which may run more than once, and returns them.
func (s *Store) UpdateSettings(ctx context.Context, server string, fn func(*game.Settings)) (set game.Settings, err error) {
	err = s.transact(ctx, func(c conn) error {
		v, err := visit(c, server, "")
		if err != nil {
			return err
		}
		set = v.Settings
		fn(&set)
		data, err := json.Marshal(set)
		if err != nil {
			return err
		}
		_, err = c.exec(`INSERT INTO servers (id, post_due, settings) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET post_due = $2, settings = $3`, server, max(0, set.Post.Due.UnixMilli()), string(data))
		return err
	}, serverLock(server))
	return set, err
}

// PostsDue returns the servers whose daily post needs a look.
func (s *Store) PostsDue(ctx context.Context) ([]string, error) {
	return column[string](s.db.reader(ctx), `SELECT id FROM servers WHERE post_due > 0 AND post_due <= $1 ORDER BY post_due`, s.now().UnixMilli())
}

// Block blocks a player in a server, or lifts the block.
func (s *Store) Block(ctx context.Context, server string, user game.User, blocked bool) error {
	return s.transact(ctx, func(c conn) error {
		_, err := c.exec(`DELETE FROM blocks WHERE server = $1 AND digest = $2`, server, digest(server, user.ID))
		if err != nil || !blocked {
			return err
		}
		if err := addServer(c, server); err != nil {
			return err
		}
		if err := saveName(c, server, user); err != nil {
			return err
		}
		if err := revokePass(c, server, user.ID); err != nil {
			return err
		}
		_, err = c.exec(`INSERT INTO blocks VALUES ($1, $2, $3)`, server, digest(server, user.ID), user.ID)
		return err
	}, serverLock(server))
}

// BlockedUsers returns the players that a server has blocked, with the zero User for each that has been forgotten.
func (s *Store) BlockedUsers(ctx context.Context, server string) ([]game.User, error) {
	return collect(s.db.reader(ctx), func(rows *sql.Rows, u *game.User) error { return rows.Scan(&u.ID, &u.Name) },
		`SELECT player, `+nameIn("blocks")+` FROM blocks WHERE server = $1 ORDER BY player`, server)
}

func serverLock(server string) string { return "server/" + server }

// addServer lists a server as one that has data here.
func addServer(c conn, server string) error {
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
