package logic

// The techniques in this file are for variants, and are rated on this package's own scale.

// A step about a clue has its Demand. Cells are those of the demand's cells that
// the argument reads: of any other it knows only that it holds some digit, so a step
// with no empty cell among them can be seen without pencil marks. Where the argument
// leaves a cell one candidate, the step places that, and eliminates nothing.
const (
	// Combinations has the Sets of digits that the demand's cells can still hold. In
	// Form 1, a digit in none of them is ruled out. In Form 2, so is a candidate that
	// leaves the other cells unable to take the rest of any set.
	Combinations Technique = "combinations"
	// Limits rules out the digits that are too high or too low. For a line
	// that rises, Ways are the least that each cell can be, and then the most.
	Limits Technique = "limits"
	// Partners is about a clue that relates pairs of cells, and its Demand is one of those.
	// Each cell of Groups[0] keeps only the digits at its place in Sets: in Form 1 those
	// that have any partner, and in Form 2 the partners of what Cells[0] can be.
	Partners Technique = "partners"
	// Fillings rules out the candidates that are in no way to fill the demand's cells.
	// Ways lists all of those, if they are few.
	Fillings Technique = "fillings"
	// NeededDigit finds Digits in every way to meet the demand, which Sets or Ways
	// list if they are few. Groups[0] are the places of each there. If there is one, the
	// digit is placed, and otherwise a cell that sees them all loses Digits.
	NeededDigit Technique = "needed-digit"
	// RuleOf45 is any of the above about a sum that follows from whole Houses and the
	// cages in them. Its Argument says which.
	RuleOf45 Technique = "rule-of-45"
)

// CommonPeer has, as Cells, all the places of Digits[0] in Houses[0]. A cell that sees them all loses it.
const CommonPeer Technique = "common-peer"

// Supposition rules out Digits[0] in Cells[0]. With it placed, the steps of Then follow
// in order, each listing only the results that later ones need. They are singles,
// [CommonPeer], [NeededDigit], and [Fillings] for any narrowing by a demand, and list no
// Sets or Ways. The last has no result: its cell has no digit left, its digit no place,
// or its demand cannot be met.
const Supposition Technique = "supposition"

// VariantTechniques returns the techniques that only variants call for, roughly the easiest first.
func VariantTechniques() []Technique {
	return []Technique{Combinations, Limits, Partners, Fillings, RuleOf45, NeededDigit, CommonPeer, Supposition}
}
