package logic

// The techniques in this file are not on the rating scale. Only the methods of
// [Position] return them, with a Rating of this package's choosing that says where
// among the other steps a person would put them.

// A finned fish has the Houses, Cells and Digits of a fish such as [XWing], but
// some of Cells, the fins, lie outside the cover lines. They are Groups[0], and are
// all in one box. Either a fin holds the digit or the fish is whole, so a cell that
// the fish would clear loses the digit if it also sees every fin. The fish is
// sashimi if a base line has only one place besides its fins.
const (
	FinnedXWing      Technique = "finned-x-wing"
	SashimiXWing     Technique = "sashimi-x-wing"
	FinnedSwordfish  Technique = "finned-swordfish"
	SashimiSwordfish Technique = "sashimi-swordfish"
	FinnedJellyfish  Technique = "finned-jellyfish"
	SashimiJellyfish Technique = "sashimi-jellyfish"
)

// Short chains that players know by name.
const (
	// EmptyRectangle is [GroupedLinks], with the same fields, in which Houses[0] is
	// a line with two places and Houses[1] is a box.
	EmptyRectangle Technique = "empty-rectangle"
	// WWing has the Digits x and z, in that order. Cells[0] and Cells[3] have just
	// those candidates. Cells[1], which the first sees, and Cells[2], which the last
	// sees, are the only places of x in Houses[0]. So the first or the last is z,
	// and a cell that sees both loses it. Chain says so as an open chain of six facts.
	WWing Technique = "w-wing"
	// RemotePairs has an even number of Cells, four or more, that have just the two
	// Digits and each see the next. They take the digits in turn, so the cells of
	// Groups[0] have one and those of Groups[1] the other. A cell that sees one of
	// each group loses both. Chain follows Cells as in [XYChain].
	RemotePairs Technique = "remote-pairs"
	// SimpleColouring joins Cells by houses that have two places for Digits[0].
	// Groups are the two colours, one of which holds the digit in all its cells and
	// the other in none. Chain has a fact for each cell, which holds in Groups[1].
	// Each but the first rests on the other place of its House.
	//
	// In Form 1, a cell that sees both colours loses the digit. In Form 2,
	// two cells of Groups[1] lie in Houses[0], so all of that colour lose it.
	SimpleColouring Technique = "simple-colouring"
)

// More arguments from uniqueness. In a step from a [Position], a cell of a
// [UniqueRectangle] or [UniqueLoop] may also lack one of the two digits, and a cell
// of a loop may be an entry.
const (
	// AvoidableRectangle is [UniqueRectangle], with the same fields and forms,
	// in which some corners are entries that hold Digits[0] or Digits[1].
	AvoidableRectangle Technique = "avoidable-rectangle"
	// HiddenRectangle has four empty Cells, in order around a rectangle in two
	// boxes. Cells[0] has just the two Digits. Houses are the row and the column of
	// Cells[2], in which Digits[0] has no place outside the rectangle. So Cells[2]
	// loses Digits[1], which would leave only the two digits in all four corners.
	HiddenRectangle Technique = "hidden-rectangle"
)

// ALSXZ has two almost locked sets, which are Groups: each lies in one of Houses,
// in the same order, and has one candidate digit more than it has cells. Cells are
// those of both. Digits[:Form] link the sets: each of their places in one set
// sees each in the other. The rest of Digits are the other digits eliminated.
//
// In Form 1, one set lacks the linking digit and so uses all its others. A cell
// that sees every place of a digit that both sets have loses that digit.
//
// In Form 2, each set takes one linking digit and uses all its others. A cell
// loses a linking digit if it sees all its places in both sets, and another digit
// if it sees all its places in one.
const ALSXZ Technique = "als-xz"

// Search is no deduction, and is not among [Techniques]. It stands where they run
// out, and places Digits[0] because the solver finds that no other digit of the
// cell leads to a solution. Its Rating is [Beyond].
const Search Technique = "search"
