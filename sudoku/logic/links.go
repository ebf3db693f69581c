package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A strongLink is a house whose places for a digit fall into two ends, so that
// if the digit is not at the near one it is at the far one.
type strongLink struct {
	house     sudoku.House
	near, far cellSet
}

// A linkMemo holds the strong links of a digit for as long as it has these places.
type linkMemo struct {
	places cellSet
	links  []strongLink
}

// strongLinks returns those of d, each in both directions. An end of several
// cells lies where two houses cross. Several finders ask at every step,
// and a step changes few digits, so the answer is kept.
func (b *board) strongLinks(d sudoku.Digit) []strongLink {
	if b.links[d].places != b.places[d] {
		b.links[d] = linkMemo{b.places[d], b.findStrongLinks(d)}
	}
	return b.links[d].links
}

func (b *board) findStrongLinks(d sudoku.Digit) (links []strongLink) {
	add := func(l strongLink) {
		if !l.near.empty() && !l.far.empty() && !slices.Contains(links, l) {
			links = append(links, l, strongLink{l.house, l.far, l.near})
		}
	}
	for _, h := range b.scanOrder {
		places := b.in(h, d)
		if places.size() == 2 {
			add(strongLink{h, only(places.first()), places.minus(only(places.first()))})
		}
		if places.size() <= 2 {
			continue
		}
		for _, x := range b.crossingsOf[h] {
			if rest := places.minus(b.cellsOf[x.cover]); !rest.empty() && b.inOneCrossing(rest) {
				add(strongLink{h, places.minus(rest), rest})
			}
		}
	}
	return links
}

// linkPatterns finds n strong links of one digit, joined end to end.
func linkPatterns(n int) finder {
	return func(b *board, yield func(Step) bool) {
		for d := range sudoku.AllDigits.All() {
			s := linkSearch{board: b, digit: d, links: b.strongLinks(d), yield: yield}
			if !s.extend(make([]strongLink, 0, n), everywhere, cellSet{}) {
				return
			}
		}
	}
}

type linkSearch struct {
	*board
	digit    sudoku.Digit
	links    []strongLink
	bothWays bool // Whether to yield each pattern from both of its ends.
	yield    func(Step) bool
}

// extend fills path to its capacity. The next link must start within reach and avoid used.
func (s *linkSearch) extend(path []strongLink, reach, used cellSet) bool {
	if len(path) == cap(path) {
		first, last := path[0], path[len(path)-1]
		victims := s.watchers(first.near).and(reach).and(s.places[s.digit]).minus(used)
		return victims.empty() || !s.bothWays && first.near.first() > last.far.first() || s.yield(s.step(path, victims))
	}
	for _, l := range s.links {
		if cells := l.near.or(l.far); l.near.within(reach) && !cells.meets(used) {
			if len(path) > 0 {
				if _, joined := s.houseOf(l.near.or(path[len(path)-1].far)); !joined {
					continue
				}
			}
			if !s.extend(append(path, l), s.watchers(l.far), used.or(cells)) {
				return false
			}
		}
	}
	return true
}

func (s *linkSearch) step(path []strongLink, victims cellSet) Step {
	step := Step{Digits: []sudoku.Digit{s.digit}, Eliminate: s.among(victims, 1<<s.digit)}
	var kinds [sudoku.Box + 1]int // The houses that clues add count as boxes.
	for i, l := range path {
		near := Fact{Digit: s.digit, Cells: l.near.list()}
		if i > 0 {
			near.Reason, near.From = HouseTaken, []int{2*i - 1}
			near.House, _ = s.houseOf(l.near.or(path[i-1].far))
		}
		far := Fact{Holds: true, Digit: s.digit, Cells: l.far.list(), Reason: LastPlace, House: l.house, From: []int{2 * i}}
		step.Chain = append(step.Chain, near, far)
		step.Cells = slices.Concat(step.Cells, near.Cells, far.Cells)
		step.Houses = append(step.Houses, l.house)
		kinds[min(l.house.Kind(), sudoku.Box)]++
	}
	var three Rating // What the same shape is rated with three links.
	switch {
	case len(step.Cells) > len(step.Chain):
		step.Technique, step.Rating, three = GroupedLinks, 43, 57
	case kinds[sudoku.Box] > 0:
		step.Technique, step.Rating, three = TurbotCrane, 42, 55
	case kinds[sudoku.Row] > 0 && kinds[sudoku.Column] > 0:
		step.Technique, step.Rating, three = TwoStringKite, 41, 56
	default:
		step.Technique, step.Rating, three = Skyscraper, 40, 54
	}
	if len(path) == 3 {
		step.Technique, step.Rating = ThreeLinks, three
	}
	return step
}

// twoLinks finds the patterns of two strong links that are of the given techniques.
func twoLinks(techniques ...Technique) finder {
	return func(b *board, yield func(Step) bool) {
		linkPatterns(2)(b, func(s Step) bool { return !slices.Contains(techniques, s.Technique) || yield(s) })
	}
}

// emptyRectangles finds a line with two places joined to a box with grouped ends.
func emptyRectangles(b *board, yield func(Step) bool) {
	for d := range sudoku.AllDigits.All() {
		s := linkSearch{board: b, digit: d, links: b.strongLinks(d), bothWays: true}
		s.yield = func(step Step) bool {
			line, box := step.Houses[0], step.Houses[1]
			if step.Technique != GroupedLinks || line.Kind() >= sudoku.Box || b.in(line, d).size() != 2 || box.Kind() != sudoku.Box {
				return true
			}
			step.Technique = EmptyRectangle
			return yield(step)
		}
		if !s.extend(make([]strongLink, 0, 2), everywhere, cellSet{}) {
			return
		}
	}
}
