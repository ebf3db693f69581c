package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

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

// Visit is the read that each interaction in a server begins with. If the app is installed in the server, and not
// only by the user, the interaction also proves the server alive. That is written at most once a minute.
func (s *Store) Visit(ctx context.Context, server, user string, installed bool) (Visit, error) {
	v, err := readCached(ctx, s, visitOf{server, user}, func(c *conn) Visit { return visit(c, server, user) })
	if err == nil && v.BotMissing && installed && s.now().Sub(time.UnixMilli(v.absent)) >= time.Minute {
		_ = s.transact(ctx, func(c *conn) { // The next interaction tries again, and this one may not need to write at all.
			c.exec(`UPDATE servers SET absent = $2 WHERE id = $1 AND absent <> 0`, server, s.now().UnixMilli())
		}, serverLock(server))
	}
	return v, err
}

// Settings returns a server's settings, and whether it has blocked the user.
func (s *Store) Settings(ctx context.Context, server, user string) (game.Settings, bool, error) {
	v, err := s.Visit(ctx, server, user, false)
	return v.Settings, v.Blocked, err
}

func visit(c *conn, server, user string) (v Visit) {
	var settings string
	c.row(fields{&settings, &v.absent, &v.Blocked},
		`SELECT settings, absent, (SELECT COUNT(*) FROM blocks WHERE server = $1 AND digest = $2) FROM servers WHERE id = $1`, server, digest(server, user))
	c.fromJSON(settings, &v.Settings)
	v.BotMissing = v.absent != 0
	return v
}

// UpdateSettings changes a server's settings by fn, which may run more than once, and returns them.
func (s *Store) UpdateSettings(ctx context.Context, server string, fn func(*game.Settings)) (set game.Settings, err error) {
	err = s.transact(ctx, func(c *conn) {
		set = visit(c, server, "").Settings
		fn(&set)
		c.exec(`INSERT INTO servers (id, post_due, settings) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET post_due = $2, settings = $3`, server, max(0, set.Post.Due.UnixMilli()), c.toJSON(set))
	}, serverLock(server))
	return set, err
}

// PostsDue returns the servers whose daily post needs a look.
func (s *Store) PostsDue(ctx context.Context) ([]string, error) {
	return readColumn[string](ctx, s, `SELECT id FROM servers WHERE post_due > 0 AND post_due <= $1 ORDER BY post_due`, s.now().UnixMilli())
}

// Block blocks a player in a server, or lifts the block.
func (s *Store) Block(ctx context.Context, server string, user game.User, blocked bool) error {
	return s.transact(ctx, func(c *conn) {
		c.exec(`DELETE FROM blocks WHERE server = $1 AND digest = $2`, server, digest(server, user.ID))
		if blocked {
			addServer(c, server)
			saveName(c, server, user)
			c.exec(`DELETE FROM passes WHERE player = $1 AND server = $2`, user.ID, server)
			c.exec(`INSERT INTO blocks VALUES ($1, $2, $3)`, server, digest(server, user.ID), user.ID)
		}
	}, serverLock(server))
}

// BlockedUsers returns the players that a server has blocked, with the zero User for each that has been forgotten.
func (s *Store) BlockedUsers(ctx context.Context, server string) ([]game.User, error) {
	return readAll(ctx, s, userFields, `SELECT player, `+nameIn("blocks")+` FROM blocks WHERE server = $1 ORDER BY player`, server)
}

func serverLock(server string) string { return "server/" + server }

// addServer lists a server as one that has data here.
func addServer(c *conn, server string) {
	if server != "" {
		c.exec(`INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING`, server)
	}
}

func digest(server, user string) string {
	sum := sha256.Sum256([]byte(server + "/" + user))
	return hex.EncodeToString(sum[:])
}

// A server that is missing from Discord's list has either removed the bot, or added
// the commands without the bot's user. The column servers.absent is 0 for a server on
// the list. For any other it is the latest sign of life: when it was first missed, or last played.

// Reconcile takes the list of servers that the bot's user is in. It purges those
// that have been missing from it, and have sent no interaction, for a week.
func (s *Store) Reconcile(ctx context.Context, joined []string) error {
	spans, err := s.recordUptime(ctx)
	if err != nil {
		return err
	}
	stored, err := readMap[string, int64](ctx, s, `SELECT id, absent FROM servers`)
	if err != nil {
		return err
	}
	joined = slices.Sorted(slices.Values(joined))
	const mark = `UPDATE servers SET absent = $2 WHERE id = $1`
	for id, absent := range stored {
		switch _, listed := slices.BinarySearch(joined, id); {
		case listed && absent != 0:
			err = s.write(ctx, mark, id, 0)
		case listed:
		case absent == 0:
			err = s.write(ctx, mark, id, s.now().UnixMilli())
		case absent <= spans.cutoff(keepAbsent): // Unless it has played just now.
			err = s.purgeIf(ctx, id, func(c *conn) bool { return c.has(`servers WHERE id = $1 AND absent = $2`, id, absent) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}
