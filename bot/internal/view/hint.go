package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A HintPage names one page of a hint.
type HintPage struct {
	play.Question
	Page int // Of the reasoning.
}

func (h *HintPage) code(c *codec) {
	number(c, &h.Stage, play.Result)
	number(c, &h.Page, anyCount)
	number(c, &h.Cell, play.AnyCell)
	c.board(&h.Givens, &h.Entries)
}

func (h HintPage) at(s play.Stage, page int) *HintPage {
	h.Stage, h.Page = s, page
	return &h
}

// SharedHint is a page of a hint as a player shows it to the channel.
func (p Painter) SharedHint(found play.Hint, page int, by game.User) discord.Message {
	m := p.Hint(found, page)
	m.Content, m.Rows = lines(m.Content, small(p.Say("shared_by", "Player", p.player(by)))), nil
	return m
}

// Hint draws one page of a hint.
func (p Painter) Hint(found play.Hint, page int) discord.Message {
	g, h := &found.Game, HintPage{found.Question, page}
	if len(found.Wrong) > 0 {
		return p.wrongEntries(g, "hint.wrong", render.View{Givens: h.Givens, Entries: h.Entries, Marked: found.Wrong})
	}
	var (
		stages        = p.stages(h.Board(), found)
		last          = len(stages.Why) - 1
		heading, note string
		passage       explain.Passage
		buttons       []discord.Button
	)
	goTo := func(label string, s play.Stage, page int) {
		buttons = append(buttons, button(p.Say(label), "stage", g.ID, h.at(s, page)))
	}
	switch {
	case h.Stage == play.Result:
		heading, passage, buttons = p.Say("hint.result"), stages.Result, p.afterHint(g, h, found)
		if last >= 0 {
			goTo("button.previous", play.Why, last)
		}
	case last < 0:
		h.Cell = found.Cell // The offer must hold even if a second search gets further.
		heading, passage = p.Say("hint.offer"), stages.Where
		goTo("button.show_digit", play.Result, 0)
	case h.Stage == play.Where:
		heading, passage, note = p.Say("hint.where"), stages.Where, p.unplaced(g, h)
		goTo("button.why", play.Why, 0)
	default:
		h.Page = min(h.Page, last)
		heading, passage = p.Say("hint.why"), stages.Why[h.Page]
		if last > 0 {
			heading = facts(heading, p.page(h.Page+1, last+1))
		}
		if h.Page < last {
			goTo("button.next", play.Why, h.Page+1)
		}
		goTo("button.show_digit", play.Result, 0)
		if h.Page > 0 {
			goTo("button.previous", play.Why, h.Page-1)
		}
	}
	buttons[0].Style = discord.Primary
	if g.ID == 0 || g.Mode == game.Shared { // A daily's or a race's hint would spoil it for others.
		buttons = append(buttons, button(p.Say("button.share"), "share", g.ID, &h))
	}
	v := render.View{Givens: h.Givens, Entries: game.Without(passage.Board, h.Givens), Marked: passage.Cells}
	return p.in(g).paint(lines(heading, passage.Text), v, note, row(buttons...))
}

// unplaced names the digits that a hint builds on and its game lacks.
func (p Painter) unplaced(g *game.Game, h HintPage) string {
	moves := game.MovesOf(game.Without(h.Entries, g.Board()))
	if g.ID == 0 || len(moves) == 0 {
		return ""
	}
	return small(p.Say("hint.unplaced", "Moves", shortList(p.Language, MoveNames(moves), 8)))
}

// afterHint offers to place a hint's digit, and to give the next hint.
func (p Painter) afterHint(g *game.Game, h HintPage, found play.Hint) (buttons []discord.Button) {
	if g.ID != 0 {
		place := &Entry{Moves: []game.Move{{Cell: found.Cell, Digit: found.Digit}}}
		buttons = append(buttons, button(p.Say("button.place", "Cell", found.Cell.String(), "Digit", found.Digit.String()), "enter", g.ID, place))
	}
	next := HintPage{Question: play.Question{Givens: h.Givens, Entries: h.Entries, Cell: play.AnyCell}}
	next.Entries[found.Cell] = found.Digit
	return append(buttons, disabledIf(next.Board() == found.Solution, button(p.Say("button.next_hint"), "stage", g.ID, &next)))
}

// stages puts a hint into words, with its reasoning split into pages.
func (p Painter) stages(board sudoku.Grid, found play.Hint) explain.Stages {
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
