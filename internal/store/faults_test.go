package store

import (
	"bytes"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"log/slog"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/stdlib"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

// crashedCopy returns a database as a crash leaves it: a game in the file, and a move in the log.
func crashedCopy(t *testing.T) string {
	f := openEmpty(t)
	key, _ := f.beginShared("c", "s")
	f.must(f.db.scrub(f.ctx))
	f.do(key, "user", game.Enter{Moves: answers[:1]})
	path := storetest.SQLite(t)
	for _, suffix := range []string{"", "-wal"} {
		f.must(os.WriteFile(path+suffix, got(os.ReadFile(f.url+suffix)), 0o600))
	}
	return path
}

// overwrite writes into a file in place.
func overwrite(path string, offset int64, data ...byte) {
	file := got(os.OpenFile(path, os.O_WRONLY, 0))
	defer file.Close()
	got(file.WriteAt(data, offset))
}

// damageResults spoils the first page of a table that a move does not touch. It returns a check that the file and its log then stay the same.
func damageResults(t *testing.T, path string) (wantUnchanged func()) {
	db := got(openFile(path, readOnly))
	c := &conn{run: runOn(t.Context(), db)}
	offset := column[int64](c, `SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'results'`)[0]
	db.Close()
	overwrite(path, offset, bytes.Repeat([]byte{0xA5}, 100)...)
	file, log := got(os.ReadFile(path)), got(os.ReadFile(path+"-wal"))
	return func() {
		t.Helper()
		if logNow, _ := os.ReadFile(path + "-wal"); !bytes.Equal(logNow, log) || !bytes.Equal(got(os.ReadFile(path)), file) {
			t.Error("the corrupt file or its log was changed")
		}
	}
}

func TestACorruptFileIsNotCheckpointed(t *testing.T) {
	t.Parallel()
	for name, use := range map[string]func(ctx context.Context, path string) error{
		"Open":    func(ctx context.Context, path string) error { _, err := Open(ctx, path); return err },
		"Inspect": func(ctx context.Context, path string) error { _, err := Inspect(ctx, path); return err },
		"Backup":  func(ctx context.Context, path string) error { return Backup(ctx, path, path+".copy") },
	} {
		t.Run(name, func(t *testing.T) {
			path := crashedCopy(t)
			defer damageResults(t, path)()
			wantError(t, use(t.Context(), path), "corrupt")
		})
	}
}

func TestAFileThatIsFoundCorruptInUseTakesNoMoreWrites(t *testing.T) {
	t.Parallel()
	path := crashedCopy(t)
	s := got(Open(t.Context(), path))
	defer damageResults(t, path)()
	defer s.Close()
	_, err := readColumn[string](t.Context(), s, `SELECT mode FROM results NOT INDEXED`)
	wantError(t, err, "corrupt")
	wantError(t, s.Once(t.Context(), "1"), "corrupt")
	wantError(t, s.Ping(t.Context()), path)
}

func TestAReadOnlyDatabaseIsRefusedAtStart(t *testing.T) {
	t.Parallel()
	made := func(t *testing.T, url string) string {
		got(Open(t.Context(), url)).Close()
		return url
	}
	for name, database := range map[string]func(*testing.T) string{
		"by its mode": func(t *testing.T) string {
			if os.Geteuid() == 0 {
				t.Skip("root may write to any file")
			}
			path := made(t, storetest.SQLite(t))
			os.Chmod(path, 0o400)
			return path
		},
		"by its header": func(t *testing.T) string {
			path := made(t, storetest.SQLite(t))
			overwrite(path, 18, 3) // A format that this SQLite can read but not write.
			return path
		},
		"on PostgreSQL": func(t *testing.T) string {
			return made(t, storetest.Postgres(t)) + "&default_transaction_read_only=on"
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := OpenRetrying(t.Context(), database(t), slog.New(slog.DiscardHandler))
			wantError(t, err, "read-only")
		})
	}
}

func TestAReplacedFileIsNamed(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a file in use be replaced")
	}
	f := openEmpty(t)
	f.must(Backup(f.ctx, f.url, f.url+".copy"))
	f.must(os.Rename(f.url+".copy", f.url))
	wantError(t, f.Once(f.ctx, "1"), f.url+" was deleted, moved or replaced")
	wantError(t, f.Ping(f.ctx), f.url)
}

