package generate

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

//go:generate go run ./internal/stock practice.txt

// practiceText has a line for each stock position: a technique's ID, a space, and
// the position. Some techniques are the next step in only one puzzle of many
// thousands, which is too long a search to make a player wait for.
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
	offered := slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return stock()[t] == nil })
	slices.SortStableFunc(offered, func(t, u logic.Technique) int { return int(t.Rating() - u.Rating()) })
	return offered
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
		if err := p.UnmarshalText([]byte(positions[r.IntN(len(positions))])); err != nil {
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
