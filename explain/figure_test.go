package explain_test

import (
	"bytes"
	"context"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var gallery = flag.String("gallery", "", "write a picture of each technique to this folder")

type candidateSets = [sudoku.NumCells]sudoku.Digits

// A drawnStep is a step with the position that it starts from, and its figures.
type drawnStep struct {
	explain.Figures
	step logic.Step
	from logic.Position
}

// drawnSteps returns up to each steps of every technique, from practice positions and the sample puzzles.
func drawnSteps(tb testing.TB, each int) (all []drawnStep) {
	tb.Helper()
	turns, err := figureTurns()
	if err != nil {
		tb.Fatal(err)
	}
	seen := make(map[logic.Technique]int)
	for _, turn := range turns {
		seen[turn.Step.Technique]++
		if seen[turn.Step.Technique] <= each {
			all = append(all, drawnStep{explain.Draw(turn.Position, turn.Step), turn.Step, turn.Position})
		}
	}
	return all
}

var figureTurns = sync.OnceValues(func() (turns logic.Walk, err error) {
	ctx := context.Background()
	for _, technique := range generate.PracticeTechniques() {
		p, err := generate.Practice(ctx, rand.New(rand.NewPCG(1, 0)), technique)
		if err != nil {
			return nil, err
		}
		s, err := p.Next(ctx)
		if err != nil {
			return nil, err
		}
		turns = append(turns, logic.Turn{Position: p, Step: s})
	}
	file, err := os.ReadFile("testdata/puzzles.txt")
	if err != nil {
		return nil, err
	}
	puzzles := strings.Fields(string(file))
	if testing.Short() {
		puzzles = puzzles[:2]
	}
	for _, line := range puzzles {
		g, err := sudoku.Parse(line)
		if err != nil {
			return nil, err
		}
		w, err := logic.NewPosition(g).Walk(ctx)
		if err != nil {
			return nil, err
		}
		turns = append(turns, w...)
	}
	return turns, nil
})

func TestEachFigureShowsItsStageAndNoMore(t *testing.T) {
	for _, d := range drawnSteps(t, 20) {
		bare := render.Figure{Givens: d.from.Givens, Entries: d.from.Grid, Candidates: d.Where.Candidates, Houses: d.Where.Houses, Cells: d.Where.Cells}
		if !reflect.DeepEqual(d.Where, bare) || len(bare.Houses)+len(bare.Cells) == 0 {
			t.Errorf("%v: where should only point, but is %+v", d.step, d.Where)
		}
		if d.step.Technique == logic.NakedSingle && d.Where.Candidates != (candidateSets{}) {
			t.Errorf("%v: where gives the digit away", d.step)
		}
		if d.Why.Struck != (candidateSets{}) || d.Why.Placed.Filled() > 0 {
			t.Errorf("%v: why shows the result", d.step)
		}
		var left, struck candidateSets
		for c := range sudoku.NumCells {
			left[c] = d.from.Candidates(c)
		}
		var placed sudoku.Grid
		for _, c := range d.step.Eliminate {
			struck[c.Cell] |= sudoku.DigitsOf(c.Digit)
		}
		for _, c := range d.step.Place {
			placed[c.Cell] = c.Digit
		}
		if d.What.Struck != struck || d.What.Placed != placed {
			t.Errorf("%v: what shows another result", d.step)
		}
		if d.from.NeedsMarks(d.step) != (d.Why.Candidates == left) || len(d.step.Eliminate) > 0 && d.Why.On == (candidateSets{}) {
			t.Errorf("%v: why lacks the candidates, or picks none out", d.step)
		}
		for c := range sudoku.NumCells {
			on, off := d.What.On[c], d.What.Off[c]
			if (on|off)&^left[c] != 0 || on&off != 0 || (on|off)&struck[c] != 0 {
				t.Errorf("%v: %v has %v, with %v on and %v off", d.step, c, left[c], on, off)
			}
		}
	}
}

func TestEveryWeakLinkJoinsCandidatesThatClash(t *testing.T) {
	links := 0
	for _, d := range drawnSteps(t, 20) {
		for _, l := range d.Why.Links {
			links++
			sameCell := slices.Equal(l.From, l.To) && l.FromDigit != l.ToDigit
			unseen := slices.ContainsFunc(l.From, func(from sudoku.Cell) bool {
				return slices.ContainsFunc(l.To, func(to sudoku.Cell) bool { return !from.Sees(to) })
			})
			if !l.Strong && !sameCell && (unseen || l.FromDigit != l.ToDigit) {
				t.Errorf("%v: %+v is no weak link", d.step, l)
			}
		}
	}
	if links == 0 {
		t.Error("no figure has a link")
	}
}

func TestAltTextFitsAndKeepsTheResult(t *testing.T) {
	for _, d := range drawnSteps(t, 3) {
		result := slices.Concat(d.step.Place, d.step.Eliminate)[0].Cell.String()
		for _, l := range locale.Languages() {
			text := explain.AltText(l, d.What)
			lines := strings.Split(text, "\n")
			if utf8.RuneCountInString(text) > 1024 || !strings.Contains(lines[1], result) || hasChinese(text) == (l == locale.English) {
				t.Errorf("%v in %s:\n%s", d.step, l, text)
			}
		}
	}
}

func smallFigure() render.Figure {
	return render.Figure{
		Entries: sudoku.Grid{80: 9}, Candidates: candidateSets{0: sudoku.DigitsOf(1, 2), 1: sudoku.DigitsOf(1, 3)},
		Houses: []sudoku.House{0}, Cells: []sudoku.Cell{0}, Struck: candidateSets{1: sudoku.DigitsOf(3)},
		Links: []render.Link{{From: []sudoku.Cell{0}, FromDigit: 1, To: []sudoku.Cell{1, 2}, ToDigit: 1, Strong: true}},
	}
}

func TestAFigureInWords(t *testing.T) {
	want := `A sudoku board with a hint drawn on it.
Struck out: 3 in A2.
Highlighted: row A.
Shaded: A1.
Strong links: 1 in A1 to 1 in A2 or A3.
Candidates: A1 (1 2), A2 (1 3).
Row A: blank`
	if got := explain.AltText(locale.English, smallFigure()); !strings.HasPrefix(got, want) {
		t.Errorf("got:\n%s\nwant it to begin:\n%s", got, want)
	}
}

// With -gallery, this test also makes the pictures of docs/techniques.
func TestEveryTechniqueMakesASmallPicture(t *testing.T) {
	for _, d := range drawnSteps(t, 1) {
		var file bytes.Buffer
		if err := render.FigurePNG(&file, d.What); err != nil || file.Len() > 60_000 {
			t.Errorf("%v: %d bytes, %v", d.step, file.Len(), err)
		}
		if *gallery == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(*gallery, string(d.step.Technique)+".png"), file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkFigure draws and encodes a step of each technique in turn.
func BenchmarkFigure(b *testing.B) {
	steps := drawnSteps(b, 1)
	for i := 0; b.Loop(); i++ {
		d := steps[i%len(steps)]
		d.Figures = explain.Draw(d.from, d.step)
		if err := render.FigurePNG(io.Discard, d.What); err != nil {
			b.Fatal(err)
		}
	}
}
