package logic

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Verdict is what [Position.Judge] makes of an answer.
type Verdict uint8

// The verdicts.
const (
	Right        Verdict = iota + 1 // A step of the technique proves the answer.
	NotCandidate                    // The cell is filled, or the digit is not among its candidates.
	False                           // The answer places a wrong digit, or rules out the true one.
	Unproved                        // The answer is true, but no step of the technique proves it.
)

// Judge says whether some step of t in p places answer, if t [Technique.Places]
// digits, or else eliminates it. With [Right] it returns the easiest such step.
// It fails with [ErrNoSolution] or with the context's error.
func (p Position) Judge(ctx context.Context, t Technique, answer Candidate) (Verdict, Step, error) {
	b, err := p.board(ctx)
	if err != nil {
		return 0, Step{}, err
	}
	if answer.Cell >= sudoku.NumCells || !b.marks[answer.Cell].Has(answer.Digit) {
		return NotCandidate, Step{}, nil
	}
	with := p.Grid
	with[answer.Cell] = answer.Digit
	if _, solutions, err := p.Rules.Solve(ctx, with); err != nil || (solutions != sudoku.NoSolution) != t.Places() {
		return False, Step{}, err
	}
	var best *Step
	for _, s := range b.instances(t) {
		proves := slices.Contains(s.Eliminate, answer) || t.Places() && s.Place[0] == answer
		if proves && (best == nil || s.easierThan(best)) {
			best = &s
		}
	}
	if best == nil {
		return Unproved, Step{}, ctx.Err()
	}
	return Right, b.withBlockers(*best), ctx.Err()
}
