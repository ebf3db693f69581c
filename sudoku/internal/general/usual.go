package general

// Nearly all puzzles are 9 by 9 with the usual boxes. This file does for those 27 houses
// at once what [Solver.checkHouses] does for any house, in a fraction of the time.
//
// A band is three rows, as 27 bits. A triad is the three cells that a box shares with a row or a column.
// A digit takes three of a band's nine triads, no two in one row or box, and likewise in each stack of three columns.

// usualHouses has a bit for each of the 27.
const usualHouses = 1<<27 - 1

// eachRow times nine bits repeats them in each row of a band.
const eachRow = 1 | 1<<9 | 1<<18

// A nineBits says what follows from nine bits, read as a row of cells or as three by three triads.
type nineBits struct {
	triads, single uint16 // As a row: which triads it has cells in, and its cell if it has just one.
	inBand         uint32 // As triads: the cells of those that are part of some choice of three.
	inStack        uint32 // The same triads, as three rows of three bits that start nine apart.
}

var byNineBits = func() (all [512]nineBits) {
	for m := range uint16(512) {
		t := &all[m]
		t.single = m &^ uint16(several(m))
		for i := range 3 {
			t.triads |= min(m>>(3*i)&7, 1) << i
		}
		for _, choice := range []uint16{0o124, 0o142, 0o214, 0o241, 0o412, 0o421} {
			for rest := choice; rest != 0 && m&choice == choice; rest &= rest - 1 {
				triad := lowest(rest)
				t.inBand |= 7 << (3 * triad)
				t.inStack |= 1 << (triad/3*9 + triad%3)
			}
		}
	}
	return all
}()

// hasUsualBoxes reports whether the board is 9 by 9 and its houses after the columns are the usual boxes.
func (s *Solver) hasUsualBoxes() bool {
	for c := range 81 {
		if s.housesOf[c]>>(18+c/27*3+c%9/3)&1 == 0 {
			return false
		}
	}
	return true
}

// checkUsualHouses finds the hidden singles and locked candidates of digit d, and reports whether it still has room.
func (s *Solver) checkUsualHouses(d int) bool {
	places := s.places[d]
	top, middle, bottom := lockedInBand(places.low), lockedInBand(places.low>>27), lockedInBand(places.low>>54|places.high<<10)
	columns := columnsOf(top) | columnsOf(middle)<<9 | columnsOf(bottom)<<18
	left, centre, right := lockedInStack(columns), lockedInStack(columns>>3), lockedInStack(columns>>6)
	if min(left, centre, right) == 0 {
		return false
	}
	columns = left | centre<<3 | right<<6
	top &= columns & 511 * eachRow
	middle &= columns >> 9 & 511 * eachRow
	bottom &= columns >> 18 * eachRow
	if gone := places.without(joined(top, middle, bottom)); !gone.empty() {
		s.remove(d, gone)
	}
	for c := range joined(aloneInRow(top), aloneInRow(middle), aloneInRow(bottom)).and(s.open).all {
		s.keep(c, 1<<d)
	}
	return true
}

// lockedInBand returns the places of a band that lie in some choice of three triads.
func lockedInBand(band uint64) uint64 {
	triads := byNineBits[band&511].triads | byNineBits[band>>9&511].triads<<3 | byNineBits[band>>18&511].triads<<6
	return band & uint64(byNineBits[triads&511].inBand)
}

func columnsOf(band uint64) uint64 { return (band | band>>9 | band>>18) & 511 }

// lockedInStack does the same for the first stack, given the columns of each band, nine bits apart.
func lockedInStack(columns uint64) uint64 {
	stack := columns & (7 * eachRow)
	return uint64(byNineBits[(stack|stack>>6|stack>>12)&511].inStack)
}

// aloneInRow returns the places of a band that are the only one in their row.
func aloneInRow(band uint64) uint64 {
	return uint64(byNineBits[band&511].single) | uint64(byNineBits[band>>9&511].single)<<9 | uint64(byNineBits[band>>18&511].single)<<18
}

func joined(top, middle, bottom uint64) bitSet {
	return bitSet{top | middle<<27 | bottom<<54, bottom >> 10}
}
