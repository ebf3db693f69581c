package tally

// The two loops in this file are where a long count spends its time. Each has
// a faster twin in assembly, which tests hold equal to it.

// A block is 32 one-byte counters, added eight at a time.
type block [4]uint64

const blockLen = 32

// addRunsPortable adds to weights the runs of blocks that begin at starts, of
// which there are 1 to 255. A run has a byte for each of the weights.
func addRunsPortable(weights []uint16, blocks []block, starts []uint32) {
	for ; len(weights) >= blockLen; weights, blocks = weights[blockLen:], blocks[1:] {
		var s0, s1, s2, s3 uint64
		for _, i := range starts {
			b := &blocks[i]
			s0 += b[0]
			s1 += b[1]
			s2 += b[2]
			s3 += b[3]
		}
		for i := range 8 {
			weights[i] += uint16(uint8(s0))
			weights[i+8] += uint16(uint8(s1))
			weights[i+16] += uint16(uint8(s2))
			weights[i+24] += uint16(uint8(s3))
			s0, s1, s2, s3 = s0>>8, s1>>8, s2>>8, s3>>8
		}
	}
}

// lanes is how many of the second stack's arrangements are summed side by side.
const lanes = 16

// A batch holds, for some arrangements of the second stack, each band's row of weights.
type batch struct {
	rows   [3][lanes]*row
	copies [lanes]uint64 // How many arrangements each stands for.
	n      int           // How many lanes are in use.
}

// An inner is the last stack, laid out for the innermost loop.
type inner struct {
	ends  []uint32    // For each split of the first box, where its arrangements end in pairs.
	pairs [][2]uint16 // Each arrangement's splits in the other two boxes, times pairScale.
	tiles [3][]tile   // Scratch for the assembly: for each band, a tile for each split.
}

// pairScale turns an index into a tile's offset in quadwords, the largest unit that an address can scale by.
const pairScale = 4

// A tile holds one weight from each lane of a batch.
type tile [lanes]uint16

func newInner(c *chute) *inner {
	c.groupBy(0)
	in := &inner{ends: make([]uint32, len(c.splits[0])), pairs: make([][2]uint16, len(c.arrangements))}
	for i, a := range c.arrangements {
		in.ends[a[0]] = uint32(i + 1)
		in.pairs[i] = [2]uint16{a[1] * pairScale, a[2] * pairScale}
	}
	for i, splits := range c.splits {
		in.tiles[i] = make([]tile, (len(splits)+7)/8*8)
	}
	return in
}

// sumPortable returns the number of solutions that b stands for: over its lanes
// and the last stack's arrangements, the sum of the three weights multiplied.
func (in *inner) sumPortable(b *batch) (total uint64) {
	for lane, copies := range b.copies[:b.n] {
		total += copies * in.sumLane(b.rows[0][lane], b.rows[1][lane], b.rows[2][lane])
	}
	return total
}

func (in *inner) sumLane(top, middle, bottom *row) (total uint64) {
	start := uint32(0)
	for i, end := range in.ends {
		if top[i] != 0 {
			var sum uint64
			pairs := in.pairs[start:end]
			for j := range pairs {
				sum += uint64(middle[pairs[j][0]/pairScale%rowLen]) * uint64(bottom[pairs[j][1]/pairScale%rowLen])
			}
			total += uint64(top[i]) * sum
		}
		start = end
	}
	return total
}
