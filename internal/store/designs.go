package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"sync"

	"github.com/sudokubot/sudokubot/internal/game"
)

// saveDesign stores g's design, unless before, an earlier state of g that may be nil, had the same.
func saveDesign(c conn, before, g *game.Game) error {
	if before == nil && g.Design == (game.Design{}) || before != nil && before.Design == g.Design {
		return nil
	}
	data, err := json.Marshal(g.Design)
	if err != nil {
		return err
	}
	sum := sha256.Sum256(data)
	digest := hex.EncodeToString(sum[:16])
	if _, err := c.exec(`INSERT INTO designs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.ID, digest, string(data)); err != nil {
		return err
	}
	builtDesigns.keep(digest, g.Design, len(data))
	cacheOf(c).drop(gameOf(g.Key))
	_, err = c.exec(`UPDATE games SET design = $2 WHERE id = $1`, g.ID, digest)
	return err
}

// loadDesign returns the design that a game's row names by its digest.
func loadDesign(c conn, id game.ID, digest string) (d game.Design, err error) {
	if digest == "" {
		return d, nil
	}
	if d, ok := builtDesigns.find(digest); ok {
		return d, nil
	}
	found, err := column[string](c, `SELECT design FROM designs WHERE game = $1 AND digest = $2`, id, digest)
	if len(found) == 0 {
		return d, cmp.Or(err, ErrNotFound)
	}
	if err := json.Unmarshal([]byte(found[0]), &d); err != nil {
		return d, err
	}
	builtDesigns.keep(digest, d, len(found[0]))
	return d, nil
}

// builtDesigns spares each move building its game's rules, which costs more than the move. A digest always means the same, so nothing here goes stale.
var builtDesigns designCache

// A designCache holds designs up to a rough budget of memory. When that is spent, it starts afresh.
type designCache struct {
	mu      sync.Mutex
	designs map[string]game.Design
	bytes   int
}

func (c *designCache) find(digest string) (game.Design, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	d, ok := c.designs[digest]
	return d, ok
}

// keep adds a design whose stored form has a length.
func (c *designCache) keep(digest string, d game.Design, length int) {
	const budget, tables, perConstraint, perStoredByte = 32 << 20, 24 << 10, 200, 4
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.designs == nil || c.bytes > budget {
		c.designs, c.bytes = make(map[string]game.Design), 0
	}
	c.designs[digest] = d
	c.bytes += tables + perConstraint*len(d.Rules.Constraints()) + perStoredByte*length
}
