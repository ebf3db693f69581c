package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// An Order says what a new game should be. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Checking game.Checking
	// Pasted says that Givens is the puzzle, with Entries already filled in.
	Pasted          bool
	Givens, Entries sudoku.Grid
}

// start begins a game in who's channel, in place of the game with the given ID
// or, for zero, of whichever is there. With a [game.Refusal] it returns the game in the way.
func (s *Service) start(ctx context.Context, who Who, replacing game.ID, o Order, consent game.Consent) (game.Game, error) {
	if o.Pasted {
		o.Level = 0
	}
	puzzle, err := s.puzzleFor(ctx, who, o)
	if err != nil {
		return game.Game{}, err
	}
	next := game.Game{ID: game.NewID(), Key: game.ChannelKey(who.Channel), Server: who.Server, Present: true}
	next.State = game.New(game.Shared, puzzle, s.now())
	next.Language = who.Locale
	next.Checking, next.CheckingChosen = cmp.Or(o.Checking, who.Settings.Checking, game.Clashes), o.Checking != ""
	if o.Pasted {
		next, err = next.Apply(who.User, s.now(), game.Import{Progress: sudoku.SavedGame{Entries: o.Entries}})
		if err != nil {
			return game.Game{}, err
		}
	}
	g, err := s.replace(ctx, who, replacing, next, o.Level, consent)
	if err == nil && g.Pasted && g.Checking == game.Instant { // Each move in it is a check.
		err = s.chargeOriginals(ctx, who, &g, game.Check{})
	}
	return g, err
}

// puzzleFor fills an order. One that names no level gets the channel's last, or else the server's.
func (s *Service) puzzleFor(ctx context.Context, who Who, o Order) (game.Puzzle, error) {
	if o.Pasted {
		return s.pasted(ctx, o.Givens)
	}
	if o.Level == 0 {
		former, err := s.Game(ctx, who, 0)
		if err != nil && !errors.Is(err, ErrNoGame) {
			return game.Puzzle{}, err
		}
		o.Level = cmp.Or(former.Choices.LevelUnder(who.Settings.Level), who.Settings.Level, logic.Easy)
	}
	return s.stock.take(ctx, o.Level)
}

// pasted checks and rates a player's own puzzle. One that cannot be rated in time has no level.
func (s *Service) pasted(ctx context.Context, givens sudoku.Grid) (p game.Puzzle, err error) {
	p = game.Puzzle{Givens: givens, Pasted: true}
	p.Solution, err = s.Solution(ctx, givens)
	if err != nil {
		return p, err
	}
	if p.Solution == givens {
		return p, ErrComplete
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second) // The game must still be saved and answered in time.
	defer cancel()
	_ = s.searches.do(ctx, func(ctx context.Context) error {
		rating, _, err := logic.Rate(ctx, givens)
		if err == nil {
			p.Level = rating.Level()
		}
		return err
	})
	return p, nil
}

// Restorable returns the channel's unfinished games that can be brought back:
// those with progress first, then the latest.
func (s *Service) Restorable(ctx context.Context, who Who) ([]game.Game, error) {
	games, err := s.store.Replaced(ctx, game.ChannelKey(who.Channel), s.now().Add(-game.RestoreFor))
	begun := slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return !g.HasProgress() })
	return append(begun, slices.DeleteFunc(games, func(g game.Game) bool { return g.HasProgress() })...), err
}

// restore brings back a replaced game, as start begins one.
func (s *Service) restore(ctx context.Context, who Who, replacing, id game.ID, consent game.Consent) (game.Game, error) {
	games, err := s.Restorable(ctx, who)
	if err != nil {
		return game.Game{}, err
	}
	i := slices.IndexFunc(games, func(g game.Game) bool { return g.ID == id })
	if i < 0 {
		return game.Game{}, game.Refusal{Reason: game.CannotRestore}
	}
	return s.replace(ctx, who, replacing, games[i], 0, consent)
}

// replace makes next the channel's game, given the consent that the present one needs.
func (s *Service) replace(ctx context.Context, who Who, replacing game.ID, next game.Game, chosen logic.Level, consent game.Consent) (g game.Game, err error) {
	err = s.update(ctx, next.Key, who.Request, func(slot *slot) (err error) {
		var former game.Game
		if slot.Game != nil {
			former = *slot.Game
			if replacing != 0 && former.ID != replacing || former.ID == next.ID {
				return ErrOldGame
			}
			if !former.Over() {
				g, err = s.apply(slot, former, who, game.SetAside(consent))
				if err != nil {
					return err
				}
			}
		}
		g = next
		g.Revision = max(g.Revision, former.Revision) + 1 // The live board carries over, and compares revisions.
		level := cmp.Or(chosen, former.Choices.LevelUnder(who.Settings.Level))
		g.Choices = game.Choices{Level: level, Overrode: who.Settings.Level, Style: former.Choices.Style}
		slot.Put(g)
		slot.Show(who.Note)
		return nil
	})
	return g, err
}
