// Package store keeps games, results and settings in SQLite or PostgreSQL.
// A method that changes anything returns only once the change is on disk.
package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// ErrNotFound is returned for a game that is not stored.
var ErrNotFound = errors.New("no such game")

// probeWrite changes nothing, but fails where nothing can be changed.
const probeWrite = `DELETE FROM games WHERE 1 = 0`

// A Store is an open database. It is safe for concurrent use, and several
// processes may share one database.
type Store struct {
	db engine
	// Where names the database for the log, without any password.
	Where string
	// Created reports that Open found no database and made one.
	Created bool
	// Now tells the time. Observe, if set, is told how long each write took.
	// Set them before first use.
	Now     func() time.Time
	Observe func(time.Duration)

	id        string      // Marks the notifications that this store sends.
	notifying atomic.Bool // Whether it sends any.
	running   stopwatch
}

// An engine is what differs between the two databases.
type engine interface {
	reader(ctx context.Context) *conn
	// transact runs fn in a transaction that no other with one of the same locks
	// overlaps, and returns the conn's error. It may run fn more than once.
	transact(ctx context.Context, locks []string, fn func(*conn)) error
	// scrub removes what it can of deleted rows from the disk.
	scrub(ctx context.Context) error
	ping(ctx context.Context) error
	close() error
}

// Open opens the SQLite file or the postgres:// database that url names,
// creating it or bringing its schema up to date as needed.
func Open(ctx context.Context, url string) (*Store, error) {
	s := &Store{Now: time.Now, id: rand.Text()}
	open := s.openSQLite
	if IsPostgres(url) {
		open = s.openPostgres
	}
	if err := checkScheme(url); err != nil {
		return nil, err
	}
	if err := open(ctx, url); err != nil {
		return nil, fmt.Errorf("open database %s: %w", s.Where, err)
	}
	return s, nil
}

func checkScheme(url string) error {
	if !IsPostgres(url) && strings.Contains(url, "://") {
		return errors.New("the database must be a file's path or a postgres:// URL")
	}
	return nil
}

// IsPostgres reports whether url names a PostgreSQL database, and not a SQLite file.
func IsPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// Close closes the database. No call may be under way.
func (s *Store) Close() error { return s.db.close() }

func (s *Store) transact(ctx context.Context, fn func(*conn), locks ...string) error {
	if s.Observe != nil {
		defer func(start time.Time) { s.Observe(time.Since(start)) }(time.Now())
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return s.db.transact(ctx, locks, fn)
}

// write runs one statement as a transaction.
func (s *Store) write(ctx context.Context, query string, args ...any) error {
	return s.transact(ctx, func(c *conn) { c.exec(query, args...) })
}

// changes is [Store.write], and reports whether the statement has changed any row.
func (s *Store) changes(ctx context.Context, query string, args ...any) (changed bool, err error) {
	err = s.transact(ctx, func(c *conn) { changed = c.exec(query, args...) > 0 })
	return changed, err
}

// Every wait for the database has a deadline.
const (
	pingTimeout    = 2 * time.Second
	connectTimeout = 5 * time.Second
	callTimeout    = 10 * time.Second // For a query or a transaction.
	bulkTimeout    = 10 * time.Minute // For an upgrade, or the deletion of a whole server.
	startPatience  = 30 * time.Second // For all the tries of [OpenRetrying].
)

// OpenRetrying is [Open] for a database that may itself be starting. For half a
// minute it tries again while the database is out of reach, silent or locked.
func OpenRetrying(ctx context.Context, url string, log *slog.Logger) (*Store, error) {
	giveUp := time.Now().Add(startPatience)
	for wait := time.Second / 4; ; wait = min(2*wait, 4*time.Second) {
		s, err := Open(ctx, url)
		if !isTransient(err) || ctx.Err() != nil || time.Now().After(giveUp) {
			return s, err
		}
		log.WarnContext(ctx, "could not open the database yet", "err", err, "wait", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// isTransient reports whether err is a fault that can end without the operator's help.
func isTransient(err error) bool {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		// The classes of connection faults, lack of resources, and a server that is starting or stopping.
		return slices.Contains([]string{"08", "53", "57"}, e.Code[:min(2, len(e.Code))])
	}
	_, network := errors.AsType[*net.OpError](err)
	_, lookup := errors.AsType[*net.DNSError](err)
	return network || lookup || errors.Is(err, errLocked) ||
		errors.Is(err, context.DeadlineExceeded) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// Ping fails, within two seconds, if the database does not answer or is known to take no writes.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	return s.db.ping(ctx)
}
