package main

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/batch"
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
	formatJSON   format = "json"
	formatLink   format = "link"
)

var errOnlyDigits = misuse("the formats grid and pretty show only digits, which are not all of this puzzle; use line, json, link or png")

// hasRows reports whether f writes only digits, a line for each row.
func (f format) hasRows() bool { return f == formatGrid || f == formatPretty }

// appendGrid appends the digits of g to dst. A picture tells the givens from the others.
func (f format) appendGrid(dst []byte, rules sudoku.Rules, g, givens *sudoku.Grid) ([]byte, error) {
	switch {
	case f == formatPretty:
		return append(dst, render.Text(viewOf(rules, *g, *givens))+"\n"...), nil
	case f == formatPNG:
		picture := bytes.NewBuffer(dst)
		err := render.PNG(picture, viewOf(rules, *g, *givens))
		return picture.Bytes(), err
	case f == formatJSON || f == formatLink:
		return f.appendPuzzle(dst, &sudoku.SavedGame{Rules: rules, Givens: *g})
	case f == formatGrid && rules.Size() == 9:
		return g.AppendRows(dst), nil
	case f == formatGrid:
		for _, row := range strings.Split(string(g.AppendRows(nil)), "\n")[:rules.Size()] {
			dst = append(dst, row[:2*rules.Size()-1]+"\n"...)
		}
		return dst, nil
	case rules.Size() == 9:
		dst, err := g.AppendText(dst)
		return append(dst, '\n'), err
	}
	return append(dst, rules.Format(*g)+"\n"...), nil
}

// appendPuzzle appends a puzzle to dst. As a line, one that is more than its givens is a link.
func (f format) appendPuzzle(dst []byte, s *sudoku.SavedGame) ([]byte, error) {
	switch {
	case f == formatJSON:
		return append(dst, s.JSON()+"\n"...), nil
	case f == formatPNG:
		return f.appendGrid(dst, s.Rules, new(s.Progress()), &s.Givens)
	case f != formatLink && isJustGivens(s):
		return f.appendGrid(dst, s.Rules, &s.Givens, &s.Givens)
	case f.hasRows():
		return dst, errOnlyDigits
	}
	return append(dst, s.Link()+"\n"...), nil
}

// isJustGivens reports whether a puzzle's givens, as plain text, read back with all its rules.
func isJustGivens(s *sudoku.SavedGame) bool {
	if s.Unread != "" || s.Ruleset != "" && s.Solution != (sudoku.Grid{}) || !s.Rules.IsPlain() {
		return false
	}
	if s.Rules == (sudoku.Rules{}) {
		return true
	}
	again, err := sudoku.ParseSavedGame(s.Rules.Format(s.Givens))
	return err == nil && again.Rules == s.Rules
}

func viewOf(rules sudoku.Rules, g, givens sudoku.Grid) render.View {
	for c, d := range givens {
		if d != 0 {
			g[c] = 0
		}
	}
	return render.View{Rules: rules, Givens: givens, Entries: g}
}

func newConvert() *cobra.Command {
	var flags streamFlags
	cmd := &cobra.Command{
		Use:   "convert [FILE...]",
		Short: "Write puzzles in another format",
		Long: `Convert writes each puzzle again, unsolved, or prints "invalid". The formats json
and link keep its rules, credit, entries and marks. With no file it reads standard input.`,
		Example: "  sudokubot convert killer.json --format link\n  sudokubot convert link.txt --format png -o puzzle.png",
		RunE: func(cmd *cobra.Command, files []string) error {
			return flags.answer(cmd, files, readable(func(_ context.Context, dst []byte, t *batch.Task) ([]byte, error) {
				warnOfUnread(t)
				dst, err := flags.format.appendPuzzle(dst, t.Saved())
				if errors.Is(err, errOnlyDigits) {
					return refuse(dst, t, err)
				}
				return dst, err
			}))
		},
	}
	flags.register(cmd)
	flags.registerFormat(cmd)
	return cmd
}
