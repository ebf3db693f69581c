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
