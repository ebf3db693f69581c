package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// The denials of races and contests.
const (
	ErrRaceOver     Denial = "race_over"  // Whatever comes too late for a race.
	ErrOtherRace    Denial = "other_race" // The channel has a race on another kind of puzzle.
	ErrStillRacing  Denial = "still_racing"
	ErrContestPlace Denial = "contest_place"
	ErrContestHours Denial = "contest_hours"
)

// MaxContestHours is the length of the longest contest.
const MaxContestHours = 7 * 24

// raceStall is how long a race must stand still before it can be ended early.
const raceStall = 10 * time.Minute

// CountingDown refuses a racer their board until the countdown is over.
type CountingDown struct{ Until time.Time }

func (CountingDown) Error() string { return "denied: the countdown is not over" }

// fits reports whether p is all that an order names.
func fits(p *game.Puzzle, o game.Order) bool {
	k := p.Kind.Filled()
	return !o.Pasted && cmp.Or(o.Level, p.Level) == p.Level && cmp.Or(o.Kind.Size, k.Size) == k.Size && cmp.Or(o.Kind.Variant, k.Variant) == k.Variant
}

// OpenContest opens a contest in the caller's server that closes after some hours, and returns its card.
func (s *Service) OpenContest(ctx context.Context, caller Caller, o game.Order, hours int) (card game.Game, err error) {
	switch {
	case hours < 1 || hours > MaxContestHours:
		return card, ErrContestHours
	case caller.Server == "" || caller.BotMissing: // The card could not be edited for long.
		return card, ErrContestPlace
	}
	_, puzzle, err := s.puzzleFor(ctx, caller, o, 0)
	if err != nil {
		return card, err
	}
	card = caller.begins("", game.NewContest(puzzle, s.Today(caller.Settings), s.now().Add(time.Duration(hours)*time.Hour)))
	card.Key = game.ContestKey(caller.Server, card.ID)
	return s.update(ctx, caller, card.Key, func(slot *slot) (game.Game, error) {
		if puzzle.Pasted {
			return slot.answer(card, game.Sit{})
		}
		return slot.succeed(card), nil
	})
}

// OpenRace opens a lobby in the caller's channel, with the caller in it. Where a race is already on, it shows that one again,
// unless the caller may end it for having stalled. One who waits in a lobby alone may change its puzzle.
func (s *Service) OpenRace(ctx context.Context, caller Caller, o game.Order) (game.Game, error) {
	return s.openRace(ctx, caller, o, func(on *game.Game, wanted game.Puzzle) (game.Action, error) {
		switch {
		case fits(&on.Puzzle, o):
			return game.Show{}, nil
		case on.Started() || !slices.Equal(on.Racers(), []game.Seat{on.Seat(caller.User.ID)}):
			return nil, ErrOtherRace
		}
		return game.Host{Puzzle: wanted}, nil
	})
}

// Rematch is [Service.OpenRace] for another race like that of a lobby, or of the caller's board in one: where someone has opened it already, the caller joins that.
func (s *Service) Rematch(ctx context.Context, caller Caller, lobby game.ID) (game.Game, error) {
	last, err := s.store.Game(ctx, lobby)
	if ifMissing(err, nil) != nil {
		return last, err
	}
	var like game.Order
	if err == nil && !last.Pasted {
		like = game.Order{Kind: last.Kind.Filled(), Level: last.Level}
	}
	return s.openRace(ctx, caller, like, func(on *game.Game, _ game.Puzzle) (game.Action, error) {
		if last.Key == game.RaceKey(caller.Channel, on.ID, caller.User.ID) {
			return nil, ErrStillRacing
		}
		if on.Started() || on.PlayerOf(caller.User.ID).Lane.Racing {
			return game.Show{}, nil
		}
		return game.Join{}, nil
	})
}

// openRace opens a lobby or, where a race is on, does the action that ifOn returns.
func (s *Service) openRace(ctx context.Context, caller Caller, o game.Order, ifOn func(on *game.Game, wanted game.Puzzle) (game.Action, error)) (g game.Game, err error) {
	stalled, err := s.stalledRace(ctx, caller)
	if err != nil {
		return g, err
	}
	_, puzzle, err := s.puzzleFor(ctx, caller, o, 0)
	if err != nil {
		return g, err
	}
	key := game.LobbyKey(caller.Channel)
	return s.update(ctx, caller, key, func(slot *slot) (game.Game, error) {
		if on := slot.Game; on != nil && !on.Over() {
			if !on.Late(slot.now) && (on.ID != stalled.ID || on.Revision != stalled.Revision) {
				a, err := ifOn(on, puzzle)
				if err != nil {
					return game.Game{}, err
				}
				return slot.answer(*on, a)
			}
			closed := *on
			closed.State = on.Close()
			slot.Put(closed)
		}
		return slot.answer(caller.begins(key, game.NewLobby(puzzle, slot.now)), game.Host{Puzzle: puzzle})
	})
}

