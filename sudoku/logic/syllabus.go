package logic

import (
	"cmp"
	"slices"
)

// A finder yields the steps of one family of techniques that make progress on b.
// It may leave out those rated above b.ceiling, which yield may lower: to 0, once it wants no more.
type finder func(b *board, yield func(Step))

// with makes a finder of a function that needs one more argument, such as the size of its patterns.
func with[T any](find func(*board, T, func(Step)), argument T) finder {
	return func(b *board, yield func(Step)) { find(b, argument, yield) }
}

// A topic is a finder with the techniques that it is asked for. A step that names
// no technique is of the first, and one that has no rating is rated floor.
type topic struct {
	purpose    purpose
	floor      Rating // The lowest rating that its steps can have.
	find       finder
	techniques []Technique
}

func topicOf(p purpose, floor Rating, find finder, techniques ...Technique) topic {
	return topic{p, floor, find, techniques}
}

// A purpose says whether a topic rates classic puzzles, gives hints, or does both.
type purpose uint8

const (
	rates purpose = iota
	hints
	both
)

// topics are those of classic sudoku. The floors never fall, and of two steps with one rating, that of the earlier topic is taken.
var topics = []topic{
	topicOf(both, 10, fullHouses, FullHouse),
	topicOf(both, boxSingle, boxSingles, HiddenSingle),
	topicOf(both, lineSingle, lineSingles, HiddenSingle),
	topicOf(both, 17, directIntersections, DirectPointing, DirectClaiming),
	topicOf(both, 20, with(directSubsets, 2), DirectHiddenPair),
	topicOf(both, nakedSingle, nakedSingles, NakedSingle),
	topicOf(both, 25, with(directSubsets, 3), DirectHiddenTriple),
	topicOf(both, 26, intersections, Pointing, Claiming),
	topicOf(both, 30, with(nakedSubsets, 2), NakedPair),
	topicOf(both, 32, with(fish, 2), XWing),
	topicOf(both, 34, with(hiddenSubsets, 2), HiddenPair),
	topicOf(both, 36, with(nakedSubsets, 3), NakedTriple),
	topicOf(both, 38, with(fish, 3), Swordfish),
	topicOf(both, 40, with(hiddenSubsets, 3), HiddenTriple),
	topicOf(hints, 40, remotePairs, RemotePairs),
	topicOf(hints, 40, with(linkPatterns, 2), Skyscraper, TwoStringKite, TurbotCrane),
	topicOf(rates, 40, with(linkPatterns, 2), Skyscraper, TwoStringKite, TurbotCrane, GroupedLinks),
	topicOf(both, 42, with(smallWings, 2), XYWing),
	topicOf(hints, 43, with(finnedFish, 2), FinnedXWing, SashimiXWing),
	topicOf(hints, 43, emptyRectangles, EmptyRectangle),
	topicOf(hints, 43, with(linkPatterns, 2), GroupedLinks),
	topicOf(hints, 44, wWings, WWing),
	topicOf(both, 44, with(smallWings, 3), XYZWing),
	topicOf(both, 45, uniqueLoops, UniqueRectangle, AvoidableRectangle, UniqueLoop),
	topicOf(hints, 45, partialLoops, UniqueRectangle, AvoidableRectangle, UniqueLoop),
	topicOf(hints, 48, linkedRectangles, UniqueRectangle, HiddenRectangle),
	topicOf(both, 50, with(nakedSubsets, 4), NakedQuad),
	topicOf(hints, 50, colourings, SimpleColouring),
	topicOf(hints, 50, simpleBUGs, BUG),
	topicOf(hints, 51, shortXYChains, XYChain),
	topicOf(both, 52, with(fish, 4), Jellyfish),
	topicOf(both, 54, with(hiddenSubsets, 4), HiddenQuad),
	topicOf(hints, 54, with(finnedFish, 3), FinnedSwordfish, SashimiSwordfish),
	topicOf(both, 54, with(linkPatterns, 3), ThreeLinks),
	topicOf(both, 55, with(largeWings, 4), WXYZWing),
	topicOf(both, 56, bugPatterns, BUG),
	topicOf(hints, 58, almostLockedSets, ALSXZ),
	topicOf(hints, 60, with(finnedFish, 4), FinnedJellyfish, SashimiJellyfish),
	topicOf(both, 62, with(largeWings, 5), VWXYZWing),
	topicOf(both, 62, with(alignedExclusion, 2), AlignedPair),
	topicOf(both, 65, alternatingChains, XCycle, YCycle, XChain, AlternatingCycle, XYChain, AlternatingChain),
	topicOf(both, 75, with(alignedExclusion, 3), AlignedTriple),
	topicOf(both, 75, with(forcingChains, nishio), Nishio),
	topicOf(both, 80, with(forcingChains, static), CellForcingChain, HouseForcingChain),
	topicOf(both, 85, with(forcingChains, dynamic), DynamicChain, DynamicForcingChain),
}

