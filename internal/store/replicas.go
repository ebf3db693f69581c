package store

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/sudokubot/sudokubot/internal/game"
)

// MaxRelay is the most bytes that [Store.Relay] takes.
const MaxRelay = 4096

// ErrNoNotifications is returned by [Store.Listen] where none can arrive. Poll [Store.Revisions] instead.
var ErrNoNotifications = errors.New("notifications need a direct connection to PostgreSQL")

// A notification's payload is the sender's ID, a kind and a body, with spaces between.
const (
	kindChange  = "change"  // The body is a key.
	kindMessage = "message" // The body is base64.

	// notifyChannel is an SQL expression. Channels are shared by a whole database, so it names the schema.
	notifyChannel = `'sudokubot_' || md5(current_schema())`
)

// A Listener is told what other processes on the database do. Its functions are
// called one at a time, and must be quick.
type Listener struct {
	Ready   func()         // Notifications now arrive. Earlier ones were missed.
	Changed func(game.Key) // The game under this key has been saved.
	Message func([]byte)   // From [Store.Relay].
}

// Listen tells l of other processes' changes and messages, until ctx ends or the
// connection fails. It holds a connection of its own. A store sends
// notifications only once Listen has been called, so that they cost nothing otherwise.
func (s *Store) Listen(ctx context.Context, l Listener) error {
	db, ok := s.db.(*postgres)
	if !ok {
		return ErrNoNotifications
	}
	s.notifying.Store(true)
	conn, err := db.subscribe(ctx)
	if errors.Is(err, ErrNoNotifications) {
		s.notifying.Store(false)
	}
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	l.Ready()
	for {
		payload, err := nextNotification(ctx, conn)
		if err != nil {
			return cmp.Or(ctx.Err(), err)
		}
		sender, rest, _ := strings.Cut(payload, " ")
		switch kind, body, _ := strings.Cut(rest, " "); {
		case sender == s.id:
		case kind == kindChange:
			l.Changed(game.Key(body))
		case kind == kindMessage:
			if message, err := base64.StdEncoding.DecodeString(body); err == nil {
				l.Message(message)
			}
		}
	}
}

// subscribe returns a new connection that receives the notifications.
func (db *postgres) subscribe(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return nil, err
	}
	var (
		channel string
		backend uint32
	)
	err = conn.QueryRow(ctx, `SELECT `+notifyChannel+`, pg_backend_pid()`).Scan(&channel, &backend)
	switch {
	case err != nil:
	case backend != conn.PgConn().PID(): // A pooler is in between. It would take LISTEN, and then lend the session to others.
		err = ErrNoNotifications
	default:
		_, err = conn.Exec(ctx, `LISTEN `+channel)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// nextNotification waits for a payload, and meanwhile makes sure that the connection still answers.
func nextNotification(ctx context.Context, conn *pgx.Conn) (string, error) {
	const pingEvery = 5 * time.Second
	for {
		wait, cancel := context.WithTimeout(ctx, pingEvery)
		n, err := conn.WaitForNotification(wait)
		cancel()
		if err == nil {
			return n.Payload, nil
		}
		wait, cancel = context.WithTimeout(ctx, pingTimeout)
		err = conn.Ping(wait)
		cancel()
		if err != nil {
			return "", err
		}
	}
}

// Relay passes a message to the other processes that are listening now. It is
// not stored, and without notifications it goes nowhere.
func (s *Store) Relay(ctx context.Context, message []byte) error {
	if len(message) > MaxRelay {
		return fmt.Errorf("a message of %d bytes is over the limit of %d", len(message), MaxRelay)
	}
	c := s.db.reader(ctx)
	s.notify(c, kindMessage, base64.StdEncoding.EncodeToString(message))
	return c.err
}

// notify sends a notification. From a transaction, it goes out with the commit.
func (s *Store) notify(c *conn, kind, body string) {
	if s.notifying.Load() {
		c.exec(`SELECT pg_notify(`+notifyChannel+`, $1)`, s.id+" "+kind+" "+body)
	}
}

// Revisions returns the revision of the game that each of some keys holds, without reading the games.
func (s *Store) Revisions(ctx context.Context, keys []game.Key) (map[game.Key]int, error) {
	return readMapOf[game.Key, int](ctx, s, `SELECT key, revision FROM games WHERE present = 1 AND key IN`, keys)
}
