package web

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// help gives a check or a hint. Where that would be the first help in a timed game, it asks first.
func (v *visit) help(ctx context.Context, caller play.Caller, id game.ID, a action) (reply, error) {
	g, err := v.Play.InPlay(ctx, caller, id)
	switch {
	case err != nil:
		return reply{}, err
	case g.Mode.Competitive() && !g.Assisted() && !a.Confirmed:
		return a.ask(v.Text("assist.ask"), v.Text("assist."+a.Do)), nil
	case a.Do == "check":
		return v.check(ctx, caller, id)
	}
	return v.hint(ctx, caller, id, a.Hint)
}

// check says what is wrong on the board.
func (v *visit) check(ctx context.Context, caller play.Caller, id game.ID) (reply, error) {
	g, err := v.Play.Check(ctx, caller, id)
	if err != nil {
		return reply{}, err
	}
	return v.mistakes(&g), nil
}

// mistakes names g's wrong entries or else the cells whose true digit is ruled out, and offers to mend them.
func (v *visit) mistakes(g *game.Game) reply {
	wrong, id, label, remedy := g.Mistakes().Wrong, "web.check.entries", "check.remove", "digit"
	if len(wrong) == 0 {
		wrong, id, label, remedy = g.Mistakes().WronglyRuledOut, "web.check.claims", "check.reopen", "reopen"
	}
	if len(wrong) == 0 {
		return reply{Text: v.Text("check.none")}
	}
	return reply{Cells: wrong, Panel: &panel{
		Text:    v.Language.Say(id, "Cells", v.list(wrong)),
		Buttons: []button{{v.Text(label), action{Do: remedy, Cells: wrong, Seen: g.Revision}}},
	}}
}

// A hintRef names a later stage of a hint, with the point of the history that the hint was asked at.
type hintRef struct {
	Stage    play.Stage   `json:"stage"`
	Point    game.Point   `json:"point"`
	Outright *sudoku.Cell `json:"outright,omitempty"` // The cell whose digit is told with no reasoning, if any.
}

// hint gives one stage of a hint.
func (v *visit) hint(ctx context.Context, caller play.Caller, id game.ID, ref *hintRef) (reply, error) {
	q := play.Question{Cell: play.AnyCell}
	if ref != nil {
		q.Stage, q.Point = ref.Stage, ref.Point
		if ref.Outright != nil {
			q.Cell, q.Outright = *ref.Outright, true
		}
	}
	h, err := v.Play.Hint(ctx, caller, id, q)
	switch {
	case err != nil:
		return reply{}, err
	case h.Mistaken():
		return v.mistakes(&h.Game), nil
	}
	c := v.hintPanel(h)
	if h.Afresh {
		c.Text += "\n" + v.Language.Say("hint.afresh")
	}
	c.Text = plain(c.Text)
	return reply{Panel: &c}, nil
}

// hintPanel returns a stage's words and figure, and the button that leads on.
func (w *words) hintPanel(h play.Hint) panel {
	s := tell.Hint(w.Language, h)
	goTo := func(label string, stage play.Stage) button {
		ref := hintRef{Stage: stage, Point: h.Question.Point}
		if h.Question.Outright {
			ref.Outright = &h.Question.Cell
		}
		return button{w.Text(label), action{Do: "hint", Hint: &ref}}
	}
	c := panel{Title: w.Text("hint.title"), Text: s.Text, Figure: (*figure)(&s.Figure), Buttons: []button{goTo("hint.result", s.Next)}}
	switch stage := h.Question.Stage; {
	case stage == play.Result && s.Searched:
		c.Buttons = []button{w.takeStep(h.Step)}
	case stage == play.Result:
		c.Title, c.Buttons = w.Text("hint.title_result"), []button{w.takeStep(h.Step), goTo("hint.back", play.Why)}
	case s.Searched:
	case stage == play.Why:
		_, c.Text, _ = strings.Cut(s.Text, "\n") // The first line names the technique, as the title does.
		c.Title = w.Language.Say("web.hint.title_why", "Technique", explain.Name(w.Language, h.Step.Technique))
	default:
		c.Title, c.Buttons = w.Text("hint.title_where"), []button{goTo("hint.why", s.Next)}
	}
	return c
}

// takeStep returns the button that places a step's digit, or removes its marks.
func (w *words) takeStep(step logic.Step) button {
	if len(step.Place) > 0 {
		c := step.Place[0]
		label := w.Language.Say("web.hint.place", "Digit", c.Digit.String(), "Cell", c.Cell.String())
		return button{label, action{Do: "digit", Cells: cells{c.Cell}, Digit: c.Digit}}
	}
	eliminate := action{Do: "eliminate"}
	for _, c := range step.Eliminate {
		eliminate.Marks = append(eliminate.Marks, [2]uint8{uint8(c.Cell), uint8(c.Digit)})
	}
	return button{w.Text("hint.eliminate"), eliminate}
}

// A figure is a hint's reasoning, as the page draws it.
type figure render.Figure

// MarshalJSON gives f in numbers alone, under its fields' names in lower camel case.
// A cell is 0 to 80 and a house 0 to 26, as in package sudoku. Placed is
// 81 digits, with 0 for a blank. Candidates, on, off and struck are
// 81 sets, in which bit d stands for digit d. No list is null.
func (f figure) MarshalJSON() ([]byte, error) {
	links := make([]map[string]any, len(f.Links))
	for i, l := range f.Links {
		links[i] = map[string]any{
			"from": numbers(l.From), "fromDigit": int(l.FromDigit),
			"to": numbers(l.To), "toDigit": int(l.ToDigit),
			"strong": l.Strong,
		}
	}
	return json.Marshal(map[string]any{
		"candidates": numbers(f.Candidates[:]),
		"houses":     numbers(f.Houses), "covers": numbers(f.Covers),
		"cells": numbers(f.Cells), "otherCells": numbers(f.OtherCells), "crossed": numbers(f.Crossed),
		"on": numbers(f.On[:]), "off": numbers(f.Off[:]), "struck": numbers(f.Struck[:]),
		"placed": numbers(f.Placed[:]), "links": links,
	})
}

func numbers[T sudoku.Cell | sudoku.House | sudoku.Digit | sudoku.Digits](items []T) []int {
	all := make([]int, len(items))
	for i, item := range items {
		all[i] = int(item)
	}
	return all
}
