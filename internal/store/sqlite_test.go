package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestSQLiteIsDurableAndPrivate(t *testing.T) {
	t.Parallel()
	f := open(t, filepath.Join(t.TempDir(), "my #1 100% 数独.db"))
	f.beginShared("c", "s")
	f.must(f.transact(f.ctx, func(c *conn) {
		for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
			if have := column[string](c, "PRAGMA "+pragma)[0]; have != want {
				t.Errorf("%s is %s, want %s", pragma, have, want)
			}
		}
	}))
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if mode := got(os.Stat(f.url + suffix)).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%q has mode %v, want 0600", suffix, mode)
		}
	}
	if again := open(t, f.url); !f.Created || again.Created {
		t.Error("only the first Open should report a new database")
	}
}

func TestABadFileIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	whole := got(os.ReadFile(filepath.Join("testdata", "schema-1.db")))
	scribbled := bytes.Clone(whole)
	copy(scribbled[len(whole)/2:], bytes.Repeat([]byte{0xA5}, len(whole)/4))
	foreign := storetest.SQLite(t)
	db := got(sql.Open("sqlite", foreign))
	got(db.Exec(`CREATE TABLE recipes (name TEXT)`))
	db.Close()
	for name, tc := range map[string]struct {
		data []byte
		want string
	}{
		"text":      {[]byte(strings.Repeat("not a database\n", 50)), "corrupt or is not a database"},
		"truncated": {whole[:len(whole)/2], "corrupt"},
		"scribbled": {scribbled, "corrupt"},
		"foreign":   {got(os.ReadFile(foreign)), "another program's"},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			os.WriteFile(path, tc.data, 0o600)
			_, err := Open(t.Context(), path)
			wantError(t, err, tc.want)
			wantError(t, err, path)
			if !bytes.Equal(got(os.ReadFile(path)), tc.data) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestNoErrorShowsAPassword(t *testing.T) {
	t.Parallel()
	for _, url := range []string{"postgres://me:hunter2@127.0.0.1:port/db", "postgres://me:hun%ter2 hunter2@127.0.0.1/db", "mysql://me:hunter2@127.0.0.1/db"} {
		if _, err := Open(t.Context(), url); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got error %v, want one without the password", err)
		}
	}
}

func TestAFullDiskLosesNothingAndPasses(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.SQLite(t))
	limit := func(pages int) {
		f.must(f.transact(f.ctx, func(c *conn) { column[int](c, fmt.Sprint("PRAGMA max_page_count = ", pages)) }))
	}
	key, _ := f.beginShared("c", "s")
	limit(1) // No more than it has.
	made := 0
	var err error
	for ; made < len(answers) && err == nil; made++ {
		err = f.try(key, strings.Repeat("x", 500+made), "user", game.Enter{Moves: answers[made : made+1]})
	}
	wantError(t, err, "disk is full")
	if g := got(f.Present(f.ctx, key)); g.Entries().Filled() != made-1 {
		t.Errorf("%d moves are stored, want the %d that succeeded", g.Entries().Filled(), made-1)
	}
	limit(1 << 20)
	f.do(key, "user", game.Enter{Moves: answers[made-1:]})
}

func TestOneFailureDoesNotSpoilItsGroup(t *testing.T) {
	t.Parallel()
	f := open(t, storetest.SQLite(t))
	insert := func(id string, then func() error) *job {
		return &job{ctx: f.ctx, done: make(chan error, 1), fn: func(c *conn) {
			c.exec(recordInteraction, id, 0)
			c.fail(then())
		}}
	}
	fine := func() error { return nil }
	group := []*job{insert("a", fine), insert("b", func() error { return errors.New("no") }), insert("c", func() error { panic("no") }), insert("d", fine)}
	db := f.db.(*sqlite)
	db.runGroup(group, db.begin())
	for i, j := range group {
		if err := <-j.done; (err != nil) != (i == 1 || i == 2) {
			t.Errorf("job %d ended with %v", i, err)
		}
	}
	if ids := got(readColumn[string](f.ctx, f.Store, `SELECT id FROM interactions ORDER BY id`)); fmt.Sprint(ids) != "[a d]" {
		t.Errorf("stored %v, want [a d]", ids)
	}
}
