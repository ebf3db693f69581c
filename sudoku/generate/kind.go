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
	set     func(d *draft) error // Gives the draft a solution, and rules that it obeys.
	hardest map[int]logic.Level  // By size.
}

var setters = []setter{
	{Classic, everywhere(), upTo(logic.Master)},
	{"diagonal", everywhere("diagonal+", "diagonal-"), upTo(logic.Expert)},
	{"jigsaw", jigsaw, upTo(logic.Expert)},
	{"anti-knight", everywhere("antiknight"), upTo(logic.Expert)},
	{"killer", killer, upTo(logic.Hard)},
	{"thermo", onSolution(thermometers), upTo(logic.Hard)},
	{"kropki", onSolution(dots), upTo(logic.Hard)},
	{"arrow", onSolution(arrows), upTo(logic.Hard)},
	{"whispers", onSolution(whispers), upTo(logic.Hard)},
}

// upTo gives the hardest level at size 9. Smaller boards have no room for the harder steps.
func upTo(nine logic.Level) map[int]logic.Level {
	return map[int]logic.Level{4: logic.Easy, 6: logic.Hard, 9: nine}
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
	if i := slices.Index(Variants(), k.Filled().Variant); i >= 0 {
		return setters[i]
	}
	return setter{}
}

// Levels returns the levels at which k can be made, easiest first, or none if k cannot be made at all.
func (k Kind) Levels() []logic.Level { return logic.Levels()[:k.setter().hardest[k.Filled().Size]] }

// Puzzle returns the rules and the givens of a new puzzle, whose givens have the symmetry s.
// It has one solution, hints solve it with no search, and their hardest step is of the
// level. A variant's givens would not do without its rule. Level 0 takes any level, sooner.
// The result depends on the state of r alone.
//
// It fails with the context's error, or at once if the level is not one of [Kind.Levels] or the symmetry is unknown.
func (k Kind) Puzzle(ctx context.Context, r *rand.Rand, level logic.Level, s Symmetry) (sudoku.Rules, sudoku.Grid, error) {
	var err error
	switch k = k.Filled(); {
	case k == Kind{9, Classic}:
		givens, err := Puzzle(ctx, r, level, s)
		return sudoku.Rules{}, givens, err
	case len(k.Levels()) == 0:
		err = fmt.Errorf("cannot make a %v: its size or its variant is unknown", k)
	case int(level) > len(k.Levels()):
		err = fmt.Errorf("a %v cannot be %v: its hardest level is %v", k, level, slices.Max(k.Levels()))
	case s > None:
		err = fmt.Errorf("unknown symmetry %d", uint8(s))
	}
	for ; err == nil; err = cmp.Or(err, pause.Check(ctx)) {
		d := draft{ctx: ctx, Rand: r, exact: level != 0, Setup: sudoku.Setup{Size: k.Size}, level: cmp.Or(level, slices.Max(k.Levels()))}
		if err = k.setter().set(&d); err == nil && d.rating == 0 {
			err = d.dig(s)
		}
		if err != nil || d.rating == logic.Beyond || level != 0 && d.rating.Level() != level {
			continue
		}
		var needed bool
		if needed, err = d.needsRule(); needed {
			return d.rules, d.givens, nil
		}
	}
	return sudoku.Rules{}, sudoku.Grid{}, err
}
