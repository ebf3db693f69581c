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

// start begins a game in who's channel, in place of the game with the given ID
// or, for zero, of whichever is there. With a refusal of consent it returns the game in the way.
func (s *Service) start(ctx context.Context, who Who, replacing game.ID, o Order, consent game.Consent) (game.Game, error) {
	former, err := s.Game(ctx, who, 0)
	if err != nil && !errors.Is(err, ErrNoGame) {
		return game.Game{}, err
	}
	if o.Pasted {
		return s.startPasted(ctx, who, cmp.Or(former.User(consent.Answers.Seat), who.User), replacing, o, consent)
	}
	puzzle, err := s.stock.take(ctx, cmp.Or(o.Level, former.Choices.LevelUnder(who.Settings), who.Settings.Level, logic.Easy))
	if err != nil {
		return game.Game{}, err
	}
	return s.replace(ctx, who, replacing, s.newShared(who, puzzle, o), o.Level, consent)
}

// startPasted is start for a puzzle that starter has brought. Who is another player if they are accepting starter's request.
func (s *Service) startPasted(ctx context.Context, who Who, starter game.User, replacing game.ID, o Order, consent game.Consent) (game.Game, error) {
	saved, err := s.Kept(ctx, o.Paste)
	if err != nil {
		return game.Game{}, err
	}
	puzzle, err := s.pasted(ctx, saved.Givens)
	if err != nil {
		return game.Game{}, err
	}
	g, err := s.newShared(who, puzzle, o).Apply(starter, s.now(), game.Import{Progress: saved})
	if err == nil {
		g, err = s.replace(ctx, who, replacing, g, 0, consent)
	}
	// Under instant checking the paste is a check, as is each move in the game.
	if err == nil && g.Checking == game.Instant || game.RefusedFor(err, game.WrongImport) {
		who.User = starter
		err = cmp.Or(s.chargeOriginals(ctx, who, &g, game.Check{}), err)
	}
	return g, err
}

// newShared returns a game of a puzzle for who's channel.
func (s *Service) newShared(who Who, puzzle game.Puzzle, o Order) game.Game {
	g := game.Game{ID: game.NewID(), Key: game.ChannelKey(who.Channel), Server: who.Server, Present: true}
	g.State = game.New(game.Shared, puzzle, s.now())
	g.Language = who.Locale
	g.Checking, g.CheckingChosen = cmp.Or(o.Checking, who.Settings.Checking, game.Clashes), o.Checking != ""
	return g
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
		level := cmp.Or(chosen, former.Choices.LevelUnder(who.Settings))
		g.Choices = game.Choices{Level: level, Overrode: who.Settings.LevelChanges, Style: former.Choices.Style}
		slot.Put(g)
		slot.Show(who.Note)
		return nil
	})
	return g, err
}
