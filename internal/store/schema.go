package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

func migrator(dialect goose.Dialect, db *sql.DB) (*goose.Provider, error) {
	dir, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, dir, goose.WithDisableGlobalRegistry(true))
}

// latestSchema returns the number of the last migration. They count from 1.
func latestSchema() int64 {
	files, _ := migrations.ReadDir("migrations") // It is embedded.
	return int64(len(files))
}

// upgrade applies the migrations that db lacks, each in a transaction, and
// leaves alone a database that a newer release has written.
func upgrade(ctx context.Context, dialect goose.Dialect, db *sql.DB) (created bool, err error) {
	provider, err := migrator(dialect, db)
	if err != nil {
		return false, err
	}
	have, want, err := provider.GetVersions(ctx)
	if err != nil {
		return false, err
	}
	if have > want {
		return false, fmt.Errorf("it comes from a newer release (schema %d, where this release knows %d): upgrade sudokubot", have, want)
	}
	if have == want {
		return false, nil
	}
	// Another process may be upgrading too. This index fails a migration that the other has
	// applied, whatever it does, and a failure counts only if nobody has got further.
	if _, err := db.ExecContext(ctx, `CREATE UNIQUE INDEX IF NOT EXISTS applied_once ON `+goose.DefaultTablename+` (version_id)`); err != nil {
		return false, err
	}
	if _, err = provider.Up(ctx); err != nil {
		if now, _ := provider.GetDBVersion(ctx); now > have {
			_, err = upgrade(ctx, dialect, db)
		}
	}
	return have == 0, err
}

// A Report is what [Inspect] has found.
type Report struct {
	Where    string // Names the database, without any password.
	Exists   bool   // False if [Open] would have to make the file or the tables.
	Writable bool   // Whether this process may write to it, or make it.
	Server   string // The ID of one server that has data in a SQLite file, if any has.
	// Schema is the database's version, and Latest this release's. [Open]
	// upgrades a lower one, and refuses a higher one.
	Schema, Latest int64
}

// Inspect looks at the database that url names, which may be in use. It creates
// and changes nothing. It fails if the database is out of reach, corrupt or
// another program's; the report's Where is set even then.
func Inspect(ctx context.Context, url string) (r Report, err error) {
	if err := checkScheme(url); err != nil {
		return r, err
	}
	r.Latest = latestSchema()
	if IsPostgres(url) {
		err = r.inspectPostgres(ctx, url)
	} else {
		err = diagnose(r.inspectSQLite(ctx, url))
	}
	r.Exists = r.Schema > 0
	if err != nil {
		return r, fmt.Errorf("%s: %w", r.Where, err)
	}
	return r, nil
}

func (r *Report) inspectSQLite(ctx context.Context, path string) (err error) {
	r.Where, err = filepath.Abs(path)
	if err != nil {
		return err
	}
	r.Writable = checkWritable(r.Where) == nil
	if _, err := os.Stat(r.Where); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	db, err := openToRead(r.Where, immutable)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := checkIntact(ctx, db); err != nil {
		return err
	}
	err = r.readSchema(ctx, db, `SELECT COUNT(*) > 0 FROM sqlite_schema WHERE name = $1`)
	if err != nil || r.Schema < 2 || r.Schema > r.Latest { // There may be no such table.
		return err
	}
	return db.QueryRowContext(ctx, `SELECT COALESCE(MAX(id), '') FROM servers`).Scan(&r.Server)
}

func (r *Report) inspectPostgres(ctx context.Context, url string) (err error) {
	var db *postgres
	db, r.Where, err = newPostgres(url)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	err = db.pool.QueryRowContext(ctx, `SELECT current_setting('transaction_read_only') = 'off' AND COALESCE(
		has_table_privilege(to_regclass('games'), 'UPDATE'), has_schema_privilege(current_schema(), 'CREATE'), false)`).Scan(&r.Writable)
	if err != nil {
		return err
	}
	return r.readSchema(ctx, db.pool, `SELECT to_regclass($1) IS NOT NULL`)
}

// readSchema sets r.Schema. The query hasTable tells whether the table $1 exists.
func (r *Report) readSchema(ctx context.Context, db *sql.DB, hasTable string) error {
	var versioned bool
	if err := db.QueryRowContext(ctx, hasTable, goose.DefaultTablename).Scan(&versioned); !versioned {
		return err
	}
	return db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+goose.DefaultTablename).Scan(&r.Schema)
}
