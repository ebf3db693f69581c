package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// The lives, in uptime, that are needed outside [retentions] too.
const (
	// KeepPasses is how long a pass lasts after it was last issued.
	KeepPasses    = 6 * time.Hour
	keepIdleGames = 180 * 24 * time.Hour // A channel's present game, from its last change.
	keepAbsent    = 7 * 24 * time.Hour   // The data of a server that the bot is no longer in.
)

// A retention says when the rows of one table are deleted.
type retention struct {
	table string
	// forget picks the rows that [Store.Forget] deletes, and purge those of [Store.Purge]. $1 is the player or the server.
	forget, purge string
	// [Store.Expire] deletes a row once stamp, a time in Unix milliseconds, is older than keep.
	stamp string
	keep  time.Duration
	// only, if set, picks the rows that keep is for. No index finds those, so they are deleted by their column key.
	only, key string
}

const (
	ofPlayer = `player = $1`
	ofServer = `server = $1`
)

// retentions is all that is kept, and for how long. Rows that refer to a game with ON DELETE CASCADE also go with that game.
// Games and seats come last, so that the conditions before them can still look there.
var retentions = []retention{
	{table: "interactions", stamp: "seen", keep: time.Hour}, // Far longer than Discord may repeat one.
	{table: "drafts", forget: ofPlayer, stamp: "created", keep: time.Hour},
	{table: "passes", forget: ofPlayer, purge: ofServer, stamp: "issued", keep: KeepPasses},
	{table: "positions", stamp: "created", keep: 24 * time.Hour},
	{table: "dailies", stamp: "(day + 1) * 86400000", keep: 3 * 24 * time.Hour},
	{table: "attempts", stamp: "closes", key: "digest", only: `NOT EXISTS (SELECT 1 FROM games WHERE id = game AND ended = 0)`},
	{table: "preferences", forget: ofPlayer},
	{table: "practice", forget: ofPlayer},
	{table: "names", forget: ofPlayer, purge: ofServer}, // And see [unusedName].
	{table: "entries", forget: ofPlayer, purge: ofServer},
	{table: "shares", purge: ofServer},
	{table: "results", forget: ofPlayer, purge: ofServer},
	{table: "standings", forget: ofPlayer, purge: ofServer},
	{table: "blocks", purge: ofServer}, // A forgotten player's block stays, as a digest.
	{table: "servers", purge: `id = $1`},
	{table: "games", key: "id", stamp: "touched", keep: keepIdleGames, only: `present = 1 AND mode = 'channel'`},
	{table: "games", key: "id", stamp: "touched", keep: 3 * 24 * time.Hour, only: `(present = 0 OR mode NOT IN ('channel', 'contest', 'contest-card'))`},
	{table: "games", key: "id", stamp: "touched", keep: 10 * 24 * time.Hour, only: `mode IN ('contest', 'contest-card')`}, // A contest lasts up to a week.
	{table: "games", purge: ofServer, forget: modeIs(game.Mode.Solo) + ` AND ` + seated},
	{table: "seats", forget: ofPlayer},
}

// unusedName picks the names of players who no longer have a seat, a standing, a daily or a block in that server.
const unusedName = `NOT EXISTS (SELECT 1 FROM standings WHERE player = names.player AND server = names.server)
	AND NOT EXISTS (SELECT 1 FROM seats JOIN games ON id = game WHERE player = names.player AND server = names.server)
	AND NOT EXISTS (SELECT 1 FROM entries WHERE player = names.player AND server = names.server)
	AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = names.player AND server = names.server)`

// ExpireShortLived deletes the old rows that are kept for an hour or less. Call it every minute
// or so: it also records that the bot is running, which the age of all rows goes by.
func (s *Store) ExpireShortLived(ctx context.Context) error { return s.expire(ctx, time.Hour) }

// Expire deletes the old rows of each [retention], and names that nothing shows.
func (s *Store) Expire(ctx context.Context) error {
	if err := s.expire(ctx, math.MaxInt64); err != nil {
		return err
	}
	return cmp.Or(s.sweep(ctx, "names", "player", unusedName), s.db.scrub(ctx))
}

// expire deletes the old rows that are kept for no longer than longest.
func (s *Store) expire(ctx context.Context, longest time.Duration) error {
	spans, err := s.recordUptime(ctx)
	for _, r := range retentions {
		switch {
		case err != nil, r.stamp == "", r.keep > longest:
		case r.only != "":
			err = s.sweep(ctx, r.table, r.key, r.only+` AND `+r.stamp+` <= $1`, spans.cutoff(r.keep))
		default:
			err = s.deleteBefore(ctx, r.table, r.stamp, spans.cutoff(r.keep))
		}
	}
	return err
}

// sweep deletes the rows of a table that meet a condition, for one value of the column key at a time.
// The scan is left to a reader, so that it holds up no move.
func (s *Store) sweep(ctx context.Context, table, key, condition string, args ...any) error {
	values, err := readColumn[any](ctx, s, `SELECT `+key+` FROM `+table+` WHERE `+condition, args...)
	query := fmt.Sprintf(`DELETE FROM %s WHERE (%s) AND %s = $%d`, table, condition, key, len(args)+1)
	for _, value := range values {
		if err := s.write(ctx, query, append(args, value)...); err != nil {
			return err
		}
	}
	return err
}

// deleteBefore deletes the rows whose stamp is below limit, in batches that let moves in between.
func (s *Store) deleteBefore(ctx context.Context, table, stamp string, limit int64) error {
	query := fmt.Sprintf(`DELETE FROM %[1]s WHERE %[2]s IN (SELECT %[2]s FROM %[1]s WHERE %[2]s < $1 LIMIT 500)`, table, stamp)
	for {
		if changed, err := s.changes(ctx, query, limit); !changed || err != nil {
			return err
		}
	}
}
