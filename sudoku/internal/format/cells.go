package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// digitGrid reads exactly 81 characters, each a digit or a dot.
func digitGrid(text string) (g puzzle.Grid, ok bool) {
	if len(text) != puzzle.Size {
		return g, false
	}
	for c, b := range []byte(text) {
		switch {
		case '0' <= b && b <= '9':
			g[c] = b - '0'
		case b != '.':
			return g, false
		}
	}
	return g, true
}

// pairs reads exactly 81 numbers of two digits each.
func pairs(text string, base int) (numbers [puzzle.Size]int, ok bool) {
	if len(text) != 2*puzzle.Size {
		return numbers, false
	}
	for c := range numbers {
		n, err := strconv.ParseUint(text[2*c:2*c+2], base, 16)
		if err != nil {
			return numbers, false
		}
		numbers[c] = int(n)
	}
	return numbers, true
}

func refuse(err puzzle.Error) []puzzle.Puzzle { return []puzzle.Puzzle{puzzle.Broken(err)} }

func damaged(format string) []puzzle.Puzzle {
	return refuse(puzzle.Error{Problem: puzzle.Damaged, Name: format})
}

func tooLarge() []puzzle.Puzzle { return refuse(puzzle.Error{Problem: puzzle.TooLarge}) }

func otherSize(side int) []puzzle.Puzzle {
	return refuse(puzzle.Error{Problem: puzzle.OtherSize, Count: side})
}

// variantNames gives the name of each well-known variant, after a part of any word that programs use for it.
var variantNames = [][2]string{
	{"diagonal", "diagonal"}, {"sudokux", "diagonal"}, {"killer", "killer"}, {"cage", "killer"},
	{"thermo", "thermometer"}, {"arrow", "arrow"}, {"jigsaw", "jigsaw"}, {"irregular", "jigsaw"},
	{"knight", "anti-knight"}, {"antiking", "anti-king"}, {"sukaku", "sukaku"}, {"givenpencilmarks", "sukaku"},
}

// SafeName returns a few letters of a word in a file, which are safe to show.
func SafeName(word string) string {
	word = strings.Map(func(r rune) rune {
		if !isLetter(r) {
			return -1
		}
		return r
	}, word)
	return cmp.Or(word[:min(len(word), 30)], "unnamed")
}

// SafeNames returns the [SafeName] of the first ten different words in a list with commas.
func SafeNames(list string) string {
	var names []string
	for word := range strings.SplitSeq(list, ",") {
		if name := SafeName(word); word != "" && len(names) < 10 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// knownVariant returns the name of the first well-known variant among some words of a program, or nothing.
func knownVariant(words ...string) string {
	for _, word := range words {
		word = strings.ToLower(SafeName(word))
		if i := slices.IndexFunc(variantNames, func(v [2]string) bool { return strings.Contains(word, v[0]) }); i >= 0 {
			return variantNames[i][1]
		}
	}
	return ""
}

// VariantName names a puzzle with the rules that words name. It prefers a name that is well known.
func VariantName(words ...string) string {
	return cmp.Or(knownVariant(words...), strings.ToLower(SafeName(words[0])))
}

func variant(words ...string) []puzzle.Puzzle {
	return refuse(puzzle.Error{Problem: puzzle.Variant, Name: VariantName(words...)})
}

// A draft is a puzzle that a decoder fills in, a cell at a time.
type draft struct {
	givens, progress puzzle.Grid
	pencilled        [puzzle.Size]puzzle.Marks
}

// place puts a given or an entered digit in a cell. A 0 leaves it empty.
func (g *draft) place(c int, digit uint8, given bool) {
	if given {
		g.givens[c] = digit
	}
	g.progress[c] = cmp.Or(g.givens[c], digit)
}

// strike pencils in every candidate but the struck ones, if there are any such.
func (g *draft) strike(struck [puzzle.Size]uint16) {
	if struck == [puzzle.Size]uint16{} {
		return
	}
	for c := range g.pencilled {
		g.pencilled[c] = puzzle.Marks{Center: puzzle.AllDigits &^ g.progress.PeerDigits(c) &^ struck[c], Complete: true}
	}
}

// puzzles returns the draft without marks in filled cells. A candidate that complete marks leave out is ruled out.
func (g *draft) puzzles() []puzzle.Puzzle {
	for c := range g.pencilled {
		n := &g.pencilled[c]
		n.Center, n.Corner = n.Center&puzzle.AllDigits, n.Corner&puzzle.AllDigits
		switch {
		case g.progress[c] != 0:
			*n = puzzle.Marks{}
		case n.Complete:
			n.RuledOut = puzzle.AllDigits &^ g.progress.PeerDigits(c) &^ n.Center
		}
	}
	return []puzzle.Puzzle{{Givens: g.givens, Progress: g.progress, Marks: &g.pencilled}}
}

// setOf returns the set of the digits 1 to 9 in text, with bit d for digit d.
func setOf(text string) (set uint16) {
	for _, r := range text {
		if '1' <= r && r <= '9' {
			set |= 1 << (r - '0')
		}
	}
	return set
}
