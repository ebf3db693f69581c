package sudoku_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudokubot/sudokubot/sudoku"
)

const broken = "broken"

// readEach returns each puzzle of source as a line, or as the word broken.
func readEach(t *testing.T, source io.Reader) (puzzles []string) {
	t.Helper()
	for r := sudoku.NewReader(source); ; {
		g, err := r.Read()
		switch _, unreadable := errors.AsType[*sudoku.ParseError](err); {
		case err == nil:
			puzzles = append(puzzles, g.String())
		case unreadable:
			puzzles = append(puzzles, broken)
		case errors.Is(err, io.EOF):
			return puzzles
		default:
			t.Fatal(err)
		}
	}
}

func wantPuzzles(t *testing.T, text string, want ...string) {
	t.Helper()
	if got := readEach(t, strings.NewReader(text)); !slices.Equal(got, want) {
		t.Errorf("read %.3000q\n as %q\nwant %q", text, got, want)
	}
}

func TestReaderReadsManyPuzzlesInEveryForm(t *testing.T) {
	t.Parallel()
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(2, 2))
			var want, texts []string
			for range fewerIfShort(12, 3) {
				want = append(want, randomPuzzle(r))
				texts = append(texts, f.write(rowsOf(want[len(want)-1])))
			}
			wantPuzzles(t, strings.Join(texts, "\n"), want...)
			wantPuzzles(t, strings.Join(texts, ""), want...)
		})
	}
}

func TestReaderReadsMixedForms(t *testing.T) {
	for seed := range fewerIfShort[uint64](10, 2) {
		r := rand.New(rand.NewPCG(seed, 3))
		order := r.Perm(len(forms))
		var want, texts []string
		for _, i := range order {
			want = append(want, randomPuzzle(r))
			texts = append(texts, forms[i].write(rowsOf(want[len(want)-1])))
		}
		got := readEach(t, strings.NewReader(strings.Join(texts, "\n")))
		for i := range want {
			if i >= len(got) || got[i] != want[i] {
				t.Fatalf("seed %d: lost %q after %q", seed, forms[order[i]].name, forms[order[max(i-1, 0)]].name)
			}
		}
	}
}

func TestBrokenPuzzleKeepsItsPlace(t *testing.T) {
	t.Parallel()
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			good := f.write(rowsOf(pastedProgress))
			for name, slip := range slips {
				for at := 0; at < fewerIfShort(9, 1) && !t.Failed() && !undetectable(f, name, false); at += 2 {
					text := good + "\n" + f.write(slip(rowsOf(pasted), at)) + "\n" + good
					wantPuzzles(t, text, pastedProgress, broken, pastedProgress)
				}
			}
		})
	}
}

func TestBrokenGridKeepsItsPlaceWithNothingBetweenGrids(t *testing.T) {
	// Only clashes show where such a grid ends, and sparse ones may have none.
	dense := func(skip int) string { return pastedSolution[:skip] + "." + pastedSolution[skip+1:] }
	for _, slip := range slips {
		for at := range 9 {
			before, after, last := dense(3), strings.NewReplacer("1", "5", "5", "1").Replace(dense(40)), pasted
			text := nineLines(slices.Concat(rowsOf(before), slip(rowsOf(dense(5)), at), rowsOf(after), rowsOf(last)))
			wantPuzzles(t, text, before, broken, after, last)
		}
	}
}