// A syllabus is the topics that give hints under some rules.
var (
	plainSyllabus = syllabusOf(0, Beyond)
	// peerSyllabus is for the variants that only add houses and peers, or change the boxes.
	// Like the next, it has no direct steps, which are there for the sake of the scale.
	peerSyllabus = syllabusOf(26, 74, topics[0], topics[1], topics[2],
		topicOf(hints, nakedSingle, nakedSingles, NakedSingle),
		topicOf(hints, 29, commonPeers, CommonPeer),
		topicOf(hints, 75, with(suppositions, 99), Supposition),
	)
	// clueSyllabus is for those with arithmetic. It needs pencil marks from the start, so all
	// singles are easy. Their boards have too many candidates for large wings and long chains.
	clueSyllabus = syllabusOf(26, 52, topics[0], topics[1],
		topicOf(hints, markedSingle, lineSingles, HiddenSingle),
		topicOf(hints, markedSingle, nakedSingles, NakedSingle),
		topicOf(hints, byDigits, clueSteps, Combinations, Limits, Partners, Fillings, RuleOf45, NeededDigit),
		topicOf(hints, 29, commonPeers, CommonPeer),
		topicOf(hints, 39, with(suppositions, 1), Supposition),
		topicOf(hints, 49, with(suppositions, 3), Supposition),
		topicOf(hints, 60, with(suppositions, 99), Supposition),
	)
)

// syllabusOf returns the classic topics that give hints and whose floors are from low to high, with more among them.
func syllabusOf(low, high Rating, more ...topic) []topic {
	syllabus := slices.DeleteFunc(slices.Clone(topics), func(t topic) bool { return t.purpose == rates || t.floor < low || t.floor > high })
	return slices.SortedStableFunc(slices.Values(append(syllabus, more...)), func(s, t topic) int { return cmp.Compare(s.floor, t.floor) })
}

// Rating returns a rating that no step of t falls below when it is taught in a classic puzzle,
// and which is of the same level as its easiest steps. It is [Beyond] for [Search], for
// [VariantTechniques] and for an unknown technique.
func (t Technique) Rating() Rating {
	for _, topic := range plainSyllabus {
		if slices.Contains(topic.techniques, t) {
			return topic.floor
		}
	}
	return Beyond
}

// find yields the steps of t that are rated up to the ceiling.
func (b *board) find(t *topic, yield func(Step)) {
	t.find(b, func(s Step) {
		s.Technique, s.Rating = cmp.Or(s.Technique, t.techniques[0]), max(s.Rating, t.floor)
		if s.Rating <= b.ceiling && slices.Contains(t.techniques, s.Technique) {
			yield(s)
		}
	})
}

// nextOnScale returns the step that a rating takes: the cheapest of the first topic that has any,
// even if a later topic has a cheaper one. It does not try the topics whose floors are above limit.
func (b *board) nextOnScale(limit Rating) (best Step, found bool) {
	b.ceiling = Beyond
	var t *topic
	keep := func(s Step) {
		if !found || s.Rating < best.Rating || len(s.Chain) < len(best.Chain) {
			best, found, b.ceiling = s, true, s.Rating
		}
		if s.Rating == t.floor { // The scale looks no further.
			b.ceiling = 0
		}
	}
	for i := 0; i < len(topics) && topics[i].floor <= limit && !found; i++ {
		if t = &topics[i]; t.purpose != hints {
			b.find(t, keep)
		}
	}
	return best, found
}

// easiest returns the lowest-rated step of the syllabus that is rated up to limit,
// and that wanted accepts unless it is nil.
func (b *board) easiest(limit Rating, wanted func(Step) bool) (best Step, found bool) {
	keep := func(s Step) {
		if (wanted == nil || wanted(s)) && (!found || s.easierThan(&best)) {
			best, found, b.ceiling = s, true, s.Rating
		}
	}
	b.ceiling = limit
	for i := 0; i < len(b.syllabus) && b.syllabus[i].floor <= b.ceiling; i++ {
		if b.find(&b.syllabus[i], keep); found {
			b.ceiling = best.Rating - 1
		}
	}
	return best, found
}

// easierThan orders steps by rating, and then by the size of the proof. The small patterns of one rating are all alike.
func (s *Step) easierThan(t *Step) bool {
	if s.Rating != t.Rating || s.Rating <= lastPlain {
		return s.Rating < t.Rating
	}
	return cmp.Or(len(s.Chain)-len(t.Chain), len(s.Cells)-len(t.Cells), len(t.Eliminate)-len(s.Eliminate)) < 0
}

// each yields the steps of the syllabus that are rated up to limit, and of a technique that wanted accepts.
func (b *board) each(limit Rating, wanted func(Technique) bool, yield func(Step)) {
	keep := func(s Step) {
		if wanted(s.Technique) {
			yield(s)
		}
	}
	b.ceiling = limit
	for i := 0; i < len(b.syllabus) && b.syllabus[i].floor <= limit; i++ {
		if slices.ContainsFunc(b.syllabus[i].techniques, wanted) {
			b.find(&b.syllabus[i], keep)
		}
	}
}

// every returns what [board.each] yields.
func (b *board) every(limit Rating, wanted func(Technique) bool) (steps []Step) {
	b.each(limit, wanted, func(s Step) { steps = append(steps, s) })
	return steps
}

func anyTechnique(Technique) bool { return true }

func (b *board) singles() []Step { return b.every(nakedSingle, Technique.IsSingle) }

// instances returns the steps of t on b, whatever easier steps there are.
func (b *board) instances(t Technique) []Step {
	return b.every(Beyond, func(other Technique) bool { return other == t })
}
