package logic

import (
	"cmp"
	"slices"
)

// A topic is a rung with the techniques that it finds.
type topic struct {
	rung
	techniques []Technique
}

func topicOf(r rung, techniques ...Technique) topic { return topic{r, techniques} }

// syllabus is to teaching what [ladder] is to rating. It has every step of the
// ladder, and the techniques that the scale lacks. The floors never fall, and of
// two steps with one rating, that of the earlier topic is taught.
var syllabus = []topic{
	topicOf(rung{10, fullHouses}, FullHouse),
	topicOf(boxSingles, HiddenSingle),
	topicOf(lineSingles, HiddenSingle),
	topicOf(rung{17, directIntersections}, DirectPointing, DirectClaiming),
	topicOf(directSubsets(DirectHiddenPair, 20, 2), DirectHiddenPair),
	topicOf(nakedSingles(23), NakedSingle),
	topicOf(directSubsets(DirectHiddenTriple, 25, 3), DirectHiddenTriple),
	topicOf(rung{26, intersections}, Pointing, Claiming),
	topicOf(nakedSubsets(NakedPair, 30, 2), NakedPair),
	topicOf(fish(XWing, 32, 2), XWing),
	topicOf(hiddenSubsets(HiddenPair, 34, 2), HiddenPair),
	topicOf(nakedSubsets(NakedTriple, 36, 3), NakedTriple),
	topicOf(fish(Swordfish, 38, 3), Swordfish),
	topicOf(hiddenSubsets(HiddenTriple, 40, 3), HiddenTriple),
	topicOf(rung{40, remotePairs}, RemotePairs),
	topicOf(rung{40, twoLinks(Skyscraper, TwoStringKite, TurbotCrane)}, Skyscraper, TwoStringKite, TurbotCrane),
	topicOf(smallWings(XYWing, 42, 2), XYWing),
	topicOf(finnedFish(FinnedXWing, SashimiXWing, 43, 2), FinnedXWing, SashimiXWing),
	topicOf(rung{43, emptyRectangles}, EmptyRectangle),
	topicOf(rung{43, twoLinks(GroupedLinks)}, GroupedLinks),
	topicOf(rung{44, wWings}, WWing),
	topicOf(smallWings(XYZWing, 44, 3), XYZWing),
	topicOf(rung{45, uniqueLoops}, UniqueRectangle, UniqueLoop),
	topicOf(rung{45, partialLoops}, UniqueRectangle, AvoidableRectangle, UniqueLoop),
	topicOf(rung{48, linkedRectangles}, UniqueRectangle, HiddenRectangle),
	topicOf(nakedSubsets(NakedQuad, 50, 4), NakedQuad),
	topicOf(rung{50, colourings}, SimpleColouring),
	topicOf(rung{50, simpleBUGs}, BUG),
	topicOf(rung{51, shortXYChains}, XYChain),
	topicOf(fish(Jellyfish, 52, 4), Jellyfish),
	topicOf(hiddenSubsets(HiddenQuad, 54, 4), HiddenQuad),
	topicOf(finnedFish(FinnedSwordfish, SashimiSwordfish, 54, 3), FinnedSwordfish, SashimiSwordfish),
	topicOf(rung{54, linkPatterns(3)}, ThreeLinks),
	topicOf(wxyzWings, WXYZWing),
	topicOf(rung{56, bugPatterns}, BUG),
	topicOf(rung{58, almostLockedSets}, ALSXZ),
	topicOf(finnedFish(FinnedJellyfish, SashimiJellyfish, 60, 4), FinnedJellyfish, SashimiJellyfish),
	topicOf(vwxyzWings, VWXYZWing),
	topicOf(alignedExclusion(AlignedPair, 62, 2), AlignedPair),
	topicOf(rung{65, alternatingChains}, XCycle, YCycle, XChain, AlternatingCycle, XYChain, AlternatingChain),
	topicOf(alignedExclusion(AlignedTriple, 75, 3), AlignedTriple),
	topicOf(nishios, Nishio),
	topicOf(staticForcingChains, CellForcingChain, HouseForcingChain),
	topicOf(dynamicChains, DynamicChain, DynamicForcingChain),
}

