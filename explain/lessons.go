package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A lesson is how a family of techniques is taught.
type lesson struct {
	point  func(*narrator, logic.Step) // Says where to look.
	reason func(*narrator, logic.Step) // Gives the argument, up to its conclusion.
}

var lessons = map[logic.Technique]lesson{
	logic.FullHouse:           {pointAtFullHouse, fullHouse},
	logic.HiddenSingle:        {pointAtHiddenSingle, hiddenSingle},
	logic.NakedSingle:         {pointAtNakedSingle, nakedSingle},
	logic.DirectPointing:      {pointAtHouse, directIntersection},
	logic.DirectClaiming:      {pointAtHouse, directIntersection},
	logic.DirectHiddenPair:    {pointAtHouse, directHiddenSubset},
	logic.DirectHiddenTriple:  {pointAtHouse, directHiddenSubset},
	logic.Pointing:            {pointAtHouse, intersection},
	logic.Claiming:            {pointAtHouse, intersection},
	logic.NakedPair:           {pointAtCells, nakedSubset},
	logic.NakedTriple:         {pointAtCells, nakedSubset},
	logic.NakedQuad:           {pointAtCells, nakedSubset},
	logic.HiddenPair:          {pointAtHouse, hiddenSubset},
	logic.HiddenTriple:        {pointAtHouse, hiddenSubset},
	logic.HiddenQuad:          {pointAtHouse, hiddenSubset},
	logic.XWing:               {pointAtFish, fish},
	logic.Swordfish:           {pointAtFish, fish},
	logic.Jellyfish:           {pointAtFish, fish},
	logic.Skyscraper:          {pointAtHouses, openChain},
	logic.TwoStringKite:       {pointAtHouses, openChain},
	logic.TurbotCrane:         {pointAtHouses, openChain},
	logic.GroupedLinks:        {pointAtHouses, openChain},
	logic.ThreeLinks:          {pointAtHouses, openChain},
	logic.XYWing:              {pointAtCells, smallWing},
	logic.XYZWing:             {pointAtCells, smallWing},
	logic.WXYZWing:            {pointAtCells, largeWing},
	logic.VWXYZWing:           {pointAtCells, largeWing},
	logic.UniqueRectangle:     {pointAtCells, uniqueLoop},
	logic.UniqueLoop:          {pointAtLoop, uniqueLoop},
	logic.BUG:                 {pointAtBUG, bugPattern},
	logic.AlignedPair:         {pointAtCells, aligned(2)},
	logic.AlignedTriple:       {pointAtCells, aligned(3)},
	logic.XChain:              {pointAtChain, openChain},
	logic.XYChain:             {pointAtChain, openChain},
	logic.AlternatingChain:    {pointAtChain, openChain},
	logic.XCycle:              {pointAtChain, cycle},
	logic.YCycle:              {pointAtChain, cycle},
	logic.AlternatingCycle:    {pointAtChain, cycle},
	logic.Nishio:              {pointAtChain, refutation},
	logic.DynamicChain:        {pointAtChain, refutation},
	logic.CellForcingChain:    {pointAtChain, forcingChain},
	logic.HouseForcingChain:   {pointAtChain, forcingChain},
	logic.DynamicForcingChain: {pointAtChain, forcingChain},
	logic.FinnedXWing:         {pointAtFish, finnedFish},
	logic.SashimiXWing:        {pointAtFish, finnedFish},
	logic.FinnedSwordfish:     {pointAtFish, finnedFish},
	logic.SashimiSwordfish:    {pointAtFish, finnedFish},
	logic.FinnedJellyfish:     {pointAtFish, finnedFish},
	logic.SashimiJellyfish:    {pointAtFish, finnedFish},
	logic.EmptyRectangle:      {pointAtHouses, emptyRectangle},
	logic.WWing:               {pointAtWWing, wWing},
	logic.RemotePairs:         {pointAtCells, remotePairs},
	logic.SimpleColouring:     {pointAtLinks, colouring},
	logic.AvoidableRectangle:  {pointAtLoop, uniqueLoop},
	logic.HiddenRectangle:     {pointAtCells, hiddenRectangle},
	logic.ALSXZ:               {pointAtCells, almostLockedSets},
	logic.Combinations:        {pointAtClue, clueStep},
	logic.Limits:              {pointAtClue, clueStep},
	logic.Partners:            {pointAtClue, partners},
	logic.Fillings:            {pointAtClue, clueStep},
	logic.NeededDigit:         {pointAtClue, clueStep},
	logic.RuleOf45:            {pointAtCages, clueStep},
	logic.CommonPeer:          {pointAtHouse, commonPeer},
	logic.Supposition:         {pointAtSupposition, supposition},
	logic.Search:              {pointAtSearch, search},
}

func pointAtFullHouse(n *narrator, s logic.Step) {
	n.mark(n.cellsOf(s.Houses[0])...)
	n.say("explain.look.full-house", "House", n.house(s.Houses[0]))
}

func pointAtHiddenSingle(n *narrator, s logic.Step) {
	n.mark(n.cellsOf(s.Houses[0])...)
	n.say("explain.look.hidden-single", "House", n.house(s.Houses[0]))
}

func pointAtNakedSingle(n *narrator, s logic.Step) {
	n.mark(s.Place[0].Cell)
	n.say("explain.look.naked-single", "Cell", s.Place[0].Cell.String())
}

func pointAtHouse(n *narrator, s logic.Step)  { n.pointAtPlaces(s.Digits, s.Houses[:1]) }
func pointAtFish(n *narrator, s logic.Step)   { n.pointAtPlaces(s.Digits, s.Houses[:len(s.Houses)/2]) }
func pointAtHouses(n *narrator, s logic.Step) { n.pointAtPlaces(s.Digits, s.Houses) }

func (n *narrator) pointAtPlaces(digits []sudoku.Digit, houses []sudoku.House) {
	for _, h := range houses {
		n.mark(n.cellsOf(h)...)
	}
	n.say("explain.look.places", "Digits", n.and(names(digits)), "Houses", n.houses(houses))
}

func pointAtCells(n *narrator, s logic.Step) {
	n.mark(s.Cells...)
	n.say("explain.look.cells", "Cells", n.and(names(sorted(s.Cells))))
}

func pointAtWWing(n *narrator, s logic.Step) {
	pointAtCells(n, logic.Step{Cells: []sudoku.Cell{s.Cells[0], s.Cells[3]}})
	n.pointAtPlaces(s.Digits[:1], s.Houses)
}

func pointAtLinks(n *narrator, s logic.Step) {
	n.mark(s.Cells...)
	n.say("explain.look.links", "Digit", s.Digits[0].String(), "Cell", s.Chain[0].Cells[0].String())
}

// pointAtLoop is [pointAtCells] for cells of which some may be filled.
func pointAtLoop(n *narrator, s logic.Step) {
	n.mark(s.Cells...)
	n.say("explain.look.loop", "Cells", n.and(names(sorted(s.Cells))))
}

func pointAtBUG(n *narrator, s logic.Step) {
	escapes := marksOf(s.Escapes)
	n.mark(escapes.cells()...)
	n.say("explain.look.bug", "Cells", n.and(names(escapes.cells())))
}

func pointAtChain(n *narrator, s logic.Step) {
	first := s.Chain[0]
	n.mark(first.Cells...)
	n.say("explain.look.chain", "Cell", first.Cells[0].String(), "Digit", first.Digit.String())
}
