package logic

// A finder yields the steps of one family of techniques that make progress on b,
// until yield returns false.
type finder func(b *board, yield func(Step) bool)

// A rung is a finder with the lowest rating that its steps can have.
type rung struct {
	floor Rating
	find  finder
}

// ladder is the order in which a rating tries the techniques. A rung's step is
// taken even if a later rung has a cheaper one, as the scale demands.
var ladder = []rung{
	{10, fullHouses},
	{12, hiddenSingles(12, scanOrder[:9])},
	{15, hiddenSingles(15, scanOrder[9:])},
	{23, nakedSingles},
}

// next returns the cheapest step of the first rung that has any. It does not try
// the rungs whose steps are all rated above limit.
func (b *board) next(limit Rating) (best Step, found bool) {
	var floor Rating
	keep := func(s Step) bool {
		if !found || s.Rating < best.Rating {
			best, found = s, true
		}
		return best.Rating > floor
	}
	for _, r := range ladder {
		if floor = r.floor; found || floor > limit {
			break
		}
		r.find(b, keep)
	}
	return best, found
}
