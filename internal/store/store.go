// Package store keeps games, boards, results and settings in SQLite or PostgreSQL.
// A method that changes anything returns only once the change is on disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"
)

// ErrNotFound is returned for a game that is not stored.
var ErrNotFound = errors.New("no such game")

// callTimeout bounds the wait for a database that has stopped answering.
const callTimeout = 5 * time.Second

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
}

// An engine is what differs between the two databases.
type engine interface {
	reader(ctx context.Context) conn
	// glance runs a read of a few rows that every move makes.
	glance(ctx context.Context, fn func(conn) error) error
	// transact runs fn in a transaction that no other with one of the same locks
	// overlaps. It may run fn more than once.
	transact(ctx context.Context, locks []string, fn func(conn) error) error
	// scrub removes what it can of deleted rows from the disk.
	scrub(ctx context.Context) error
	close() error
}

// A conn runs statements, in a transaction or outside one.
type conn interface {
	exec(query string, args ...any) (sql.Result, error)
	query(query string, args ...any) (*sql.Rows, error)
}

// Open opens the SQLite file or the postgres:// database that url names,
// creating it or bringing its schema up to date as needed.
func Open(ctx context.Context, url string) (*Store, error) {
	s := &Store{Now: time.Now}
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

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := column[int64](s.db.reader(ctx), `SELECT id FROM games LIMIT 1`)
	return err
}

func (s *Store) transact(ctx context.Context, fn func(conn) error, locks ...string) error {
	if s.Observe != nil {
		defer func(start time.Time) { s.Observe(time.Since(start)) }(time.Now())
	}
	return s.db.transact(ctx, locks, fn)
}

// write runs one statement as a transaction, and returns how many rows it changed.
func (s *Store) write(ctx context.Context, query string, args ...any) (n int64, err error) {
	err = s.transact(ctx, func(c conn) error {
		n, err = changed(c.exec(query, args...))
		return err
	})
	return n, err
}

func changed(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// execAll runs statements that take the same arguments.
func execAll(c conn, queries []string, args ...any) error {
	for _, q := range queries {
		if _, err := c.exec(q, args...); err != nil {
			return err
		}
	}
	return nil
}

// collect returns what scan makes of each row of a query.
func collect[T any](c conn, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := c.query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		all = append(all, *new(T))
		if err := scan(rows, &all[len(all)-1]); err != nil {
			return nil, err
		}
	}
	return all, rows.Err()
}

// column returns the values of a query with one column.
func column[T ~int | ~int64 | ~string](c conn, query string, args ...any) ([]T, error) {
	return collect(c, func(rows *sql.Rows, v *T) error { return rows.Scan(v) }, query, args...)
}

// bit is a truth value as both databases store it.
func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
