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

	sqlitedriver "modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

var (
	errDamaged = errors.New("the file is corrupt or is not a database, and has been left as it is: restore a backup")
	errLocked  = errors.New("another program holds the database's write lock")
)

// The ways to open a file, as parameters of its URL. None creates it.
const (
	readWrite = "mode=rw"
	readOnly  = "mode=ro"
	immutable = "immutable=1" // Read-only, with no locks and no side files.
)

// openFile opens the SQLite database at an absolute path.
func openFile(path, way string, pragmas ...string) (*sql.DB, error) {
	query := url.Values{"_pragma": append([]string{"busy_timeout(2000)"}, pragmas...), "_txlock": {"immediate"}}
	file := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: way + "&" + query.Encode()}
	return sql.Open("sqlite", file.String())
}

// openToRead opens a database that may be damaged. If it has a write-ahead log, that is
// read-only, since a connection that may write copies the log into the file as it closes.
// If not, it is opened the given way, since a read-only connection would leave a log behind.
func openToRead(path, wayWithoutLog string) (*sql.DB, error) {
	if _, err := os.Stat(filesOf(path)[1]); err == nil {
		return openFile(path, readOnly)
	}
	return openFile(path, wayWithoutLog)
}

// filesOf returns the paths of a database and of the two side files that it has while in use.
// Where path is a symbolic link, SQLite puts those beside its target.
func filesOf(path string) []string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil { // There is no file yet.
		target = path
	}
	return []string{path, target + "-wal", target + "-shm"}
}

// checkWritable fails unless this process may write to a database's files, and make those that are missing.
func checkWritable(path string) error {
	for _, file := range filesOf(path) {
		err := mayWrite(file)
		if errors.Is(err, os.ErrNotExist) {
			file = filepath.Dir(file)
			err = mayWrite(file)
		}
		if err != nil {
			return fmt.Errorf("%s is read-only (%w): let the bot's user write to it", file, err)
		}
	}
	return nil
}

// checkIntact refuses a file that it would be harmful to write to.
func checkIntact(ctx context.Context, db *sql.DB) error {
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

// heldFiles are the files that a store has open, in the order of [filesOf].
type heldFiles []heldFile

type heldFile struct {
	path string
	info os.FileInfo
}

func holdFiles(path string) (held heldFiles, err error) {
	for _, file := range filesOf(path) {
		info, err := os.Stat(file)
		if err != nil {
			return nil, err
		}
		held = append(held, heldFile{file, info})
	}
	return held, nil
}

// check fails if a file is no longer at its path. SQLite would go on writing to it, and all that would be lost.
func (held heldFiles) check() error {
	for _, file := range held {
		if info, err := os.Stat(file.path); err != nil || !os.SameFile(info, file.info) {
			return fmt.Errorf("%s was deleted, moved or replaced while in use: put it back, or stop the bot and restore a backup", file.path)
		}
	}
	return nil
}

// diagnose puts the cause first in the errors that an operator must act on.
func diagnose(err error) error {
	if e, ok := errors.AsType[*sqlitedriver.Error](err); ok {
		switch e.Code() & 0xff {
		case sqlitecodes.SQLITE_CORRUPT, sqlitecodes.SQLITE_NOTADB:
			return fmt.Errorf("%w (%w)", errDamaged, err)
		case sqlitecodes.SQLITE_FULL, sqlitecodes.SQLITE_IOERR:
			return fmt.Errorf("the disk is full or failing: %w", err)
		case sqlitecodes.SQLITE_READONLY:
			return fmt.Errorf("the file is read-only: %w", err)
		case sqlitecodes.SQLITE_BUSY:
			return errLocked
		}
	}
	return err
}
