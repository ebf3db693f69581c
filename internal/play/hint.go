package play

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// AnyCell asks for a hint about whichever cell is easiest.
const AnyCell = logic.AnyCell

// The denials of [Service.ShareHint].
const (
	ErrStaleHint Denial = "stale_hint" // It rests on something since taken off the board.
	ErrSpoiler   Denial = "spoiler"    // It is on a copy of a daily, a race or a contest.
)

// A Stage is how much of a hint is shown. Buttons hold these numbers, so they never change.
type Stage uint8

// The stages of a hint.
const (
	Where Stage = iota
	Why
	Result
)

// A Question names a stage of a hint, and the position that it is asked on. Each
// stage is worked out afresh from it, so that a hint stays the same while others move.
type Question struct {
	Cell  sudoku.Cell // The one asked about, or AnyCell.
	Stage Stage
	Point game.Point // The position, in a game's history.
	Paste game.Paste // The position, where there is no game.
	// Outright says that the first stage found no reasoning in time, so the hint just tells the digit of Cell.
	Outright bool
}

// A Hint is one step from a position. Where the position has mistakes, they are the whole hint.
type Hint struct {
	Question Question
	Game     game.Game // Of a pasted puzzle, only its Puzzle is set.
	// The turn's position is the one asked on, less any candidates whose removal the player's marks already show.
	logic.Turn
	game.Mistakes
	// Afresh says that a later stage was asked for, but that the hint rested on
	// something since taken off the board. This is the first stage of a new one.
	Afresh bool
	asked  sudoku.SavedGame
}

// Action returns the action that takes the hint's step in a game.
func (h Hint) Action() game.Action {
	if len(h.Step.Place) > 0 {
		return game.Enter{Moves: movesOf(h.Step.Place)}
	}
	return game.Eliminate(movesOf(h.Step.Eliminate))
}

func movesOf(candidates []logic.Candidate) (moves []game.Move) {
	for _, c := range candidates {
		moves = append(moves, game.Move(c))
	}
	return moves
}

// placed returns the cells whose digits the hint tells.
func (h Hint) placed() (cells []sudoku.Cell) {
	for _, c := range h.Step.Place {
		cells = append(cells, c.Cell)
	}
	return cells
}

// cost returns the action that counts a hint's stage as help.
func (h Hint) cost() game.Action {
	if h.Question.Stage == Where {
		return game.TakeHint{Technique: h.Step.Technique}
	}
	return game.GiveAway{Cells: h.placed()} // The reasoning as good as tells the digit.
}

// Hint gives a stage of a hint in the game with an ID or, for zero, the channel's,
// and counts it as help. A first stage starts from the board as it is now.
// The result's Question names the position, for the stages that follow.
func (s *Service) Hint(ctx context.Context, caller Caller, id game.ID, q Question) (h Hint, err error) {
	h.Game, err = s.InPlay(ctx, caller, id)
	if err != nil {
		return h, err
	}
	g := &h.Game
	// Only a first stage is counted as a hint, so nobody begins with a later one.
	goesOn := q.Stage != Where && g.PlayerOf(caller.User.ID).Hints > 0
	if goesOn {
		h.Question = q
		h.asked, err = s.positionAt(ctx, caller, g, q.Point)
		if err != nil {
			return h, err
		}
		h.Afresh = !stillStands(h.asked, g)
	}
	if !goesOn || h.Afresh {
		h.Question, h.asked = Question{Cell: q.Cell, Point: g.Latest}, g.Saved()
	}
	if err := s.findStep(ctx, &h); err != nil {
		return h, err
	}
	_, err = s.Act(ctx, caller, g.ID, h.cost())
	if t := g.Key.Technique(); err == nil && t != "" {
		err = s.Helped(ctx, caller, t, h.Position)
	}
	return h, err
}

// PastedHint gives a stage of a hint on q's Paste. It counts as help in those of the caller's games that it copies.
func (s *Service) PastedHint(ctx context.Context, caller Caller, q Question) (Hint, error) {
	h, err := s.GivenHint(ctx, caller, 0, q)
	if err == nil {
		_, err = s.chargeHelp(ctx, caller, &h.Game.Puzzle, h.cost())
	}
	return h, err
}

// QuestionAfter returns the question that goes on from a pasted puzzle's hint, with its step taken.
func (s *Service) QuestionAfter(ctx context.Context, h Hint) (Question, error) {
	after := h.Position.Apply(h.Step)
	saved := h.asked
	saved.Entries = game.Without(after.Grid, after.Givens)
	for c := range sudoku.NumCells {
		saved.RuledOut[c] = after.RuledOut[c] & after.Rules.Candidates(after.Grid, c) // The board itself shows the rest.
	}
	paste, err := s.Keep(ctx, saved)
	return Question{Cell: h.CellAfter(after.Grid), Paste: paste}, err
}

