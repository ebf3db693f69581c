// Package explain puts sudoku reasoning into words. Its text is plain, with one
// thought to a line. [Teach] and [Page] are for a reader who is shown pencil marks,
// and [Steps] for one who has only the board.
package explain

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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
	Where  Passage   // Where to look, and the technique's name.
	Why    []Passage // The reasoning: a passage a step, each headed by its technique's name.
	Result Passage   // The digit placed, or the candidates ruled out.
	Marks  string    // The candidates of the cells concerned, to stand in for a picture. Empty if the step needs none.
}

// Name returns the name by which players know t.
func Name(l locale.Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".name")
}

// Describe explains t in two or three plain sentences.
func Describe(l locale.Language, t logic.Technique) string {
	return l.Say("technique." + string(t) + ".about")
}

// House returns a name such as "row C". A box is named by its position, as in
// "the top-left box", because the board does not number its boxes.
func House(l locale.Language, h sudoku.House) string {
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
func Board(l locale.Language, g sudoku.Grid) string {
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
func Steps(l locale.Language, g sudoku.Grid, steps []logic.Step) []Passage {
	return narrate(l, g, steps, false)
}

// Hint returns the stages of h, which must be a hint for g.
func Hint(l locale.Language, g sudoku.Grid, h logic.Hint) Stages {
	why := narrate(l, g, h.Steps, true)
	for i, s := range h.Steps {
		why[i].Text = heading(l, s.Technique, i, len(h.Steps)) + "\n" + why[i].Text
	}
	result := Passage{
		Text:  l.Say("explain.hint.result", "Cell", h.Cell.String(), "Digit", h.Digit.String()),
		Board: why[len(why)-1].Board,
		Cells: []sudoku.Cell{h.Cell},
	}
	result.Board[h.Cell] = h.Digit
	return Stages{Where: where(l, g, h.Steps), Why: why, Result: result}
}

func heading(l locale.Language, t logic.Technique, i, steps int) string {
	if steps == 1 {
		return l.Say("explain.hint.technique", "Name", Name(l, t))
	}
	return l.Say("explain.hint.step", "Number", strconv.Itoa(i+1), "Steps", strconv.Itoa(steps), "Name", Name(l, t))
}

func where(l locale.Language, g sudoku.Grid, steps []logic.Step) Passage {
	n, first := newNarrator(l, newPosition(g)), steps[0]
	lessons[first.Technique].point(n, first)
	n.say("explain.hint.technique", "Name", Name(l, first.Technique))
	if len(steps) > 1 {
		n.say("explain.hint.several", "Steps", strconv.Itoa(len(steps)))
	}
	return n.passage()
}

func narrate(l locale.Language, g sudoku.Grid, steps []logic.Step, withholdLast bool) []Passage {
	p := newPosition(g)
	passages := make([]Passage, len(steps))
	for i, s := range steps {
		n := newNarrator(l, p)
		lessons[s.Technique].reason(n, s)
		if !withholdLast || i < len(steps)-1 {
			n.conclude(s)
		}
		passages[i] = n.passage()
		p.apply(s)
	}
	return passages
}
