package tally

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAddRunsEqualsItsPortableTwin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for run := 1; run <= 13; run++ {
		blocks := make([]block, 20*run)
		for i := range blocks {
			for j := range blocks[i] {
				blocks[i][j] = r.Uint64()&0x0101010101010101 | 1 // The first counter always fills up.
			}
		}
		got, want := make([]uint16, run*blockLen), make([]uint16, run*blockLen)
		for _, n := range []int{1, 2, 33, math.MaxUint8} {
			starts := make([]uint32, n)
			for i := range starts {
				starts[i] = uint32(r.IntN(20) * run)
			}
			addRuns(got, blocks, starts)
			addRunsPortable(want, blocks, starts)
			if !slices.Equal(got, want) {
				t.Fatalf("%d runs of %d blocks: got %v, want %v", n, run, got, want)
			}
		}
	}
}

// heaviest is the bound on a weight that keeps the kernels from overflowing.
const heaviest = 288

// Givens only lower a weight, and renaming digits makes any split the first, so this covers every case.
func TestNoWeightPassesTheBound(t *testing.T) {
	empty, err := newChute(t.Context(), [3]split{})
	if err != nil {
		t.Fatal(err)
	}
	s := newScale(empty, [3][]split{allSplits[:], allSplits[:], allSplits[:]})
	s.setFirst(0)
	var most uint16
	for second := range uint16(numSplits) {
		most = max(most, slices.Max(s.row(second)[:numSplits]))
	}
	if most != heaviest {
		t.Errorf("the greatest weight is %d, want %d", most, heaviest)
	}
}

func TestSumEqualsItsPortableTwin(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	for _, givens := range [][3]split{{}, {0b11}, {0b1, 0b10 << lineBits, 0b1100}, {0b111, 0b111 << lineBits, 0b111 << (2 * lineBits)}} {
		c, err := newChute(t.Context(), givens)
		if err != nil {
			t.Fatal(err)
		}
		in := newInner(c)
		var b batch
		for _, b.n = range []int{lanes, 1, 9} { // The later batches leave stale lanes.
			for lane := range b.n {
				b.copies[lane] = 1 + r.Uint64N(720)
				for i := range b.rows {
					weights := new(row)
					for j := range weights {
						weights[j] = uint16(max(r.IntN(heaviest), lane%4/2*heaviest)) // Half the lanes are as heavy as can be.
					}
					b.rows[i][lane] = weights
				}
			}
			if got, want := in.sum(&b), in.sumPortable(&b); got != want {
				t.Errorf("givens %b, %d lanes: got %d, want %d", givens, b.n, got, want)
			}
		}
	}
}
