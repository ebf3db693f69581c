// Package explain puts sudoku reasoning into words. Its text is plain, with one
// thought to a line. [Teach] and [Page] are for a reader who is shown pencil marks,
// and [Steps] for one who has only the board. [Draw] gives a step's pictures.
package explain

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Language is one in which steps can be explained.
type Language = locale.Language

// The languages. The Chinese sentences are model-written.
const (
	English            = locale.English
	SimplifiedChinese  = locale.SimplifiedChinese
	TraditionalChinese = locale.TraditionalChinese
)

// A Passage is some text with the board that it speaks of.
type Passage struct {
	Text  string
	Board sudoku.Grid   // The grid before the step.
	Cells []sudoku.Cell // The cells to mark, in reading order.
}

// Stages is a hint, in the order in which a player uncovers it.
// Where and Why stop short of the result.
type Stages struct {
	Where  Passage // Where to look, and the technique's name.
	Why    Passage // The reasoning, headed by the technique's name.
	Result Passage // The digit placed, or the candidates ruled out.
	Marks  string  // The candidates of the cells concerned, to stand in for a picture. Empty if the step needs none.
}

// Name returns the name by which players know t.
func Name(l Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".name")
}

// Describe explains t in two or three plain sentences.
func Describe(l Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".about")
}

// House returns a name such as "row C". A box is named by its position, as in
// "the top-left box", because the board does not number its boxes.
func House(l Language, h sudoku.House) string {
	corner := h.Cells()[0].String()
	switch h.Kind() {
	case sudoku.Row:
		return l.Say("explain.house.row", "Letter", corner[:1])
	case sudoku.Column:
		return l.Say("explain.house.column", "Number", corner[1:])
	default:
		return l.Say("explain.house.box-" + strconv.Itoa(h.Index()+1))
	}
}

// Board returns g in words for a screen reader, a line a row: "Row A: 1, blank, ...".
func Board(l Language, g sudoku.Grid) string {
	blank, comma := l.Say("explain.board.blank"), l.Say("explain.list.comma")
	rows := make([]string, 9)
	for i := range rows {
		cells := sudoku.Row.House(i).Cells()
		digits := make([]string, len(cells))
		for j, c := range cells {
			digits[j] = blank
			if g[c] != 0 {
				digits[j] = g[c].String()
			}
		}
		rows[i] = l.Say("explain.board.row", "Letter", cells[0].String()[:1], "Digits", strings.Join(digits, comma))
	}
	return strings.Join(rows, "\n")
}

// Steps returns a passage for each of steps, which must start from g.
// A passage gives the reasoning and the result, but not the technique's name.
func Steps(l Language, g sudoku.Grid, steps []logic.Step) []Passage {
	p := newPosition(g)
	passages := make([]Passage, len(steps))
	for i, s := range steps {
		n := newNarrator(l, p)
		lessons[s.Technique].reason(n, s)
		n.conclude(s)
		passages[i] = n.passage()
		p.apply(s)
	}
	return passages
}
