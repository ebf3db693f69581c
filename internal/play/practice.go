package play

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// PracticeTechniques returns the techniques that can be practised, the easiest first.
func PracticeTechniques() []logic.Technique { return generate.PracticeTechniques() }

// A Drill names a practice position. The position is made afresh from the seed each
// time, so nothing is stored, and a shared one can be tried for as long as its message stands.
type Drill struct {
	Technique logic.Technique // One of [PracticeTechniques].
	Seed      int             // Zero asks for a new position.
}

// An Exercise is a position in which a drill's technique is the next step.
type Exercise struct {
	Drill    // Its Seed is never zero.
	Position logic.Position
	Step     logic.Step
}

// Exercise returns the position that d names.
func (s *Service) Exercise(ctx context.Context, d Drill) (e Exercise, err error) {
	if d.Seed == 0 {
		d.Seed = 1 + rand.IntN(math.MaxInt32)
	}
	e.Drill = d
	err = s.hints.do(ctx, func(ctx context.Context) (err error) {
		e.Position, err = generate.Practice(ctx, rand.New(rand.NewPCG(uint64(d.Seed), 0)), d.Technique)
		if err == nil {
			e.Step, err = e.Position.Next(ctx)
		}
		return err
	})
	return e, err
}

// A Judgement is an answer to an exercise: a digit to place if the technique places digits, and else one to rule out.
type Judgement struct {
	Position logic.Position
	Answer   logic.Candidate
	Verdict  logic.Verdict
	Step     logic.Step // The step that proves a right answer. It need not be the exercise's own.
}

// Judge says whether some step of a technique proves an answer in p.
func (s *Service) Judge(ctx context.Context, p logic.Position, t logic.Technique, answer logic.Candidate) (a Judgement, err error) {
	a.Position, a.Answer = p, answer
	err = s.hints.do(ctx, func(ctx context.Context) (err error) {
		a.Verdict, a.Step, err = p.Judge(ctx, t, answer)
		return err
	})
	return a, err
}
