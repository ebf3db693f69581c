package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrRaceOver refuses whatever comes too late for a race.
const ErrRaceOver Denial = "race_over"

// raceStall is how long a race must stand still before it can be ended early.
const raceStall = 10 * time.Minute

// OpenRace opens a lobby in who's channel, with who in it. Where a race is
// already on, it shows that one again, unless who may end it for having stalled.
func (s *Service) OpenRace(ctx context.Context, who Who, level logic.Level) (g game.Game, err error) {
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
				g, err = s.apply(slot, *on, who, game.Show{})
				slot.Show(who.Note)
				return err
			}
			closeRace(slot)
		}
		fresh.State = game.NewLobby(puzzle, s.now())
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

func closeRace(slot *slot) {
	lobby := *slot.Game
	lobby.State = lobby.Close()
	slot.Put(lobby)
}

// CloseLateRaces ends the races whose time is up.
func (s *Service) CloseLateRaces(ctx context.Context) error {
	lobbies, err := s.store.OpenRaces(ctx)
	for _, lobby := range lobbies {
		if lobby.Late(s.now()) {
			err = errors.Join(err, s.update(ctx, lobby.Key, "", func(slot *slot) error {
				if on := slot.Game; on != nil && !on.Over() && on.Late(s.now()) {
					closeRace(slot)
				}
				return nil
			}))
		}
	}
	return err
}

// ActInLobby joins, starts or leaves a race, and returns its lobby.
func (s *Service) ActInLobby(ctx context.Context, who Who, lobby game.ID, a game.Action) (game.Game, error) {
	g, err := s.Act(ctx, who, lobby, a)
	return g, raceDenial(err)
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

// RaceBoard returns who's own board in a race that has started.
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
		fresh.State = slot.Lobby.RaceBoard()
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
