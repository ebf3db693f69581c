package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
)

// A HintPage names one page of a hint.
type HintPage struct {
	play.Question
	Page int // Of the reasoning, which for a long chain takes several.
	// again says that this asks for the hint after the one at Point, whose step may not have been taken.
	again bool
}

// maxPage is more pages than the words of any step fill.
const maxPage = 35

func (h *HintPage) code(c *codec) {
	number(c, &h.Stage, play.Result)
	number(c, &h.Page, maxPage)
	number(c, &h.Cell, play.AnyCell)
	number(c, &h.Point, game.MaxHistory)
	c.flags(&h.again, &h.Outright)
	c.paste(&h.Paste)
}

// SharedHint is a page of a hint as a player shows it to the channel.
func (p Painter) SharedHint(found play.Hint, page HintPage, by game.User) discord.Message {
	p = p.in(&found.Game)
	m := p.Hint(found, page)
	m.Content, m.Rows = lines(m.Content, small(p.Say("shared_by", "Player", p.player(by)))), nil
	return m
}

// Hint draws the page of a hint that was asked for.
func (p Painter) Hint(found play.Hint, asked HintPage) discord.Message {
	g := &found.Game
	p = p.in(g)
	if found.Mistaken() {
		return p.mistakesFirst(found)
	}
	h := hinter{p, found, tell.Hint(p.Language, found)}
	d := diagram{figure: h.stage.Figure, cells: h.stage.Cells, marks: h.stage.Marks}
	var page hintPage
	switch {
	case found.Question.Stage == play.Result:
		page = h.result()
	case h.stage.Searched:
		page = hintPage{words: lines(h.Say("hint.offer"), h.stage.Text), buttons: []discord.Button{h.turn("button.show_digit", h.stage.Next, 0)}}
	case found.Question.Stage == play.Where:
		page = hintPage{words: lines(h.Say("hint.where"), h.stage.Text), buttons: []discord.Button{h.turn("button.why", h.stage.Next, 0)}}
		d.marks = marksOf(&d.figure, d.cells)
	default:
		page = h.why(asked.Page)
	}
	page.buttons[0].Style = discord.Primary
	if g.ID == 0 || g.Mode.Together() { // A daily's or a race's hint would spoil it for others.
		page.buttons = append(page.buttons, button(p.Say("button.share"), "step-share", g.ID, &HintPage{Question: found.Question, Page: page.number}))
	}
	return p.illustrate(lines(page.words, h.footnote(asked)), d, row(append(page.buttons, p.rulesButton(g.Design, g.ID, found.Question.Paste)...)...))
}

// mistakesFirst is the whole hint on a position with a wrong entry, or with a true digit ruled out.
func (p Painter) mistakesFirst(found play.Hint) discord.Message {
	g := &found.Game
	v := render.View{Rules: found.Position.Rules, Givens: found.Position.Givens, Entries: found.Position.Grid, Marked: found.Wrong}
	if len(found.Wrong) > 0 {
		return p.wrongEntries(g, "hint.wrong", v)
	}
	v.Marked = found.WronglyRuledOut
	return p.paint(p.aboutCells("hint.ruled_out", v.Marked), v, "", p.reopening(g, v.Marked...))
}

// StepTaken says that a hint's step is now on g's board, and offers the next.
func (p Painter) StepTaken(g *game.Game, found play.Hint) discord.Message {
	done := p.Change(g)
	if len(found.Step.Place) == 0 {
		done = lines(p.Say("hint.removed"), explain.Teach(p.Language, found.Position, found.Step).Result.Text)
	}
	next := &HintPage{Question: play.Question{Cell: found.CellAfter(g.Board())}}
	return message(done, row(
		styled(discord.Primary, button(p.Say("button.next_hint"), "step", g.ID, next)),
		button(p.Say("button.play"), "play", g.ID, nil),
	))
}

// A hinter makes the pages of one hint.
type hinter struct {
	Painter
	play.Hint
	stage tell.Stage
}

// A hintPage is what differs between the pages of a hint. The first button leads on.
type hintPage struct {
	words   string
	buttons []discord.Button
	number  int // Of a page of the reasoning.
}

func (h hinter) why(n int) hintPage {
	texts := paginate(h.stage.Text)
	n = min(n, len(texts)-1)
	heading := h.Say("hint.why")
	if len(texts) > 1 {
		heading = facts(heading, h.page(n+1, len(texts)))
	}
	page := hintPage{words: lines(heading, texts[n]), number: n}
	if n+1 < len(texts) {
		page.buttons = append(page.buttons, h.turn("button.next", play.Why, n+1))
	}
	label := "button.show_digit"
	if len(h.Step.Place) == 0 {
		label = "button.show_result"
	}
	page.buttons = append(page.buttons, h.turn(label, h.stage.Next, 0))
	if n > 0 {
		page.buttons = append(page.buttons, h.turn("button.previous", play.Why, n-1))
	}
	return page
}

func (h hinter) result() hintPage {
	heading := h.Say("hint.result")
	if len(h.Step.Place) == 0 {
		heading = h.Say("hint.result_marks")
	}
	page := hintPage{words: lines(heading, h.stage.Text), buttons: h.onward()}
	if !h.stage.Searched {
		page.buttons = append(page.buttons, h.turn("button.previous", play.Why, maxPage))
	}
	return page
}

// onward offers to take the step and, in a game, to give the next hint to a player who has taken it by hand.
func (h hinter) onward() []discord.Button {
	id, label := h.Game.ID, h.Say("button.remove_marks")
	after := h.Position.Apply(h.Step).Grid
	last := after.Filled() == len(h.Game.Rules.Cells())
	if len(h.Step.Place) > 0 {
		c := h.Step.Place[0]
		label = h.Say("button.place", "Cell", c.Cell.String(), "Digit", c.Digit.String())
		if id == 0 {
			label = h.Say("button.next_hint")
		}
	}
	take := button(label, "step-take", id, &HintPage{Question: h.Question})
	if id == 0 {
		return []discord.Button{disabledIf(last, take)}
	}
	next := &HintPage{Question: play.Question{Cell: h.CellAfter(after), Point: h.Question.Point}, again: true}
	return []discord.Button{take, disabledIf(last, button(h.Say("button.next_hint"), "step", id, next))}
}

func (h hinter) turn(label string, stage play.Stage, page int) discord.Button {
	to := HintPage{Question: h.Question, Page: page}
	to.Stage = stage
	return button(h.Say(label), "step", h.Game.ID, &to)
}

// footnote says why a first stage is not the one that the player may have expected.
func (h hinter) footnote(asked HintPage) string {
	cell := h.Question.Cell
	switch {
	case h.Afresh:
		return small(h.Say("hint.afresh"))
	case asked.again && asked.Point == h.Question.Point:
		return small(h.Say("hint.untaken"))
	case h.Question.Stage == play.Where && cell != play.AnyCell && h.Position.Apply(h.Step).Grid[cell] == 0:
		return small(h.Say("hint.towards", "Cell", cell.String()))
	}
	return ""
}
