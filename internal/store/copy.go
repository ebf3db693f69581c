package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes a consistent copy of the SQLite database at from, which may be
// in use, to a new file.
func Backup(ctx context.Context, from, to string) (err error) {
	if IsPostgres(from) {
		return errors.New("DATABASE_URL names PostgreSQL: back that up with pg_dump")
	}
	from, err = filepath.Abs(from)
	if err != nil {
		return err
	}
	if _, err := os.Stat(from); err != nil {
		return fmt.Errorf("no database to copy: %w", err)
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists: name a new file", to)
	}
	// The copy takes its name only once it is whole.
	temp, err := os.CreateTemp(filepath.Dir(to), ".backup-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }() // Gone already if all went well.
	source, err := openToRead(from, readWrite)
	if err != nil {
		return errors.Join(err, temp.Close())
	}
	err = checkIntact(ctx, source)
	if err == nil {
		_, err = source.ExecContext(ctx, `VACUUM INTO $1`, temp.Name())
	}
	if err := errors.Join(diagnose(err), source.Close(), temp.Sync(), temp.Close()); err != nil {
		return fmt.Errorf("copy %s: %w", from, err)
	}
	return os.Rename(temp.Name(), to)
}

// Migrate copies the SQLite database at from into the empty PostgreSQL database
// at to, and returns the number of rows. It reads the copy back before it commits.
// It refuses a source that is in use, and otherwise leaves that as it is.
func Migrate(ctx context.Context, from, to string) (rows int, err error) {
	if IsPostgres(from) || !IsPostgres(to) {
		return 0, errors.New("DATABASE_URL must name the SQLite file, and --to a postgres:// URL")
	}
	dir, err := os.MkdirTemp("", "sudokubot-")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	frozen := filepath.Join(dir, "source.db")
	lock, err := openAlone(ctx, from)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()
	if _, err := lock.ExecContext(ctx, `VACUUM INTO $1`, frozen); errors.Is(diagnose(err), errLocked) {
		return 0, fmt.Errorf("%s is in use, so later moves would be missing from the copy: stop the bot first", from)
	} else if err != nil {
		return 0, diagnose(err)
	}
	source, err := Open(ctx, frozen)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := Open(ctx, to)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	err = target.db.transact(ctx, []string{"schema"}, func(c *conn) {
		reader := source.db.reader(ctx)
		rows = 0
		for _, table := range listTables(reader) {
			rows += copyTable(reader, c, table)
			if err := cmp.Or(reader.err, c.err); err != nil {
				c.err = fmt.Errorf("copy table %s: %w", table, err)
				return
			}
		}
		c.fail(reader.err)
	})
	return rows, err
}

// openAlone opens a SQLite database so that its first read fails if another
// program has it open, and otherwise keeps others out until it is closed.
func openAlone(ctx context.Context, path string) (*sql.DB, error) {
	found, err := Inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if !found.Exists {
		return nil, fmt.Errorf("there is no database to copy at %s", found.Where)
	}
	return openFile(found.Where, readWrite, "locking_mode(EXCLUSIVE)")
}

// listTables returns the tables of a SQLite database, each after those that it refers to.
func listTables(c *conn) []string {
	return column[string](c, `WITH RECURSIVE chain (name, target, depth) AS (
			SELECT name, name, 0 FROM sqlite_schema WHERE type = 'table' AND name <> 'goose_db_version' AND name NOT LIKE 'sqlite%'
			UNION SELECT name, parent."table", depth + 1 FROM chain, pragma_foreign_key_list(target) AS parent WHERE parent."table" <> target
		) SELECT name FROM chain GROUP BY name ORDER BY MAX(depth), name`)
}

func copyTable(from, to *conn, table string) (rows int) {
	if to.has(table) {
		to.fail(errors.New("the target already holds data: name an empty database"))
	}
	const batch = 500
	var (
		tuples []string
		values []any
	)
	flush := func() {
		if len(tuples) > 0 {
			to.exec(`INSERT INTO `+table+` VALUES `+strings.Join(tuples, ","), values...)
		}
		tuples, values = nil, nil
	}
	want := scanTable(from, table, func(row []any) {
		tuples, values = append(tuples, placeholders(len(values), len(row))), append(values, row...)
		if rows++; len(tuples) == batch {
			flush()
		}
	})
	flush()
	if scanTable(to, table, func([]any) {}).Cmp(want) != 0 {
		to.fail(errors.New("the copy differs from the source"))
	}
	return rows
}

// scanTable visits each row, and returns a checksum that does not depend on their order.
func scanTable(c *conn, table string, visit func(row []any)) *big.Int {
	sum := new(big.Int)
	c.query(func(rows *sql.Rows) error {
		names, err := rows.Columns()
		if err != nil {
			return err
		}
		row, into := make([]any, len(names)), make(fields, len(names))
		for i := range row {
			into[i] = &row[i]
		}
		if err := rows.Scan(into...); err != nil {
			return err
		}
		hash := sha256.Sum256(fmt.Appendf(nil, "%#v", row))
		sum.Add(sum, new(big.Int).SetBytes(hash[:]))
		visit(row)
		return nil
	}, `SELECT * FROM `+table)
	return sum
}
