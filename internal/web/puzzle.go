package web

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// A puzzle is what a page is told once of a game, in its own language. No list is null.
type puzzle struct {
	Game    game.ID                 `json:"game,string"`
	Size    int                     `json:"size"`
	Box     [2]int                  `json:"box"`
	Houses  [sudoku.MaxHouses]cells `json:"houses"`
	Peers   [sudoku.NumCells]cells  `json:"peers"`
	Shapes  []shape.Shape           `json:"shapes"`
	Margins [4]float64              `json:"margins"`
	Clues   []clue                  `json:"clues"`
	Rules   []string                `json:"rules"` // Or, in practice, the lesson.
	Name    string                  `json:"name,omitzero"`
	Setter  string                  `json:"setter,omitzero"`
}

type clue struct {
	Cells cells  `json:"cells"`
	Text  string `json:"text"`
	Sets  string `json:"sets,omitzero"`
}

// encodePuzzle returns the message that tells a page what does not change during g.
func (w *words) encodePuzzle(g *game.Game) []byte {
	r := g.Rules
	p := puzzle{
		Game: g.ID, Size: r.Size(), Shapes: append([]shape.Shape{}, r.Shapes()...),
		Clues: []clue{}, Rules: append([]string{}, tell.Rules(w.Language, &g.Puzzle)...), Name: cmp.Or(tell.KindOf(w.Language, g), g.Title), Setter: g.Setter,
	}
	if t := g.Key.Technique(); t != "" {
		p.Rules = []string{explain.Describe(w.Language, t)}
	}
	p.Box[0], p.Box[1] = r.BoxSize()
	for h := range p.Houses {
		p.Houses[h] = r.CellsOf(sudoku.House(h))
	}
	for c := range sudoku.NumCells {
		p.Peers[c] = r.Peers(c)
	}
	for _, s := range p.Shapes {
		from, to := s.Bounds()
		for side, reach := range [4]float64{-from[1], to[0] - float64(p.Size), to[1] - float64(p.Size), -from[0]} {
			if reach > onFrame {
				p.Margins[side] = min(max(p.Margins[side], math.Ceil(reach*10+1)/10), sudoku.MaxMargin)
			}
		}
	}
	for i, c := range r.Clues() {
		if at := slices.Concat(c.Cells, c.Other); len(at) > 0 {
			p.Clues = append(p.Clues, clue{at, explain.Clue(w.Language, r, i), explain.Sets(w.Language, r, i)})
		}
	}
	return encode(object{"type": "puzzle", "puzzle": &p})
}

// onFrame is how far past the grid, in cells, a shape may reach and still count as a part of its frame.
const onFrame = 0.08
