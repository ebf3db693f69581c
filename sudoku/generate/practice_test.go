package generate_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A change to the order of hints can outdate the stock. Run go generate to renew it.
func TestEachStockPositionCallsForItsTechnique(t *testing.T) {
	sweep(t)
	text, err := os.ReadFile("practice.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		id, position, _ := strings.Cut(line, " ")
		var p logic.Position
		if err := json.Unmarshal([]byte(position), &p); err != nil {
			t.Fatal(err)
		}
		if s, err := p.Next(t.Context()); err != nil || string(s.Technique) != id {
			t.Errorf("got %v, %v for %s", s, err, line)
		}
	}
}

func TestPracticeGivesFreshPositionsWhoseHintIsJudgedRight(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(1, 0))
	seen := make(map[logic.Position]bool)
	for _, technique := range generate.PracticeTechniques() {
		for range 4 {
			p, err := generate.Practice(t.Context(), r, technique)
			if err != nil || seen[p] {
				t.Fatalf("%s: got %v again, or %v", technique, p.Grid, err)
			}
			seen[p] = true
			if _, solutions, _ := sudoku.Solve(t.Context(), p.Givens); solutions != sudoku.OneSolution {
				t.Errorf("%v has %v", p.Givens, solutions)
			}
			s, err := p.Next(t.Context())
			if err != nil || s.Technique != technique {
				t.Fatalf("%s: got %v, %v", technique, s, err)
			}
			for _, answer := range slices.Concat(s.Place, s.Eliminate) {
				if verdict, _, err := p.Judge(t.Context(), technique, answer); verdict != logic.Right {
					t.Errorf("%v, %v: %v got verdict %d, %v", p.Grid, s, answer, verdict, err)
				}
			}
		}
	}
}

func TestPracticeListsItsTechniquesEasiestFirst(t *testing.T) {
	offered := generate.PracticeTechniques()
	if offered[0] != logic.FullHouse || !slices.IsSortedFunc(offered, func(t, u logic.Technique) int { return int(t.Rating() - u.Rating()) }) {
		t.Errorf("got %v", offered)
	}
	if _, err := generate.Practice(t.Context(), rand.New(rand.NewPCG(1, 0)), logic.Search); err == nil {
		t.Error("got a position for a technique that is not offered")
	}
}

func TestPuzzleUsingGivesAWalkWithTheTechniqueAtItsLevel(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(1, 0))
	for _, technique := range []logic.Technique{logic.HiddenSingle, logic.NakedPair, logic.EmptyRectangle, logic.ALSXZ} {
		g, err := generate.PuzzleUsing(t.Context(), r, technique, 0, generate.Mirror, 5000)
		if err != nil {
			t.Fatalf("%s: %v", technique, err)
		}
		w, _ := logic.NewPosition(g).Walk(t.Context())
		used := slices.ContainsFunc(w, func(turn logic.Turn) bool { return turn.Step.Technique == technique })
		if hardest := w[w.Hardest()].Step; !used || hardest.Rating.Level() != technique.Rating().Level() {
			t.Errorf("%s: %v uses it: %v; its hardest step is %v", technique, g, used, hardest)
		}
	}
	if _, err := generate.PuzzleUsing(t.Context(), r, logic.DirectClaiming, 0, generate.None, 3); !errors.Is(err, generate.ErrNotFound) {
		t.Errorf("got %v, want ErrNotFound", err)
	}
}

func BenchmarkPractice(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, technique := range generate.PracticeTechniques() {
		b.Run(string(technique), func(b *testing.B) {
			for b.Loop() {
				if _, err := generate.Practice(b.Context(), r, technique); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
