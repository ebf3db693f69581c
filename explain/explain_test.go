package explain_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// sweep marks a test that goes through many puzzles. It runs beside the others, and not in a short run.
func sweep(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("goes through many puzzles")
	}
	t.Parallel()
}

func hasChinese(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}

func TestEveryTechniqueHasItsOwnNameAndAShortDescription(t *testing.T) {
	for _, l := range locale.Languages() {
		named := make(map[string]logic.Technique)
		for _, technique := range append(logic.Techniques(), logic.VariantTechniques()...) {
			name, about := explain.Name(l, technique), explain.Describe(l, technique)
			if other, taken := named[name]; taken {
				t.Errorf("%s: %s and %s are both %q", l, other, technique, name)
			}
			named[name] = technique
			if n := strings.Count(about, ".") + strings.Count(about, "。"); n < 2 || n > 3 {
				t.Errorf("%s: %s takes %d sentences, want 2 or 3", l, technique, n)
			}
			if hasChinese(about) == (l == locale.English) {
				t.Errorf("%s: %s is in the wrong language: %s", l, technique, about)
			}
		}
	}
}

func TestTheManualNamesEveryTechnique(t *testing.T) {
	page, err := os.ReadFile("../docs/techniques.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, technique := range append(logic.Techniques(), logic.VariantTechniques()...) {
		if want := fmt.Sprintf("`%s`", technique); !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestEveryHouseHasItsOwnName(t *testing.T) {
	for l, want := range map[locale.Language][3]string{
		locale.English:            {"row C", "column 5", "the top-middle box"},
		locale.SimplifiedChinese:  {"第 C 行", "第 5 列", "中上宫"},
		locale.TraditionalChinese: {"第 C 橫列", "第 5 直行", "中上宮"},
	} {
		for i, h := range sudoku.CellAt(2, 4).Houses() {
			if got := explain.House(l, h); got != want[i] {
				t.Errorf("%s: %v is %q, want %q", l, h, got, want[i])
			}
		}
		names := make(map[string]bool)
		for h := range sudoku.NumHouses {
			names[explain.House(l, h)] = true
		}
		if len(names) != int(sudoku.NumHouses) {
			t.Errorf("%s has only %d names for houses", l, len(names))
		}
	}
}

func TestBoardReadsOutEveryCell(t *testing.T) {
	g := sudoku.Grid{0: 1, 3: 2, 80: 9}
	rows := strings.Split(explain.BoardOf(locale.English, sudoku.Rules{}, g), "\n")
	if want := "Row A: 1, blank, blank, 2, blank, blank, blank, blank, blank"; len(rows) != 9 || rows[0] != want {
		t.Errorf("got %q, want nine rows, the first %q", rows, want)
	}
	cell := regexp.MustCompile(`\d|blank|空`)
	for _, l := range locale.Languages() {
		heard := strings.Join(cell.FindAllString(explain.BoardOf(l, sudoku.Rules{}, g), -1), "")
		if got := strings.NewReplacer("blank", ".", "空", ".").Replace(heard); got != g.String() {
			t.Errorf("%s: got %s, want %v", l, got, g)
		}
	}
}
