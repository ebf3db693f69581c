package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestInspectCreatesNothingAndWorksBesideAStore(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			url := database(t)
			if r := got(Inspect(t.Context(), url)); r.Exists || !r.Writable || r.Schema != 0 {
				t.Errorf("before the first start: %+v", r)
			}
			f := open(t, url)
			if r := got(Inspect(t.Context(), url)); !f.Created || !r.Exists || !r.Writable || r.Schema != r.Latest || r.Where != f.Where {
				t.Errorf("beside a store that was created (%v): %+v", f.Created, r)
			}
			f.beginShared("c", "s")
		})
	}
}

func TestInspectLeavesAnOldFileAsItIs(t *testing.T) {
	t.Parallel()
	path, sample := storetest.SQLite(t), got(os.ReadFile(filepath.Join("testdata", "39ca386.db")))
	os.WriteFile(path, sample, 0o600)
	if r := got(Inspect(t.Context(), path)); r.Schema != 2 {
		t.Errorf("got %+v, want schema 2", r)
	}
	if files := got(os.ReadDir(filepath.Dir(path))); len(files) != 1 || !bytes.Equal(got(os.ReadFile(path)), sample) {
		t.Errorf("the file was changed, or has company: %v", files)
	}
}
