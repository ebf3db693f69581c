package store

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Conditions that pick one list, each by the first columns of its index.
const (
	inPeriod = `server = $1 AND days = $2 AND day = $3`
	ofRound  = `server = $1 AND day = $2 AND round = $3`
)

// Standings returns a server's first n players by points.
func (s *Store) Standings(ctx context.Context, server string, p game.Period, n int) ([]game.Standing, error) {
	list, err := s.standings(ctx, `ORDER BY points DESC, games DESC, player LIMIT $4`, server, p, n)
	for i := range list {
		list[i].Place = i + 1
		if i > 0 && list[i].Points == list[i-1].Points {
			list[i].Place = list[i-1].Place
		}
	}
	return list, err
}

// Standing returns one player's line of [Store.Standings], however far down. Without points they have the zero Standing.
func (s *Store) Standing(ctx context.Context, server string, p game.Period, user string) (game.Standing, error) {
	list, err := s.standings(ctx, `AND player = $4`, server, p, user)
	if len(list) == 0 {
		return game.Standing{}, err
	}
	own := list[0]
	ahead, err := s.count(ctx, `standings WHERE `+inPeriod+` AND points > $4`, server, p.Days, int(p.First), own.Points)
	own.Place = ahead + 1
	return own, err
}

func (s *Store) standings(ctx context.Context, rest, server string, p game.Period, arg any) ([]game.Standing, error) {
	return readAll(ctx, s, func(st *game.Standing) fields { return fields{&st.User.ID, &st.User.Name, &st.Points, &st.Games} },
		`SELECT player, `+nameIn("standings")+`, points, games FROM standings WHERE `+inPeriod+` AND points > 0 `+rest, server, p.Days, int(p.First), arg)
}

// RoundResults returns a server's first n finishers of a round: the unassisted, the assisted, and then the unranked.
func (s *Store) RoundResults(ctx context.Context, server string, round game.Round, n int) ([]game.Record, error) {
	list, err := s.results(ctx, ofRound+` ORDER BY unranked, assisted, millis, player LIMIT $4`, server, int(round.Day), round.Name, n)
	for i := range list {
		switch r := &list[i]; {
		case r.Unranked:
		case i > 0 && r.Time == list[i-1].Time && r.Assisted == list[i-1].Assisted:
			r.Place = list[i-1].Place
		default:
			r.Place = i + 1
		}
	}
	return list, err
}

// RoundPlace returns the place of a round's result among all that [Store.RoundResults] could list.
func (s *Store) RoundPlace(ctx context.Context, r game.Record) (int, error) {
	if r.Unranked {
		return 0, nil
	}
	ahead, err := s.count(ctx, `results WHERE `+ofRound+` AND unranked = 0 AND (assisted, millis) < ($4, $5)`,
		r.Server, int(r.Day), r.Round, bit(r.Assisted), r.Time.Milliseconds())
	return ahead + 1, err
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
