// Package band is the tuned search behind the fast solver.
package band

import (
	"context"
	"math/bits"
)

const (
	allCells = 1<<27 - 1
	column   = 1 | 1<<9 | 1<<18
)

type state struct {
	open, seen [3][9]uint32
	unsolved   [3]uint32
}

var segments, survivors = func() (segments [512]uint8, survivors [512]uint32) {
	for m := range 512 {
		for box := range 3 {
			if m>>(3*box)&7 != 0 {
				segments[m] |= 1 << box
			}
		}
		for _, p := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if need := 1<<p[0] | 8<<p[1] | 64<<p[2]; m&need == need {
				survivors[m] |= 7<<(3*p[0]) | 7<<(9+3*p[1]) | 7<<(18+3*p[2])
			}
		}
	}
	return
}()

// Search looks for the solutions of g, whose cells hold 1 to 9 or 0 for a
// blank, and returns how many it found, stopping at limit. If it finds any and
// first is not nil, it stores one there. The only error is the context's.
func Search(ctx context.Context, g *[81]uint8, limit int, first *[81]uint8) (found int, err error) {
	if err := ctx.Err(); err != nil || limit <= 0 {
		return 0, err
	}
	var s state
	for b := range 3 {
		s.unsolved[b] = allCells
		for d := range 9 {
			s.open[b][d] = allCells
		}
	}
	for c, d := range g {
		if d > 9 {
			return 0, nil
		}
		if d != 0 {
			s.place(c/27, int(d-1), 1<<(c%27))
		}
	}
	q := search{limit: limit}
	q.run(ctx, &s)
	if q.found > 0 && first != nil {
		*first = q.first
	}
	if q.stopped {
		err = ctx.Err()
	}
	return q.found, err
}

type search struct {
	limit, found, nodes int
	stopped             bool
	first               [81]uint8
}

func (s *state) place(b, d int, cell uint32) {
	w := s.open[b][d] &^ (511 << (bits.TrailingZeros32(cell) / 9 * 9) &^ cell)
	for e := range 9 {
		s.open[b][e] &^= cell
	}
	s.open[b][d] = w
}

func (s *state) propagate() bool {
	for changed := true; changed; {
		changed = false
		for b := range 3 {
			for d := range 9 {
				w := s.open[b][d]
				if w == s.seen[b][d] && w != 0 {
					continue
				}
				changed = true
				w &= survivors[uint(segments[w&511])|uint(segments[w>>9&511])<<3|uint(segments[w>>18&511])<<6]
				if w == 0 {
					return false
				}
				var locked, solved uint32
				columns := (w | w>>9 | w>>18) & 511
				for i := range 3 {
					if m := columns & (7 << (3 * i)); m&(m-1) == 0 {
						locked |= m * column
					}
					if m := w & (511 << (9 * i)); m&(m-1) == 0 {
						solved |= m
					}
				}
				s.open[(b+1)%3][d] &^= locked
				s.open[(b+2)%3][d] &^= locked
				for e := range 9 {
					s.open[b][e] &^= solved
				}
				s.unsolved[b] &^= solved
				s.open[b][d], s.seen[b][d] = w, w
			}
			var once, twice uint32
			for _, w := range &s.open[b] {
				twice |= once & w
				once |= w
			}
			if once != allCells {
				return false
			}
			for m := s.unsolved[b] &^ twice; m != 0; m &= m - 1 {
				for d, w := range &s.open[b] {
					if w&m&-m != 0 {
						s.place(b, d, m&-m)
						changed = true
					}
				}
			}
		}
	}
	return true
}

func (q *search) run(ctx context.Context, s *state) {
	for q.found < q.limit && !q.stopped && s.propagate() {
		if q.nodes++; q.nodes%1024 == 0 {
			q.stopped = ctx.Err() != nil
		}
		band, cell, fewest := 0, uint32(0), 10
		for b := range 3 {
			for m := s.unsolved[b]; m != 0 && fewest > 2; m &= m - 1 {
				n := 0
				for _, w := range &s.open[b] {
					n += bits.OnesCount32(w & m & -m)
				}
				if n < fewest {
					band, cell, fewest = b, m&-m, n
				}
			}
		}
		if cell == 0 {
			if q.found++; q.found == 1 {
				for i := range 27 {
					for w := s.open[i/9][i%9]; w != 0; w &= w - 1 {
						q.first[i/9*27+bits.TrailingZeros32(w)] = uint8(i%9 + 1)
					}
				}
			}
			return
		}
		d := 0
		for s.open[band][d]&cell == 0 {
			d++
		}
		guess := *s
		guess.place(band, d, cell)
		q.run(ctx, &guess)
		s.open[band][d] &^= cell
	}
}
