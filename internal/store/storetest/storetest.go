// Package storetest gives tests empty databases of both kinds.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// SQLite returns the path of a database that does not exist yet.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "sudoku.db") }

// Postgres returns the URL of an empty schema, which lasts for the test, on the
// server that SUDOKU_TEST_POSTGRES names. Without one it skips the test.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv("SUDOKU_TEST_POSTGRES")
	if server == "" {
		tb.Skip("set SUDOKU_TEST_POSTGRES to a postgres:// URL to run this test")
	}
	u, err := url.Parse(server)
	if err != nil {
		tb.Fatal("SUDOKU_TEST_POSTGRES is not a URL")
	}
	run := func(statement string) {
		ctx := context.Background() // The test's own has ended by the clean-up.
		conn, err := pgx.Connect(ctx, server)
		if err == nil {
			defer conn.Close(ctx)
			_, err = conn.Exec(ctx, statement)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run("CREATE SCHEMA " + schema)
	tb.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return u.String()
}
