package store

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	sqlitedriver "modernc.org/sqlite"

	"github.com/sudokubot/sudokubot/internal/game"
)

const (
	cacheSize = 8192 // Entries. A game in play takes three, and about 2 KB in all.
	// cacheLag is how long a read outside a transaction may miss another process's change.
	cacheLag = 50 * time.Millisecond
)

// The keys of the cache.
type (
	gameOf     game.Key                      // The key's present game, if any, as a []gameRow.
	messagesOf game.Key                      // Its messageList.
	visitOf    struct{ server, user string } // A Visit.
)

// cachedTables are those that the cache's entries are read from.
var cachedTables = []string{"games", "seats", "names", "servers", "blocks"}

// A cache holds what each move would otherwise read from SQLite. It is emptied when
// another process has written, so a transaction never sees a stale entry.
// Only the writer's goroutine changes it. A nil cache, as on PostgreSQL, holds nothing.
type cache struct {
	staged map[any]any // What the open transaction has put.
	kept   bool        // The job under way has called [cache.keepRight].

	mu        sync.Mutex
	committed map[any]any
	version   int64     // SQLite's data_version, which changes when another process commits.
	checked   time.Time // When that was last read.
}

func newCache() *cache { return &cache{staged: map[any]any{}, committed: map[any]any{}} }

// check empties the cache if version shows that another process has written.
func (c *cache) check(version int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if version != c.version {
		clear(c.committed)
	}
	c.version, c.checked = version, time.Now()
}

// getRecent returns a committed entry, if the cache was checked just now. Any goroutine may call it.
func (c *cache) getRecent(key any) (value any, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok = c.committed[key]
	return value, ok && time.Since(c.checked) < cacheLag
}

func (c *cache) get(key any) (value any, ok bool) {
	if c == nil {
		return nil, false
	}
	value, ok = c.staged[key]
	if !ok {
		value, ok = c.committed[key]
	}
	return value, ok
}

func (c *cache) put(key, value any) {
	if c != nil {
		c.staged[key] = value
	}
}

func (c *cache) drop(key any) {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.staged, key)
	delete(c.committed, key)
}

// keepRight is called by a job that puts or drops every entry that its statements change.
func (c *cache) keepRight() {
	if c != nil {
		c.kept = true
	}
}

// rowChanging is SQLite's hook for each row that the writer changes. One in a
// cached table empties the cache, unless the job has taken on to keep it right.
func (c *cache) rowChanging(row sqlitedriver.SQLitePreUpdateData) {
	if c.kept || !slices.Contains(cachedTables, row.TableName) {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.staged)
	clear(c.committed)
}

func (c *cache) rollback() { clear(c.staged) }

// commit keeps what has been put, and makes room for it at random.
func (c *cache) commit() {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.Copy(c.committed, c.staged)
	clear(c.staged)
	for key := range c.committed {
		if len(c.committed) <= cacheSize {
			return
		}
		delete(c.committed, key)
	}
}

// cached returns an entry of c's cache, which it loads if need be. Nobody may change an entry in place.
func cached[V any](c *conn, key any, load func(*conn) V) V {
	if v, ok := c.cache.get(key); ok {
		return v.(V)
	}
	v := load(c)
	if c.err == nil {
		c.cache.put(key, v)
	}
	return v
}

// readCached is [cached] outside a transaction.
func readCached[V any](ctx context.Context, s *Store, key any, load func(*conn) V) (v V, err error) {
	lite, ok := s.db.(*sqlite)
	if !ok {
		return read(ctx, s, load)
	}
	if entry, ok := lite.cache.getRecent(key); ok {
		return entry.(V), nil
	}
	err = lite.betweenCommits(ctx, func(c *conn) { v = cached(c, key, load) })
	return v, err
}
