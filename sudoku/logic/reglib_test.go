package logic

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

var (
	anyTwoLinks = []Technique{Skyscraper, TwoStringKite, TurbotCrane, GroupedLinks}
	anyChain    = []Technique{XChain, XYChain, AlternatingChain, XCycle, YCycle, AlternatingCycle}
)

// reglibKinds maps HoDoKu's codes to the techniques that should find their cases.
// Where HoDoKu's step is several of ours, they may make its result between them.
var reglibKinds = map[string]struct {
	techniques []Technique
	several    bool
}{
	"0000":   {[]Technique{FullHouse}, false},
	"0002":   {[]Technique{HiddenSingle}, false},
	"0003":   {[]Technique{NakedSingle}, false},
	"0100":   {[]Technique{Pointing}, false},
	"0101":   {[]Technique{Claiming}, false},
	"0110-1": {[]Technique{NakedPair}, true}, // Locked in a box and a line at once.
	"0111-1": {[]Technique{NakedTriple}, true},
	"0200":   {[]Technique{NakedPair}, false},
	"0201":   {[]Technique{NakedTriple}, false},
	"0202":   {[]Technique{NakedQuad}, false},
	"0210":   {[]Technique{HiddenPair}, false},
	"0211":   {[]Technique{HiddenTriple}, false},
	"0212":   {[]Technique{HiddenQuad}, false},
	"0300":   {[]Technique{XWing}, false},
	"0301":   {[]Technique{Swordfish}, false},
	"0302":   {[]Technique{Jellyfish}, false},
	"0310":   {[]Technique{FinnedXWing}, false},
	"0311":   {[]Technique{FinnedSwordfish}, false},
	"0312":   {[]Technique{FinnedJellyfish}, false},
	"0320":   {[]Technique{SashimiXWing}, false},
	"0321":   {[]Technique{SashimiSwordfish}, false},
	"0322":   {[]Technique{SashimiJellyfish}, false},
	"03111":  {[]Technique{FinnedSwordfish, SashimiSwordfish}, true}, // Siamese: two fish on one base.
	"03121":  {[]Technique{FinnedJellyfish, SashimiJellyfish}, true},
	"03211":  {[]Technique{FinnedSwordfish, SashimiSwordfish}, true},
	"03221":  {[]Technique{FinnedJellyfish, SashimiJellyfish}, true},
	"0400":   {[]Technique{Skyscraper}, false},
	"0401":   {[]Technique{TwoStringKite}, false},
	"0402":   {[]Technique{EmptyRectangle}, false},
	"0402-1": {anyTwoLinks, false},
	"0403":   {anyTwoLinks, false}, // Turbot fish.
	"0404":   {anyTwoLinks, true},  // Dual kite.
	"0405":   {anyTwoLinks, true},  // Dual empty rectangle.
	"0500":   {[]Technique{SimpleColouring}, false},
	"0501":   {[]Technique{SimpleColouring}, false},
	"0502":   {anyChain, true}, // Multi-colouring.
	"0503":   {anyChain, true},
	"0600-1": {[]Technique{UniqueRectangle}, false},
	"0601-1": {[]Technique{UniqueRectangle}, false},
	"0602-1": {[]Technique{UniqueRectangle}, true}, // Its subset may be locked.
	"0603-1": {[]Technique{UniqueRectangle}, false},
	"0604-1": {[]Technique{UniqueRectangle}, false},
	"0605-1": {[]Technique{UniqueRectangle}, false},
	"0600-2": {[]Technique{UniqueRectangle}, false}, // With missing candidates.
	"0601-2": {[]Technique{UniqueRectangle}, false},
	"0602-2": {[]Technique{UniqueRectangle}, true},
	"0603-2": {[]Technique{UniqueRectangle}, false},
	"0604-2": {[]Technique{UniqueRectangle}, false},
	"0605-2": {[]Technique{UniqueRectangle}, false},
	"0606-1": {[]Technique{HiddenRectangle}, false},
	"0606-2": {[]Technique{HiddenRectangle}, false},
	"0607-1": {[]Technique{AvoidableRectangle}, false},
	"0608-1": {[]Technique{AvoidableRectangle}, false},
	"0610":   {[]Technique{BUG}, false},
	"0701":   {[]Technique{XChain}, true},
	"0702":   {[]Technique{XYChain}, true},
	"0703":   {[]Technique{RemotePairs}, false},
	"0706":   {anyChain, true}, // Continuous nice loop.
	"0707-1": {anyChain, true}, // Discontinuous nice loop.
	"0707-2": {anyChain, true},
	"0708-1": {anyChain, true},
	"0708-2": {anyChain, true},
	"0800":   {[]Technique{XYWing}, false},
	"0801":   {[]Technique{XYZWing}, false},
	"0803":   {[]Technique{WWing}, false},
	"0901-1": {[]Technique{ALSXZ}, false},
	"0901-2": {[]Technique{ALSXZ}, false},
}

// A reglibCase is a position of HoDoKu's regression library.
type reglibCase struct {
	code, line string
	board      *board
	eliminate  candidateSet
	place      []Candidate
}

func reglibCases(t *testing.T) (cases []reglibCase) {
	t.Helper()
	entry := regexp.MustCompile(`\+\d`)
	candidates := func(text string) (set candidateSet) {
		for word := range strings.FieldsSeq(text) {
			set.add(only(sudoku.CellAt(int(word[1]-'1'), int(word[2]-'1'))), 1<<(word[0]-'0'))
		}
		return set
	}
	for line := range strings.Lines(corpus.Read(t, "reglib-1.3.txt")) {
		if !strings.HasPrefix(line, ":") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), ":")
		b, err := new(NewPosition(corpus.Grid[sudoku.Grid](t, strings.ReplaceAll(fields[3], "+", "")))).board(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		givens := corpus.Grid[sudoku.Grid](t, entry.ReplaceAllString(fields[3], "."))
		b.givens = newBoard(t.Context(), &Position{Grid: givens}).givens
		b.apply(Step{Eliminate: candidates(fields[4]).list()})
		cases = append(cases, reglibCase{fields[1], line, b, candidates(fields[5]), candidates(fields[6]).list()})
	}
	return cases
}

// found reports whether one step of the techniques, or several, make the case's result.
func (c reglibCase) found(techniques []Technique, several bool) bool {
	var made candidateSet
	for _, t := range techniques {
		for _, s := range c.board.instances(t) {
			if !several {
				made = candidateSet{}
			}
			made = made.or(c.board.removals(&s))
			if c.eliminate.minus(made) == (candidateSet{}) && (c.place == nil || slices.Equal(s.Place, c.place)) {
				return true
			}
		}
	}
	return false
}

func TestReglibCasesAreFound(t *testing.T) {
	found, leftOut := 0, map[string]bool{}
	for _, c := range reglibCases(t) {
		switch kind, ok := reglibKinds[c.code]; {
		case c.code == "0610-x": // These only look like a BUG.
			found++
			if c.found([]Technique{BUG}, false) {
				t.Errorf("found a BUG in %s", c.line)
			}
		case c.code == "0606-x":
			found++
			if c.found([]Technique{HiddenRectangle}, false) {
				t.Errorf("found a hidden rectangle in %s", c.line)
			}
		case !ok:
			leftOut[c.code] = true
		case c.found(kind.techniques, kind.several):
			found++
		default:
			t.Errorf("missed %s", c.line)
		}
	}
	t.Logf("%d cases pass; the codes left out are %v", found, slices.Sorted(maps.Keys(leftOut)))
}
