package play

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
)

// chargeHelp records help with a pasted puzzle in the games that it copies, so that pasting a
// game's own puzzle is no way round the rules on help. It reports whether any of them has a board.
func (s *Service) chargeHelp(ctx context.Context, caller Caller, pasted *game.Puzzle, a game.Action) (bool, error) {
	games, err := s.originals(ctx, caller, pasted)
	if err != nil || len(games) == 0 {
		return false, err
	}
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return false, err
	}
	return slices.ContainsFunc(games, func(g game.Game) bool { return g.Mode.HasBoard() }), s.applyToAll(ctx, caller, games, a)
}

// chargeOriginals carries help taken in a pasted game over to the games that it copies.
func (s *Service) chargeOriginals(ctx context.Context, caller Caller, pasted *game.Game, a game.Action) error {
	switch a.(type) {
	case game.TakeHint, game.GiveAway, game.Check, game.SeeSolution:
	default:
		if pasted.Status != game.Revealed {
			return nil
		}
		a = game.SeeSolution{}
	}
	games, err := s.originals(ctx, caller, &pasted.Puzzle)
	if err != nil {
		return err
	}
	return s.applyToAll(ctx, caller, slices.DeleteFunc(games, func(g game.Game) bool {
		return g.ID == pasted.ID || g.Pasted && g.Mode.Together()
	}), a)
}

// originals returns the games in the caller's sight that a pasted puzzle copies.
func (s *Service) originals(ctx context.Context, caller Caller, pasted *game.Puzzle) ([]game.Game, error) {
	games, err := s.store.InSight(ctx, caller.User.ID, caller.Server, caller.Channel)
	return slices.DeleteFunc(games, func(g game.Game) bool { return !copies(pasted, &g.Puzzle) }), err
}

// copies reports whether a pasted puzzle is the original. At 9 by 9 the solution tells. Smaller
// boards have so few that unrelated puzzles share them, so a copy must also have each given and clue.
func copies(pasted, original *game.Puzzle) bool {
	lacks := func(clue sudoku.Clue) bool {
		return !slices.ContainsFunc(pasted.Rules.Clues(), func(c sudoku.Clue) bool { return reflect.DeepEqual(c, clue) })
	}
	return pasted.Solution == original.Solution && (original.Rules.Size() == 9 ||
		game.Without(original.Givens, pasted.Givens) == sudoku.Grid{} && !slices.ContainsFunc(original.Rules.Clues(), lacks))
}

// applyToAll counts help in each game. On a contest's card it counts as an attempt, so that a board opened later is not ranked.
func (s *Service) applyToAll(ctx context.Context, caller Caller, games []game.Game, a game.Action) (err error) {
	for i := range games {
		if g := &games[i]; g.Mode.IsCard() {
			err = errors.Join(err, s.store.KeepAttempts(ctx, []store.Attempt{roundAttempt(caller, g.Round(), g.Deadline)}))
		} else {
			err = errors.Join(err, s.applyIfPresent(ctx, caller, g, a))
		}
	}
	return err
}

// Check counts a check of a game's entries and claims, and returns the game, which knows the wrong ones.
func (s *Service) Check(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	return s.Act(ctx, caller, id, game.Check{})
}

// CheckCell is [Service.Check] for one cell. Only a verdict on an entry, or on digits ruled out, counts as help.
func (s *Service) CheckCell(ctx context.Context, caller Caller, id game.ID, c sudoku.Cell) (game.Game, error) {
	g, err := s.InPlay(ctx, caller, id)
	if err == nil {
		err = g.Admits(c, 0)
	}
	if q := g.Squares[c]; err != nil || q.Digit == 0 && q.RuledOut == 0 {
		return g, err
	}
	return s.Act(ctx, caller, g.ID, game.Check{Cells: []sudoku.Cell{c}})
}

// CheckPasted checks the entries and claims of a puzzle that a player has brought.
// Doubtful cells may be misread, so it leaves them out, and fails with a [*Flaw] if the solution rests on them.
// It counts as a check in those of the caller's games that it copies.
func (s *Service) CheckPasted(ctx context.Context, caller Caller, saved sudoku.SavedGame, doubtful []sudoku.Cell) (game.Mistakes, error) {
	for _, c := range doubtful {
		saved.Givens[c], saved.Entries[c] = 0, 0
	}
	p, err := s.Puzzle(ctx, saved)
	if err != nil {
		return game.Mistakes{}, err
	}
	_, err = s.chargeHelp(ctx, caller, &p, game.Check{})
	return game.MistakesIn(saved, p.Solution), err
}

// Mistaken reports whether help with a pasted puzzle would name a mistake in it. It counts nothing, so tell the player only as part of that help.
func (s *Service) Mistaken(ctx context.Context, saved sudoku.SavedGame) bool {
	p, err := s.Puzzle(ctx, saved)
	return err == nil && game.MistakesIn(saved, p.Solution).Mistaken()
}
