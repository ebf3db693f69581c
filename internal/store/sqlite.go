package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	sqlitedriver "modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

const (
	readers  = 4   // Connections that read, beside the one that writes.
	maxGroup = 128 // Transactions that share one commit.

	groupGap    = 8 * time.Millisecond // Between commits under load.
	busyTimeout = "busy_timeout(2000)" // The wait for another process.
)

// sqlite has one writer, which commits all waiting transactions together so
// that they share a sync of the disk.
type sqlite struct {
	pool           *sql.DB
	pinned         *sql.Conn
	reads, writes  *statements
	queue          chan *job
	writerFinished chan struct{}
}

type job struct {
	ctx  context.Context
	fn   func(conn) error
	bare bool // Runs outside any transaction.
	done chan error
}

func sqliteURL(path string, pragmas ...string) string {
	query := url.Values{"_pragma": append([]string{busyTimeout}, pragmas...), "_txlock": {"immediate"}}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}).String()
}

func (s *Store) openSQLite(ctx context.Context, path string) (err error) {
	if s.Where, err = filepath.Abs(path); err != nil {
		return err
	}
	// SQLite gives its side files the mode of the main one. An existing file is
	// not opened here, as closing it would drop this process's locks on it.
	if f, err := os.OpenFile(s.Where, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		if err := f.Close(); err != nil {
			return err
		}
	} else if !errors.Is(err, os.ErrExist) {
		return err
	}
	pool, err := sql.Open("sqlite", sqliteURL(s.Where, "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)"))
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(diagnose(err), pool.Close())
		}
	}()
	pool.SetMaxOpenConns(readers + 1)
	pool.SetMaxIdleConns(readers + 1)
	if err := intact(ctx, pool); err != nil {
		return err
	}
	if s.Created, err = upgrade(ctx, goose.DialectSQLite3, pool); err != nil {
		return err
	}
	if _, err := pool.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	pinned, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	// The games in play fit in this cache, and a longer log means fewer copies of the same pages.
	if _, err := pinned.ExecContext(ctx, `PRAGMA cache_size = -12000; PRAGMA wal_autocheckpoint = 4000`); err != nil {
		return errors.Join(err, pinned.Close())
	}
	db := &sqlite{
		pool: pool, pinned: pinned,
		reads: &statements{prepare: pool.PrepareContext}, writes: &statements{prepare: pinned.PrepareContext},
		queue: make(chan *job, maxGroup), writerFinished: make(chan struct{}),
	}
	go db.serve()
	s.db = db
	return nil
}

// openReadOnly opens a database in a way that neither changes its files nor adds to them.
func openReadOnly(path string) (*sql.DB, error) {
	mode := "&mode=ro"
	if _, err := os.Stat(path + "-wal"); err != nil { // Nobody has it open, and a reader would leave a log behind.
		mode = "&immutable=1"
	}
	return sql.Open("sqlite", sqliteURL(path)+mode)
}

// checkWritable fails unless this process may write to a database's files, and make those that are missing.
func checkWritable(path string) error {
	for _, file := range []string{path, path + "-wal", path + "-shm"} {
		err := mayWrite(file)
		if errors.Is(err, os.ErrNotExist) {
			file = filepath.Dir(path)
			err = mayWrite(file)
		}
		if err != nil {
			return fmt.Errorf("cannot write to %s: %w", file, err)
		}
	}
	return nil
}

var errDamaged = errors.New("the file is corrupt or is not a database, and has been left as it is: restore a backup")

// intact refuses a file that it would be harmful to write to.
func intact(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w (%s)", errDamaged, verdict)
	}
	var foreign bool
	err := db.QueryRowContext(ctx, `SELECT COUNT(*) > 0 AND SUM(name = 'goose_db_version') = 0 FROM sqlite_schema`).Scan(&foreign)
	if foreign {
		return errors.New("the file is another program's database, and has been left as it is: set DATABASE_URL to a new file")
	}
	return err
}

