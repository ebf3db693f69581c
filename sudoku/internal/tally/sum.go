package tally

import "context"

// sum adds up the product of the bands' weights over the stacks' arrangements,
// until it has enough or ctx ends. The digits in unused are interchangeable.
func (b *board) sum(ctx context.Context, unused ties, enough uint64) (uint64, error) {
	var scales [3]*scale
	for i, band := range b.bands {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		scales[i] = newScale(band, [3][]split{b.stacks[0].splits[i], b.stacks[1].splits[i], b.stacks[2].splits[i]})
	}
	last := newGroups(b.stacks[2])
	orders := unused.orders()

	var total uint64
	for _, first := range b.stacks[0].arrangements {
		tied, ok := unused.after(b.stacks[0], first)
		if !ok {
			continue
		}
		for i, s := range scales {
			s.setFirst(first[i])
		}
	seconds:
		for _, second := range b.stacks[1].arrangements {
			stillTied, ok := tied.after(b.stacks[1], second)
			if !ok {
				continue
			}
			var rows [3]*row
			for i, s := range scales {
				if rows[i] = s.row(second[i]); rows[i] == &nothing {
					continue seconds
				}
			}
			total += orders / stillTied.orders() * last.sum(rows[0], rows[1], rows[2])
			if total >= enough {
				return total, nil
			}
			if err := ctx.Err(); err != nil {
				return total, err
			}
		}
		if err := ctx.Err(); err != nil {
			return total, err
		}
	}
	return total, nil
}

// groups holds the last stack's arrangements by the split of their first box.
type groups [][][2]uint16

// newGroups needs the arrangements of c to be grouped by their first box.
func newGroups(c *chute) groups {
	g := make(groups, len(c.splits[0]))
	rest := make([][2]uint16, len(c.arrangements))
	for i, a := range c.arrangements {
		rest[i] = [2]uint16(a[1:])
		g[a[0]] = rest[i-len(g[a[0]]) : i+1]
	}
	return g
}

// sum returns the sum, over the arrangements, of the three weights multiplied.
func (g groups) sum(top, middle, bottom *row) (total uint64) {
	for i, weight := range top[:len(g)] {
		if weight == 0 {
			continue
		}
		var sum uint64
		for j := range g[i] {
			a := &g[i][j]
			sum += uint64(middle[a[0]%rowLen]) * uint64(bottom[a[1]%rowLen])
		}
		total += uint64(weight) * sum
	}
	return total
}