func TestADatabaseOpensThroughASymbolicLink(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets few users make links")
	}
	link := storetest.SQLite(t)
	if err := os.Symlink(storetest.SQLite(t), link); err != nil {
		t.Fatal(err)
	}
	f := open(t, link)
	f.must(f.Once(f.ctx, "1"))
	f.must(f.Ping(f.ctx))
	f.must(Backup(f.ctx, link, link+".copy"))
}

func TestAChangeThatGaveUpOnALockIsNeverMade(t *testing.T) {
	t.Parallel()
	f := openEmpty(t)
	other := got(openFile(f.url, readWrite))
	defer other.Close()
	lock := got(other.Begin())
	patient := make(chan error)
	go func() { patient <- f.Once(f.ctx, "patient") }()
	for !f.db.(*sqlite).lockedOut.Load() {
		time.Sleep(time.Millisecond)
	}
	ctx, cancel := context.WithTimeout(f.ctx, 10*time.Millisecond)
	defer cancel()
	if err := f.Once(ctx, "hasty"); !errors.Is(err, context.DeadlineExceeded) || !errors.Is(err, errLocked) {
		t.Errorf("got %v, want a timeout with its cause", err)
	}
	got(f.Visit(f.ctx, "s", "user", true)) // Reads go on.
	f.must(lock.Rollback())
	f.must(<-patient)
	if ids := got(readColumn[string](f.ctx, f.Store, `SELECT id FROM interactions`)); strings.Join(ids, " ") != "patient" {
		t.Errorf("stored %v", ids)
	}
}

func TestTheCacheForgetsWhatIsRolledBackOrWrittenElsewhere(t *testing.T) {
	t.Parallel()
	f := openEmpty(t)
	key, _ := f.beginShared("c", "s")
	f.do(key, "user", game.Enter{Moves: answers[:1]})
	wantError(t, f.transact(f.ctx, func(c *conn) {
		c.cache.keepRight()
		before := present(c, key)
		g := got(before.Apply(game.User{ID: "user"}, noon, game.Enter{Moves: answers[1:2]}))
		f.save(c, before, Put{&g, "message"})
		c.fail(sql.ErrTxDone)
	}), sql.ErrTxDone.Error())
	f.do(key, "user", game.Enter{Moves: answers[2:3]})
	if g := got(f.Present(f.ctx, key)); g.Entries().Filled() != 2 || len(got(f.Messages(f.ctx, key))) > 0 {
		t.Errorf("the change that was rolled back has come back: %v", g.Entries())
	}

	for _, blocker := range []*fixture{f, open(t, f.url)} {
		for _, blocked := range []bool{true, false} {
			f.must(blocker.Block(f.ctx, "s", game.User{ID: "user"}, blocked))
			if blocker != f {
				time.Sleep(cacheLag)
			}
			if got(f.Visit(f.ctx, "s", "user", true)).Blocked != blocked {
				t.Errorf("the block should be %v", blocked)
			}
		}
	}
}

func TestBehindPgBouncerListenSaysToPoll(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.PgBouncer(t, storetest.Postgres(t)))
	if err := f.Listen(f.ctx, Listener{}); !errors.Is(err, ErrNoNotifications) {
		t.Errorf("got %v", err)
	}
	fill(f)
	wantWhole(t, f, 2)
}

func TestListenEndsWhenItsConnectionFallsSilent(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it takes seven seconds to notice")
	}
	proxy := storetest.NewProxy(t, storetest.Postgres(t))
	heard := open(t, proxy.URL).listen()
	proxy.Silence()
	if end := <-heard; !strings.Contains(end, "timeout") {
		t.Errorf("it ended with %q", end)
	}
}

// A lossyConnector hands out some connections that are lost, and then good ones.
type lossyConnector struct {
	driver.Connector
	lost int
}

func (c *lossyConnector) Connect(ctx context.Context) (driver.Conn, error) {
	if c.lost--; c.lost >= 0 {
		return nil, driver.ErrBadConn
	}
	return c.Connector.Connect(ctx)
}

func TestAReadIsNotFailedByConnectionsThatOthersHaveLost(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.Postgres(t))
	db := f.db.(*postgres)
	f.must(db.pool.Close())
	db.pool = sql.OpenDB(&lossyConnector{stdlib.GetConnector(*db.config), postgresConns})
	if _, err := f.Due(f.ctx); err != nil {
		t.Error(err)
	}
}
