package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A runner runs one statement. With visit it reads the rows, and without it returns how many it changed.
type runner func(visit func(*sql.Rows) error, query string, args ...any) (changed int64, err error)

// A conn runs statements, in a transaction or outside one. It keeps its first error, and then runs no more: reads find
// nothing and writes change nothing. So a run of statements is checked once, at its end. A transaction then rolls back.
type conn struct {
	run   runner
	cache *cache // Nil but for SQLite's writer.
	err   error
}

// fail makes err, unless it is nil, the error of a conn that has none yet.
func (c *conn) fail(err error) { c.err = cmp.Or(c.err, err) }

// exec returns how many rows a statement has changed.
func (c *conn) exec(query string, args ...any) (changed int64) {
	if c.err == nil {
		changed, c.err = c.run(nil, query, args...)
	}
	return changed
}

func (c *conn) query(visit func(*sql.Rows) error, query string, args ...any) {
	if c.err == nil {
		_, err := c.run(visit, query, args...)
		c.fail(err)
	}
}

// fields point to where the columns of a row are read into.
type fields []any

// row reads a query that has at most one row, and reports whether it has one.
func (c *conn) row(into fields, query string, args ...any) (found bool) {
	c.query(func(rows *sql.Rows) error {
		found = true
		return rows.Scan(into...)
	}, query, args...)
	return found && c.err == nil
}

// has reports whether there is a row in what follows FROM.
func (c *conn) has(from string, args ...any) bool {
	return c.row(fields{new(int)}, `SELECT 1 FROM `+from+` LIMIT 1`, args...)
}

// collect returns a T for each row of a query.
func collect[T any](c *conn, into func(*T) fields, query string, args ...any) (all []T) {
	c.query(func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return rows.Scan(into(&all[len(all)-1])...)
	}, query, args...)
	if c.err != nil {
		return nil
	}
	return all
}

// column returns the values of a query with one column.
func column[T any](c *conn, query string, args ...any) []T {
	return collect(c, func(v *T) fields { return fields{v} }, query, args...)
}

// read returns what load finds outside any transaction.
func read[T any](ctx context.Context, s *Store, load func(*conn) T) (T, error) {
	c := s.db.reader(ctx)
	found := load(c)
	return found, c.err
}

// readAll is [collect] outside any transaction.
func readAll[T any](ctx context.Context, s *Store, into func(*T) fields, query string, args ...any) ([]T, error) {
	return read(ctx, s, func(c *conn) []T { return collect(c, into, query, args...) })
}

// readColumn is [column] outside any transaction.
func readColumn[T any](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	return read(ctx, s, func(c *conn) []T { return column[T](c, query, args...) })
}

// readMap returns the rows of a query with two columns, a key and its value.
func readMap[K comparable, V any](ctx context.Context, s *Store, query string, args ...any) (map[K]V, error) {
	c, all := s.db.reader(ctx), make(map[K]V)
	c.query(func(rows *sql.Rows) error {
		key, value := new(K), new(V)
		err := rows.Scan(key, value)
		all[*key] = *value
		return err
	}, query, args...)
	return all, c.err
}

// readMapOf is [readMap] for a query that ends in "IN", and any number of keys.
func readMapOf[K comparable, V any](ctx context.Context, s *Store, query string, keys []K) (map[K]V, error) {
	const batch = 64 // Shorter batches are padded, so that one prepared statement serves all.
	all, args := make(map[K]V, len(keys)), make([]any, batch)
	for some := range slices.Chunk(keys, batch) {
		for i := range args {
			args[i] = some[min(i, len(some)-1)]
		}
		found, err := readMap[K, V](ctx, s, query+placeholders(0, batch), args...)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, found)
	}
	return all, nil
}

// count returns the number of rows in what follows FROM.
func (s *Store) count(ctx context.Context, from string, args ...any) (int, error) {
	return first(readColumn[int](ctx, s, `SELECT COUNT(*) FROM `+from, args...))
}

// first returns the first of a query's results, or [ErrNotFound].
func first[T any](found []T, err error) (v T, _ error) {
	if len(found) == 0 || err != nil {
		return v, cmp.Or(err, ErrNotFound)
	}
	return found[0], nil
}

// eachRow visits the rows, and closes them.
func eachRow(rows *sql.Rows, visit func(*sql.Rows) error) (err error) {
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func changed(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// placeholders returns a list of n arguments that come after skip others, such as "($3,$4)".
func placeholders(skip, n int) string {
	marks := make([]string, n)
	for i := range marks {
		marks[i] = fmt.Sprint("$", skip+i+1)
	}
	return "(" + strings.Join(marks, ",") + ")"
}

// bit is a truth value as both databases store it.
func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// toJSON returns v as a column holds it.
func (c *conn) toJSON(v any) string {
	data, err := json.Marshal(v)
	c.fail(err)
	return string(data)
}

// fromJSON reads what [conn.toJSON] wrote. An empty column leaves v as it is.
func (c *conn) fromJSON(data string, v any) {
	if data != "" {
		c.fail(json.Unmarshal([]byte(data), v))
	}
}