// diagnose puts the cause first in the errors that an operator must act on.
func diagnose(err error) error {
	if e, ok := errors.AsType[*sqlitedriver.Error](err); ok {
		switch e.Code() & 0xff {
		case sqlitecodes.SQLITE_CORRUPT, sqlitecodes.SQLITE_NOTADB:
			return fmt.Errorf("%w (%w)", errDamaged, err)
		case sqlitecodes.SQLITE_FULL, sqlitecodes.SQLITE_IOERR:
			return fmt.Errorf("the disk is full or failing: %w", err)
		}
	}
	return err
}

func (db *sqlite) reader(context.Context) conn { return db.reads }

var errLocked = errors.New("locked")

func (db *sqlite) ping(ctx context.Context) error {
	_, err := column[int64](db.reader(ctx), `SELECT id FROM games LIMIT 1`)
	return err
}

// glance reads between the writer's commits, on its connection: each commit empties the readers' caches, but not its own.
func (db *sqlite) glance(ctx context.Context, fn func(conn) error) error {
	return db.submit(&job{ctx: ctx, fn: fn, bare: true})
}

// transact needs no locks, as there is one writer.
func (db *sqlite) transact(ctx context.Context, _ []string, fn func(conn) error) error {
	return db.submit(&job{ctx: ctx, fn: fn})
}

func (db *sqlite) scrub(ctx context.Context) error {
	return db.submit(&job{ctx: ctx, bare: true, fn: func(c conn) error {
		// A long reader, such as a backup, must not hold up the moves behind this. [Store.Expire] tries again.
		return execAll(c, []string{`PRAGMA busy_timeout = 500`, `PRAGMA wal_checkpoint(TRUNCATE)`, `PRAGMA ` + busyTimeout})
	}})
}

// submit waits for a queued job even past its deadline: only the writer knows
// whether it was saved, and it skips a job that is already late.
func (db *sqlite) submit(j *job) error {
	j.done = make(chan error, 1)
	select {
	case db.queue <- j:
		return diagnose(<-j.done)
	case <-j.ctx.Done():
		return j.ctx.Err()
	}
}

func (db *sqlite) serve() {
	defer close(db.writerFinished)
	for j := range db.queue {
		began := time.Now()
		var group []*job
		for waiting := len(db.queue); ; waiting-- {
			switch {
			case j.ctx.Err() != nil:
				j.done <- j.ctx.Err()
			case j.bare:
				j.done <- j.fn(db.writes)
			default:
				group = append(group, j)
			}
			if waiting == 0 {
				break
			}
			j = <-db.queue
		}
		db.settle(group)
		if len(group) > 1 { // Under load, a pause makes the next group larger and so cheaper.
			time.Sleep(groupGap - time.Since(began))
		}
	}
}

// settle commits a group. If that fails it tries each job alone, so that one
// bad transaction does not fail its neighbours.
func (db *sqlite) settle(group []*job) {
	if len(group) == 0 {
		return
	}
	err := db.commit(group)
	for _, j := range group {
		if err != nil && len(group) > 1 && j.ctx.Err() == nil {
			j.done <- db.commit([]*job{j})
		} else {
			j.done <- err
		}
	}
}

func (db *sqlite) commit(group []*job) (err error) {
	if _, err := db.writes.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a transaction: %v", p)
		}
		if err != nil {
			_, _ = db.writes.exec(`ROLLBACK`) // After some errors SQLite has already rolled back.
		}
	}()
	for _, j := range group {
		if err := j.fn(db.writes); err != nil {
			return err
		}
	}
	_, err = db.writes.exec(`COMMIT`)
	return err
}

func (db *sqlite) close() error {
	close(db.queue)
	<-db.writerFinished
	return errors.Join(db.writes.close(), db.reads.close(), db.pinned.Close(), db.pool.Close())
}
