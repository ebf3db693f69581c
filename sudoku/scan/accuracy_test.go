package scan_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/opentype"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// A score counts pictures by how they were read. Those that are not right are misread or refused.
type score struct {
	right, rightGivens, misread, misreadUnmarked, refused, doubtfulCells int
	markedCells, rightMarks, wrongMarks                                  int // The marks of the other cells were skipped.
}

func (s *score) add(t *testing.T, name string, file []byte, want game) {
	got, err := scan.Read(t.Context(), bytes.NewReader(file))
	s.doubtfulCells += len(got.DoubtfulCells())
	var wrong []sudoku.Cell
	for c := range sudoku.NumCells {
		if got.Digits[c] != want.digits[c] {
			wrong = append(wrong, c)
		}
		if want.marks[c] != 0 {
			s.markedCells++
		}
		if marks := got.Marks[c]; marks != 0 && marks == want.marks[c] {
			s.rightMarks++
		} else if marks != 0 {
			s.wrongMarks++
		}
	}
	switch {
	case err != nil:
		s.refused++
		t.Logf("%s: %v", name, err)
	case len(wrong) > 0:
		s.misread++
		if slices.ContainsFunc(wrong, func(c sudoku.Cell) bool { return !got.Doubtful[c] }) {
			s.misreadUnmarked++
		}
		t.Logf("%s: wrong in %v, doubts %v", name, wrong, got.DoubtfulCells())
	default:
		s.right++
		if got.Givens == want.givens {
			s.rightGivens++
		}
	}
}

// folder returns a function that reads the files of the folder that a variable names.
func folder(t *testing.T, variable, holds string) func(name string) []byte {
	root := os.Getenv(variable)
	if root == "" {
		t.Skipf("set %s to %s", variable, holds)
	}
	return func(name string) []byte { return must(os.ReadFile(filepath.Join(root, name))) }
}

func TestAccuracyOnPhotos(t *testing.T) {
	read := folder(t, "SUDOKU_PHOTOS", "a copy of github.com/wichtounet/sudoku_dataset")
	var s score
	for name := range strings.FieldsSeq(string(read("datasets/v2_test.desc"))) {
		label := strings.SplitN(string(read(strings.TrimSuffix(name, "jpg")+"dat")), "\n", 3) // Camera, size, digits.
		digits := must(sudoku.Parse(label[2]))
		s.add(t, name, read(name), game{givens: digits, digits: digits})
	}
	t.Logf("%+v", s)
	if s.right < 34 {
		t.Errorf("%d of the 40 photos are right, want 34", s.right)
	}
}

// unseenFonts are the regular and bold files of families that served neither to train nor to tune.
var unseenFonts = [][2]string{
	{"truetype/adf/SwitzeraADF-Regular.otf", "truetype/adf/SwitzeraADF-Bold.otf"},
	{"truetype/adf/VeranaSans-Regular.otf", "truetype/adf/VeranaSans-Bold.otf"},
	{"truetype/adf/IkariusADFStd-Regular.otf", "truetype/adf/IkariusADFStd-Bold.otf"},
	{"truetype/fonts-yrsa-rasa/Yrsa-Regular.ttf", "truetype/fonts-yrsa-rasa/Yrsa-Bold.ttf"},
	{"truetype/gentiumplus/GentiumPlus-Regular.ttf", "truetype/gentiumplus/GentiumPlus-Bold.ttf"},
	{"truetype/tlwg/Sawasdee.ttf", "truetype/tlwg/Sawasdee-Bold.ttf"},
	{"truetype/tlwg/Umpush.ttf", "truetype/tlwg/Umpush-Bold.ttf"},
	{"truetype/dustin/Dustismo.ttf", "truetype/dustin/dustismo_bold.ttf"},
	{"opentype/league-mono/LeagueMono-Regular.otf", "opentype/league-mono/LeagueMono-Bold.otf"},
	{"opentype/lemonada/Lemonada-Light.otf", "opentype/lemonada/Lemonada-SemiBold.otf"},
}

func TestAccuracyOnScreenshots(t *testing.T) {
	read := folder(t, "SUDOKU_FONTS", "Debian's /usr/share/fonts, with the packages in docs/pictures.md")
	var faces []typeface
	for _, files := range unseenFonts {
		faces = append(faces, typeface{must(opentype.Parse(read(files[0]))), must(opentype.Parse(read(files[1])))})
	}
	const n = 200
	var s score
	for seed := uint64(1000); seed < 1000+n; seed++ {
		r := seeded(seed)
		g := randomGame(r)
		s.add(t, fmt.Sprint("seed ", seed), randomStyle(r, faces).file(g), g)
	}
	t.Logf("%+v", s)
	if s.right < n*95/100 || s.rightMarks < s.markedCells*85/100 {
		t.Error("want the digits of 95% of the screenshots right, and the marks of 85% of the marked cells")
	}
}
