package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// PracticeBoard returns a private game that starts from a drill's position, with every mark filled in.
// It takes the place of who's last board for that technique, unless that has the same position and is still in play.
func (s *Service) PracticeBoard(ctx context.Context, who Who, d Drill) (game.Game, error) {
	e, err := s.Exercise(ctx, d)
	if err != nil {
		return game.Game{}, err
	}
	p := e.Position
	puzzle := game.Puzzle{Givens: p.Givens, Level: e.Step.Rating.Level()}
	puzzle.Solution, err = s.Solution(ctx, p.Givens)
	if err != nil {
		return game.Game{}, err
	}
	saved := sudoku.SavedGame{Givens: p.Givens, Entries: game.Without(p.Grid, p.Givens), RuledOut: p.RuledOut}
	for c := range sudoku.NumCells {
		saved.Marks[c], saved.Complete[c] = p.Candidates(c), p.Grid[c] == 0
	}
	g := game.Game{ID: game.NewID(), Key: game.PracticeKey(d.Technique, who.User.ID), Server: who.Server, Present: true}
	g.State = game.New(game.Practice, puzzle, s.now())
	g.Checking = game.Clashes
	var result game.Game
	err = s.update(ctx, g.Key, who.Request, func(slot *slot) (err error) {
		if last := slot.Game; last != nil && last.Givens == p.Givens && !last.Over() {
			result = *last
			return nil
		}
		fresh := g
		if slot.Game != nil {
			fresh.Revision = slot.Game.Revision + 1 // An open page follows, and compares revisions.
		}
		result, err = s.apply(slot, fresh, who, game.Import{Progress: saved})
		return err
	})
	return result, err
}

// JudgeAction judges what a player does on a practice board that stands as before.
// The answer is one digit placed or ruled out, as the technique asks, while the board's digits
// are those that it began with. For any other action, and any other game, the Verdict is zero.
func (s *Service) JudgeAction(ctx context.Context, before game.Game, a game.Action) (Judgement, error) {
	t := before.Key.Technique()
	answer, ok := answerIn(a, t.Places())
	if t == "" || !ok {
		return Judgement{}, nil
	}
	imported, err := s.preview(ctx, before, 1)
	if err != nil || imported.Then.Board() != before.Board() {
		return Judgement{}, err
	}
	return s.Judge(ctx, positionOf(imported.Then.Saved()), t, answer)
}

// answerIn returns the one digit that a places or, if not placing, takes from a cell's candidates.
func answerIn(a game.Action, placing bool) (logic.Candidate, bool) {
	if enter, ok := a.(game.Enter); ok && placing && len(enter.Moves) == 1 {
		return logic.Candidate(enter.Moves[0]), enter.Moves[0].Digit != 0
	}
	if note, ok := a.(game.Note); ok && !placing && len(note) == 1 && note[0].Place != game.Corner {
		d, single := (note[0].RuleOut | note[0].Remove).Single()
		return logic.Candidate{Cell: note[0].Cell, Digit: d}, single
	}
	return logic.Candidate{}, false
}
