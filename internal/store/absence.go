package store

import (
	"context"
	"database/sql"
	"time"
)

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
	type server struct {
		id     string
		absent int64
	}
	stored, err := collect(s.db.reader(ctx), func(rows *sql.Rows, v *server) error { return rows.Scan(&v.id, &v.absent) },
		`SELECT id, absent FROM servers`)
	if err != nil {
		return err
	}
	listed := make(map[string]bool, len(joined))
	for _, id := range joined {
		listed[id] = true
	}
	const mark = `UPDATE servers SET absent = $2 WHERE id = $1`
	for _, v := range stored {
		switch {
		case listed[v.id] && v.absent != 0:
			_, err = s.write(ctx, mark, v.id, 0)
		case listed[v.id]:
		case v.absent == 0:
			_, err = s.write(ctx, mark, v.id, s.now().UnixMilli())
		case v.absent <= spans.cutoff(keepAbsent):
			err = s.purgeIf(ctx, v.id, func(c conn) (bool, error) { // Unless it has played just now.
				still, err := column[int](c, `SELECT 1 FROM servers WHERE id = $1 AND absent = $2`, v.id, v.absent)
				return len(still) > 0, err
			})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// markAlive starts the week again for a server that has been absent since a time. It writes at most once a minute.
func (s *Store) markAlive(ctx context.Context, server string, absent int64) error {
	now := s.now()
	if now.Sub(time.UnixMilli(absent)) < time.Minute {
		return nil
	}
	return s.transact(ctx, func(c conn) error {
		_, err := c.exec(`UPDATE servers SET absent = $2 WHERE id = $1 AND absent <> 0`, server, now.UnixMilli())
		return err
	}, serverLock(server))
}
