package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Conditions on games.
const (
	atKey      = `key = $1 AND present = 1`
	unfinished = `id IN (SELECT game FROM seats WHERE player = $1) AND present = 1 AND ended = 0`
)

// Present returns the game that key holds.
func (s *Store) Present(ctx context.Context, key game.Key) (game.Game, error) {
	return first(loadGames(s.db.reader(ctx), atKey, key))
}

// Game returns a game by its ID, even one that has been replaced.
func (s *Store) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return first(loadGames(s.db.reader(ctx), `id = $1`, id))
}

// Unfinished returns the games in play in which the user has a seat.
func (s *Store) Unfinished(ctx context.Context, user string) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), unfinished, user)
}

// InChannels returns the games in play in a server's channels.
func (s *Store) InChannels(ctx context.Context, server string) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `server = $1 AND mode = 'channel' AND present = 1 AND ended = 0`, server)
}

// Closing returns the lobbies and the contests' cards that are not over.
func (s *Store) Closing(ctx context.Context) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `mode IN ('lobby', 'contest-card') AND ended = 0 AND present = 1`)
}

// Active counts the unfinished games that have changed since a time.
func (s *Store) Active(ctx context.Context, since time.Time) (int, error) {
	return s.count(ctx, `games WHERE present = 1 AND ended = 0 AND touched >= $1`, since.UnixMilli())
}

// present returns the game that key holds, or nil. It is for transactions, and uses their cache.
func present(c conn, key game.Key) (*game.Game, error) {
	row, err := cached(c, gameOf(key), func(c conn) (*gameRow, error) {
		rows, err := loadRows(c, atKey, key)
		if len(rows) == 0 {
			return nil, err
		}
		return &rows[0], nil
	})
	if row == nil {
		return nil, err
	}
	g := new(game.Game)
	return g, row.decode(c, g)
}

func loadGames(c conn, where string, args ...any) ([]game.Game, error) {
	rows, err := loadRows(c, where, args...)
	if err != nil {
		return nil, err
	}
	games := make([]game.Game, len(rows))
	for i := range rows {
		if err := rows[i].decode(c, &games[i]); err != nil {
			return nil, err
		}
	}
	return games, nil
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

func (r *gameRow) decode(c conn, g *game.Game) (err error) {
	if err := decode(r.snapshot, &g.State); err != nil {
		return fmt.Errorf("read game %d: %w", r.id, err)
	}
	if g.Design, err = loadDesign(c, r.id, r.digest); err != nil {
		return fmt.Errorf("read the rules of game %d: %w", r.id, err)
	}
	g.ID, g.Key, g.Server, g.Present = r.id, r.key, r.server, r.present
	g.Users = make([]game.User, len(g.Players))
	copy(g.Users, r.users)
	return nil
}

func loadRows(c conn, where string, args ...any) ([]gameRow, error) {
	all, err := collect(c, func(rows *sql.Rows, r *gameRow) error {
		return rows.Scan(&r.id, &r.key, &r.server, &r.present, &r.snapshot, &r.digest)
	}, `SELECT id, key, server, present, snapshot, design FROM games WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	for i := range all {
		if err := all[i].loadUsers(c); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (r *gameRow) loadUsers(c conn) error {
	return c.query(func(rows *sql.Rows) error {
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
