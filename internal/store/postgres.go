package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresConns = 16 // For each replica.
	takeLock      = `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`
	// Without this, a replica whose host vanishes would keep its locks for hours.
	letGoIfIdle = `SET LOCAL idle_in_transaction_session_timeout = '10s'`
	holdIfIdle  = `SET LOCAL idle_in_transaction_session_timeout = 0`
)

// postgres locks by advisory locks, which also cover a key that has no row yet.
type postgres struct{ pool *sql.DB }

// newPostgres returns a pool that has yet to connect, and the database's name for the log.
func newPostgres(url string) (db *postgres, where string, err error) {
	cfg, err := pgx.ParseConfig(url)
	if err != nil { // The parser's own error may quote the password.
		return nil, "on PostgreSQL", errors.New("its URL cannot be read: write postgres://USER:PASSWORD@HOST:PORT/NAME, with special characters percent-encoded")
	}
	db = &postgres{pool: stdlib.OpenDB(*cfg)}
	db.pool.SetMaxOpenConns(postgresConns)
	db.pool.SetMaxIdleConns(postgresConns)
	return db, fmt.Sprintf("postgres://%s:%d/%s", cfg.Host, cfg.Port, cfg.Database), nil
}

func (s *Store) openPostgres(ctx context.Context, url string) (err error) {
	var db *postgres
	if db, s.Where, err = newPostgres(url); err != nil {
		return err
	}
	// The transaction only holds the lock that makes replicas migrate one at a time.
	err = db.transact(ctx, []string{"schema"}, func(c conn) (err error) {
		if _, err := c.exec(holdIfIdle); err != nil {
			return err
		}
		s.Created, err = upgrade(ctx, goose.DialectPostgres, db.pool)
		return err
	})
	if err != nil {
		return errors.Join(err, db.close())
	}
	s.db = db
	return nil
}

func (db *postgres) reader(ctx context.Context) conn { return session{ctx, db.pool} }

func (db *postgres) glance(ctx context.Context, fn func(conn) error) error { return fn(db.reader(ctx)) }

func (db *postgres) transact(ctx context.Context, locks []string, fn func(conn) error) (err error) {
	const attempts, deadlock = 3, "40P01"
	for range attempts {
		err = db.attempt(ctx, slices.Sorted(slices.Values(locks)), fn)
		if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != deadlock {
			break
		}
	}
	return err
}

func (db *postgres) attempt(ctx context.Context, locks []string, fn func(conn) error) error {
	tx, err := db.pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // Does nothing after a commit.
	if _, err := tx.ExecContext(ctx, letGoIfIdle); err != nil {
		return err
	}
	for _, lock := range locks {
		if _, err := tx.ExecContext(ctx, takeLock, lock); err != nil {
			return err
		}
	}
	if err := fn(session{ctx, tx}); err != nil {
		return err
	}
	return tx.Commit()
}

// scrub leaves deleted rows to autovacuum.
func (db *postgres) scrub(context.Context) error { return nil }

func (db *postgres) close() error { return db.pool.Close() }

// A session is a conn that ends with its context.
type session struct {
	ctx context.Context
	db  interface {
		ExecContext(context.Context, string, ...any) (sql.Result, error)
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	}
}

func (s session) exec(query string, args ...any) (sql.Result, error) {
	return s.db.ExecContext(s.ctx, query, args...)
}

func (s session) query(query string, args ...any) (*sql.Rows, error) {
	return s.db.QueryContext(s.ctx, query, args...)
}
