package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func saveResults(c conn, g *game.Game) error {
	for _, r := range g.Results() {
		user := g.User(r.Seat).ID
		_, blocked, err := settings(c, g.Server, user) // A daily can be finished outside its server.
		if err != nil {
			return err
		}
		if user == "" || blocked {
			continue
		}
		_, err = c.exec(`INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			user, g.ID, g.Server, r.Mode, int(r.Level), int(r.Day), r.Cells, bit(r.Solved), bit(r.Assisted), r.Time.Milliseconds())
		if err != nil {
			return err
		}
		for _, p := range []game.Period{{}, game.DayPeriod(r.Day), game.WeekPeriod(r.Day)} {
			_, err := c.exec(`INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, server, days, day)
				DO UPDATE SET cells = standings.cells + $5, games = standings.games + $6`,
				g.Server, p.Days, int(p.First), user, r.Cells, bit(r.Solved))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Results returns all of a user's results, by day.
func (s *Store) Results(ctx context.Context, user string) ([]game.Record, error) {
	return s.results(ctx, `player = $1 ORDER BY day`, user)
}

// DailyResults returns a server's first n finishers of a daily, the assisted ones last.
func (s *Store) DailyResults(ctx context.Context, server string, day game.Day, level logic.Level, n int) ([]game.Record, error) {
	return s.results(ctx, `server = $1 AND mode = 'daily' AND day = $2 AND level = $3 ORDER BY assisted, millis, player LIMIT $4`,
		server, int(day), int(level), n)
}

func (s *Store) results(ctx context.Context, where string, args ...any) ([]game.Record, error) {
	return collect(s.db.reader(ctx), func(rows *sql.Rows, r *game.Record) error {
		err := rows.Scan(&r.User.ID, &r.User.Name, &r.Server, &r.Mode, &r.Level, &r.Day, &r.Cells, &r.Solved, &r.Assisted, &r.Time)
		r.Time *= time.Millisecond
		return err
	}, `SELECT player, `+nameIn("results")+`, server, mode, level, day, cells, solved, assisted, millis FROM results WHERE `+where, args...)
}

// Standings returns a server's first n players by cells found.
func (s *Store) Standings(ctx context.Context, server string, p game.Period, n int) ([]game.Standing, error) {
	return collect(s.db.reader(ctx), func(rows *sql.Rows, st *game.Standing) error {
		return rows.Scan(&st.User.ID, &st.User.Name, &st.Cells, &st.Games)
	}, `SELECT player, `+nameIn("standings")+`, cells, games FROM standings WHERE server = $1 AND days = $2 AND day = $3 AND cells > 0
		ORDER BY cells DESC, games DESC, player LIMIT $4`, server, p.Days, int(p.First), n)
}

// Strike deletes a player's results in one server.
func (s *Store) Strike(ctx context.Context, server, user string) error {
	return s.transact(ctx, func(c conn) error {
		return execAll(c, []string{
			`DELETE FROM results WHERE player = $1 AND server = $2`,
			`DELETE FROM standings WHERE player = $1 AND server = $2`,
		}, user, server)
	})
}

// Daily returns a day's puzzle. If there is none yet it stores the one that
// create returns, unless another process gets there first.
func (s *Store) Daily(ctx context.Context, day game.Day, level logic.Level, create func() (sudoku.Grid, error)) (sudoku.Grid, error) {
	stored, err := column[string](s.db.reader(ctx), `SELECT givens FROM dailies WHERE day = $1 AND level = $2`, int(day), int(level))
	if err != nil {
		return sudoku.Grid{}, err
	}
	if len(stored) > 0 {
		return sudoku.Parse(stored[0])
	}
	givens, err := create()
	if err != nil {
		return givens, err
	}
	if _, err := s.write(ctx, `INSERT INTO dailies VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, int(day), int(level), givens.String()); err != nil {
		return givens, err
	}
	return s.Daily(ctx, day, level, create)
}
