package logic

import "slices"

// A Technique names a kind of deduction. The values are stable and fit to store.
//
// Each constant's comment says what a [Step] of that technique holds. A place of
// a digit is a cell that has it as a candidate. Unless said otherwise, cells are
// in reading order, and houses and digits ascend. Two candidates clash if they
// are different digits of one cell, or one digit in two cells of a house.
type Technique string

// Singles place a digit, which is also Digits[0].
const (
	// FullHouse fills the only empty cell of Houses[0].
	FullHouse Technique = "full-house"
	// HiddenSingle fills the digit's only place in Houses[0]. Cells are filled
	// cells that hold the digit and, between them, see the house's other empty
	// cells; any that they do not see lost the digit in an earlier step.
	HiddenSingle Technique = "hidden-single"
	// NakedSingle fills a cell with its only candidate. Cells are filled peers, one
	// for each digit that a peer holds, by digit; any other digit was eliminated in
	// an earlier step.
	NakedSingle Technique = "naked-single"
)

// Direct steps use a pattern to place a digit at once. They keep none of the
// pattern's eliminations, so they need no notes.
const (
	// DirectPointing is [Pointing], with the same Houses[0], Houses[1], Cells and
	// Digits, that leaves the digit one place in the box Houses[2].
	DirectPointing Technique = "direct-pointing"
	// DirectClaiming is [Claiming], with the same Houses[0], Houses[1], Cells and
	// Digits, that leaves the digit one place in the line Houses[2].
	DirectClaiming Technique = "direct-claiming"
	// DirectHiddenPair is a [HiddenPair], with the same Houses, Cells and Digits,
	// that leaves another digit, the one in Place, one place in that house.
	DirectHiddenPair Technique = "direct-hidden-pair"
	// DirectHiddenTriple is [DirectHiddenPair] with three cells and digits.
	DirectHiddenTriple Technique = "direct-hidden-triple"
)

// In an intersection, Cells are all the places of Digits[0] in Houses[0]. They
// all lie in Houses[1] too, whose other cells lose the digit.
const (
	Pointing Technique = "pointing" // Houses are a box, then a line.
	Claiming Technique = "claiming" // Houses are a line, then a box.
)

// In a naked subset, the Cells of Houses[0] have no candidates but Digits, and
// are as many. The house's other cells lose Digits.
const (
	NakedPair   Technique = "naked-pair"
	NakedTriple Technique = "naked-triple"
	NakedQuad   Technique = "naked-quad"
)

// In a hidden subset, Digits have no places in Houses[0] but Cells, and are as
// many. Cells lose their other candidates.
const (
	HiddenPair   Technique = "hidden-pair"
	HiddenTriple Technique = "hidden-triple"
	HiddenQuad   Technique = "hidden-quad"
)

// In a fish, the first half of Houses are the base lines and the second half the
// cover lines that cross them. Cells are all the places of Digits[0] in the base
// lines. They all lie in the cover lines, whose other cells lose the digit.
const (
	XWing     Technique = "x-wing"    // Two base lines.
	Swordfish Technique = "swordfish" // Three.
	Jellyfish Technique = "jellyfish" // Four.
)

// In a pattern of strong links, Houses are those in which Digits[0] must be at
// one of two ends, in the chain's order, and Cells are the ends' cells in that
// order. Chain assumes that the first end does not hold the digit, and goes on by
// [LastPlace] and [HouseTaken] in turn until the last end does. So one of the two
// holds it, and a cell that sees all of both loses it.
const (
	Skyscraper    Technique = "skyscraper"      // Two parallel lines; four facts.
	TwoStringKite Technique = "two-string-kite" // A row and a column; four facts.
	TurbotCrane   Technique = "turbot-crane"    // A box and another house; four facts.
	GroupedLinks  Technique = "grouped-links"   // Two houses, with an end of several cells; four facts.
	ThreeLinks    Technique = "three-links"     // Three houses, with ends of any size; six facts.
)

// Wings.
const (
	// XYWing has the Digits x, y and z, in that order. Cells are the pivot, with
	// the candidates x and y, then two wings that it sees: one with x and z, then
	// one with y and z. A wing holds z, so a cell that sees both loses it.
	XYWing Technique = "xy-wing"
	// XYZWing is [XYWing] with z in the pivot too. A cell that sees all three loses z.
	XYZWing Technique = "xyz-wing"
	// WXYZWing has four Digits: x, z, then the rest. Cells[0] has the candidates x
	// and z. The other three Cells lie in Houses[0] and have just Digits between
	// them, and Cells[0] sees each of them that has x.
	//
	// In Form 1, either Cells[0] is z, or it is x and the three must take the
	// other digits, z among them. A cell that sees every place of z in Cells loses z.
	//
	// In Form 2, Cells[0] also sees each of the three that has z, so every one
	// of Digits stands exactly once in Cells. A cell that sees every place of one
	// of them in Cells loses that digit.
	WXYZWing Technique = "wxyz-wing"
	// VWXYZWing is [WXYZWing] with five cells and five digits.
	VWXYZWing Technique = "vwxyz-wing"
)

