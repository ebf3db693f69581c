package sudoku_test

import (
	"errors"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func flatten(text string) string {
	return strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", " ")
}

// These tests make much garbage and keep next to none, so the collector would otherwise run all the time.
func init() { debug.SetGCPercent(1000) }

// fewerIfShort returns how often to repeat a test.
func fewerIfShort[T int | uint64](usual, short T) T {
	if testing.Short() {
		return short
	}
	return usual
}

func wantParsed(t *testing.T, text, want string) {
	t.Helper()
	if g, err := sudoku.Parse(text); err != nil || g.String() != want {
		t.Errorf("Parse(%q)\n = %v, %v\nwant %s", text, g, err, want)
	}
}

// randomPuzzle keeps from 17 to 70 cells of a relabelled full grid.
func randomPuzzle(r *rand.Rand) string {
	names, cells := r.Perm(9), []byte(strings.Repeat(".", 81))
	for _, c := range r.Perm(81)[:17+r.IntN(54)] {
		cells[c] = byte('1' + names[pastedSolution[c]-'1'])
	}
	return string(cells)
}

func TestParseReadsEveryForm(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			text := f.write(rowsOf(pasted))
			wantParsed(t, text, pasted)
			wantParsed(t, strings.TrimSuffix(text, "\n"), pasted)
			wantParsed(t, strings.ReplaceAll(text, "\n", "\r\n"), pasted)
			wantParsed(t, strings.ReplaceAll(text, "\n", "\r"), pasted)
			if !f.lines {
				wantParsed(t, flatten(text), pasted)
			}
			if f.name != "Windows-1252" {
				wantParsed(t, "\ufeff"+text, pasted)
				wantParsed(t, inUTF16("\ufeff"+text, false), pasted)
				wantParsed(t, inUTF16("\ufeff"+text, true), pasted)
			}
		})
	}
}

func TestParseReadsAnyPuzzleInEveryForm(t *testing.T) {
	t.Parallel()
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			for seed := uint64(0); seed < fewerIfShort[uint64](25, 2) && !t.Failed(); seed++ {
				puzzle := randomPuzzle(rand.New(rand.NewPCG(seed, 1)))
				if seed%5 == 0 { // An empty row looks like a rule.
					row := int(seed/5) * 2
					puzzle = puzzle[:9*row] + "........." + puzzle[9*row+9:]
				}
				text := f.write(rowsOf(puzzle))
				wantParsed(t, text, puzzle)
				if !f.lines {
					wantParsed(t, flatten(text), puzzle)
				}
			}
		})
	}
}

// slips are the ways to break a grid, at a row.
var slips = map[string]func(rows []string, at int) []string{
	"short row":   func(rows []string, at int) []string { rows[at] = rows[at][1:]; return rows },
	"long row":    func(rows []string, at int) []string { rows[at] += "."; return rows },
	"missing row": func(rows []string, at int) []string { return slices.Delete(rows, at, at+1) },
	"extra row":   func(rows []string, at int) []string { return slices.Insert(rows, at, rows[at]) },
}

// undetectable reports whether a slip leaves what is also a sound paste of another grid.
func undetectable(f form, slip string, flat bool) bool {
	switch f.name {
	case "our message as copied": // The number that opens the sentence passes for the last cell.
		return flat && slip == "short row"
	case "data frame": // Row 0's label is like a blank.
		return slip == "extra row" || flat && slip == "long row"
	case "three lines": // The last line is then as long as two rows, or four.
		return slip == "missing row" || slip == "extra row"
	case "numbered list", "r labels", "numbered rows", "numbered all round", "Row labels":
		return slip == "extra row" // It no longer looks like a row, and is judged apart.
	case "title and spaces": // The title's number passes for a cell, and the reverse.
		return flat && slip == "short row"
	}
	return false
}

