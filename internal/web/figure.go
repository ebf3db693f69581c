package web

import (
	"encoding/json"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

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
