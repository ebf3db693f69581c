package store

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// saveResults stores what the players earned in a game that has just ended, in each server that it counts in.
func saveResults(c *conn, g *game.Game) {
	saveResultsIn(c, g, g.Server)
	if g.Server == "" { // A daily from a direct message counts wherever it has been shown.
		for _, server := range column[string](c, `SELECT server FROM entries WHERE game = $1 AND struck = 0`, g.ID) {
			saveResultsIn(c, g, server)
		}
	}
}

func saveResultsIn(c *conn, g *game.Game, server string) {
	for _, r := range g.Results() {
		user, round := g.User(r.Seat).ID, g.Round().Name
		v := visit(c, server, user) // A daily can be finished outside its server.
		if user == "" || v.Blocked {
			continue
		}
		if round == "" {
			r.Day = v.Settings.Zone.DayOf(g.LastMove)
		}
		c.exec(`INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)`,
			user, g.ID, server, r.Mode, int(r.Level), int(r.Day), r.Cells, bit(r.Solved), bit(r.Assisted), r.Time.Milliseconds(),
			bit(r.Unranked), bit(r.Untimed), round, r.Kind.Size, string(r.Kind.Variant))
		for _, p := range periodsOf(r.Day) {
			c.exec(`INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, server, days, day)
				DO UPDATE SET points = standings.points + $5, games = standings.games + $6`,
				server, p.Days, int(p.First), user, r.Points(), bit(r.Solved))
		}
	}
}

// withdrawResults takes the results of a channel's game out of the standings, and deletes them.
func withdrawResults(c *conn, g *game.Game) {
	for _, user := range g.Users {
		var r game.Result
		if !c.row(fields{&r.Level, &r.Day, &r.Cells, &r.Solved},
			`DELETE FROM results WHERE player = $1 AND server = $2 AND game = $3 RETURNING level, day, cells, solved`, user.ID, g.Server, g.ID) {
			continue
		}
		for _, p := range periodsOf(r.Day) {
			c.exec(`UPDATE standings SET points = points - $5, games = games - $6 WHERE `+inPeriod+` AND player = $4`,
				g.Server, p.Days, int(p.First), user.ID, r.Points(), bit(r.Solved))
		}
	}
}

// periodsOf returns the periods whose standings a result of a day counts in.
func periodsOf(day game.Day) []game.Period {
	return []game.Period{{}, game.DayPeriod(day), game.WeekPeriod(day)}
}

// Results returns all of a user's results, by day. A daily has one for each server that it counts in.
func (s *Store) Results(ctx context.Context, user string) ([]game.Record, error) {
	return s.results(ctx, `player = $1 ORDER BY day`, user)
}

// ResultsOn returns a user's results of one day in a server.
func (s *Store) ResultsOn(ctx context.Context, user, server string, day game.Day) ([]game.Record, error) {
	return s.results(ctx, `player = $1 AND server = $2 AND day = $3`, user, server, int(day))
}

func (s *Store) results(ctx context.Context, where string, args ...any) ([]game.Record, error) {
	return readAll(ctx, s, func(r *game.Record) fields {
		return fields{
			&r.User.ID, &r.User.Name, &r.Game, &r.Server, &r.Mode, &r.Level, &r.Day, &r.Cells,
			&r.Solved, &r.Assisted, &r.Time, &r.Unranked, &r.Untimed, &r.Round, &r.Kind.Size, &r.Kind.Variant,
		}
	}, `SELECT player, `+nameIn("results")+`, game, server, mode, level, day, cells,
		solved, assisted, millis * 1000000, unranked, untimed, round, size, variant FROM results WHERE `+where, args...)
}

// Strike deletes a player's results in one server, and bars their rounds that are in play from counting there.
// It also takes the time off the others' results of the channel games in which the player had one, and of those in tainted.
func (s *Store) Strike(ctx context.Context, server, user string, tainted ...game.ID) error {
	const untime = `UPDATE results SET untimed = 1 WHERE server = $2 AND mode = 'channel' AND game`
	return s.transact(ctx, func(c *conn) {
		for _, id := range tainted {
			c.exec(untime+` = $1`, id, server)
		}
		c.exec(untime+` IN (SELECT game FROM results WHERE player = $1 AND server = $2)`, user, server)
		c.exec(`DELETE FROM results WHERE player = $1 AND server = $2`, user, server)
		c.exec(`DELETE FROM standings WHERE player = $1 AND server = $2`, user, server)
		c.exec(`UPDATE entries SET struck = 1 WHERE player = $1 AND server = $2`, user, server)
	})
}
