//go:build !purego

package tally

import "golang.org/x/sys/cpu"

func addRuns(weights []uint16, blocks []block, starts []uint32) {
	if cpu.X86.HasAVX2 {
		addRunsAVX2(weights, blocks, starts)
	} else {
		addRunsPortable(weights, blocks, starts)
	}
}

func (in *inner) sum(b *batch) (total uint64) {
	if !cpu.X86.HasAVX2 {
		return in.sumPortable(b)
	}
	for i, tiles := range in.tiles {
		for lane := b.n; lane < lanes; lane++ {
			b.rows[i][lane] = &nothing
		}
		transposeAVX2(tiles, &b.rows[i])
	}
	var sums [4][4]uint64
	sumTilesAVX2(&sums, &in.tiles[0][0], &in.tiles[1][0], &in.tiles[2][0], &in.pairs[0], in.ends)
	for lane, copies := range &b.copies {
		total += copies * sums[lane%4][lane/4]
	}
	return total
}

//go:noescape
func addRunsAVX2(weights []uint16, blocks []block, starts []uint32)

// transposeAVX2 sets tiles[i][lane] to rows[lane][i]. The number of tiles is a positive multiple of 8.
//
//go:noescape
func transposeAVX2(tiles []tile, rows *[lanes]*row)

// sumTilesAVX2 is [inner.sumLane] for every lane at once, with the result for a
// lane in sums[lane%4][lane/4]. There is at least one group, and none is empty.
//
//go:noescape
func sumTilesAVX2(sums *[4][4]uint64, top, middle, bottom *tile, pairs *[2]uint16, ends []uint32)
