package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// OpenRound returns the caller's board of a daily or a contest, and starts its clock if it is new.
func (s *Service) OpenRound(ctx context.Context, caller Caller, round game.Round) (g game.Game, err error) {
	t, err := s.termsOf(ctx, caller, round)
	if err != nil {
		return g, err
	}
	here, err := s.held(ctx, game.ChannelKey(caller.Channel)) // A private board takes the style of the channel where it begins.
	if err != nil {
		return g, err
	}
	key := round.Key(caller.User.ID)
	g, err = s.update(ctx, caller, key, func(slot *slot) (game.Game, error) {
		if slot.Game != nil {
			slot.Put(*slot.Game) // So that it is the one that they opened last.
			return *slot.Game, nil
		}
		if !slot.now.Before(t.closes) {
			return game.Game{}, game.Refusal{Reason: game.TooLate}
		}
		board := caller.begins(key, round.Board(t.puzzle, t.closes, slot.now))
		board.Unranked = t.bringer == caller.User.ID || slot.Attempted(roundAttempt(caller, round, t.closes))
		return slot.apply(board, game.Show{Style: here.Choices.Style})
	})
	if err != nil {
		return g, err
	}
	return g, s.enter(ctx, caller, &g)
}

// The terms of a round are all that sets a contest apart from a daily.
type terms struct {
	puzzle  game.Puzzle
	closes  time.Time
	bringer string // The ID of the player who brought the puzzle, if one did.
}

func (s *Service) termsOf(ctx context.Context, caller Caller, round game.Round) (terms, error) {
	if id := round.Contest(); id != 0 {
		card, err := s.held(ctx, game.ContestKey(caller.Server, id))
		if err == nil && card.Round() != round {
			err = game.Refusal{Reason: game.TooLate}
		}
		return terms{card.Puzzle, card.Deadline, card.User(1).ID}, err
	}
	if today := s.Today(caller.Settings); !round.DailyOf(today) && !round.DailyOf(today-1) {
		return terms{}, game.Refusal{Reason: game.TooLate}
	}
	puzzle, err := s.dailyPuzzle(ctx, round)
	return terms{puzzle: puzzle, closes: caller.Settings.Zone.Closes(round.Day)}, err
}

// Awaits reports whether a round is open, and the caller has yet to finish it. It starts no clock.
func (s *Service) Awaits(ctx context.Context, caller Caller, round game.Round) (bool, error) {
	t, err := s.termsOf(ctx, caller, round)
	if err != nil {
		return false, err
	}
	board, err := s.held(ctx, round.Key(caller.User.ID))
	return !board.Over() && s.now().Before(t.closes), err
}

// enter makes a round's board that the caller is showing count in their server, if it can, and puts them on its card.
// A board counts where it was opened or, if that was a direct message, wherever it is shown.
func (s *Service) enter(ctx context.Context, caller Caller, board *game.Game) error {
	server := caller.Server
	if server == "" || server != cmp.Or(board.Server, server) {
		return nil
	}
	entered, err := s.store.Enter(ctx, board.Key, server, caller.User)
	if !entered {
		return err
	}
	return s.refreshCards(ctx, server, board.Round())
}

// Counting says where the result of a round counts, as seen from where its player is now.
type Counting uint8

// The ways in which a result can count.
const (
	CountsNowhere    Counting = iota // It was struck, or finished while its player was blocked.
	CountsHere                       // In this server.
	CountsElsewhere                  // In the other server where it was first opened.
	CountsWhereShown                 // It is a daily from a direct message, and this is one too.
)

// A Finish is how a player's solved board of a round stands.
type Finish struct {
	Counts           Counting
	Place, Finishers int // If it counts here. A time that is not ranked has the Place 0.
	// The rest is for a daily.
	Shareable bool
	Streak    Streak
	Others    []game.Round // The other kinds of that day's daily that the player has yet to finish.
}

// Finish returns how the caller's solved board of a daily or a contest stands.
func (s *Service) Finish(ctx context.Context, caller Caller, board *game.Game) (f Finish, err error) {
	round, server := board.Round(), cmp.Or(board.Server, caller.Server)
	results, err := s.store.ResultsOn(ctx, caller.User.ID, server, round.Day)
	switch i := slices.IndexFunc(results, func(r game.Record) bool { return r.Game == board.ID }); {
	case i < 0:
	case server == "":
		f.Counts = CountsWhereShown
	case server != caller.Server:
		f.Counts = CountsElsewhere
	default:
		f.Counts, f.Place = CountsHere, results[i].Place
		f.Finishers, err = s.store.RoundFinishers(ctx, server, round)
	}
	if err != nil || !board.Mode.Dated() {
		return f, err
	}
	if results, err = s.store.Results(ctx, caller.User.ID); err != nil {
		return f, err
	}
	f.Shareable, f.Streak = f.Counts != CountsNowhere, streakOf(results, s.Today(caller.Settings))
	f.Others, err = s.otherDailies(ctx, caller, round)
	return f, err
}
