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

// strongLinks appends those of d to links, each in both directions. An end of several cells lies where two houses cross.
func (b *board) strongLinks(links []strongLink, d sudoku.Digit) []strongLink {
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
		for _, cover := range b.crossing[h] {
			if rest := places.minus(b.cellsOf[cover]); !rest.empty() && b.housesAround(rest) > 1 {
				add(strongLink{h, places.minus(rest), rest})
			}
		}
	}
	return links
}

// linkPatterns finds n strong links of one digit, joined end to end.
func linkPatterns(b *board, n int, yield func(Step)) {
	b.linkPaths(n, func(d sudoku.Digit, path []strongLink, victims cellSet) {
		if path[0].near.first() < path[n-1].far.first() { // Each is met from both ends; one will do.
			yield(b.linkStep(d, path, victims))
		}
	})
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
	room, links := make([]strongLink, 0, n), make([]strongLink, 0, 64)
	for d := sudoku.Digit(1); d <= 9; d++ {
		links = b.strongLinks(links[:0], d)
		// extend goes on from the last link of path, by links that avoid used. Targets are the places that see its first end.
		var extend func(path []strongLink, used, targets cellSet)
		extend = func(path []strongLink, used, targets cellSet) {
			far := path[len(path)-1].far
			reach := b.watchers(far).minus(used)
			if len(path) == n && targets.meets(reach) {
				yield(d, path, targets.and(reach))
			}
			if len(path) == n || targets.within(used) {
				return
			}
			for _, l := range links {
				if l.near.within(reach) && !l.far.meets(used) && b.housesAround(l.near.or(far)) > 0 {
					extend(append(path, l), used.or(l.near).or(l.far), targets)
				}
			}
		}
		for _, l := range links {
			extend(append(room, l), l.near.or(l.far), b.victims(l.near, d))
		}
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
