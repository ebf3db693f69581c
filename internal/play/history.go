package play

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// History returns a game as [Service.Game] does, with at most n events of its history, oldest first.
// The last is the one that led to a point or, for zero, the latest.
func (s *Service) History(ctx context.Context, caller Caller, id game.ID, last game.Point, n int) (game.Game, []game.Event, error) {
	g, err := s.Game(ctx, caller, id)
	if err != nil {
		return g, nil, err
	}
	if last <= 0 || last > g.Latest {
		last = g.Latest
	}
	events, err := s.events(ctx, &g, max(0, last-game.Point(n)), last)
	return g, events, err
}

// A Preview is a game as it was at a point of its history.
type Preview struct {
	Game  game.Game // As it is now.
	Then  game.State
	Event game.Event // The one that led to the point. It is the zero Event for point 0.
}

// Preview returns the game that [Service.Game] would, as it was at a point.
func (s *Service) Preview(ctx context.Context, caller Caller, id game.ID, at game.Point) (Preview, error) {
	g, err := s.Game(ctx, caller, id)
	if err != nil {
		return Preview{}, err
	}
	return s.preview(ctx, caller, g, at)
}

// LastCorrect previews the latest point at which no entry was wrong. It counts as a check.
func (s *Service) LastCorrect(ctx context.Context, caller Caller, id game.ID) (Preview, error) {
	g, err := s.Check(ctx, caller, id)
	if err != nil {
		return Preview{}, err
	}
	all := g.Replay(g.Latest)
	if err := s.replay(ctx, caller, &g, all); err != nil {
		return Preview{}, err
	}
	return s.preview(ctx, caller, g, all.Correct)
}

func (s *Service) preview(ctx context.Context, caller Caller, g game.Game, at game.Point) (Preview, error) {
	if at < 0 || at > g.Latest {
		return Preview{}, game.Refusal{Reason: game.NoSuchPoint}
	}
	if at == g.Latest && at > 0 { // Most hints ask for this, and it takes no replay.
		last, err := s.events(ctx, &g, at-1, at)
		if err != nil {
			return Preview{}, err
		}
		return Preview{Game: g, Then: g.State, Event: last[0]}, nil
	}
	r := g.Replay(at)
	err := s.replay(ctx, caller, &g, r)
	return Preview{Game: g, Then: g.As(r), Event: r.Last}, err
}

// positionAt returns g's board at a point.
func (s *Service) positionAt(ctx context.Context, caller Caller, g *game.Game, at game.Point) (sudoku.SavedGame, error) {
	p, err := s.preview(ctx, caller, *g, at)
	return p.Then.Saved(), err
}

// Export returns a game for the caller to take elsewhere: as it stands or, if their actions have been taken back, as
// they left it. It gives them a seat, which is how help with their copy finds its way back to the game.
func (s *Service) Export(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, caller, id)
	seat := g.Seat(caller.User.ID)
	if out := g.Player(seat).LockedOut; out != 0 {
		if id == 0 && g.Player(seat).Arrived.IsZero() { // All they did was replace it, so their work is in the game that gave way.
			games, err := s.store.Earlier(ctx, g.Key, caller.User.ID, time.Time{})
			if i := slices.IndexFunc(games, func(g game.Game) bool { return g.HasProgress() }); i >= 0 {
				return games[i], nil
			} else if err != nil {
				return g, err
			}
		}
		p, err := s.preview(ctx, caller, g, out-1)
		g.State = p.Then
		return g, err
	}
	if err == nil && !g.Seats(caller.User.ID) && !g.Over() {
		// A store that cannot be written must not keep a player from their puzzle.
		_, _ = s.Act(ctx, caller, g.ID, game.Sit{})
	}
	return g, err
}

const (
	eventsAtOnce = 128  // How many events a replay holds at a time, and the most that a transaction reads.
	longHistory  = 1000 // Few games that are played in earnest have more events.
)

// replay runs r, which may be nil, outside any transaction. A player has one long history read at a time,
// so that they can neither take every core nor keep anyone else waiting.
func (s *Service) replay(ctx context.Context, caller Caller, g *game.Game, r *game.Replay) error {
	if r != nil && r.To-r.At > longHistory {
		if _, busy := s.replaying.LoadOrStore(caller.User.ID, nil); busy {
			return ErrBusy
		}
		defer s.replaying.Delete(caller.User.ID)
	}
	for r != nil && r.At < r.To {
		events, err := s.events(ctx, g, r.At, min(r.At+eventsAtOnce, r.To))
		if err != nil {
			return err
		}
		r.Add(events)
	}
	return nil
}

func (s *Service) events(ctx context.Context, g *game.Game, after, to game.Point) ([]game.Event, error) {
	events, err := s.store.Events(ctx, g, after, to)
	return events, ifMissing(err, ErrOldGame)
}

// ErrInUse refuses to reopen an earlier game in place of one that others are playing.
const ErrInUse Denial = "in_use"

// A Target is a seat whose actions can be taken back, by [game.TakeBack], or put back, by [game.PutBack].
type Target struct {
	Game *game.Game
	Seat game.Seat
}

// LockedOut reports whether the seat's actions have been taken back already, and can only be put back.
func (t Target) LockedOut() bool { return t.Game.EndedBy == 0 && t.Game.Player(t.Seat).LockedOut != 0 }

// Targets returns whose actions the caller may ask to take back in their channel: first whoever ended or replaced
// a game of theirs in the last day, and then the players of the present game, the latest to play first.
// A moderator need not have played, and also gets those who are locked out.
func (s *Service) Targets(ctx context.Context, caller Caller) (targets []Target, err error) {
	present, err := s.Game(ctx, caller, 0)
	if err != nil {
		return nil, err
	}
	seated := caller.User.ID
	if caller.Moderator {
		seated = ""
	}
	games, err := s.store.Earlier(ctx, present.Key, seated, s.now().Add(-game.RestoreFor))
	slices.SortStableFunc(games, byWorth)
	games = append(games, present)
	for i := range games {
		g, first := &games[i], len(targets)
		own := g.Seat(caller.User.ID)
		if !caller.Moderator && !g.HasPlayed(own) || !g.Present && g.EndedBy == 0 {
			continue
		}
		for seat := game.Seat(1); int(seat) <= len(g.Players); seat++ {
			if t := (Target{g, seat}); seat != own && g.CanTakeBack(seat, s.now()) || caller.Moderator && t.LockedOut() {
				targets = append(targets, t)
			}
		}
		slices.SortStableFunc(targets[first:], func(a, b Target) int { return g.Player(b.Seat).LastMove.Compare(g.Player(a.Seat).LastMove) })
	}
	return targets, err
}

// actInEarlier does a in a game that has been replaced. If that reopens it, it is the channel's game again.
func (s *slot) actInEarlier(id game.ID, a game.Action) (game.Game, error) {
	was := s.Earlier(id)
	if was == nil || was.EndedBy == 0 || !was.TakesBack(a) {
		return game.Game{}, ErrOldGame
	}
	g, err := s.try(*was, a)
	switch {
	case !game.Counts(err):
	case g.Latest == was.Latest: // A request was made or declined.
		s.PutEarlier(was, &g)
	case !s.caller.Moderator && !s.Game.YieldsTo(&g, s.caller.User.ID, s.now):
		return *was, ErrInUse
	default:
		g = s.succeed(g)
	}
	return g, err
}