func TestReaderTellsTitlesFromBrokenLines(t *testing.T) {
	a, b := pasted, pastedProgress
	for _, tc := range []struct{ lines, want []string }{
		{nil, nil},
		{[]string{"", " "}, nil},
		{[]string{"words alone"}, []string{broken}},
		{[]string{a, a[:80], b}, []string{a, broken, b}},
		{[]string{a[:40], a[40:], b}, []string{broken, broken, b}},
		{[]string{a, a[:27], b}, []string{a, broken, b}},
		{[]string{a, a[:9], b}, []string{a, broken, b}},
		{[]string{a, "oops", b}, []string{a, broken, b}},
		{[]string{a, "12345", b}, []string{a, broken, b}},
		{[]string{"2", a, b, "Total: 2"}, []string{a, b}},
		{[]string{"1", a, "2", b}, []string{a, b}},
		{[]string{"Easy", a, "Hard", b}, []string{a, b}},
		{[]string{a, "# " + a, "// 2024", "", strings.Repeat("-", 81), b}, []string{a, b}},
		{[]string{a, a, pastedSolution}, []string{a, a, pastedSolution}},
		{[]string{`["` + b + `", "` + a + `"]`}, []string{b, a}},
		{[]string{"puzzle: 1" + strings.Repeat(".", 80), "solution: " + pastedSolution}, []string{"1" + strings.Repeat(".", 80)}},
		{[]string{a, strings.Repeat("1", 3<<20), b}, []string{a, broken, b}},
	} {
		wantPuzzles(t, strings.Join(tc.lines, "\n"), tc.want...)
	}
}

func TestReaderSkipsASpreadsheetsEmptyRows(t *testing.T) {
	sheet, spacer := layout{sep: ","}.write, ",,,,,,,,\n"
	wantPuzzles(t, "Monday"+spacer+spacer+sheet(rowsOf(pasted))+spacer+sheet(rowsOf(pastedProgress))+spacer+spacer, pasted, pastedProgress)
	gapped := pasted[:36] + "........." + pasted[45:]
	wantPuzzles(t, spacer+sheet(rowsOf(gapped)), gapped)
	wantPuzzles(t, spacer+sheet(rowsOf(gapped))+spacer, broken)
}

func TestReaderDoesNotDependOnHowItsInputArrives(t *testing.T) {
	text := strings.ReplaceAll(pasted+"\n"+ourBoard(rowsOf(pastedProgress))+pasted[1:]+"\n"+nineLines(rowsOf(pasted)), "\n", "\r\n")
	for _, text := range []string{text, inUTF16("\ufeff"+text, false)} {
		got := readEach(t, iotest.OneByteReader(strings.NewReader(text)))
		if want := []string{pasted, pastedProgress, broken, pasted}; !slices.Equal(got, want) {
			t.Errorf("read %q, want %q", got, want)
		}
	}
}

func TestReaderAnswersWithoutWaitingForMore(t *testing.T) {
	waited := errors.New("waited for more")
	for _, text := range []string{pasted + "\n", pasted + "\r", pasted[:20] + "\n", nineLines(rowsOf(pasted)), ourBoard(rowsOf(pasted)), strings.Repeat("1", 1<<20+1)} {
		_, err := sudoku.NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(waited))).Read()
		if errors.Is(err, waited) {
			t.Errorf("%.100q: %v", text, err)
		}
	}
}

func TestReaderPassesOnAFailedRead(t *testing.T) {
	failure := errors.New("disk failure")
	r := sudoku.NewReader(io.MultiReader(strings.NewReader(pasted), iotest.ErrReader(failure)))
	if _, err := r.Read(); !errors.Is(err, failure) {
		t.Errorf("got %v, want %v", err, failure)
	}
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (n int, err error) {
	for n < len(p) {
		copied := copy(p[n:], e.text[e.at:])
		n, e.at = n+copied, (e.at+copied)%len(e.text)
	}
	return n, nil
}

func TestReaderAllocatesNothingForPlainLines(t *testing.T) {
	r := sudoku.NewReader(&endless{text: pasted + "\n" + "0f3a " + pasted + " 2.3\r\n" + pasted + "," + pastedSolution + "\n"})
	read := func() {
		for range 5000 {
			if _, err := r.Read(); err != nil {
				t.Fatal(err)
			}
		}
	}
	if n := testing.AllocsPerRun(5, read); n != 0 {
		t.Errorf("%v allocations for 5,000 lines, want 0", n)
	}
}

func BenchmarkReader(b *testing.B) {
	for _, f := range forms {
		if slices.Contains([]string{"dots", "hyphens", "hash and rating", "quoted CSV", "nine lines", "title and spaces", "plus frame"}, f.name) {
			b.Run(f.name, func(b *testing.B) {
				b.ReportAllocs()
				r := sudoku.NewReader(&endless{text: f.write(rowsOf(pasted))})
				for b.Loop() {
					if _, err := r.Read(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