// CellAfter returns the cell that the next hint on a board is about: that of h until it is filled, then AnyCell.
func (h Hint) CellAfter(board sudoku.Grid) sudoku.Cell {
	if c := h.Question.Cell; c != AnyCell && board[c] == 0 {
		return c
	}
	return AnyCell
}

// GivenHint returns a stage that the caller has been given already, and counts nothing. A zero ID means a pasted puzzle.
func (s *Service) GivenHint(ctx context.Context, caller Caller, id game.ID, q Question) (h Hint, err error) {
	h.Question = q
	if id == 0 {
		h.asked, h.Game.Puzzle, err = s.unpack(ctx, q.Paste)
	} else if h.Game, err = s.InPlay(ctx, caller, id); err == nil {
		h.asked, err = s.positionAt(ctx, caller, &h.Game, q.Point)
	}
	if err == nil {
		err = s.findStep(ctx, &h)
	}
	return h, err
}

// ShareHint records that the channel is being shown h, a stage that the caller has been given.
// That is help for everyone in the channel's game, if h is about its puzzle.
func (s *Service) ShareHint(ctx context.Context, caller Caller, h Hint) (err error) {
	g := h.Game
	if g.ID == 0 {
		var games []game.Game
		if games, err = s.originals(ctx, caller, &g.Puzzle); err != nil {
			return err
		}
		if slices.ContainsFunc(games, func(o game.Game) bool {
			return o.Mode.Competitive() || o.Mode.IsCard() && o.Server == caller.Server
		}) {
			return ErrSpoiler
		}
		g, err = s.held(ctx, game.ChannelKey(caller.Channel))
	} else if !stillStands(h.asked, &g) {
		return ErrStaleHint
	}
	if err != nil || g.Over() || !copies(&h.Game.Puzzle, &g.Puzzle) {
		return err
	}
	var shown game.ShareHint
	if h.Question.Stage != Where {
		shown.Cells = h.placed()
	}
	_, err = s.Act(ctx, caller, g.ID, shown)
	return err
}

// stillStands reports whether g still has every digit of a position, and still rules out all that it does.
func stillStands(asked sudoku.SavedGame, g *game.Game) bool {
	p, now := positionOf(asked), positionOf(g.Saved())
	for c := range sudoku.NumCells {
		if p.Grid[c] != 0 && p.Grid[c] != now.Grid[c] || now.Candidates(c)&^p.Candidates(c) != 0 {
			return false
		}
	}
	return true
}

// findStep fills in the mistakes of h's position or else its step. The same question gets the same step.
func (s *Service) findStep(ctx context.Context, h *Hint) (err error) {
	p, cell, solution := positionOf(h.asked), h.Question.Cell, h.Game.Solution
	p.Rules = h.Game.Rules
	h.Position, h.Mistakes = p, game.MistakesIn(h.asked, solution)
	switch {
	case h.Mistaken():
		return nil
	case p.Grid == solution:
		return ErrComplete
	case cell == AnyCell:
	case !p.Rules.Has(cell):
		return h.Game.Admits(cell, 0)
	case p.Grid[cell] != 0:
		return game.Refusal{Reason: game.IsFilled, Cell: cell, Digit: p.Grid[cell]}
	}
	if h.Question.Outright && cell != AnyCell {
		h.Turn = giveCell(p, cell, solution)
		return nil
	}
	pool := s.hints
	if h.Game.Pasted {
		pool = s.searches
	}
	err = pool.do(ctx, func(ctx context.Context) (err error) {
		h.Turn, err = p.NextTurn(ctx, cell, MarksOf(h.asked))
		return err
	})
	switch late := errors.Is(err, context.DeadlineExceeded); {
	case late && h.Question.Stage != Where: // The first stage had a step, and no other may take its place.
		return ErrBusy
	case late || errors.Is(err, logic.ErrStuck):
		h.Turn, err = giveCell(p, cell, solution), nil
	}
	if err == nil && h.Step.Technique == logic.Search {
		h.Question.Cell, h.Question.Outright = h.Step.Place[0].Cell, true
	}
	return err
}

// giveCell returns the turn that takes a cell's digit from the solution. For AnyCell, it is the empty one with the fewest candidates.
func giveCell(p logic.Position, cell sudoku.Cell, solution sudoku.Grid) logic.Turn {
	if cell == AnyCell {
		empty := slices.DeleteFunc(slices.Clone(p.Rules.Cells()), func(c sudoku.Cell) bool { return p.Grid[c] != 0 })
		cell = slices.MinFunc(empty, func(a, b sudoku.Cell) int { return p.Candidates(a).Len() - p.Candidates(b).Len() })
	}
	place := []logic.Candidate{{Cell: cell, Digit: solution[cell]}}
	return logic.Turn{Position: p, Step: logic.Step{Technique: logic.Search, Rating: logic.Beyond, Cells: []sudoku.Cell{cell}, Place: place}}
}
