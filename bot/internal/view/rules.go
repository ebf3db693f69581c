package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A RulesPage is a page of the rules of its button's game or, if that names none, of a pasted puzzle.
type RulesPage struct {
	Paste  game.Paste
	Page   int
	Turned bool // It is asked for from another page, and not from a board.
}

func hasOwnRules(d game.Design) bool {
	return d.Ruleset != "" || !d.Rules.IsPlain() || len(d.Rules.Setup().Drawings) > 0
}

// rulesButton returns the button to a puzzle's rules, unless they are the usual ones.
func (p Painter) rulesButton(d game.Design, id game.ID, paste game.Paste) discord.Button {
	if !hasOwnRules(d) {
		return discord.Button{}
	}
	return button(p.Say("button.rules"), "rules", id, RulesPage{Paste: paste})
}

// Rules tells a puzzle's rules, and then each of its clues.
func (p Painter) Rules(puzzle game.Puzzle, id game.ID, at RulesPage) discord.Message {
	var own []string
	for line := range strings.Lines(puzzle.Ruleset) {
		own = append(own, escaped(line, 2*len(line)))
	}
	puzzle.Ruleset = lines(own...)
	pages := paginate(cmp.Or(lines(tell.Rules(p.Language, &puzzle)...), lines(explain.Rules(p.Language, puzzle.Rules)...)), pageSize)
	if clues := p.clues(puzzle.Rules, nil); clues != nil {
		pages = append(pages, paginate(lines(clues...), pageSize)...)
	}
	return message(p.turnTo(at.Page, facts(p.Say("rules.heading"), p.credit(puzzle.Design)), pages, func(label string, n int) discord.Button {
		return button(label, "rules", id, RulesPage{at.Paste, n, true})
	}))
}

// credit gives a puzzle's title and its setter, as far as it has them.
func (p Painter) credit(d game.Design) string {
	const titleWidth, setterWidth = 80, 60
	setter := escaped(d.Setter, setterWidth)
	return facts(escaped(d.Title, titleWidth), when(setter != "", p.Say("rules.set_by", "Setter", setter)))
}

// clues puts into words all that a picture of the rules shows: a line for each irregular
// box and each clue. Given some cells, it leaves out those that have none of them.
func (p Painter) clues(r sudoku.Rules, at []sudoku.Cell) (text []string) {
	wanted := func(cells []sudoku.Cell) bool {
		return slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return len(at) == 0 || slices.Contains(at, c) })
	}
	for box := range min(len(r.Setup().Boxes), r.Size()) {
		if cells := r.CellsOf(sudoku.Box.House(box)); wanted(cells) {
			text = append(text, p.Say("rules.box_of", "Cells", p.List(names(cells))))
		}
	}
	for i, clue := range r.Clues() {
		if wanted(slices.Concat(clue.Cells, clue.Other)) || len(clue.Cells) == 0 && len(at) == 0 {
			text = append(text, explain.Clue(p.Language, r, i))
		}
	}
	if len(r.Setup().Drawings) > 0 {
		text = append(text, p.Say("rules.drawings"))
	}
	return text
}

// asText returns a board as text between two others. Text cannot show shapes, so their clues
// are listed, as far as there is room: those of the cells selected or marked, or else all.
func (p Painter) asText(above string, v render.View, below string) string {
	board := render.Text(v)
	if p.shaped || p.bySetter || !v.Rules.IsPlain() { // By this line, play tells a copy of the board from a classic puzzle.
		board = lines(board, p.Say("board.variant"))
	}
	above = lines(above, fenced(board))
	if !p.shaped {
		return lines(above, below)
	}
	const spare = 150 // For the line on what is left out, and for any that the caller adds.
	clues, room := p.clues(v.Rules, slices.Concat(v.Selected, v.Marked)), min(pageSize, maxMessage-spare-width(above+below))
	for i, clue := range clues {
		if room -= width(small(clue)) + 1; room < 0 {
			return lines(above, small(p.Say("rules.more_clues", "Number", itoa(len(clues)-i))), below)
		}
		above = lines(above, small(clue))
	}
	return lines(above, below)
}
