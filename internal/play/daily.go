package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The denials of [Service.ShareDaily]. ErrShareFailed is for a front end whose post did not arrive.
const (
	ErrStruck      Denial = "struck"
	ErrShared      Denial = "shared"
	ErrReadOnly    Denial = "read_only"
	ErrShareFailed Denial = "share_failed"
)

// Today returns the date of the present daily in a server with these settings.
func (s *Service) Today(set game.Settings) game.Day { return set.Zone.DayOf(s.now()) }

// A RoundOrder asks for a round. A zero Day means today. Name may also be [game.ClassicDaily],
// or empty for any daily: both mean the one that the player opened last, or else the server's level.
type RoundOrder struct {
	game.Round
	Resume bool // A daily of that day that is in play comes before Name.
}

// FindRound returns the round that an order asks for. It starts no clock.
func (s *Service) FindRound(ctx context.Context, caller Caller, o RoundOrder) (game.Round, error) {
	day := cmp.Or(o.Day, s.Today(caller.Settings))
	boards, err := s.store.DailiesOf(ctx, caller.User.ID, day)
	if i := slices.IndexFunc(boards, func(g game.Game) bool { return !g.Over() }); o.Resume && i >= 0 {
		return boards[i].Round(), nil
	}
	return chooseRound(game.Round{Day: day, Name: o.Name}, boards, caller.Settings), err
}

// chooseRound settles a round whose name leaves a choice, given a player's boards of its day, the latest first.
func chooseRound(r game.Round, boards []game.Game, set game.Settings) game.Round {
	if r.Name != "" && r.Name != game.ClassicDaily {
		return r
	}
	for i := range boards {
		if opened := boards[i].Round(); r.Name == "" || opened.Kind() == r.Name {
			return opened
		}
	}
	return game.Round{Day: r.Day, Name: cmp.Or(set.Level, logic.Easy).String()}
}

// otherDailies returns the dailies of a round's day that are of a kind that the caller has not finished, while they are open.
func (s *Service) otherDailies(ctx context.Context, caller Caller, round game.Round) (others []game.Round, err error) {
	if round.Day < s.Today(caller.Settings)-1 {
		return nil, nil
	}
	boards, err := s.store.DailiesOf(ctx, caller.User.ID, round.Day)
	for _, kind := range game.DailyKinds() {
		if !slices.ContainsFunc(boards, func(g game.Game) bool { return g.Over() && g.Round().Kind() == kind }) {
			others = append(others, chooseRound(game.Round{Day: round.Day, Name: kind}, boards, caller.Settings))
		}
	}
	return others, err
}

// dailyPuzzle returns the puzzle that a daily has in every server.
func (s *Service) dailyPuzzle(ctx context.Context, round game.Round) (game.Puzzle, error) {
	p, err := s.store.Daily(ctx, round, func() (game.Puzzle, error) {
		kind, level := round.Recipe()
		return s.stock.take(ctx, kind, level)
	})
	if err == nil {
		p.Solution, _, err = p.Rules.Solve(ctx, p.Givens)
	}
	return p, err
}

// ShareDaily returns the caller's solved daily, if they may show it where they are. That is allowed
// once in each server, so call [Service.Unshare] if the post then fails.
func (s *Service) ShareDaily(ctx context.Context, caller Caller, id game.ID) (g game.Game, f Finish, err error) {
	g, err = s.Game(ctx, caller, id)
	switch {
	case err != nil:
		return g, f, err
	case !g.Mode.Dated() || !g.Over():
		return g, f, ErrOldGame
	case caller.ReadOnly:
		return g, f, ErrReadOnly
	}
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return g, f, err
	}
	if err := s.enter(ctx, caller, &g); err != nil {
		return g, f, err
	}
	f, err = s.Finish(ctx, caller, &g)
	if err != nil || !f.Shareable {
		return g, f, cmp.Or[error](err, ErrStruck)
	}
	first, err := s.store.ClaimShare(ctx, g.ID, caller.Server)
	if err == nil && !first {
		err = ErrShared
	}
	return g, f, err
}

// Unshare lets the caller share a daily again, after a post that failed.
func (s *Service) Unshare(ctx context.Context, caller Caller, id game.ID) error {
	return s.store.DropShare(ctx, id, caller.Server)
}
