// Package store keeps games, results and settings in SQLite or PostgreSQL.
// A method that changes anything returns only once the change is on disk.
package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"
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
	reader(ctx context.Context) conn
	// transact runs fn in a transaction that no other with one of the same locks
	// overlaps. It may run fn more than once.
	transact(ctx context.Context, locks []string, fn func(conn) error) error
	// scrub removes what it can of deleted rows from the disk.
	scrub(ctx context.Context) error
	ping(ctx context.Context) error
	close() error
}

// A conn runs statements, in a transaction or outside one.
type conn interface {
	exec(query string, args ...any) (sql.Result, error)
	query(visit func(*sql.Rows) error, query string, args ...any) error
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

func (s *Store) transact(ctx context.Context, fn func(conn) error, locks ...string) error {
	if s.Observe != nil {
		defer func(start time.Time) { s.Observe(time.Since(start)) }(time.Now())
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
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
	err = c.query(func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return scan(rows, &all[len(all)-1])
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// eachRow visits the rows, and closes them.
func eachRow(rows *sql.Rows, visit func(*sql.Rows) error) (err error) {
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// placeholders returns a list of n arguments that come after skip others, such as "($3,$4)".
func placeholders(skip, n int) string {
	marks := make([]string, n)
	for i := range marks {
		marks[i] = fmt.Sprint("$", skip+i+1)
	}
	return "(" + strings.Join(marks, ",") + ")"
}

// column returns the values of a query with one column.
func column[T ~int | ~int64 | ~string](c conn, query string, args ...any) ([]T, error) {
	return collect(c, func(rows *sql.Rows, v *T) error { return rows.Scan(v) }, query, args...)
}

// first returns the first of a query's results, or [ErrNotFound].
func first[T any](found []T, err error) (v T, _ error) {
	if len(found) == 0 {
		return v, cmp.Or(err, ErrNotFound)
	}
	return found[0], nil
}

// queryIn visits the rows of a query that ends in "IN", for a list of values of any length.
func queryIn[T any](c conn, visit func(*sql.Rows) error, query string, values []T) error {
	const batch = 64 // Shorter batches are padded, so that one prepared statement serves all.
	query += " " + placeholders(0, batch)
	for some := range slices.Chunk(values, batch) {
		args := make([]any, batch)
		for i := range args {
			args[i] = some[min(i, len(some)-1)]
		}
		if err := c.query(visit, query, args...); err != nil {
			return err
		}
	}
	return nil
}

// bit is a truth value as both databases store it.
func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
