package logic

// A finder yields the steps of one family of techniques that make progress on b,
// until yield returns false. It may leave out those rated above b.ceiling.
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
	boxSingles,
	lineSingles,
	{17, directIntersections},
	directSubsets(DirectHiddenPair, 20, 2),
	nakedSingles(23),
	directSubsets(DirectHiddenTriple, 25, 3),
	{26, intersections},
	nakedSubsets(NakedPair, 30, 2),
	fish(XWing, 32, 2),
	hiddenSubsets(HiddenPair, 34, 2),
	nakedSubsets(NakedTriple, 36, 3),
	fish(Swordfish, 38, 3),
	hiddenSubsets(HiddenTriple, 40, 3),
	{40, linkPatterns(2)},
	smallWings(XYWing, 42, 2),
	smallWings(XYZWing, 44, 3),
	{45, uniqueLoops},
	nakedSubsets(NakedQuad, 50, 4),
	fish(Jellyfish, 52, 4),
	hiddenSubsets(HiddenQuad, 54, 4),
	{54, linkPatterns(3)},
	wxyzWings,
	{56, bugPatterns},
	vwxyzWings,
	alignedExclusion(AlignedPair, 62, 2),
	{65, alternatingChains},
	alignedExclusion(AlignedTriple, 75, 3),
	nishios,
	staticForcingChains,
	dynamicChains,
}

// next returns the cheapest step of the first rung that has any. It does not try
// the rungs whose steps are all rated above limit.
func (b *board) next(limit Rating) (best Step, found bool) {
	var floor Rating
	keep := func(s Step) bool {
		if !found || s.Rating < best.Rating || s.Rating == best.Rating && len(s.Chain) < len(best.Chain) {
			best, found, b.ceiling = s, true, s.Rating
		}
		return best.Rating > floor
	}
	b.ceiling = Beyond
	for _, r := range ladder {
		floor = r.floor
		if found || floor > limit {
			break
		}
		r.find(b, keep)
	}
	return best, found
}
