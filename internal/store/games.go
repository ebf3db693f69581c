package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Present returns the game that key holds.
func (s *Store) Present(ctx context.Context, key game.Key) (game.Game, error) {
	return found(present(s.db.reader(ctx), key))
}

// Game returns a game by its ID, even one that has been replaced.
func (s *Store) Game(ctx context.Context, id game.ID) (game.Game, error) {
	return found(first(loadGames(s.db.reader(ctx), `id = $1`, id)))
}

// Replaced returns the unfinished games that lost key since a time, the latest first.
// Of very many it keeps the most played, so that a run of empty games cannot push one out.
func (s *Store) Replaced(ctx context.Context, key game.Key, since time.Time) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `id IN (SELECT id FROM games WHERE key = $1 AND present = 0 AND ended = 0 AND touched >= $2
		ORDER BY length(snapshot) DESC LIMIT 50) ORDER BY touched DESC`, key, since.UnixMilli())
}

const unfinished = `id IN (SELECT game FROM seats WHERE player = $1) AND present = 1 AND ended = 0`

// Unfinished returns the games in play in which the user has a seat.
func (s *Store) Unfinished(ctx context.Context, user string) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), unfinished, user)
}

// OpenRaces returns the lobbies whose race is not over.
func (s *Store) OpenRaces(ctx context.Context) ([]game.Game, error) {
	return loadGames(s.db.reader(ctx), `mode = 'lobby' AND ended = 0 AND present = 1`)
}

// Active counts the unfinished games that have changed since a time.
func (s *Store) Active(ctx context.Context, since time.Time) (int, error) {
	n, err := column[int](s.db.reader(ctx), `SELECT COUNT(*) FROM games WHERE present = 1 AND ended = 0 AND touched >= $1`, since.UnixMilli())
	if err != nil {
		return 0, err
	}
	return n[0], nil
}

func present(c conn, key game.Key) (*game.Game, error) {
	return first(loadGames(c, `key = $1 AND present = 1`, key))
}

func first(games []game.Game, err error) (*game.Game, error) {
	if len(games) == 0 {
		return nil, err
	}
	return &games[0], err
}

func found(g *game.Game, err error) (game.Game, error) {
	switch {
	case err != nil:
		return game.Game{}, err
	case g == nil:
		return game.Game{}, ErrNotFound
	}
	return *g, nil
}

func loadGames(c conn, where string, args ...any) ([]game.Game, error) {
	games, err := collect(c, func(rows *sql.Rows, g *game.Game) error {
		var data sql.RawBytes
		if err := rows.Scan(&g.ID, &g.Key, &g.Server, &g.Present, &data); err != nil {
			return err
		}
		if err := decode(data, &g.State); err != nil {
			return fmt.Errorf("read game %d: %w", g.ID, err)
		}
		return nil
	}, `SELECT id, key, server, present, snapshot FROM games WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	for i := range games {
		if err := loadSeats(c, &games[i]); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func loadSeats(c conn, g *game.Game) error {
	g.Users = make([]game.User, len(g.Players))
	return c.query(func(rows *sql.Rows) error {
		var (
			seat int
			user game.User
		)
		if err := rows.Scan(&seat, &user.ID, &user.Name); err != nil {
			return err
		}
		g.Users[seat-1] = user
		return nil
	}, `SELECT seat, seats.player, COALESCE(name, '') FROM seats LEFT JOIN names ON names.player = seats.player AND server = $3
		WHERE game = $1 AND seat <= $2`, g.ID, len(g.Users), g.Server)
}
