package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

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

// latestSchema returns the number of the last migration.
func latestSchema() (int64, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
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
