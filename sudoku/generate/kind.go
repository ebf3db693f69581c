package generate

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Variant names a family of puzzles that can be made, such as "killer".
type Variant string

// Classic is the variant with no rule but rows, columns and boxes.
const Classic Variant = "classic"

// A setter makes the puzzles of one variant.
type setter struct {
	variant Variant
	nine    logic.Level    // The hardest level at size 9.
	set     func(d *draft) // Given a draft with a solution of its rules, adds to them.
	global  []sudoku.Clue  // The clues that hold for the whole board, and so come before the solution.
}

var setters = []setter{
	{variant: Classic, nine: logic.Master},
	{variant: "diagonal", nine: logic.Expert, global: []sudoku.Clue{{Kind: "diagonal+"}, {Kind: "diagonal-"}}},
	{variant: "jigsaw", nine: logic.Expert, set: jigsaw},
	{variant: "anti-knight", nine: logic.Expert, global: []sudoku.Clue{{Kind: "antiknight"}}},
	{variant: "killer", nine: logic.Hard, set: killer},
	{variant: "thermo", nine: logic.Hard, set: thermometers},
	{variant: "kropki", nine: logic.Hard, set: dots},
	{variant: "arrow", nine: logic.Hard, set: arrows},
	{variant: "whispers", nine: logic.Hard, set: whispers},
}

// Variants returns the variants that can be made, with [Classic] first.
func Variants() (all []Variant) {
	for _, s := range setters {
		all = append(all, s.variant)
	}
	return all
}

// Sizes returns the sizes that can be made.
func Sizes() []int { return []int{4, 6, 9} }

// A Kind is a size and a variant. A zero Size means 9, and an empty Variant means [Classic].
type Kind struct {
	Size    int
	Variant Variant
}

// Filled returns k with its size and its variant spelled out.
func (k Kind) Filled() Kind { return Kind{cmp.Or(k.Size, 9), cmp.Or(k.Variant, Classic)} }

// String returns a name such as "6x6 killer".
func (k Kind) String() string {
	k = k.Filled()
	return fmt.Sprintf("%dx%[1]d %s", k.Size, k.Variant)
}

// setter returns the zero setter for an unknown variant.
func (k Kind) setter() setter {
	if i := slices.IndexFunc(setters, func(s setter) bool { return s.variant == k.Filled().Variant }); i >= 0 {
		return setters[i]
	}
	return setter{}
}

// Levels returns the levels at which k can be made, easiest first, or none if k cannot be made at all.
func (k Kind) Levels() []logic.Level {
	nine := k.setter().nine
	// Smaller boards have no room for the harder steps.
	return logic.Levels()[:min(nine, map[int]logic.Level{4: logic.Easy, 6: logic.Hard, 9: nine}[k.Filled().Size])]
}

// Puzzle returns the rules and the givens of a new puzzle, whose givens have the symmetry s.
// It has one solution, hints solve it with no search, and their hardest step is of the
// level. A variant's givens would not do without its rule. Level 0 takes any level, sooner.
// The result depends on the state of r alone.
//
// It fails with the context's error, or at once if the level is not one of [Kind.Levels] or the symmetry is unknown.
func (k Kind) Puzzle(ctx context.Context, r *rand.Rand, level logic.Level, s Symmetry) (sudoku.Rules, sudoku.Grid, error) {
	var err error
	k, levels := k.Filled(), k.Levels()
	switch {
	case len(levels) == 0:
		err = fmt.Errorf("cannot make a %v: its size or its variant is unknown", k)
	case int(level) > len(levels):
		err = fmt.Errorf("a %v cannot be %v: its hardest level is %v", k, level, slices.Max(levels))
	case s > None:
		err = fmt.Errorf("unknown symmetry %d", uint8(s))
	case len(levels) == 1:
		level = levels[0]
	}
	for setter := k.setter(); err == nil; {
		d := draft{ctx: ctx, err: pause.Check(ctx), Rand: r, Setup: sudoku.Setup{Size: k.Size}, recipe: recipes[level], level: level, symmetry: s}
		if level == 0 {
			d.ceiling = recipes[slices.Max(levels)].ceiling
		}
		if d.make(setter) {
			return d.rules, d.givens, nil
		}
		err = d.err
	}
	return sudoku.Rules{}, sudoku.Grid{}, err
}

// make sets the puzzle, and reports whether it is fit to keep.
func (d *draft) make(s setter) bool {
	d.useClues(s.global)
	if d.fill(); d.err != nil {
		return false
	}
	if s.set != nil {
		s.set(d)
	}
	if d.rules.IsClassic() {
		d.digClassic()
	} else if d.rating == 0 {
		d.digVariant()
	}
	return d.err == nil && d.rating != logic.Beyond && (d.level == 0 || d.rating.Level() == d.level) && d.needsRule()
}
