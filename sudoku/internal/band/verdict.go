package band

// A verdict is what propagate makes of a board: a dead end, solved, or the cell to guess at.
//
// Each unsolved cell bids a number with three fields, and the lowest bid is the verdict:
//
//	bits 12-15  its candidates: fewer make fewer branches, and none is a dead end
//	bits 7-11   its solved peers plus its trust: a guess does most among unsolved cells,
//	            and where guesses have failed before
//	bits 0-6    the cell
type verdict uint16

const (
	scoreShift = 7
	countShift = 12

	deadEnd verdict = 0
	solved  verdict = 0xFFFF
)

// failed reports whether the board has no solution.
func (v verdict) failed() bool { return v < 1<<countShift }

func (v verdict) cell() uint8 { return uint8(v & (1<<scoreShift - 1)) }

// A bias holds the parts of each cell's bid that do not depend on the
// candidates, its trust and its number, in the layout of a board.
type bias board

// fullTrust is what five bits leave beside a cell and its 20 peers.
const fullTrust = 31 - 21

// freshBias trusts every cell fully. Its padding bids too high ever to win.
var freshBias = func() (b bias) {
	for place := range b {
		b[place] = [4]uint64{0xFFFF << 48, 0xFFFF << 48, 0xFFFF << 48, 1<<64 - 1}
	}
	for cell, p := range positions {
		b[p.place][p.band] |= uint64(fullTrust<<scoreShift|cell) << p.shift
	}
	return b
}()

// blame lowers the trust in a cell at which a guess has just failed.
func (b *bias) blame(cell uint8) {
	if (*board)(b).at(cell)>>scoreShift > 0 {
		p := positions[cell]
		b[p.place][p.band] -= 1 << scoreShift << p.shift
	}
}

// choose returns the lowest bid of b's unsolved cells.
func (b *board) choose(bias *bias) verdict {
	var bids board
	var rows, columns [3][3]uint64 // The solved cells of each segment, by band, shifted into a score.
	for band := range 3 {
		// start begins a place's bids, and returns what its solved cells add to their peers' bids.
		start := func(place int) uint64 {
			n := countDigits(b[place][band])
			done := (n^lanes+allDigits)>>9&lanes ^ lanes                    // 1 where n is 1.
			bids[place][band] = (n+14*done)<<countShift + bias[place][band] // A solved cell bids as if it had 15.
			return done << scoreShift
		}
		c := &columns[band]
		for row := range 3 {
			s0, s1, s2 := start(row*3), start(row*3+1), start(row*3+2)
			rows[band][row] = s0 + s1 + s2
			c[0], c[1], c[2] = c[0]+s0, c[1]+s1, c[2]+s2
		}
	}

	best := solved
	for band := range uint(3) {
		p, q := others(band)
		c0, c1, c2 := columns[p][0]+columns[q][0], columns[p][1]+columns[q][1], columns[p][2]+columns[q][2]
		box := rows[band][0] + rows[band][1] + rows[band][2]
		for row := range 3 {
			next := nextStack(rows[band][row])
			peers := box + next + nextStack(next)
			best = min(best,
				lowest(bids[row*3][band]+peers+c0),
				lowest(bids[row*3+1][band]+peers+c1),
				lowest(bids[row*3+2][band]+peers+c2))
		}
	}
	return best
}

// lowest returns the least of a word's three bids.
func lowest(bids uint64) verdict { return min(verdict(bids), verdict(bids>>16), verdict(bids>>32)) }

// countDigits returns the number of digits in each lane of word.
func countDigits(word uint64) uint64 {
	const threes = 0o111 * lanes
	word = word&threes + word>>1&threes + word>>2&threes
	return (word+word>>3)&(7*lanes) + word>>6&(7*lanes)
}