var (
	// peerSyllabus is for the variants that only add houses and peers, or change the boxes.
	peerSyllabus = joined(between(0, 74), []topic{
		topicOf(rung{29, commonPeers}, CommonPeer),
		topicOf(suppositions(75, 99), Supposition),
	})
	// clueSyllabus is for those with arithmetic. It needs pencil marks from the start, so all
	// singles are easy. Their boards have too many candidates for large wings and long chains.
	clueSyllabus = joined(between(26, 52), []topic{
		syllabus[0], syllabus[1],
		topicOf(hiddenSingles(markedSingle, false), HiddenSingle),
		topicOf(nakedSingles(markedSingle), NakedSingle),
		topicOf(rung{byDigits, clueSteps}, Combinations, Limits, Partners, Fillings, RuleOf45, NeededDigit),
		topicOf(rung{29, commonPeers}, CommonPeer),
		topicOf(suppositions(39, 1), Supposition),
		topicOf(suppositions(49, 3), Supposition),
		topicOf(suppositions(60, 99), Supposition),
	})
)

// between returns the topics of the syllabus whose floors are from low to high.
func between(low, high Rating) []topic {
	return slices.DeleteFunc(slices.Clone(syllabus), func(t topic) bool { return t.floor < low || t.floor > high })
}

func joined(topics, more []topic) []topic {
	return slices.SortedStableFunc(slices.Values(slices.Concat(topics, more)), func(s, t topic) int { return cmp.Compare(s.floor, t.floor) })
}

func syllabusFor(l *layout) []topic {
	switch {
	case l.demands != nil:
		return clueSyllabus
	case l.rules.IsPlain():
		return syllabus
	}
	return peerSyllabus
}

// Rating returns a rating that no step of t falls below when it is taught in a classic puzzle,
// and which is of the same level as its easiest steps. It is [Beyond] for [Search], for
// [VariantTechniques] and for an unknown technique.
func (t Technique) Rating() Rating {
	for _, topic := range syllabus {
		if slices.Contains(topic.techniques, t) {
			return topic.floor
		}
	}
	return Beyond
}

// easiest returns the lowest-rated step of the syllabus that is rated up to limit,
// and that wanted accepts unless it is nil.
func (b *board) easiest(limit Rating, wanted func(Step) bool) (best Step, found bool) {
	b.ceiling = limit
	for _, topic := range b.syllabus {
		if topic.floor > b.ceiling {
			break
		}
		topic.find(b, func(s Step) bool {
			if s.Rating > b.ceiling || wanted != nil && !wanted(s) {
				return true
			}
			if !found || s.easierThan(&best) {
				best, found, b.ceiling = s, true, s.Rating
			}
			// The small patterns of one rating are all alike, so the first will do.
			return best.Rating > min(topic.floor, lastPlain)
		})
		if found {
			b.ceiling = best.Rating - 1
		}
	}
	return best, found
}

// easierThan orders steps by rating, and then by the size of the proof.
func (s *Step) easierThan(t *Step) bool {
	if s.Rating != t.Rating || s.Rating <= lastPlain {
		return s.Rating < t.Rating
	}
	return cmp.Or(len(s.Chain)-len(t.Chain), len(s.Cells)-len(t.Cells), len(t.Eliminate)-len(s.Eliminate)) < 0
}

// instances returns the steps of t on b, whatever easier steps there are.
func (b *board) instances(t Technique) (steps []Step) {
	b.ceiling = Beyond
	for _, topic := range b.syllabus {
		if !slices.Contains(topic.techniques, t) {
			continue
		}
		topic.find(b, func(s Step) bool {
			if s.Technique == t {
				steps = append(steps, s)
			}
			return true
		})
	}
	return steps
}

// every returns all the steps of the syllabus that are rated up to limit.
func (b *board) every(limit Rating) (steps []Step) {
	keep := func(s Step) bool {
		if s.Rating <= limit {
			steps = append(steps, s)
		}
		return true
	}
	b.ceiling = limit
	for _, r := range b.syllabus {
		if r.floor <= limit {
			r.find(b, keep)
		}
	}
	return steps
}

// takeEvery takes the steps rated up to limit that [board.placeSingles] leaves, and reports whether there were any.
func (b *board) takeEvery(limit Rating) bool {
	var place, eliminate []Candidate
	keep := func(s Step) bool {
		if s.Rating <= limit {
			place, eliminate = append(place, s.Place...), append(eliminate, s.Eliminate...)
		}
		return true
	}
	b.ceiling = limit
	for _, t := range b.syllabus {
		if t.floor <= limit && (t.techniques[0] == FullHouse || !t.techniques[0].IsSingle()) {
			t.find(b, keep)
		}
	}
	b.apply(Step{Eliminate: eliminate})
	for _, c := range place {
		if b.places.has(c) {
			b.place(c)
		}
	}
	return len(place)+len(eliminate) > 0
}