// stalledRace returns the channel's race if the caller may end it, or else the zero
// Game. Without this, a racer who walks away would hold the channel for an hour.
func (s *Service) stalledRace(ctx context.Context, caller Caller) (none game.Game, err error) {
	lobby, err := s.held(ctx, game.LobbyKey(caller.Channel))
	own := lobby.PlayerOf(caller.User.ID).Lane
	entitled := own.Finished || caller.Moderator && !own.Racing
	if err != nil || !entitled || !lobby.Started() || lobby.Over() || s.now().Sub(lobby.Began) < raceStall {
		return none, err
	}
	for _, seat := range lobby.Racers() {
		board, err := s.held(ctx, game.RaceKey(caller.Channel, lobby.ID, lobby.User(seat).ID))
		if err != nil || !board.Over() && s.now().Sub(board.LastMove) < raceStall {
			return none, err
		}
	}
	return lobby, nil
}

// AdvanceRaces ends the countdowns, races and contests whose time is up, so that their messages say so.
func (s *Service) AdvanceRaces(ctx context.Context) error {
	lobbies, err := s.store.Closing(ctx)
	for _, lobby := range lobbies {
		if lobby.Advance(s.now()).Revision != lobby.Revision {
			err = errors.Join(err, s.adjust(ctx, lobby.Key, func(slot *slot) { slot.advance(slot.Game) }))
		}
	}
	return err
}

// advance puts a lobby, which may be nil, in the slot if the clock has changed it.
func (s *slot) advance(lobby *game.Game) {
	if lobby == nil {
		return
	}
	later := *lobby
	later.State = lobby.Advance(s.now)
	if later.Revision != lobby.Revision {
		s.Put(later)
	}
}

// ActInLobby joins, starts or leaves a race, and returns its lobby.
func (s *Service) ActInLobby(ctx context.Context, caller Caller, lobby game.ID, a game.Action) (game.Game, error) {
	g, err := s.Act(ctx, caller, lobby, a)
	return g, raceDenial(err)
}

// StartRace begins a race's countdown, and returns its lobby. It reports whether the caller was the first to ask.
func (s *Service) StartRace(ctx context.Context, caller Caller, lobby game.ID) (g game.Game, first bool, err error) {
	g, err = s.update(ctx, caller, game.LobbyKey(caller.Channel), func(slot *slot) (game.Game, error) {
		if !slot.holds(lobby) {
			return game.Game{}, ErrOldGame
		}
		first = !slot.Game.Started()
		return slot.apply(*slot.Game, game.Start{})
	})
	return g, first, raceDenial(err)
}

// raceDenial turns the refusals that mean that a race is over into [ErrRaceOver].
func raceDenial(err error) error {
	if errors.Is(err, ErrOldGame) || game.RefusedFor(err, game.Ended) || game.RefusedFor(err, game.TooLate) {
		return ErrRaceOver
	}
	return err
}

// racing reports whether g is a racer's board that is neither finished nor out of time.
func racing(g *game.Game, now time.Time) bool {
	return g.Key.InRace() && !g.Over() && !g.Late(now)
}

// RaceBoard returns the caller's own board in a race that has started, or [CountingDown].
func (s *Service) RaceBoard(ctx context.Context, caller Caller, lobby game.ID) (game.Game, error) {
	caller.Request = "" // One request may ask again after the countdown.
	key := game.RaceKey(caller.Channel, lobby, caller.User.ID)
	here, err := s.held(ctx, game.ChannelKey(caller.Channel))
	if err != nil {
		return here, err
	}
	g, err := s.update(ctx, caller, key, func(slot *slot) (game.Game, error) {
		switch err := mayRace(slot.Lobby, caller, key); {
		case err != nil:
			return game.Game{}, err
		case slot.Game != nil:
			return *slot.Game, nil
		case slot.Lobby.CountingDown(slot.now):
			return game.Game{}, CountingDown{slot.Lobby.Began}
		}
		slot.advance(slot.Lobby)
		board := slot.Lobby.RaceBoard(slot.Lobby.Seat(caller.User.ID))
		return slot.apply(caller.begins(key, board), game.Show{Style: here.Choices.Style})
	})
	return g, raceDenial(err)
}

// mayRace refuses the board under key unless the caller is racing on it in lobby, which may be nil.
func mayRace(lobby *game.Game, caller Caller, key game.Key) error {
	if lobby == nil || key != game.RaceKey(caller.Channel, lobby.ID, caller.User.ID) {
		return ErrOldGame
	}
	return lobby.MayRace(lobby.Seat(caller.User.ID))
}

// actInRace does a on a racer's board, and tells the lobby in the same transaction.
func (s *slot) actInRace(a game.Action) (game.Game, error) {
	if err := mayRace(s.Lobby, s.caller, s.Game.Key); err != nil {
		if racing(s.Game, s.now) {
			err = raceDenial(err)
		}
		return *s.Game, err
	}
	g, err := s.apply(*s.Game, a)
	if err == nil {
		_, err = s.apply(*s.Lobby, game.Report{Board: &g.State})
	}
	return g, err
}
