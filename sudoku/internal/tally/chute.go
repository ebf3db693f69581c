package tally

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// A chute is a band with the ways to fill its rows, or a stack with the ways to fill its columns.
type chute struct {
	splits       [3][]split // For each box, the splits that some arrangement uses.
	arrangements []arrangement
	copies       uint64 // How many arrangements each stands for, by reordering the lines that hold no given.
}

// An arrangement puts every digit once on each line of a chute. For each box, it holds an index into chute.splits.
type arrangement [3]uint16

// newChute lists the arrangements that agree with the givens, which hold for
// each box the digits that each line is known to have.
func newChute(ctx context.Context, givens [3]split) (*chute, error) {
	all := givens[0] | givens[1] | givens[2]
	c := &chute{copies: 1}

	// Lines with no given can trade places. Of those orders, keep the one in
	// which the anchor digit meets them from first to last.
	var blank split
	n := uint64(0)
	for line := range 3 {
		if all.line(line) == 0 {
			blank |= anchor << (lineBits * line)
			n++
			c.copies *= n
		}
	}
	ascending := func(s, t split) bool { return t&blank == 0 || s&blank < t&blank }

	var open [3]split
	for box, given := range givens {
		placed := split(given.line(0)|given.line(1)|given.line(2)) * eachLine
		open[box] = (anyLine&^placed | given) &^ (all ^ given)
		for _, s := range &allSplits {
			if s&^open[box] == 0 {
				c.splits[box] = append(c.splits[box], s)
			}
		}
	}
	for i, s := range c.splits[0] {
		if err := pause.Check(ctx); err != nil {
			return nil, err
		}
		for j, t := range c.splits[1] {
			if s&t != 0 {
				continue
			}
			if u := anyLine ^ s ^ t; u&^open[2] == 0 && ascending(s, t) && ascending(s, u) && ascending(t, u) {
				k, _ := slices.BinarySearch(c.splits[2], u)
				c.arrangements = append(c.arrangements, arrangement{uint16(i), uint16(j), uint16(k)})
			}
		}
	}
	c.dropUnusedSplits()
	return c, nil
}

// dropUnusedSplits renumbers the splits without those that no arrangement uses.
func (c *chute) dropUnusedSplits() {
	for box, splits := range c.splits {
		var index [numSplits]uint16
		for _, a := range c.arrangements {
			index[a[box]] = 1
		}
		kept := splits[:0]
		for i, s := range splits {
			if index[i] != 0 {
				index[i] = uint16(len(kept))
				kept = append(kept, s)
			}
		}
		c.splits[box] = kept
		for i := range c.arrangements {
			c.arrangements[i][box] = index[c.arrangements[i][box]]
		}
	}
}

// prune drops the arrangements with a split that crosses none of those that
// the other direction has for its box. It reports whether there were any.
func (c *chute) prune(others *[3]*chute, position int) bool {
	var alive [3][numSplits]bool
	for box, splits := range c.splits {
		for i, s := range splits {
			p := s.probe()
			alive[box][i] = slices.ContainsFunc(others[box].splits[position], func(t split) bool { return p.crosses(t) != 0 })
		}
	}
	before := len(c.arrangements)
	c.arrangements = slices.DeleteFunc(c.arrangements, func(a arrangement) bool {
		return !alive[0][a[0]] || !alive[1][a[1]] || !alive[2][a[2]]
	})
	if len(c.arrangements) == before {
		return false
	}
	c.dropUnusedSplits()
	return true
}

// reorder moves box order[i] to position i.
func (c *chute) reorder(order [3]int) {
	c.splits = reordered(c.splits, order)
	for i, a := range c.arrangements {
		c.arrangements[i] = reordered(a, order)
	}
}

// groupBy brings together the arrangements that have the same split in box.
func (c *chute) groupBy(box int) {
	next := make([]int, len(c.splits[box])+1)
	for _, a := range c.arrangements {
		next[a[box]+1]++
	}
	for i := 1; i < len(next); i++ {
		next[i] += next[i-1]
	}
	for _, a := range slices.Clone(c.arrangements) {
		c.arrangements[next[a[box]]] = a
		next[a[box]]++
	}
}

// bySize returns the positions of chutes, from the one with the fewest arrangements up.
func bySize(chutes [3]*chute) [3]int {
	order := [3]int{0, 1, 2}
	slices.SortStableFunc(order[:], func(i, j int) int {
		return cmp.Compare(len(chutes[i].arrangements), len(chutes[j].arrangements))
	})
	return order
}

func reordered[T any](items [3]T, order [3]int) [3]T {
	return [3]T{items[order[0]], items[order[1]], items[order[2]]}
}
