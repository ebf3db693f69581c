//go:build !amd64 || purego

package tally

func addRuns(weights []uint16, blocks []block, starts []uint32) {
	addRunsPortable(weights, blocks, starts)
}

func (in *inner) sum(b *batch) uint64 { return in.sumPortable(b) }
