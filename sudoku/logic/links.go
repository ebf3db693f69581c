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
			if rest := places.minus(b.cellsOf[x.cover]); !rest.empty() && b.housesAround(rest) > 1 {
				add(strongLink{h, places.minus(rest), rest})
			}
		}
	}
	return links
}

// linkPatterns finds n strong links of one digit, joined end to end.
func linkPatterns(n int) finder {
	return func(b *board, yield func(Step)) {
		b.linkPaths(n, func(d sudoku.Digit, path []strongLink, victims cellSet) {
			if path[0].near.first() < path[n-1].far.first() { // Each is met from both ends; one will do.
				yield(b.linkStep(d, path, victims))
			}
		})
	}
}

// emptyRectangles finds a line with two places joined to a box with grouped ends.
func emptyRectangles(b *board, yield func(Step)) {
	b.linkPaths(2, func(d sudoku.Digit, path []strongLink, victims cellSet) {
		if line, box := path[0].house, path[1].house; line.Kind() < sudoku.Box && b.in(line, d).size() == 2 && box.Kind() == sudoku.Box && b.in(box, d).size() > 2 {
			s := b.linkStep(d, path, victims)
			s.Technique = EmptyRectangle
			yield(s)
		}
	})
}

// linkPaths yields each path of n strong links of one digit whose two ends have victims.
func (b *board) linkPaths(n int, yield func(d sudoku.Digit, path []strongLink, victims cellSet)) {
	// extend adds a link that starts within reach and avoids used.
	var extend func(d sudoku.Digit, path []strongLink, reach, used cellSet)
	extend = func(d sudoku.Digit, path []strongLink, reach, used cellSet) {
		if len(path) == n {
			if victims := b.victims(path[0].near, d).and(reach).minus(used); !victims.empty() {
				yield(d, path, victims)
			}
			return
		}
		for _, l := range b.strongLinks(d) {
			if cells := l.near.or(l.far); l.near.within(reach) && !cells.meets(used) && (len(path) == 0 || b.housesAround(l.near.or(path[len(path)-1].far)) > 0) {
				extend(d, append(path, l), b.watchers(l.far), used.or(cells))
			}
		}
	}
	room := make([]strongLink, 0, n)
	for d := range sudoku.AllDigits.All() {
		extend(d, room, everywhere, cellSet{})
	}
}

func (b *board) linkStep(d sudoku.Digit, path []strongLink, victims cellSet) Step {
	step := Step{Digits: []sudoku.Digit{d}, Eliminate: b.among(victims, 1<<d)}
	var kinds [sudoku.Box + 1]int // The houses that clues add count as boxes.
	for i, l := range path {
		near := Fact{Digit: d, Cells: l.near.list()}
		if i > 0 {
			near.Reason, near.From = HouseTaken, []int{2*i - 1}
			near.House, _ = b.houseOf(l.near.or(path[i-1].far))
		}
		far := Fact{Holds: true, Digit: d, Cells: l.far.list(), Reason: LastPlace, House: l.house, From: []int{2 * i}}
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
