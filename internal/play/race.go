package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrRaceOver refuses whatever comes too late for a race.
const ErrRaceOver Denial = "race_over"

// raceStall is how long a race must stand still before it can be ended early.
const raceStall = 10 * time.Minute

// OtherRace refuses a race at one level where the channel has one at another.
type OtherRace struct{ Level logic.Level }

func (OtherRace) Error() string { return "denied: another race is on" }

// CountingDown refuses a racer their board until the countdown is over.
type CountingDown struct{ Until time.Time }

func (CountingDown) Error() string { return "denied: the countdown is not over" }

// OpenRace opens a lobby in who's channel, with who in it. Where a race is already on, it shows that one again,
// unless who may end it for having stalled. One who waits in a lobby alone may change its level.
func (s *Service) OpenRace(ctx context.Context, who Who, level logic.Level) (game.Game, error) {
	return s.openRace(ctx, who, level, func(on *game.Game, wanted game.Puzzle) (game.Action, error) {
		if level == 0 || level == on.Level {
			return game.Show{}, nil
		}
		if on.Started() || !slices.Equal(on.Racers(), []game.Seat{on.Seat(who.User.ID)}) {
			return nil, OtherRace{on.Level}
		}
		on.Puzzle = wanted
		return game.Show{}, nil
	})
}

// Rematch is [Service.OpenRace] for a racer who wants another: where someone has opened it already, they join that.
func (s *Service) Rematch(ctx context.Context, who Who, level logic.Level) (game.Game, error) {
	return s.openRace(ctx, who, level, func(on *game.Game, _ game.Puzzle) (game.Action, error) {
		if on.Started() || on.Player(on.Seat(who.User.ID)).Lane.Racing {
			return game.Show{}, nil
		}
		return game.Join{}, nil
	})
}

// openRace opens a lobby or, where a race is on, does the action that ifOn returns. ifOn may change that race.
func (s *Service) openRace(ctx context.Context, who Who, level logic.Level, ifOn func(on *game.Game, wanted game.Puzzle) (game.Action, error)) (g game.Game, err error) {
	stalled, err := s.stalledRace(ctx, who)
	if err != nil {
		return g, err
	}
	puzzle, err := s.stock.take(ctx, cmp.Or(level, who.Settings.Level, logic.Easy))
	if err != nil {
		return g, err
	}
	fresh := game.Game{ID: game.NewID(), Key: game.LobbyKey(who.Channel), Server: who.Server, Present: true}
	err = s.update(ctx, fresh.Key, who.Request, func(slot *slot) (err error) {
		if on := slot.Game; on != nil && !on.Over() {
			if !on.Late(s.now()) && (on.ID != stalled.ID || on.Revision != stalled.Revision) {
				g = *on
				a, err := ifOn(&g, puzzle)
				if err != nil {
					return err
				}
				g, err = s.apply(slot, g, who, a)
				slot.Show(who.Note)
				return err
			}
			closed := *on
			closed.State = on.Close()
			slot.Put(closed)
		}
		fresh.State = game.NewLobby(puzzle, s.now())
		fresh.Language = who.Locale
		g, err = s.apply(slot, fresh, who, game.Join{})
		slot.Show(who.Note)
		return err
	})
	return g, err
}

// stalledRace returns the channel's race if who may end it, or else the zero
// Game. Without this, a racer who walks away would hold the channel for an hour.
func (s *Service) stalledRace(ctx context.Context, who Who) (none game.Game, err error) {
	lobby, err := s.store.Present(ctx, game.LobbyKey(who.Channel))
	if errors.Is(err, store.ErrNotFound) {
		return none, nil
	}
	own := lobby.Player(lobby.Seat(who.User.ID)).Lane
	entitled := own.Finished || who.Moderator && !own.Racing
	if err != nil || !entitled || !lobby.Started() || lobby.Over() || s.now().Sub(lobby.Began) < raceStall {
		return none, err
	}
	for _, seat := range lobby.Racers() {
		board, err := s.store.Present(ctx, game.RaceKey(who.Channel, lobby.ID, lobby.User(seat).ID))
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil || !board.Over() && s.now().Sub(board.LastMove) < raceStall {
			return none, err
		}
	}
	return lobby, nil
}

