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
	// Again says that this asks for the hint after the one at Point, whose step may not have been taken.
	Again bool
}

// lastPage is more pages than the words of any step fill.
const lastPage = 35

// SharedHint is a page of a hint as a player shows it to the channel.
func (p Painter) SharedHint(found play.Hint, page HintPage) discord.Message {
	p = p.in(&found.Game)
	m := p.Hint(found, page)
	m.Content, m.Rows = lines(m.Content, small(p.Say("shared_by", "Player", p.player(p.User)))), nil
	return m
}

// Hint draws the page of a hint that was asked for.
func (p Painter) Hint(h play.Hint, asked HintPage) discord.Message {
	g := &h.Game
	p = p.in(g)
	if h.Mistaken() {
		return p.mistakesFirst(h)
	}
	stage := tell.Hint(p.Language, h)
	turn := func(label string, to play.Stage, page int) discord.Button {
		q := h.Question
		q.Stage = to
		return button(p.Say(label), "step", g.ID, HintPage{Question: q, Page: page})
	}
	result, show := "hint.result", "button.show_digit"
	if len(h.Step.Place) == 0 {
		result, show = "hint.result_marks", "button.show_result"
	}
	var (
		d       = diagram{figure: stage.Figure, cells: stage.Cells, marks: stage.Marks}
		words   string
		buttons discord.Row // The first leads on.
		page    int
	)
	switch {
	case h.Question.Stage == play.Result:
		words = lines(p.Say(result), stage.Text)
		buttons = row(append(p.onward(h), when(!stage.Searched, turn("button.previous", play.Why, lastPage)))...)
	case stage.Searched:
		words, buttons = lines(p.Say("hint.offer"), stage.Text), row(turn(show, stage.Next, 0))
	case h.Question.Stage == play.Where:
		words, buttons = lines(p.Say("hint.where"), stage.Text), row(turn("button.why", stage.Next, 0))
		d.marks = marksByRow(d.figure.Candidates, d.cells)
	default:
		pages := paginate(stage.Text, pageSize)
		page = min(asked.Page, len(pages)-1)
		words = lines(facts(p.Say("hint.why"), p.pageNumber(page, pages)), pages[page])
		buttons = row(
			when(page+1 < len(pages), turn("button.next", play.Why, page+1)),
			turn(show, stage.Next, 0),
			when(page > 0, turn("button.previous", play.Why, max(0, page-1))),
		)
	}
	buttons.Buttons[0].Style = discord.Primary
	share := button(p.Say("button.share"), "step-share", g.ID, HintPage{Question: h.Question, Page: page})
	spoils := g.ID != 0 && !g.Mode.Together() // Others may yet play that daily or race.
	return p.illustrate(lines(words, p.footnote(h, asked)), d, row(append(buttons.Buttons, when(!spoils, share), p.rulesButton(g.Design, g.ID, h.Question.Paste))...))
}

// mistakesFirst is the whole hint on a position with a wrong entry, or with a true digit ruled out.
func (p Painter) mistakesFirst(found play.Hint) discord.Message {
	g := &found.Game
	v := render.View{Rules: found.Position.Rules, Givens: found.Position.Givens, Entries: found.Position.Grid, Marked: found.Wrong}
	if len(found.Wrong) > 0 {
		return p.paint(p.aboutCells("hint.wrong", v.Marked), v, "", row(when(g.ID != 0, p.removal(g, v.Marked...))))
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
	next := HintPage{Question: play.Question{Cell: found.CellAfter(g.Board())}}
	return message(done, row(
		styled(discord.Primary, button(p.Say("button.next_hint"), "step", g.ID, next)),
		p.playButton(g),
	))
}

// onward offers to take the step and, in a game, to give the next hint to a player who has taken it by hand.
func (p Painter) onward(h play.Hint) []discord.Button {
	id, label := h.Game.ID, p.Say("button.remove_marks")
	after := h.Position.Apply(h.Step).Grid
	last := after.Filled() == len(h.Game.Rules.Cells())
	if len(h.Step.Place) > 0 {
		c := h.Step.Place[0]
		label = p.Say("button.place", "Cell", c.Cell.String(), "Digit", c.Digit.String())
		if id == 0 {
			label = p.Say("button.next_hint")
		}
	}
	take := button(label, "step-take", id, h.Question)
	if id == 0 {
		return []discord.Button{disabledIf(last, take)}
	}
	next := HintPage{Question: play.Question{Cell: h.CellAfter(after), Point: h.Question.Point}, Again: true}
	return []discord.Button{take, disabledIf(last, button(p.Say("button.next_hint"), "step", id, next))}
}

// footnote says why a first stage is not the one that the player may have expected.
func (p Painter) footnote(h play.Hint, asked HintPage) string {
	cell := h.Question.Cell
	switch {
	case h.Afresh:
		return small(p.Say("hint.afresh"))
	case asked.Again && asked.Point == h.Question.Point:
		return small(p.Say("hint.untaken"))
	case h.Question.Stage == play.Where && cell != play.AnyCell && h.Position.Apply(h.Step).Grid[cell] == 0:
		return small(p.Say("hint.towards", "Cell", cell.String()))
	}
	return ""
}