// Arguments from uniqueness find a pattern that a puzzle with one solution cannot
// end in. Escapes are the candidates that stand in its way, so one of them is true.
// Form says what follows:
//
//  1. The escapes are in one cell, which loses its other candidates.
//  2. The escapes are one digit, which a cell that sees them all loses.
//  3. The escapes lie in Houses[0], where they act as one cell. Further cells of
//     that house are added to the end of Cells, and a set of digits, one more in
//     number, to the end of Digits. The escapes and those cells have no digits
//     outside the set and so use it up. The house's other cells, apart from those
//     with escapes, lose its digits.
//  4. The escapes are in two cells of Houses[0], which are its only places for
//     Digits[0]. One takes that digit and the other an escape, so both lose
//     every other candidate.
//  5. Only in a rectangle from a [Position], where players call it type 6: any
//     escapes are in Cells[1] and Cells[3], and Houses, the rectangle's rows and
//     columns, have no place for Digits[0] outside it. If one of the two held
//     that digit, so would the other, so both lose it.
const (
	// UniqueRectangle is four cells, Cells[:4] in order around it, in two rows, two
	// columns and two boxes. If they held only Digits[0] and Digits[1], the two
	// could be swapped. Escapes are their other candidates.
	UniqueRectangle Technique = "unique-rectangle"
	// UniqueLoop is [UniqueRectangle] on six or more cells, in order around the
	// loop, with two in each house that it touches. The loop is all of Cells, but
	// in Form 3 for the last len(Digits)-3.
	UniqueLoop Technique = "unique-loop"
	// BUG, the bivalue universal grave, is the whole board: without Escapes, each
	// empty cell would have two candidates and each digit two places in a house,
	// which allows no solution or several. Cells and Digits hold only what
	// Forms 3 and 4 name.
	BUG Technique = "bug"
)

// Aligned exclusion tries every way to fill a few base cells, which come first in
// Cells. The rest of Cells are witnesses, each of which sees all the base cells.
// Every way that uses an eliminated candidate either repeats a digit in a house
// or takes all the candidates of a witness.
const (
	AlignedPair   Technique = "aligned-pair"   // Two base cells.
	AlignedTriple Technique = "aligned-triple" // Three.
)

// An open chain has one branch, in which each fact rests on the one before. It
// assumes that a candidate does not hold, and ends with one that then does. So
// the first or the last is true, and what clashes with both is eliminated; if they
// are the same candidate, it is placed. Cells are the chain's cells in its order,
// each once, and Digits its digits.
const (
	XChain           Technique = "x-chain"           // One digit throughout.
	XYChain          Technique = "xy-chain"          // Every fact that holds is a [LastDigit].
	AlternatingChain Technique = "alternating-chain" // Any links.
)

// A cycle is an open chain, with the same fields, whose last candidate clashes
// with its first. So either every fact is right or every fact is wrong. Each
// eliminated candidate clashes with one that holds and with one that does not.
const (
	XCycle           Technique = "x-cycle"           // One digit throughout.
	YCycle           Technique = "y-cycle"           // Every fact that holds is a [LastDigit].
	AlternatingCycle Technique = "alternating-cycle" // Any links.
)

// A refutation has one branch, whose facts may rest on several earlier ones and
// end in a [Contradiction]. So the assumption, about Digits[0] in Cells[0], is
// wrong: the candidate is eliminated if it was assumed to hold, and placed if not.
const (
	Nishio       Technique = "nishio"        // One digit throughout.
	DynamicChain Technique = "dynamic-chain" // Any digits.
)

// A forcing chain has a branch for each of several cases, one of which must be
// so. Every branch ends in the same fact, which is therefore placed if it holds
// and eliminated if not. A branch may be its assumption alone.
const (
	// CellForcingChain assumes each of Digits, the candidates of Cells[0]. Each
	// fact rests on the one before.
	CellForcingChain Technique = "cell-forcing-chain"
	// HouseForcingChain assumes each of Cells, the places of Digits[0] in
	// Houses[0]. Each fact rests on the one before.
	HouseForcingChain Technique = "house-forcing-chain"
	// DynamicForcingChain has facts that may rest on several earlier ones. Form 1
	// has the cases and fields of [CellForcingChain], and Form 2 those of
	// [HouseForcingChain]. Form 3 assumes that Digits[0] is in Cells[0], then
	// that it is not.
	DynamicForcingChain Technique = "dynamic-forcing-chain"
)

// IsSingle reports whether t is [FullHouse], [HiddenSingle] or [NakedSingle].
func (t Technique) IsSingle() bool { return t == FullHouse || t == HiddenSingle || t == NakedSingle }

// Places reports whether every step of t places a digit. The steps of the other
// techniques eliminate candidates, though a chain or a clue now and then places one.
func (t Technique) Places() bool { return t == Search || t.Rating() <= lastDirect }

// Techniques returns every technique of classic sudoku, in the order of [Technique.Rating].
func Techniques() (all []Technique) {
	for _, topic := range plainSyllabus {
		for _, t := range topic.techniques {
			if !slices.Contains(all, t) {
				all = append(all, t)
			}
		}
	}
	return all
}
