package main

import (
	"bytes"
	"strings"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A format is a way to write a grid.
type format string

const (
	formatLine   format = "line"
	formatGrid   format = "grid"
	formatPretty format = "pretty"
	formatPNG    format = "png"
)

var errOnePicture = misuse("--format png takes exactly one puzzle")

func (f format) String() string { return string(f) }

// append appends g to dst. A picture tells the givens from g's other digits.
func (f format) append(dst []byte, g, givens *sudoku.Grid) ([]byte, error) {
	switch f {
	case formatGrid:
		return g.AppendRows(dst), nil
	case formatPretty:
		return append(dst, strings.TrimSuffix(render.Text(viewOf(*g, *givens)), "\n")+"\n"...), nil
	case formatPNG:
		picture := bytes.NewBuffer(dst)
		err := render.PNG(picture, viewOf(*g, *givens))
		return picture.Bytes(), err
	default:
		dst, err := g.AppendText(dst)
		return append(dst, '\n'), err
	}
}

func viewOf(g, givens sudoku.Grid) render.View {
	for c, d := range givens {
		if d != 0 {
			g[c] = 0
		}
	}
	return render.View{Givens: givens, Entries: g}
}
