package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrPasteGone is returned for a [Paste] whose stored position has expired.
const ErrPasteGone Denial = "paste_gone"

// An Order says what a new game should be. It is small enough to wait in a button
// for consent. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Kind     generate.Kind // If zero, that of the channel's last game, unless that was pasted.
	Checking game.Checking
	// Pasted says that the player has brought the puzzle, which Paste names.
	Pasted bool
	Paste
}

// An Ending is one of the ways to end the channel's game, as far as the player has confirmed it.
type Ending struct {
	Kind      EndingKind
	Confirmed bool    // The player has confirmed it in private.
	Order     Order   // For StartNew.
	Former    game.ID // For Restore.
}

// An EndingKind is a way to end a game.
type EndingKind uint8

// The ways to end a game.
const (
	StartNew EndingKind = iota
	Restart
	Reveal
	Restore // Bring back a replaced game.
)

// End ends the game with an ID or, for zero, the channel's. It returns the game that the channel then has.
// Where more consent is needed it returns a [game.Refusal] too, and a request is then accepted like any other.
func (s *Service) End(ctx context.Context, caller Caller, id game.ID, e Ending) (game.Game, error) {
	switch e.Kind {
	case Restart:
		return s.Act(ctx, caller, id, game.Restart{Confirmed: e.Confirmed})
	case Reveal:
		return s.Act(ctx, caller, id, game.Reveal{Confirmed: e.Confirmed})
	}
	o := e.Order
	if o.Pasted && o.Position == 0 && e.Confirmed { // It may have to wait in a request.
		var err error
		if o.Position, err = s.store.SavePosition(ctx, &sudoku.SavedGame{Givens: o.Givens, Entries: o.Entries}); err != nil {
			return game.Game{}, err
		}
	}
	next := game.Successor{Level: o.Level, Kind: o.Kind, Checking: o.Checking, Position: o.Position, Former: e.Former}
	return s.start(ctx, caller, caller.User, id, o, e.Former, game.SetAside{For: next, Confirmed: e.Confirmed})
}

// startAsked accepts a request for another game in place of g.
func (s *Service) startAsked(ctx context.Context, caller Caller, g *game.Game, accept game.Accept) (game.Game, error) {
	next := g.Player(accept.Seat).Proposal.Next
	o := Order{Level: next.Level, Kind: next.Kind, Checking: next.Checking, Pasted: next.Position != 0, Paste: Paste{Position: next.Position}}
	return s.start(ctx, caller, g.User(accept.Seat), g.ID, o, next.Former, accept)
}

// start gives the caller's channel the game that starter has ordered or, unless that is zero, the replaced game restored.
// It takes the place of the game with the ID replacing or, for zero, of whichever is there, once setAside has
// been done in that. With a refusal of consent it returns the game in the way.
func (s *Service) start(ctx context.Context, caller Caller, starter game.User, replacing game.ID, o Order, restored game.ID, setAside game.Action) (g game.Game, err error) {
	if restored != 0 {
		g, err = s.restorable(ctx, caller, restored)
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

// newGame returns the game that starter has ordered for the caller's channel.
func (s *Service) newGame(ctx context.Context, caller Caller, starter game.User, o Order) (game.Game, error) {
	key := game.ChannelKey(caller.Channel)
	former, err := s.held(ctx, key)
	if err != nil {
		return game.Game{}, err
	}
	var (
		saved  sudoku.SavedGame
		puzzle game.Puzzle
	)
	if !o.Pasted {
		puzzle, err = s.ordered(ctx, caller, cmp.Or(o.Kind, former.Kind), o.Level, former.Choices.LevelUnder(caller.Settings))
	} else if saved, err = s.Kept(ctx, o.Paste); err == nil {
		puzzle, err = s.pasted(ctx, saved)
	}
	if err != nil {
		return game.Game{}, err
	}
	g := caller.begins(key, game.New(game.Shared, puzzle, s.now()))
	g.Checking, g.CheckingChosen = cmp.Or(o.Checking, caller.Settings.Checking, game.Clashes), o.Checking != ""
	return g.Apply(starter, s.now(), game.Import{Progress: saved})
}

// pasted checks and rates a player's own puzzle. It has no level if it is played by its setter's solution, or cannot be rated in time.
func (s *Service) pasted(ctx context.Context, saved sudoku.SavedGame) (game.Puzzle, error) {
	p, err := s.Puzzle(ctx, saved)
	switch {
	case err == nil && p.Solution == p.Givens:
		return p, ErrComplete
	case err != nil, p.BySetter:
		return p, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second) // The game must still be saved and answered in time.
	defer cancel()
	if rating, _, err := s.rate(ctx, &p); err == nil {
		p.Level = rating.Level()
	}
	return p, nil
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
