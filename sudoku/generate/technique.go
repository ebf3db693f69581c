package generate

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrNotFound means that none of the puzzles tried used the technique.
var ErrNotFound = errors.New("no puzzle that uses the technique was found")

// CheckTechnique returns an error if t is unknown, or too hard for the puzzles that
// [Puzzle] makes of the level. Level 0 allows any technique.
func CheckTechnique(t logic.Technique, level logic.Level) error {
	switch {
	case t.Rating() == logic.Beyond:
		return fmt.Errorf("unknown technique %q", t)
	case level != 0 && level <= logic.Master && t.Rating() > recipes[level].ceiling:
		return fmt.Errorf("%s is too hard for a generated %v puzzle", t, level)
	}
	return nil
}

// PuzzleUsing is like [Puzzle], and returns a puzzle whose [logic.Position.Walk]
// has a step of t. With level 0, no step is of a higher level than t.
//
// It fails with [ErrNotFound] after trying as many puzzles as tries says, or as
// [CheckTechnique] and [Puzzle] do.
func PuzzleUsing(ctx context.Context, r *rand.Rand, t logic.Technique, level logic.Level, s Symmetry, tries int) (sudoku.Grid, error) {
	if err := CheckTechnique(t, level); err != nil {
		return sudoku.Grid{}, err
	}
	limit := recipes[t.Rating().Level()].ceiling
	if level != 0 || t.Rating() > limit {
		limit = logic.Beyond
	}
	for range tries {
		g, err := Puzzle(ctx, r, level, s)
		if err != nil {
			return sudoku.Grid{}, err
		}
		used, err := logic.Uses(ctx, g, t, limit)
		if err != nil {
			return sudoku.Grid{}, err
		}
		if used {
			return g, nil
		}
	}
	return sudoku.Grid{}, ErrNotFound
}

//go:generate go run ./internal/stock practice.txt

// practiceText has a line for each stock position: a technique's ID, a space, and
// the position in JSON. Some techniques are the next step in only one puzzle of
// many thousands, which is too long a search to make a player wait for.
//
//go:embed practice.txt
var practiceText string

// stock returns the text of the positions of each technique.
var stock = sync.OnceValue(func() map[logic.Technique][]string {
	positions := make(map[logic.Technique][]string)
	for line := range strings.Lines(practiceText) {
		id, position, _ := strings.Cut(line, " ")
		positions[logic.Technique(id)] = append(positions[logic.Technique(id)], position)
	}
	return positions
})

// PracticeTechniques returns the techniques that [Practice] has positions for, the easiest first.
func PracticeTechniques() []logic.Technique {
	return slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return stock()[t] == nil })
}

// Practice returns a position in which [logic.Position.Next] is a step of t. That
// step places a digit if t [logic.Technique.Places] digits, and eliminates if not.
// The position is one of a stock, with its lines shuffled and its digits renamed.
//
// It fails if t is not among [PracticeTechniques], or with the context's error.
func Practice(ctx context.Context, r *rand.Rand, t logic.Technique) (logic.Position, error) {
	positions := stock()[t]
	if positions == nil {
		return logic.Position{}, fmt.Errorf("there is no practice for the technique %q", t)
	}
	for {
		var p logic.Position
		if err := json.Unmarshal([]byte(positions[r.IntN(len(positions))]), &p); err != nil {
			return logic.Position{}, err
		}
		p = disguise(r, p)
		// Between equally easy steps, the place on the board decides, so a disguise can change the next.
		s, err := p.Next(ctx)
		if err != nil {
			return logic.Position{}, err
		}
		if s.Technique == t && (len(s.Place) > 0) == t.Places() {
			return p, nil
		}
	}
}

// disguise returns p with its lines shuffled and its digits renamed, and transposed half the time.
func disguise(r *rand.Rand, p logic.Position) (out logic.Position) {
	rows, columns, digits, transposed := shuffledLines(r), shuffledLines(r), shuffledDigits(r), r.IntN(2) == 0
	var name [10]sudoku.Digit // A blank keeps its name.
	copy(name[1:], digits[:])
	for to := range sudoku.NumCells {
		row, column := int(rows[to.Row()]), int(columns[to.Column()])
		if transposed {
			row, column = column, row
		}
		from := sudoku.CellAt(row, column)
		out.Givens[to], out.Grid[to] = name[p.Givens[from]], name[p.Grid[from]]
		for d := range p.RuledOut[from].All() {
			out.RuledOut[to] |= sudoku.DigitsOf(name[d])
		}
	}
	return out
}