// AdvanceRaces ends the countdowns and the races whose time is up, so that their lobbies say so.
func (s *Service) AdvanceRaces(ctx context.Context) error {
	lobbies, err := s.store.OpenRaces(ctx)
	for _, lobby := range lobbies {
		if lobby.Advance(s.now()).Revision != lobby.Revision {
			err = errors.Join(err, s.update(ctx, lobby.Key, "", func(slot *slot) error {
				s.advance(slot, slot.Game)
				return nil
			}))
		}
	}
	return err
}

// advance puts a lobby, which may be nil, in the slot if the clock has changed it.
func (s *Service) advance(slot *slot, lobby *game.Game) {
	if lobby == nil {
		return
	}
	later := *lobby
	later.State = lobby.Advance(s.now())
	if later.Revision != lobby.Revision {
		slot.Put(later)
	}
}

// ActInLobby joins, starts or leaves a race, and returns its lobby.
func (s *Service) ActInLobby(ctx context.Context, who Who, lobby game.ID, a game.Action) (game.Game, error) {
	g, err := s.Act(ctx, who, lobby, a)
	return g, raceDenial(err)
}

// StartRace begins a race's countdown, and returns its lobby. It reports whether who was the first to ask.
func (s *Service) StartRace(ctx context.Context, who Who, lobby game.ID) (g game.Game, first bool, err error) {
	err = s.update(ctx, game.LobbyKey(who.Channel), who.Request, func(slot *slot) (err error) {
		if slot.Game == nil || slot.Game.ID != lobby {
			return ErrOldGame
		}
		first = !slot.Game.Started()
		g, err = s.apply(slot, *slot.Game, who, game.Start{})
		return err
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
func (s *Service) racing(g *game.Game) bool {
	return g.Mode == game.Race && !g.Over() && !g.Late(s.now())
}

// RaceBoard returns who's own board in a race that has started, or [CountingDown].
func (s *Service) RaceBoard(ctx context.Context, who Who, lobby game.ID) (g game.Game, err error) {
	style, err := s.channelStyle(ctx, who)
	if err != nil {
		return g, err
	}
	fresh := game.Game{ID: game.NewID(), Key: game.RaceKey(who.Channel, lobby, who.User.ID), Server: who.Server, Present: true}
	err = s.update(ctx, fresh.Key, "", func(slot *slot) (err error) {
		if err := mayRace(slot.Lobby, who, fresh.Key); err != nil {
			return err
		}
		if slot.Game != nil {
			g = *slot.Game
			return nil
		}
		if slot.Lobby.CountingDown(s.now()) {
			return CountingDown{slot.Lobby.Began}
		}
		s.advance(slot, slot.Lobby)
		fresh.State = slot.Lobby.RaceBoard(slot.Lobby.Seat(who.User.ID))
		g, err = s.apply(slot, fresh, who, game.Show{Style: style})
		return err
	})
	return g, raceDenial(err)
}

// stillRacing refuses a racer's board whose race is over, or that who has left.
func (s *Service) stillRacing(ctx context.Context, who Who, board *game.Game) error {
	lobby, err := s.store.Present(ctx, board.Key.Public())
	if errors.Is(err, store.ErrNotFound) {
		return ErrOldGame
	} else if err != nil {
		return err
	}
	return mayRace(&lobby, who, board.Key)
}

// mayRace refuses the board under key unless who is racing on it in lobby, which may be nil.
func mayRace(lobby *game.Game, who Who, key game.Key) error {
	if lobby == nil || key != game.RaceKey(who.Channel, lobby.ID, who.User.ID) {
		return ErrOldGame
	}
	return lobby.MayRace(lobby.Seat(who.User.ID))
}

// actInRace does a on a racer's board, and tells the lobby in the same transaction.
func (s *Service) actInRace(slot *slot, who Who, a game.Action) (game.Game, error) {
	if err := mayRace(slot.Lobby, who, slot.Game.Key); err != nil {
		if s.racing(slot.Game) {
			err = raceDenial(err)
		}
		return *slot.Game, err
	}
	g, err := s.apply(slot, *slot.Game, who, a)
	if err == nil {
		_, err = s.apply(slot, *slot.Lobby, who, game.Report{Board: &g.State})
	}
	return g, err
}