func TestParseRefusesBrokenGridsInEveryForm(t *testing.T) {
	t.Parallel()
	for _, f := range forms {
		for name, slip := range slips {
			for at := 9 - fewerIfShort(9, 1); at < 9; at++ {
				text := f.write(slip(rowsOf(pasted), at))
				for _, text := range []string{text, flatten(text)} {
					g, err := sudoku.Parse(text)
					if err == nil && g.String() != pasted && !undetectable(f, name, !strings.Contains(text, "\n")) {
						t.Errorf("%s, %s %d: misread %q as %v", f.name, name, at, text, g)
					}
				}
			}
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	zeros := strings.ReplaceAll(pasted, ".", "0")
	uneven := rowsOf(pasted)
	uneven[2], uneven[5] = uneven[2][1:], uneven[5]+"."
	swapped := strings.NewReplacer("\nB ", "\nC ", "\nC ", "\nB ").Replace(ourBoard(rowsOf(pasted)))
	for _, tc := range []struct {
		text, want string
		line       int
	}{
		{"", "no puzzle found", 1},
		{"\nhello there", "no puzzle found", 2},
		{"12345", "5 cells, want 81", 1},
		{pasted[1:], "80 cells, want 81", 1},
		{pasted + "7", "82 cells, want 81", 1},
		{zeros[1:] + " 1", "80 cells, want 81", 1},
		{zeros[1:] + ".", "'.' is neither a digit nor this puzzle's blank", 1},
		{zeros[3:] + "…", "'.' is neither a digit nor this puzzle's blank", 1},
		{zeros[1:] + "," + pastedSolution, "80 cells, want 81", 1},
		{"Title\n" + pasted[:40] + "l" + pasted[41:], "'l' is neither a digit nor this puzzle's blank", 2},
		{strings.Replace(nineLines(rowsOf(pasted)), "6", "O", 1), "'O' is neither a digit nor this puzzle's blank", 3},
		{strings.Replace(layout{sep: ","}.write(rowsOf(pasted)), ",,7,", ",#REF!,7,", 1), "'R' is neither a digit nor this puzzle's blank", 3},
		{nineLines(rowsOf(pasted)[1:]), "72 cells, want 81", 1},
		{ourBoard(rowsOf(pasted)[1:]), "72 cells, want 81", 2},
		{flatten(ourBoard(rowsOf(pasted)[1:])), "more than one way", 1},
		{nineLines(uneven), "row C has 8 cells, want 9", 3},
		{flatten(nineLines(uneven)), "row C has 8 cells, want 9", 1},
		{flatten(layout{sep: ","}.write(uneven)), "more than one way", 1},
		{flatten(layout{blank: "0", sep: ","}.write(uneven)), "more than one way", 1},
		{flatten(layout{blank: ".", sep: " ", wall: " | "}.write(uneven)), "more than one way", 1},
		{joinedRows("[[", "0", ", ", "], [", "]]")(uneven), "more than one way", 1},
		{swapped, "more than one way", 3},
		{pasted + "\n" + pasted[1:] + ".", "2 puzzles, want one", 2},
		{strings.Repeat("1", 1<<20+1), "the line is over 1 MiB", 1},
	} {
		_, err := sudoku.Parse(tc.text)
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || !strings.Contains(e.Error(), tc.want) || e.Line != tc.line {
			t.Errorf("Parse(%.200q) = %#v, want %q on line %d", tc.text, err, tc.want, tc.line)
		}
	}
}

func TestParseReadsOddGrids(t *testing.T) {
	empty, clashing := strings.Repeat(".", 81), "44"+pasted[2:]
	for _, puzzle := range []string{empty, clashing, pastedSolution, "123456789" + empty[9:]} {
		for _, write := range []func([]string) string{oneLine("", ".", "", ""), nineLines, ourBoard, layout{blank: "0", sep: " ", wall: " | ", rule: "---\n"}.write} {
			wantParsed(t, write(rowsOf(puzzle)), puzzle)
			wantParsed(t, flatten(write(rowsOf(puzzle))), puzzle)
		}
	}
	wantParsed(t, pasted[:50]+"\n"+pasted[50:], pasted)
	wantParsed(t, strings.Join(strings.Split(pasted, ""), "\n"), pasted)
	wantParsed(t, strings.Replace(pasted, ".", "0", 20), pasted)
	wantParsed(t, "# "+pasted, pasted)
	wantParsed(t, inUTF16(pasted, false), pasted)
}

func TestASecondGridIsTheProgress(t *testing.T) {
	for _, tc := range []struct{ text, progress string }{
		{pasted, pasted},
		{pasted + " " + pasted, pasted},
		{pasted + "," + pastedSolution, pasted},
		{pasted + " " + pastedProgress, pastedProgress},
		{pasted + "\n" + pastedProgress, pastedProgress},
		{pasted + pastedProgress, pastedProgress},
		{pasted + pasted, pasted},
		{"Givens:\n```\n" + pasted + "\n```\nProgress (2 of 57):\n```\n" + pastedProgress + "\n```", pastedProgress},
		{"Givens: `" + pasted + "` Progress: `" + pastedProgress + "`", pastedProgress},
	} {
		saved, err := sudoku.ParseSavedGame(tc.text)
		givens, progress := saved.Givens, saved.Progress()
		if err != nil || givens.String() != pasted || progress.String() != tc.progress {
			t.Errorf("ParseSavedGame(%q) = %v, %v, %v; want progress %s", tc.text, givens, progress, err, tc.progress)
		}
	}
	wantParsed(t, proper+properSolution, proper)
	for _, text := range []string{pastedProgress + " " + pasted, pasted + " " + pastedProgress[1:], pasted + pastedSolution} {
		if _, err := sudoku.ParseSavedGame(text); err == nil {
			t.Errorf("ParseSavedGame(%q) succeeded", text)
		}
	}
}

func TestWrittenGridsReadBack(t *testing.T) {
	want, _ := sudoku.Parse(pasted)
	line, _ := want.MarshalText()
	for _, text := range [][]byte{line, want.AppendRows(nil)} {
		var got sudoku.Grid
		if err := got.UnmarshalText(text); err != nil || got != want {
			t.Errorf("%q read back as %v, %v", text, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, form := range forms {
		f.Add(form.write(rowsOf(pasted)))
		f.Add(flatten(form.write(rowsOf(pasted))))
	}
	f.Fuzz(func(t *testing.T, text string) {
		saved, err := sudoku.ParseSavedGame(text)
		givens, progress := saved.Givens, saved.Progress()
		if err != nil {
			e, ok := errors.AsType[*sudoku.ParseError](err)
			if !ok || e.Line < 1 || e.Row > 8 || e.Problem == 0 || e.Problem == sudoku.WrongCellCount && e.Count == 81 {
				t.Fatalf("error is %#v", err)
			}
			return
		}
		for c, d := range givens {
			if progress[c] > 9 || d != 0 && progress[c] != d {
				t.Fatalf("progress %v does not extend %v", progress, givens)
			}
		}
		wantParsed(t, givens.String(), givens.String())
	})
}
