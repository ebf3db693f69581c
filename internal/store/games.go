package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Conditions on games.
const (
	atKey   = `key = $1 AND present = 1`
	seated  = `id IN (SELECT game FROM seats WHERE player = $1)`
	inPlay  = `present = 1 AND ended = 0`
	closing = `mode IN ('lobby', 'contest-card') AND ended = 0` // As its index has it.
)

// modeIs returns the condition on games that their mode has a trait.
func modeIs(trait func(game.Mode) bool) string {
	var names []string
	for _, m := range game.Modes() {
		if trait(m) {
			names = append(names, "'"+string(m)+"'")
		}
	}
	return `mode IN (` + strings.Join(names, ", ") + `)`
}

// Present returns the game that key holds.
func (s *Store) Present(ctx context.Context, key game.Key) (game.Game, error) {
	return first(s.games(ctx, atKey, key))
}

// Game returns a game by its ID, even one that has been replaced.
func (s *Store) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return first(s.games(ctx, `id = $1`, id))
}

// Earlier returns the games that have lost key since a time, the latest first: those in which user has a seat or,
// for "", all. Of very many it keeps the unfinished and the most played, so that a run of empty games cannot push one out.
func (s *Store) Earlier(ctx context.Context, key game.Key, user string, since time.Time) ([]game.Game, error) {
	return s.games(ctx, `id IN (SELECT id FROM games WHERE key = $1 AND present = 0 AND touched >= $2
		AND ($3 = '' OR EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player = $3))
		ORDER BY ended, length(snapshot) DESC LIMIT 50) ORDER BY touched DESC`, key, since.UnixMilli(), user)
}

// Seated returns every stored game in which the user has a seat, even one that has ended or been replaced.
func (s *Store) Seated(ctx context.Context, user string) ([]game.Game, error) {
	return s.games(ctx, seated, user)
}

// InSight returns the games in play whose puzzles a user may be working on: their own boards,
// the games of their channel and of its server, if it has one, and the cards of all contests.
func (s *Store) InSight(ctx context.Context, user, server, channel string) ([]game.Game, error) {
	return s.games(ctx, inPlay+` AND mode <> 'lobby' AND id IN (SELECT game FROM seats WHERE player = $1
		UNION SELECT id FROM games WHERE server = $2 AND $2 <> '' AND mode = 'channel'
		UNION SELECT id FROM games WHERE key = $3
		UNION SELECT id FROM games WHERE `+closing+`)`, user, server, game.ChannelKey(channel))
}

// Closing returns the lobbies and the contests' cards that are not over.
func (s *Store) Closing(ctx context.Context) ([]game.Game, error) {
	return s.games(ctx, closing+` AND present = 1`)
}

// Active counts the unfinished games that have changed since a time.
func (s *Store) Active(ctx context.Context, since time.Time) (int, error) {
	return s.count(ctx, `games WHERE touched >= $1 AND `+inPlay, since.UnixMilli())
}

// present returns the game that key holds, or nil. It is for transactions, and uses their cache.
func present(c *conn, key game.Key) *game.Game {
	rows := cached(c, gameOf(key), func(c *conn) []gameRow { return loadRows(c, atKey, key) })
	if len(rows) == 0 {
		return nil
	}
	g := new(game.Game)
	if rows[0].decode(c, g); c.err != nil {
		return nil
	}
	return g
}

func (s *Store) games(ctx context.Context, where string, args ...any) ([]game.Game, error) {
	return read(ctx, s, func(c *conn) []game.Game { return loadGames(c, where, args...) })
}

func loadGames(c *conn, where string, args ...any) []game.Game {
	rows := loadRows(c, where, args...)
	games := make([]game.Game, len(rows))
	for i := range rows {
		if rows[i].decode(c, &games[i]); c.err != nil {
			return nil
		}
	}
	return games
}

// A gameRow is a game as it is stored, with its seats.
type gameRow struct {
	id       game.ID
	key      game.Key
	server   string
	present  bool
	snapshot []byte
	digest   string      // Of the design, which is too large to be cached with every row.
	users    []game.User // By seat. It may be longer or shorter than the snapshot's list of players.
}

func (r *gameRow) decode(c *conn, g *game.Game) {
	if err := decode(r.snapshot, &g.State); err != nil {
		c.fail(fmt.Errorf("read game %d: %w", r.id, err))
	}
	g.ID, g.Key, g.Server, g.Present, g.Design = r.id, r.key, r.server, r.present, loadDesign(c, r.id, r.digest)
	g.Users = make([]game.User, len(g.Players))
	copy(g.Users, r.users)
}

func loadRows(c *conn, where string, args ...any) []gameRow {
	all := collect(c, func(r *gameRow) fields { return fields{&r.id, &r.key, &r.server, &r.present, &r.snapshot, &r.digest} },
		`SELECT id, key, server, present, snapshot, design FROM games WHERE `+where, args...)
	for i := range all {
		all[i].loadUsers(c)
	}
	return all
}

func (r *gameRow) loadUsers(c *conn) {
	c.query(func(rows *sql.Rows) error {
		var (
			seat int
			user game.User
		)
		if err := rows.Scan(&seat, &user.ID, &user.Name); err != nil {
			return err
		}
		forgotten := make([]game.User, seat-1-len(r.users))
		r.users = append(append(r.users, forgotten...), user)
		return nil
	}, `SELECT seat, seats.player, COALESCE(name, '') FROM seats LEFT JOIN names ON names.player = seats.player AND server = $2
		WHERE game = $1 ORDER BY seat`, r.id, r.server)
}

// Events returns the events of g after one point and up to another, oldest first. Ask for few at a time.
func (s *Store) Events(ctx context.Context, g *game.Game, after, to game.Point) ([]game.Event, error) {
	return read(ctx, s, func(c *conn) []game.Event { return loadEvents(c, g, after, to) })
}

// Events is [Store.Events] within the slot's transaction.
func (s *Slot) Events(g *game.Game, after, to game.Point) []game.Event {
	return loadEvents(s.conn, g, after, to)
}

func loadEvents(c *conn, g *game.Game, after, to game.Point) []game.Event {
	saved := g.Latest - game.Point(len(g.Unsaved))
	last := max(after, min(to, saved))
	rows := column[[]byte](c, `SELECT event FROM history WHERE game = $1 AND point > $2 AND point <= $3 ORDER BY point`, g.ID, after, last)
	if len(rows) != int(last-after) { // The game has been deleted since it was read.
		c.fail(ErrNotFound)
	}
	events := make([]game.Event, len(rows))
	for i, data := range rows {
		if err := unmarshal(data, func(c *coder) { c.event(&events[i]) }); err != nil {
			c.fail(fmt.Errorf("read the history of game %d: %w", g.ID, err))
		}
	}
	if c.err != nil {
		return nil
	}
	return append(events, g.Unsaved[max(after-saved, 0):max(to-saved, 0)]...)
}

// saveHistory adds g's unsaved events to its history.
func saveHistory(c *conn, g *game.Game) {
	for _, e := range g.Unsaved {
		// An event is written again where one update puts the same game twice.
		c.exec(`INSERT INTO history VALUES ($1, $2, $3) ON CONFLICT (game, point) DO UPDATE SET event = $3`,
			g.ID, e.Point, marshal(64, func(c *coder) { c.event(&e) }))
	}
	g.Unsaved = nil
}
