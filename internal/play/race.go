package play

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// OpenRace opens a lobby in who's channel, with who in it. Where a race is
// already on, it shows that one again.
func (s *Service) OpenRace(ctx context.Context, who Who, level logic.Level) (g store.Game, err error) {
	puzzle, err := s.stock.take(ctx, cmp.Or(level, who.Settings.Level, logic.Easy))
	if err != nil {
		return g, err
	}
	fresh := store.Game{ID: store.NewID(), Key: store.LobbyKey(who.Channel), Server: who.Server, Present: true}
	err = s.store.Update(ctx, fresh.Key, who.Interaction, func(slot *store.Slot) (err error) {
		slot.Show(who.Board)
		if slot.Game != nil && !s.closeIfLate(slot) {
			g, err = s.apply(slot, *slot.Game, who, game.Show{})
			return err
		}
		fresh.State = game.NewLobby(puzzle, s.now())
		g, err = s.apply(slot, fresh, who, game.Join{})
		return err
	})
	return g, err
}

// closeIfLate closes the slot's race if its time is up, and reports whether the race is over.
func (s *Service) closeIfLate(slot *store.Slot) bool {
	lobby := *slot.Game
	if !lobby.Over() && lobby.Late(s.now()) {
		lobby.State = lobby.Close()
		slot.Put(lobby)
	}
	return lobby.Over()
}

// CloseLateRaces ends the races whose time is up.
func (s *Service) CloseLateRaces(ctx context.Context) error {
	lobbies, err := s.store.OpenRaces(ctx)
	for _, lobby := range lobbies {
		if lobby.Late(s.now()) {
			err = errors.Join(err, s.store.Update(ctx, lobby.Key, "", func(slot *store.Slot) error {
				if slot.Game != nil {
					s.closeIfLate(slot)
				}
				return nil
			}))
		}
	}
	return err
}

// RaceBoard returns who's own board in a race that has started.
func (s *Service) RaceBoard(ctx context.Context, who Who, lobby store.ID) (g store.Game, err error) {
	style, err := s.channelStyle(ctx, who)
	if err != nil {
		return g, err
	}
	fresh := store.Game{ID: store.NewID(), Key: store.RaceKey(who.Channel, lobby, who.User), Server: who.Server, Present: true}
	err = s.store.Update(ctx, fresh.Key, "", func(slot *store.Slot) (err error) {
		if err := mayRace(slot, who, fresh.Key); err != nil {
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
	return g, err
}

func mayRace(slot *store.Slot, who Who, key store.Key) error {
	if slot.Lobby == nil || key != store.RaceKey(who.Channel, slot.Lobby.ID, who.User) {
		return ErrOldGame
	}
	return slot.Lobby.MayRace(slot.Lobby.Seat(who.User))
}

// race does a on a racer's board, and tells the lobby in the same transaction.
func (s *Service) race(slot *store.Slot, who Who, a game.Action) (store.Game, error) {
	if err := mayRace(slot, who, slot.Game.Key); err != nil {
		return *slot.Game, err
	}
	g, err := s.apply(slot, *slot.Game, who, a)
	if err == nil {
		_, err = s.apply(slot, *slot.Lobby, who, game.Report{Board: &g.State})
	}
	return g, err
}
