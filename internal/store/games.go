package store

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// An ID names a game for good. It is random rather than counted, so that not
// even a restored backup hands an old button's ID to a new game.
type ID int64

// NewID returns an ID for a new game. It is never zero.
func NewID() ID { return ID(rand.Int64N(math.MaxInt64) + 1) }

// A Game is a stored game: its state, where it is played, and who holds its seats.
type Game struct {
	game.State
	ID      ID
	Key     Key
	Server  string
	Present bool // False once another game has taken its key.
	users   []string
	stored  int // How many seats are on disk.
}

// User returns who holds a seat, or "" if they have been forgotten.
func (g *Game) User(seat game.Seat) string {
	if seat < 1 || int(seat) > len(g.users) {
		return ""
	}
	return g.users[seat-1]
}

// Seat returns the user's seat, or the next free one.
func (g *Game) Seat(user string) game.Seat {
	if i := slices.Index(g.users, user); i >= 0 {
		return game.Seat(i + 1)
	}
	return game.Seat(len(g.users) + 1)
}

// Apply returns the game after the user does a, as [game.State.Apply] does.
func (g Game) Apply(user string, now time.Time, a game.Action) (Game, error) {
	var err error
	g.State, err = g.State.Apply(g.Seat(user), now, a)
	if len(g.Players) > len(g.users) {
		g.users = append(slices.Clip(g.users), user)
	}
	return g, err
}

// Present returns the game that key holds.
func (s *Store) Present(ctx context.Context, key Key) (Game, error) {
	return found(present(s.db.reader(ctx), key))
}

// Game returns a game by its ID, even one that has been replaced.
func (s *Store) Game(ctx context.Context, id ID) (Game, error) {
	return found(first(loadGames(s.db.reader(ctx), `id = $1`, id)))
}

// Replaced returns the unfinished games that lost key since a time, the latest first.
// Of very many it keeps the most played, so that a run of empty games cannot push one out.
func (s *Store) Replaced(ctx context.Context, key Key, since time.Time) ([]Game, error) {
	return loadGames(s.db.reader(ctx), `id IN (SELECT id FROM games WHERE key = $1 AND present = 0 AND ended = 0 AND touched >= $2
		ORDER BY length(snapshot) DESC LIMIT 50) ORDER BY touched DESC`, key, since.UnixMilli())
}

const unfinished = `id IN (SELECT game FROM seats WHERE player = $1) AND present = 1 AND ended = 0`

// Unfinished returns the games in play in which the user has a seat.
func (s *Store) Unfinished(ctx context.Context, user string) ([]Game, error) {
	return loadGames(s.db.reader(ctx), unfinished, user)
}

// OpenRaces returns the lobbies whose race is not over.
func (s *Store) OpenRaces(ctx context.Context) ([]Game, error) {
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

func present(c conn, key Key) (*Game, error) {
	return first(loadGames(c, `key = $1 AND present = 1`, key))
}

func first(games []Game, err error) (*Game, error) {
	if len(games) == 0 {
		return nil, err
	}
	return &games[0], err
}

func found(g *Game, err error) (Game, error) {
	switch {
	case err != nil:
		return Game{}, err
	case g == nil:
		return Game{}, ErrNotFound
	}
	return *g, nil
}

func loadGames(c conn, where string, args ...any) ([]Game, error) {
	games, err := collect(c, func(rows *sql.Rows, g *Game) error {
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
		if err := games[i].loadSeats(c); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func (g *Game) loadSeats(c conn) error {
	g.stored = len(g.Players)
	g.users = make([]string, g.stored)
	_, err := collect(c, func(rows *sql.Rows, seat *int) error {
		var user string
		if err := rows.Scan(seat, &user); err != nil {
			return err
		}
		g.users[*seat-1] = user
		return nil
	}, `SELECT seat, player FROM seats WHERE game = $1 AND seat <= $2`, g.ID, g.stored)
	return err
}
