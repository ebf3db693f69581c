package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/pressly/goose/v3"
	sqlitedriver "modernc.org/sqlite"
)

const readers = 4 // Connections that read, beside the one that writes.

// sqlite has a pool of readers and one writer, which is in sqlite_writer.go.
type sqlite struct {
	path  string
	files heldFiles
	pool  *sql.DB
	reads *statements

	writer         *sql.Conn
	writes         *statements
	cache          *cache
	queue          chan *job
	writerFinished chan struct{}

	lockedOut atomic.Bool // The writer is waiting for another process.
	damaged   atomic.Bool // The file has turned out to be corrupt.
}

func (s *Store) openSQLite(ctx context.Context, path string) (err error) {
	s.Where, err = filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := prepareFile(ctx, s.Where); err != nil {
		return diagnose(err)
	}
	pool, err := openFile(s.Where, readWrite, "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)")
	if err != nil {
		return err
	}
	pool.SetMaxOpenConns(readers + 1)
	pool.SetMaxIdleConns(readers + 1)
	s.Created, err = upgrade(ctx, goose.DialectSQLite3, pool)
	if err == nil {
		s.db, err = startSQLite(ctx, s.Where, pool)
	}
	if err != nil {
		return errors.Join(diagnose(err), pool.Close())
	}
	return nil
}

// prepareFile makes the file if it is missing, and fails unless it is safe and possible to write to.
func prepareFile(ctx context.Context, path string) error {
	// SQLite gives its side files the mode of the main one. An existing file is
	// not opened here, as closing it would drop this process's locks on it.
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil {
			return err
		}
		return f.Close()
	}
	if err := checkWritable(path); err != nil {
		return err
	}
	db, err := openToRead(path, readWrite)
	if err != nil {
		return err
	}
	return errors.Join(checkIntact(ctx, db), db.Close())
}

// startSQLite takes one of the pool's connections for the writer, and starts that.
func startSQLite(ctx context.Context, path string, pool *sql.DB) (_ engine, err error) {
	writer, err := pool.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, writer.Close())
		}
	}()
	// The games in play fit in this many KiB, and a longer log means fewer copies of the same pages.
	const tuning = `PRAGMA cache_size = -12000; PRAGMA wal_autocheckpoint = 4000`
	for _, statement := range []string{`PRAGMA journal_mode = WAL`, probeWrite, tuning, pollForLock} {
		if _, err := writer.ExecContext(ctx, statement); err != nil {
			return nil, err
		}
	}
	files, err := holdFiles(path)
	if err != nil {
		return nil, err
	}
	db := &sqlite{
		path: path, files: files, pool: pool, reads: &statements{prepare: pool.PrepareContext},
		writer: writer, writes: &statements{prepare: writer.PrepareContext}, cache: newCache(),
		queue: make(chan *job, queueSize), writerFinished: make(chan struct{}),
	}
	if err := db.hook(db.cache.rowChanging); err != nil {
		return nil, err
	}
	go db.serve()
	return db, nil
}

// hook has SQLite call f before each change of a row by the writer. Nil removes the hook, which the driver would keep for ever.
func (db *sqlite) hook(f sqlitedriver.PreUpdateHookFn) error {
	return db.writer.Raw(func(c any) error {
		c.(sqlitedriver.HookRegisterer).RegisterPreUpdateHook(f)
		return nil
	})
}

// check fails if the database must not be used any more.
func (db *sqlite) check() error {
	if db.damaged.Load() {
		return fmt.Errorf("%s: %w", db.path, errDamaged)
	}
	return db.files.check()
}

// diagnose is the function [diagnose], and also remembers that the file is corrupt.
func (db *sqlite) diagnose(err error) error {
	err = diagnose(err)
	if errors.Is(err, errDamaged) {
		db.damaged.Store(true)
	}
	return err
}

func (db *sqlite) reader(context.Context) *conn {
	return &conn{err: db.check(), run: func(visit func(*sql.Rows) error, query string, args ...any) (int64, error) {
		n, err := db.reads.run(visit, query, args...)
		return n, db.diagnose(err)
	}}
}

// ping waits its turn for the write lock, and so also fails while another program holds that.
func (db *sqlite) ping(ctx context.Context) error {
	return db.transact(ctx, nil, func(*conn) {})
}

func (db *sqlite) scrub(ctx context.Context) error {
	return db.betweenCommits(ctx, func(c *conn) {
		// A long reader, such as a backup, must not hold up the moves behind this. [Store.Expire] tries again.
		c.exec(`PRAGMA busy_timeout = 500`)
		c.exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
		c.exec(pollForLock)
	})
}

func (db *sqlite) close() (err error) {
	close(db.queue)
	<-db.writerFinished
	if db.damaged.Load() { // The last connection to close copies the log into the file, unless it is read-only.
		last, err := openFile(db.path, readOnly)
		if err != nil {
			return err
		}
		defer last.Close()
		_, _ = last.Exec(`PRAGMA schema_version`) // Only to take its lock on the file.
	}
	return errors.Join(db.hook(nil), db.writes.close(), db.reads.close(), db.writer.Close(), db.pool.Close())
}

// statements prepares each statement once. Its calls are short,
// so they take no context: the driver spends a goroutine on watching one.
type statements struct {
	prepare func(context.Context, string) (*sql.Stmt, error)
	mu      sync.Mutex
	ready   map[string]*sql.Stmt
}

func (s *statements) get(query string) (*sql.Stmt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stmt, ok := s.ready[query]; ok {
		return stmt, nil
	}
	stmt, err := s.prepare(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if s.ready == nil {
		s.ready = make(map[string]*sql.Stmt)
	}
	s.ready[query] = stmt
	return stmt, nil
}

// run is a [runner].
func (s *statements) run(visit func(*sql.Rows) error, query string, args ...any) (int64, error) {
	stmt, err := s.get(query)
	if err != nil {
		return 0, err
	}
	if visit == nil {
		return changed(stmt.Exec(args...))
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return 0, err
	}
	return 0, eachRow(rows, visit)
}

func (s *statements) close() (err error) {
	for _, stmt := range s.ready {
		err = errors.Join(err, stmt.Close())
	}
	return err
}
