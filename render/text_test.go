package render_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

type cells = []sudoku.Cell

func box(i int) cells {
	all := sudoku.Box.House(i).Cells()
	return all[:]
}

// busyView is a game under way, with every mark and all candidates pencilled in.
func busyView() render.View {
	v := render.View{
		Entries: sudoku.Grid{2: 4, 3: 6, 10: 7, 40: 5, 42: 7, 78: 1},
		Last:    cells{40}, Marked: cells{18, 21, 22, 42}, Selected: box(6), Highlight: 7, MarkEntries: true,
	}
	for c, r := range "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79" {
		if r != '.' {
			v.Givens[c] = sudoku.Digit(r - '0')
		}
	}
	for c := range sudoku.NumCells {
		v.Notes[c] = v.Givens.Candidates(c)
	}
	return v
}

func randomView(r *rand.Rand) render.View {
	v := render.View{Highlight: sudoku.Digit(r.IntN(10)), MarkEntries: r.IntN(2) == 0}
	for c := range sudoku.NumCells {
		grids := [...]*sudoku.Grid{&v.Givens, &v.Entries, {}}
		grids[r.IntN(3)][c] = sudoku.Digit(1 + r.IntN(9))
		v.Notes[c] = sudoku.Digits(r.Uint32()|r.Uint32()) & sudoku.AllDigits
		lists := [...]*cells{&v.Last, &v.Marked, &v.Marked, &v.Selected, {}, {}}
		list := lists[r.IntN(len(lists))]
		*list = append(*list, c)
	}
	return v
}

func TestMarksOnARow(t *testing.T) {
	for want, v := range map[string]render.View{
		"A[1]2 3 | . . . | . .[9]":  {Last: cells{0, 8}},
		"A(1 2 3)|(.). . | . . 9":   {Marked: cells{0, 1, 2, 3}},
		"A[1]2)3)| . . . | . . 9":   {Last: cells{0}, Marked: cells{1, 2}},
		"A<1>2 3 | . . . | . . 9":   {Last: cells{0}, Marked: cells{0}, Selected: cells{0}},
		"A 1 2<3>| . . . | . . 9'":  {Selected: cells{2}, MarkEntries: true},
		"A 1 2*3 | . . . | . . 9":   {Highlight: 2},
		"A#1 2'3 # . . . | . . 9'":  {Selected: box(0), MarkEntries: true},
		"A 1 2'3 | . . . # . . 9'#": {Selected: box(2), MarkEntries: true},
		"A 1 2 3 | . . . | . . 9":   {Last: cells{81, 255}, Highlight: 12},
	} {
		v.Givens, v.Entries = sudoku.Grid{0: 1, 2: 3, 4: 10}, sudoku.Grid{0: 7, 1: 2, 5: 200, 8: 9}
		if got := strings.Split(render.Text(v), "\n")[1]; got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestASelectedBoxIsWalledIn(t *testing.T) {
	got := strings.Split(render.Text(render.View{Selected: box(4)}), "\n")[3:10]
	want := []string{
		"C . . . | . . . | . . .",
		"  ------#########------",
		"D . . . # . . . # . . .",
		"E . . . # . . . # . . .",
		"F . . . # . . . # . . .",
		"  ------#########------",
		"G . . . | . . . | . . .",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// readBack reads a text board as its legend says: each cell's digit and closing bracket.
func readBack(text string) (digits string, brackets [sudoku.NumCells]byte) {
	for line := range strings.Lines(text) {
		if line[0] == ' ' {
			continue
		}
		open := -1
		for _, b := range []byte(line[1:]) {
			switch {
			case b == '.' || '0' <= b && b <= '9':
				digits += string(b)
			case strings.IndexByte("<([", b) >= 0:
				open = len(digits)
			case strings.IndexByte(">)]", b) >= 0:
				if open < 0 {
					open = len(digits) - 1
				}
				for c := open; c < len(digits); c++ {
					brackets[c] = b
				}
				open = -1
			}
		}
	}
	return digits, brackets
}

func TestEveryDigitAndBracketCanBeReadBack(t *testing.T) {
	for seed := range uint64(500) {
		v := randomView(rand.New(rand.NewPCG(seed, 0)))
		var grid sudoku.Grid
		var want [sudoku.NumCells]byte
		for c := range sudoku.NumCells {
			grid[c] = v.Givens[c] + v.Entries[c]
		}
		for bracket, list := range map[byte]cells{']': v.Last, ')': v.Marked, '>': v.Selected} {
			for _, c := range list {
				want[c] = bracket
			}
		}
		text := render.Text(v)
		if digits, brackets := readBack(text); digits != grid.String() || brackets != want {
			t.Fatalf("seed %d: misread\n%s", seed, text)
		}
	}
}

func TestTextFitsAPhone(t *testing.T) {
	for seed := range 200 {
		v := randomView(rand.New(rand.NewPCG(uint64(seed), 0)))
		v.Selected = box(seed % 9)
		for line := range strings.SplitSeq(render.Text(v)+"\n"+render.Notes(v, seed%9), "\n") {
			unsafe := func(r rune) bool { return r < ' ' || r > '~' || r == '`' }
			if len(line) > 26 || strings.ContainsFunc(line, unsafe) {
				t.Fatalf("seed %d: line %q is too wide or not plain ASCII", seed, line)
			}
		}
	}
}

func TestNotesOfNoBoxAreEmpty(t *testing.T) {
	if got := render.Notes(busyView(), -1) + render.Notes(busyView(), 9); got != "" {
		t.Errorf("got %q", got)
	}
}

func BenchmarkText(b *testing.B) {
	v := busyView()
	b.ReportAllocs()
	for b.Loop() {
		render.Text(v)
	}
}
