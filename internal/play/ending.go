package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrPasteGone is returned for a [game.Paste] whose stored position has expired.
const ErrPasteGone Denial = "paste_gone"

// start gives the caller's channel the game that starter has ordered. It takes the place of the game with the ID replacing
// or, for zero, of whichever is there, once setAside has been done in that. With a refusal of consent it returns the game in the way.
func (s *Service) start(ctx context.Context, caller Caller, starter game.User, replacing game.ID, o game.Order, setAside game.Action) (g game.Game, err error) {
	if o.Former != 0 {
		g, err = s.restorable(ctx, caller, o.Former)
	} else {
		g, err = s.newGame(ctx, caller, starter, o)
	}
	if next := g; err == nil {
		g, err = s.update(ctx, caller, next.Key, func(slot *slot) (game.Game, error) { return slot.replace(replacing, next, o.Level, setAside) })
	}
	// Under instant checking a paste is a check, as is each move in the game.
	if o.Pasted && (err == nil && g.Checking == game.Instant || game.RefusedFor(err, game.WrongImport)) {
		caller.User = starter
		err = cmp.Or(s.chargeOriginals(ctx, caller, &g, game.Check{}), err)
	}
	return g, err
}

// replace makes next the channel's game, if the present one is over or allows setAside. A level that is not zero becomes the channel's.
func (s *slot) replace(replacing game.ID, next game.Game, level logic.Level, setAside game.Action) (game.Game, error) {
	var choices game.Choices
	if former := s.Game; former != nil {
		if replacing != 0 && former.ID != replacing || former.ID == next.ID {
			return game.Game{}, ErrOldGame
		}
		if !former.Over() {
			if g, err := s.apply(*former, setAside); err != nil {
				return g, err
			}
		}
		choices = former.Choices
	}
	set := s.caller.Settings
	next.Choices = game.Choices{Level: cmp.Or(level, choices.LevelUnder(set)), Overrode: set.LevelChanges, Style: choices.Style}
	return s.succeed(next), nil
}

// newGame returns the game that starter has ordered for the caller's channel. Without a kind it has that of the last, unless that was pasted.
func (s *Service) newGame(ctx context.Context, caller Caller, starter game.User, o game.Order) (game.Game, error) {
	key := game.ChannelKey(caller.Channel)
	former, err := s.held(ctx, key)
	if err != nil {
		return game.Game{}, err
	}
	o.Kind = cmp.Or(o.Kind, former.Kind)
	saved, puzzle, err := s.puzzleFor(ctx, caller, o, former.Choices.LevelUnder(caller.Settings))
	if err != nil {
		return game.Game{}, err
	}
	g := caller.begins(key, game.New(game.Shared, puzzle, s.now()))
	g.Checking, g.CheckingChosen = cmp.Or(o.Checking, caller.Settings.Checking, game.Clashes), o.Checking != ""
	return g.Apply(starter, s.now(), game.Import{Progress: saved})
}

// puzzleFor returns the puzzle that an order asks for, and any progress that was pasted with it. A pasted one has no level if it is played
// by its setter's solution, or cannot be rated in time. For usual, see [Service.ordered].
func (s *Service) puzzleFor(ctx context.Context, caller Caller, o game.Order, usual logic.Level) (saved sudoku.SavedGame, p game.Puzzle, err error) {
	if !o.Pasted {
		p, err = s.ordered(ctx, caller, o.Kind, o.Level, usual)
		return saved, p, err
	}
	switch saved, p, err = s.unpack(ctx, o.Paste); {
	case err == nil && p.Solution == p.Givens:
		return saved, p, ErrComplete
	case err != nil, p.BySetter:
		return saved, p, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second) // The game must still be saved and answered in time.
	defer cancel()
	if rating, _, err := s.rate(ctx, &p); err == nil {
		p.Level = rating.Level()
	}
	return saved, p, nil
}

// Restorable returns the channel's unfinished games that can be brought back, those most worth it first.
func (s *Service) Restorable(ctx context.Context, caller Caller) ([]game.Game, error) {
	games, err := s.store.Earlier(ctx, game.ChannelKey(caller.Channel), "", s.now().Add(-game.RestoreFor))
	games = slices.DeleteFunc(games, func(g game.Game) bool { return g.Over() })
	slices.SortStableFunc(games, byWorth)
	return games, err
}

// byWorth puts the games that were played in first, then the pasted ones, and last those that were only generated.
func byWorth(a, b game.Game) int {
	rank := func(g *game.Game) int {
		switch {
		case g.HasProgress() || g.Over():
			return 0
		case g.Pasted || g.Latest > 0:
			return 1
		}
		return 2
	}
	return rank(&a) - rank(&b)
}

// restorable returns a replaced game of the caller's channel, ready to be played again.
func (s *Service) restorable(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	games, err := s.Restorable(ctx, caller)
	i := slices.IndexFunc(games, func(g game.Game) bool { return g.ID == id })
	if i < 0 {
		return game.Game{}, cmp.Or[error](err, game.Refusal{Reason: game.CannotRestore})
	}
	games[i].EndedBy, games[i].EndedAt = 0, time.Time{}
	return games[i], nil
}
