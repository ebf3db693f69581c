package bot

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// hint draws one page of a hint.
func (p painter) hint(g *game.Game, h hint, found play.Hint) discord.Message {
	if len(found.Wrong) > 0 {
		return p.wrongEntries(g, "hint.wrong", render.View{Givens: h.givens, Entries: h.entries, Marked: found.Wrong})
	}
	var (
		stages        = p.stages(h.board(), found)
		last          = len(stages.Why) - 1
		heading, note string
		passage       explain.Passage
		buttons       []discord.Button
	)
	goTo := func(label string, s stage, page int) {
		buttons = append(buttons, button(p.Say(label), "stage", g.ID, h.at(s, page)))
	}
	switch {
	case h.stage == result:
		heading, passage, buttons = p.Say("hint.result"), stages.Result, p.afterHint(g, h, found)
		if last >= 0 {
			goTo("button.previous", why, last)
		}
	case last < 0:
		h.cell = found.Cell // The offer must hold even if a second search gets further.
		heading, passage = p.Say("hint.offer"), stages.Where
		goTo("button.show_digit", result, 0)
	case h.stage == where:
		heading, passage, note = p.Say("hint.where"), stages.Where, p.unplaced(g, h)
		goTo("button.why", why, 0)
	default:
		h.page = min(h.page, last)
		heading, passage = p.Say("hint.why"), stages.Why[h.page]
		if last > 0 {
			heading = facts(heading, p.page(h.page+1, last+1))
		}
		if h.page < last {
			goTo("button.next", why, h.page+1)
		}
		if goTo("button.show_digit", result, 0); h.page > 0 {
			goTo("button.previous", why, h.page-1)
		}
	}
	buttons[0].Style = discord.Primary
	if g.ID == 0 || g.Mode == game.Shared { // A daily's or a race's hint would spoil it for others.
		buttons = append(buttons, button(p.Say("button.share"), "share", g.ID, &h))
	}
	v := render.View{Givens: h.givens, Entries: without(passage.Board, h.givens), Marked: passage.Cells}
	return p.in(g).paint(lines(heading, passage.Text), v, note, row(buttons...))
}

// unplaced names the digits that a hint builds on and its game lacks.
func (p painter) unplaced(g *game.Game, h hint) string {
	moves := game.MovesOf(without(h.entries, g.Board()))
	if g.ID == 0 || len(moves) == 0 {
		return ""
	}
	return small(p.Say("hint.unplaced", "Moves", shortList(p.Language, moveNames(moves), 8)))
}

// afterHint offers to place a hint's digit, and to give the next hint.
func (p painter) afterHint(g *game.Game, h hint, found play.Hint) (buttons []discord.Button) {
	if g.ID != 0 {
		place := &entry{Moves: []game.Move{{Cell: found.Cell, Digit: found.Digit}}}
		buttons = append(buttons, button(p.Say("button.place", "Cell", found.Cell.String(), "Digit", found.Digit.String()), "enter", g.ID, place))
	}
	next := hint{givens: h.givens, entries: h.entries, cell: play.AnyCell}
	next.entries[found.Cell] = found.Digit
	return append(buttons, disabledIf(next.board() == found.Solution, button(p.Say("button.next_hint"), "stage", g.ID, &next)))
}

// stages puts a hint into words, with its reasoning split into pages.
func (p painter) stages(board sudoku.Grid, found play.Hint) explain.Stages {
	if len(found.Steps) == 0 {
		cell := []sudoku.Cell{found.Cell}
		offer := explain.Passage{Text: p.Say("hint.stuck", "Cell", found.Cell.String()), Board: board, Cells: cell}
		board[found.Cell] = found.Digit
		told := explain.Passage{Text: p.Say("hint.told", "Cell", found.Cell.String(), "Digit", found.Digit.String()), Board: board, Cells: cell}
		return explain.Stages{Where: offer, Result: told}
	}
	stages := explain.Hint(p.Language, board, found.Hint)
	stages.Why = paged(stages.Why)
	return stages
}
