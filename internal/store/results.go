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
	return s.results(ctx, `0`, `player = $1 ORDER BY day`, user)
}

// ResultsOn returns a user's results of one day's rounds in a server, with their places.
func (s *Store) ResultsOn(ctx context.Context, user, server string, day game.Day) ([]game.Record, error) {
	return s.results(ctx, placeInRound, `player = $1 AND server = $2 AND day = $3 AND round <> ''`, user, server, int(day))
}

func (s *Store) results(ctx context.Context, place, where string, args ...any) ([]game.Record, error) {
	return readAll(ctx, s, func(r *game.Record) fields {
		return fields{
			&r.User.ID, &r.User.Name, &r.Game, &r.Server, &r.Mode, &r.Level, &r.Day, &r.Cells,
			&r.Solved, &r.Assisted, &r.Time, &r.Unranked, &r.Untimed, &r.Round, &r.Kind.Size, &r.Kind.Variant, &r.Place,
		}
	}, `SELECT player, `+nameIn("results")+`, game, server, mode, level, day, cells,
		solved, assisted, millis * 1000000, unranked, untimed, round, size, variant, `+place+` FROM results WHERE `+where, args...)
}

// Strike deletes a player's results in one server, and bars their rounds that are in play from counting there.
// It also takes the time off the others' results of the channel games in which the player had one, and of those in tainted.
// It returns how many results it has deleted.
func (s *Store) Strike(ctx context.Context, server, user string, tainted ...game.ID) (results int, err error) {
	const untime = `UPDATE results SET untimed = 1 WHERE server = $2 AND mode = 'channel' AND game`
	err = s.transact(ctx, func(c *conn) {
		for _, id := range tainted {
			c.exec(untime+` = $1`, id, server)
		}
		c.exec(untime+` IN (SELECT game FROM results WHERE player = $1 AND server = $2)`, user, server)
		results = int(c.exec(`DELETE FROM results WHERE player = $1 AND server = $2`, user, server))
		c.exec(`DELETE FROM standings WHERE player = $1 AND server = $2`, user, server)
		c.exec(`UPDATE entries SET struck = 1 WHERE player = $1 AND server = $2`, user, server)
	})
	return results, err
}

// Conditions that pick one list, each by the first columns of its index.
const (
	inPeriod = `server = $1 AND days = $2 AND day = $3`
	ofRound  = `server = $1 AND day = $2 AND round = $3`
)

// A place is one more than the number of rows ahead, so equal rows share one. An unranked time has none.
// Without the plus signs, SQLite would not look up millis in the index.
const (
	placeInPeriod = `(SELECT 1 + COUNT(*) FROM standings AS ahead WHERE ` + inPeriod + ` AND points > standings.points)`
	placeInRound  = `CASE unranked WHEN 1 THEN 0 ELSE (SELECT 1 + COUNT(*) FROM results AS ahead
		WHERE server = results.server AND day = results.day AND round = results.round
		AND unranked = 0 AND (assisted, millis) < (+results.assisted, +results.millis)) END`
)

// Standings returns a server's first n players by points.
func (s *Store) Standings(ctx context.Context, server string, p game.Period, n int) ([]game.Standing, error) {
	return s.standings(ctx, `ORDER BY points DESC, games DESC, player LIMIT $4`, server, p, n)
}

// Standing returns one player's line of [Store.Standings], however far down. Without points they have the zero Standing.
func (s *Store) Standing(ctx context.Context, server string, p game.Period, user string) (game.Standing, error) {
	list, err := s.standings(ctx, `AND player = $4`, server, p, user)
	if len(list) == 0 {
		return game.Standing{}, err
	}
	return list[0], nil
}

func (s *Store) standings(ctx context.Context, rest, server string, p game.Period, arg any) ([]game.Standing, error) {
	return readAll(ctx, s, func(st *game.Standing) fields {
		return fields{&st.User.ID, &st.User.Name, &st.Points, &st.Games, &st.Place}
	},
		`SELECT player, `+nameIn("standings")+`, points, games, `+placeInPeriod+` FROM standings WHERE `+inPeriod+` AND points > 0 `+rest,
		server, p.Days, int(p.First), arg)
}

// RoundResults returns a server's first n finishers of a round: the unassisted, the assisted, and then the unranked.
func (s *Store) RoundResults(ctx context.Context, server string, round game.Round, n int) ([]game.Record, error) {
	return s.results(ctx, placeInRound, ofRound+` ORDER BY unranked, assisted, millis, player LIMIT $4`, server, int(round.Day), round.Name, n)
}

// RoundFinishers counts all that [Store.RoundResults] could list.
func (s *Store) RoundFinishers(ctx context.Context, server string, round game.Round) (int, error) {
	return s.count(ctx, `results WHERE `+ofRound, server, int(round.Day), round.Name)
}

// DailyRun counts the days in a row, up to last, whose daily someone in a server has finished.
func (s *Store) DailyRun(ctx context.Context, server string, last game.Day) (int, error) {
	n, err := s.count(ctx, `(WITH RECURSIVE run (day) AS (
			SELECT CAST($2 AS BIGINT) UNION ALL
			SELECT day - 1 FROM run WHERE EXISTS (SELECT 1 FROM results WHERE server = $1 AND mode = 'daily' AND results.day = run.day)
		) SELECT day FROM run) AS days`, server, int(last))
	return n - 1, err // The query ends on the first day without a result.
}
