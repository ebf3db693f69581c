package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A lesson is how a family of techniques is taught.
type lesson struct {
	point  speech                    // Says where to look.
	reason speech                    // Gives the argument, up to its conclusion.
	draw   func(*sketch, logic.Step) // Draws the argument on a sketch that has the step's houses and cells.
}

// A speech says something about a step.
type speech func(*narrator, logic.Step)

var lessons = func() map[logic.Technique]lesson {
	all := make(map[logic.Technique]lesson)
	teach := func(point, reason speech, draw func(*sketch, logic.Step), techniques ...logic.Technique) {
		for _, t := range techniques {
			all[t] = lesson{point, reason, draw}
		}
	}
	teach(atHouses("full-house", allHouses), fullHouse, drawCell, logic.FullHouse)
	teach(atHouses("hidden-single", allHouses), hiddenSingle, drawHiddenSingle, logic.HiddenSingle)
	teach(atCells("naked-single", placedCell), nakedSingle, drawCell, logic.NakedSingle)
	teach(atHouses("places", firstHouse), directIntersection, drawDirect, logic.DirectPointing, logic.DirectClaiming)
	teach(atHouses("places", allHouses), directHiddenSubset, drawDirect, logic.DirectHiddenPair, logic.DirectHiddenTriple)
	teach(atHouses("places", baseHouses), intersection, drawFish, logic.Pointing, logic.Claiming)
	teach(atCells("cells", allCells), nakedSubset, drawPlaces, logic.NakedPair, logic.NakedTriple, logic.NakedQuad)
	teach(atHouses("places", allHouses), hiddenSubset, drawPlaces, logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad)
	teach(atHouses("places", baseHouses), fish, drawFish, logic.XWing, logic.Swordfish, logic.Jellyfish)
	teach(atHouses("places", baseHouses), finnedFish, drawFish,
		logic.FinnedXWing, logic.FinnedSwordfish, logic.FinnedJellyfish, logic.SashimiXWing, logic.SashimiSwordfish, logic.SashimiJellyfish)
	teach(atHouses("places", allHouses), openChain, drawChain, logic.Skyscraper, logic.TwoStringKite, logic.TurbotCrane, logic.GroupedLinks, logic.ThreeLinks)
	teach(atHouses("places", allHouses), emptyRectangle, drawChain, logic.EmptyRectangle)
	teach(atCells("cells", allCells), smallWing, drawWing, logic.XYWing, logic.XYZWing)
	teach(atCells("cells", allCells), largeWing, drawWing, logic.WXYZWing, logic.VWXYZWing)
	teach(atWWing, wWing, drawChain, logic.WWing)
	teach(atCells("cells", allCells), remotePairs, drawColours, logic.RemotePairs)
	teach(atCells("links", allCells), colouring, drawColours, logic.SimpleColouring)
	teach(atCells("cells", allCells), uniqueLoop, drawEscapes, logic.UniqueRectangle)
	teach(atCells("loop", allCells), uniqueLoop, drawEscapes, logic.UniqueLoop, logic.AvoidableRectangle)
	teach(atCells("cells", allCells), hiddenRectangle, drawHiddenRectangle, logic.HiddenRectangle)
	teach(atCells("bug", escapeCells), bugPattern, drawEscapes, logic.BUG)
	teach(atCells("cells", allCells), almostLockedSets, drawAlmostLockedSets, logic.ALSXZ)
	teach(atCells("cells", allCells), aligned, drawAligned, logic.AlignedPair, logic.AlignedTriple)
	teach(atCells("chain", chainStart), openChain, drawChain, logic.XChain, logic.XYChain, logic.AlternatingChain)
	teach(atCells("chain", chainStart), cycle, drawCycle, logic.XCycle, logic.YCycle, logic.AlternatingCycle)
	teach(atCells("chain", chainStart), refutation, drawChain, logic.Nishio, logic.DynamicChain)
	teach(atCells("chain", chainStart), forcingChain, drawChain, logic.CellForcingChain, logic.HouseForcingChain, logic.DynamicForcingChain)
	teach(atClue, clueStep, drawDemand, logic.Combinations, logic.Limits, logic.Fillings, logic.NeededDigit)
	teach(atClue, partners, drawPartners, logic.Partners)
	teach(atHouses("cages", allHouses), clueStep, drawDemand, logic.RuleOf45)
	teach(atHouses("places", allHouses), commonPeer, drawPlaces, logic.CommonPeer)
	teach(atCells("suppose", allCells), supposition, drawSupposition, logic.Supposition)
	teach(atCells("search", placedCell), search, drawCell, logic.Search)
	return all
}()

// atHouses points at some houses of a step, with a sentence under explain.look.
func atHouses(id string, which func(logic.Step) []sudoku.House) speech {
	return func(n *narrator, s logic.Step) {
		n.mark(n.cellsOf(which(s)...)...)
		n.say("explain.look."+id, "Digits", n.and(names(s.Digits)), "Houses", n.houses(which(s)))
	}
}

func allHouses(s logic.Step) []sudoku.House   { return s.Houses }
func firstHouse(s logic.Step) []sudoku.House  { return s.Houses[:1] }
func baseHouses(s logic.Step) []sudoku.House  { return s.Houses[:len(s.Houses)/2] }
func coverHouses(s logic.Step) []sudoku.House { return s.Houses[len(s.Houses)/2:] }

// atCells is [atHouses] for cells. The sentence may also name where a chain starts, and with what digit.
func atCells(id string, which func(logic.Step) []sudoku.Cell) speech {
	return func(n *narrator, s logic.Step) {
		start, digits := which(s), s.Digits
		if s.Chain != nil {
			start, digits = chainStart(s), []sudoku.Digit{s.Chain[0].Digit}
		}
		n.mark(which(s)...)
		n.say("explain.look."+id, "Cells", n.and(names(sorted(which(s)))), "Cell", start[0].String(), "Digit", n.and(names(digits)))
	}
}

func allCells(s logic.Step) []sudoku.Cell    { return s.Cells }
func placedCell(s logic.Step) []sudoku.Cell  { return []sudoku.Cell{s.Place[0].Cell} }
func chainStart(s logic.Step) []sudoku.Cell  { return s.Chain[0].Cells }
func escapeCells(s logic.Step) []sudoku.Cell { return marksOf(s.Escapes).cells() }

func atWWing(n *narrator, s logic.Step) {
	atCells("cells", allCells)(n, logic.Step{Cells: []sudoku.Cell{s.Cells[0], s.Cells[3]}})
	atHouses("places", allHouses)(n, logic.Step{Houses: s.Houses, Digits: s.Digits[:1]})
}
