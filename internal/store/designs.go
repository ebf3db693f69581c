package store

import (
	"crypto/sha256"
	"encoding/hex"
	"sync"

	"github.com/sudokubot/sudokubot/internal/game"
)

// saveDesign stores g's design, unless before, an earlier state of g that may be nil, had the same.
func saveDesign(c *conn, before, g *game.Game) {
	if before == nil && g.Design == (game.Design{}) || before != nil && before.Design == g.Design {
		return
	}
	data := c.toJSON(g.Design)
	sum := sha256.Sum256([]byte(data))
	digest := hex.EncodeToString(sum[:16])
	c.exec(`INSERT INTO designs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.ID, digest, data)
	c.exec(`UPDATE games SET design = $2 WHERE id = $1`, g.ID, digest)
	c.cache.drop(gameOf(g.Key))
	if c.err == nil {
		builtDesigns.keep(digest, g.Design, len(data))
	}
}

// loadDesign returns the design that a game's row names by its digest, or by "" if it has none.
func loadDesign(c *conn, id game.ID, digest string) game.Design {
	d, built := builtDesigns.find(digest)
	if built || digest == "" {
		return d
	}
	var data string
	if !c.row(fields{&data}, `SELECT design FROM designs WHERE game = $1 AND digest = $2`, id, digest) {
		c.fail(ErrNotFound) // The game has been deleted since its row was read.
	}
	if c.fromJSON(data, &d); c.err == nil {
		builtDesigns.keep(digest, d, len(data))
	}
	return d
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
