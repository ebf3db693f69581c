package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresConns = 16 // For each replica.
	// commitGrace is how long a commit may run past its caller's deadline. To cut
	// it short would report a failure for a change that may well have been saved.
	commitGrace = 400 * time.Millisecond

	takeLock = `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`
	// Without this, a replica whose host vanishes would keep its locks for hours.
	limitIdleTime   = `SET LOCAL idle_in_transaction_session_timeout = '10s'`
	unlimitIdleTime = `SET LOCAL idle_in_transaction_session_timeout = 0`
)

// postgres locks by advisory locks, which also cover a key that has no row yet.
// It keeps nothing in a session between transactions, so PgBouncer can stand in between.
type postgres struct {
	pool   *sql.DB
	config *pgx.ConnConfig
}

// newPostgres returns a pool that has yet to connect, and the database's name for the log.
func newPostgres(url string) (db *postgres, where string, err error) {
	cfg, err := pgx.ParseConfig(url)
	if err != nil { // The parser's own error may quote the password.
		return nil, "on PostgreSQL", errors.New("its URL cannot be read: write postgres://USER:PASSWORD@HOST:PORT/NAME, with special characters percent-encoded")
	}
	cfg.ConnectTimeout = cmp.Or(cfg.ConnectTimeout, connectTimeout)
	if !strings.Contains(url, "default_query_exec_mode=") {
		cfg.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe // The default leaves prepared statements in the session.
	}
	db = &postgres{pool: stdlib.OpenDB(*cfg), config: cfg}
	db.pool.SetMaxOpenConns(postgresConns)
	db.pool.SetMaxIdleConns(postgresConns)
	return db, fmt.Sprintf("postgres://%s:%d/%s", cfg.Host, cfg.Port, cfg.Database), nil
}

func (s *Store) openPostgres(ctx context.Context, url string) (err error) {
	var db *postgres
	db, s.Where, err = newPostgres(url)
	if err != nil {
		return err
	}
	s.Created, err = db.upgrade(ctx)
	if err != nil {
		return errors.Join(err, db.close())
	}
	s.db = db
	return nil
}

func (db *postgres) upgrade(ctx context.Context) (created bool, err error) {
	// A server that will never answer is found out here, and not in the long wait below.
	if _, err := db.reader(ctx).run(nil, `SELECT 1`); err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, bulkTimeout)
	defer cancel()
	// The transaction only holds the lock that makes replicas migrate one at a time.
	err = db.transact(ctx, []string{"schema"}, func(c *conn) {
		if c.exec(unlimitIdleTime); c.err == nil {
			created, c.err = upgrade(ctx, goose.DialectPostgres, db.pool)
		}
		c.exec(probeWrite)
	})
	return created, err
}

// reader gives each statement a deadline of its own.
func (db *postgres) reader(ctx context.Context) *conn {
	return &conn{run: func(visit func(*sql.Rows) error, query string, args ...any) (int64, error) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		for {
			// The pool hands on connections that others have lost, and gives up after three. The statement has then not run.
			if n, err := runOn(ctx, db.pool)(visit, query, args...); !errors.Is(err, driver.ErrBadConn) {
				return n, db.afterTimeout(err)
			}
		}
	}}
}

func (db *postgres) ping(ctx context.Context) error {
	_, err := db.reader(ctx).run(nil, probeWrite)
	return err
}

func (db *postgres) transact(ctx context.Context, locks []string, fn func(*conn)) (err error) {
	const tries, deadlock = 3, "40P01"
	for range tries {
		err = db.try(ctx, slices.Sorted(slices.Values(locks)), fn)
		if e, ok := errors.AsType[*pgconn.PgError](err); !ok || e.Code != deadlock {
			break
		}
	}
	return db.afterTimeout(err)
}

func (db *postgres) try(ctx context.Context, locks []string, fn func(*conn)) error {
	graced, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(commitGrace, cancel) })()
	tx, err := db.pool.BeginTx(graced, nil)
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	defer func() { _ = tx.Rollback() }() // Does nothing after a commit.
	c := &conn{run: runOn(ctx, tx)}
	c.exec(limitIdleTime)
	for _, lock := range locks {
		c.exec(takeLock, lock)
	}
	fn(c)
	if err := cmp.Or(c.err, ctx.Err()); err != nil {
		return err
	}
	return tx.Commit()
}

// afterTimeout returns err. If that is a timeout, it first closes the idle connections:
// what silenced one has often silenced all, and each would cost another caller its wait.
func (db *postgres) afterTimeout(err error) error {
	if !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	db.pool.SetMaxIdleConns(0)
	db.pool.SetMaxIdleConns(postgresConns)
	return fmt.Errorf("PostgreSQL did not answer in time: %w", err)
}

// scrub leaves deleted rows to autovacuum.
func (db *postgres) scrub(context.Context) error { return nil }

func (db *postgres) close() error { return db.pool.Close() }

// A session is a pool or a transaction.
type session interface {
	ExecContext(context.Context, string, ...any) (sql.Result, error)
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
}

// runOn returns a runner whose statements end with ctx.
func runOn(ctx context.Context, s session) runner {
	return func(visit func(*sql.Rows) error, query string, args ...any) (int64, error) {
		if visit == nil {
			return changed(s.ExecContext(ctx, query, args...))
		}
		rows, err := s.QueryContext(ctx, query, args...)
		if err != nil {
			return 0, err
		}
		return 0, eachRow(rows, visit)
	}
}
