package band

import (
	"math/rand/v2"
	"testing"
)

// Each walk goes from a sparse grid to a solution or a dead end, by random steps.
func TestPropagateGivesTheSameBitsAsPortable(t *testing.T) {
	var solutions, deadEnds int
	bias := freshBias
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		var g [81]uint8
		for range r.IntN(10) {
			g[r.IntN(81)] = uint8(1 + r.IntN(9))
		}
		if r.IntN(100) == 0 {
			bias = freshBias
		}
		var b, got board
		b.load(&g)
		for {
			cell := uint8(r.IntN(81))
			drop := b.at(cell) & (b.at(cell) - 1) & uint16(r.Uint32()|r.Uint32())
			gotVerdict := propagate(&got, &b, &bias, cell, drop)
			want := propagatePortable(&b, &b, &bias, cell, drop)
			if gotVerdict != want || !want.failed() && got != b {
				t.Fatalf("seed %d: got verdict %#x and\n%x\nwant %#x and\n%x", seed, gotVerdict, got, want, b)
			}
			if want == solved {
				solutions++
				break
			}
			if want.failed() {
				bias.blame(cell)
				deadEnds++
				break
			}
		}
	}
	if solutions < 100 || deadEnds < 100 {
		t.Errorf("the walks ended in %d solutions and %d dead ends, want 100 or more of each", solutions, deadEnds)
	}
}
