package tally

// anchor is the digit that decides the order of lines with no given. It is
// never treated as interchangeable with another, so that the symmetries of
// lines and those of digits can be divided out independently.
const anchor split = 1

// ties says which digits are interchangeable so far: bit d ties digit d to digit d+1.
type ties uint32

// relabel renumbers the digits of g from 1 in order of appearance, which leaves
// the unused ones side by side, and returns those as tied.
func relabel(g [81]uint8) ([81]uint8, ties) {
	var name [10]uint8
	used := uint8(0)
	for c, d := range g {
		if d != 0 && name[d] == 0 {
			used++
			name[d] = used
		}
		g[c] = name[d]
	}
	return g, allDigits >> 1 >> used << used &^ ties(anchor)
}

// after returns the ties that are left once a has told digits apart. Of the
// arrangements that differ only by exchanging tied digits, ok is true for
// exactly one: that which has them in sorted order.
func (t ties) after(c *chute, a arrangement) (left ties, ok bool) {
	if t == 0 {
		return 0, true
	}
	s, u := c.splits[0][a[0]], c.splits[1][a[1]]
	for _, line := range [...]uint32{s.line(0), s.line(1), u.line(0), u.line(1)} { // These four fix the rest.
		if t&ties(^line&(line>>1)) != 0 {
			return 0, false
		}
		t &^= ties(line ^ line>>1)
	}
	return t, true
}

// orders returns the number of ways to exchange tied digits.
func (t ties) orders() uint64 {
	n, run := uint64(1), uint64(1)
	for ; t != 0; t >>= 1 {
		run = run*uint64(t&1) + 1
		n *= run
	}
	return n
}
