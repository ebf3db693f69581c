package logic

import "context"

// Instances returns every step of t in p, including those that an easier step hides.
func Instances(ctx context.Context, p Position, t Technique) ([]Step, error) {
	b, err := p.board(ctx)
	if err != nil {
		return nil, err
	}
	steps := b.instances(t)
	for i := range steps {
		steps[i] = b.withBlockers(steps[i])
	}
	return steps, nil
}

// Steps returns the hints that follow one another from p, up to where the techniques run out. It never asks the solver.
func Steps(ctx context.Context, p Position, see func(Step)) {
	for b := newBoard(ctx, &p); !b.open.empty(); {
		s, found := b.easiestUpTo(Beyond, true)
		if !found {
			return
		}
		see(b.withBlockers(s))
		b.apply(s)
	}
}
