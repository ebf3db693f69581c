package sudoku_test

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A looseBoard is a puzzle with some hundreds of completions, for clues to choose among.
type looseBoard struct {
	sudoku.Setup
	givens      sudoku.Grid
	completions []sudoku.Grid
}

// newLooseBoard blanks cells of a grid that obeys the setup, or only its houses if none does.
func newLooseBoard(t *testing.T, r *rand.Rand, s sudoku.Setup, jigsaw bool) looseBoard {
	t.Helper()
	var first sudoku.Grid
	first[sudoku.CellAt(r.IntN(s.Size), r.IntN(s.Size))] = sudoku.Digit(1 + r.IntN(s.Size))
	grid, solutions, _ := mustRules(t, s).Solve(t.Context(), first)
	if solutions == sudoku.NoSolution {
		grid, _, _ = rulesWith(t, s.Size).Solve(t.Context(), first)
	}
	cells := slices.Clone(rulesWith(t, s.Size).Cells())
	if jigsaw { // The rows are boxes, and stay so when two cells of one digit change places.
		s.NoBoxes = false
		for _, c := range cells {
			s.Boxes = append(s.Boxes, c.Row())
		}
		for range 4 * s.Size {
			if i, j := r.IntN(len(cells)), r.IntN(len(cells)); grid[cells[i]] == grid[cells[j]] {
				s.Boxes[i], s.Boxes[j] = s.Boxes[j], s.Boxes[i]
			}
		}
	}
	b := looseBoard{Setup: s, givens: grid}
	r.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for i := 0; i < len(cells) && len(b.completions) < 150; i++ {
		b.givens[cells[i]] = 0
		b.completions = completions(s, b.givens)
	}
	return b
}

func mustRules(tb testing.TB, s sudoku.Setup) sudoku.Rules {
	tb.Helper()
	rules, err := sudoku.NewRules(s)
	if err != nil {
		tb.Fatalf("%+v: %v", s, err)
	}
	return rules
}

// randomPath returns up to n different cells, each a king's move from the last.
func randomPath(r *rand.Rand, size, n int) []sudoku.Cell {
	path := append(make([]sudoku.Cell, 0, n), sudoku.CellAt(r.IntN(size), r.IntN(size)))
	for try := 0; len(path) < n && try < 100; try++ {
		row, column := path[len(path)-1].Row()+r.IntN(3)-1, path[len(path)-1].Column()+r.IntN(3)-1
		if min(row, column) >= 0 && max(row, column) < size && !slices.Contains(path, sudoku.CellAt(row, column)) {
			path = append(path, sudoku.CellAt(row, column))
		}
	}
	return path
}

// randomClue returns a well-formed clue of a kind that stands somewhere, with about length cells if it is a line.
func randomClue(r *rand.Rand, size int, kind sudoku.ClueKind, length int) sudoku.Clue {
	c := sudoku.Clue{Kind: kind, Cells: randomPath(r, size, length)}
	corner := sudoku.CellAt(r.IntN(size-1), r.IntN(size-1))
	switch kind.Form() {
	case sudoku.OnCell:
		c.Cells = c.Cells[:1]
	case sudoku.OnEdge:
		c.Cells = []sudoku.Cell{corner, corner + sudoku.Cell(1+8*r.IntN(2))}
	case sudoku.Outside:
		c.Cells, c.Place, c.Value = nil, [2]int{r.IntN(size), -1}, r.IntN(7*size)
		step := [2]int{0, 1}
		if kind == "littlekillersum" {
			step[0] = 1 - 2*r.IntN(2)
		}
		if r.IntN(2) == 0 {
			c.Place[1], step[1] = size, -1
		}
		if r.IntN(2) == 0 {
			c.Place, step = [2]int{c.Place[1], c.Place[0]}, [2]int{step[1], step[0]}
		}
		for row, column := c.Place[0]+step[0], c.Place[1]+step[1]; min(row, column) >= 0 && max(row, column) < size; row, column = row+step[0], column+step[1] {
			c.Cells = append(c.Cells, sudoku.CellAt(row, column))
		}
	default:
	}
	switch kind {
	case "quadruple":
		c.Cells = []sudoku.Cell{corner, corner + 1, corner + 9, corner + 10}
		fallthrough
	case "givenPencilMarks":
		for range 1 + r.IntN(4) {
			c.Digits = append(c.Digits, sudoku.Digit(1+r.IntN(size)))
		}
	case "killercage":
		c.Value = r.IntN(46) * min(r.IntN(200), 1)
	case "difference", "whispers":
		c.Value = 1 + r.IntN(5)
	case "ratio":
		c.Value = 2
	case "xv":
		c.Value = 5 + 5*r.IntN(2)
	case "clone":
		c.Other = randomPath(r, size, len(c.Cells))
	case "arrow":
		if length > 4 && c.Cells[0].Column() < size-1 {
			c.Other = []sudoku.Cell{c.Cells[0], c.Cells[0] + 1}
		}
	}
	return c
}

// with returns b with one more clue of a kind, which a solution obeys, if it finds one. It tries long clues first.
func (b looseBoard) with(r *rand.Rand, kind sudoku.ClueKind, solution *sudoku.Grid) looseBoard {
	longest := 3 + r.IntN(7)
	for try := range 2000 {
		c := randomClue(r, b.Size, kind, max(longest-try/150, 2))
		if len(c.Cells) == 0 || kind == "doublearrow" && len(c.Cells) < 3 || kind.Form() == sudoku.OnLine && len(c.Cells) < 2 {
			continue
		}
		if (fullGrid{b.Setup, solution}).obeys(c) {
			b.Clues = append(slices.Clip(b.Clues), c)
			break
		}
	}
	return b
}

// check compares the solver with the slow rules, and reports whether the clues left some completions but not all.
func (b looseBoard) check(t *testing.T) bool {
	t.Helper()
	var want []sudoku.Grid
	for i := range b.completions {
		if (fullGrid{b.Setup, &b.completions[i]}).obeysAll() {
			want = append(want, b.completions[i])
		}
	}
	rules := mustRules(t, b.Setup)
	if n, err := rules.Count(t.Context(), b.givens, nil); err != nil || n.Int64() != int64(len(want)) {
		t.Fatalf("%v under %#v: counted %v, %v; want %d", b.givens, b.Setup, n, err, len(want))
	}
	got, solutions, err := rules.Solve(t.Context(), b.givens)
	if err != nil || int(solutions) != min(len(want), 2) || !slices.Contains(want, got) && (want != nil || got != sudoku.Grid{}) {
		t.Fatalf("%v under %#v: got %v, %v, %v; want one of %d", b.givens, b.Setup, got, solutions, err, len(want))
	}
	return want != nil && len(want) < len(b.completions)
}

func TestEveryKindOfClueAgreesWithItsSlowRule(t *testing.T) {
	t.Parallel()
	placed := slices.DeleteFunc(sudoku.ClueKinds(), func(k sudoku.ClueKind) bool { return k.Form() == sudoku.OnBoard })
	told := make(map[sudoku.ClueKind]bool) // The kinds that have ruled out some completions but not all.
	for seed := range fewerIfShort[uint64](24, 12) {
		r := rand.New(rand.NewPCG(seed, 0))
		size := 4 + int(seed%6)
		plain := sudoku.Setup{Size: size, NoBoxes: size == 5 || size == 7}
		board := newLooseBoard(t, r, plain, seed/6%4 == 1)
		for _, kind := range sudoku.ClueKinds() {
			b, solution := board, &board.completions[r.IntN(len(board.completions))]
			if kind.Form() != sudoku.OnBoard {
				for range 1 + r.IntN(4) {
					b = b.with(r, kind, solution)
				}
			} else if kind != "disjointgroups" || !plain.NoBoxes {
				b = newLooseBoard(t, r, sudoku.Setup{Size: size, NoBoxes: plain.NoBoxes, Clues: []sudoku.Clue{{Kind: kind}}}, false)
			}
			told[kind] = b.check(t) || told[kind]
			// Then with other kinds, true of another completion, which may leave none.
			for solution = &b.completions[r.IntN(len(b.completions))]; r.IntN(3) > 0; {
				b = b.with(r, placed[r.IntN(len(placed))], solution)
			}
			b.check(t)
		}
	}
	for _, kind := range sudoku.ClueKinds() {
		if !told[kind] {
			t.Errorf("no %s was put to the test", kind)
		}
	}
}

// Cages on a board with no givens take many guesses, and so the sums that the solver derives.
func TestDerivedSumsLoseNoSolution(t *testing.T) {
	t.Parallel()
	board := looseBoard{Setup: sudoku.Setup{Size: 5, NoBoxes: true}, givens: gridWith("A1=1 A2=2 A3=3 B1=4")}
	board.completions = completions(board.Setup, board.givens)
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		b := board
		if seed%2 == 1 {
			b = newLooseBoard(t, r, sudoku.Setup{Size: []int{4, 6, 8, 9}[seed/2%4]}, false)
		}
		solution := &b.completions[r.IntN(len(b.completions))]
		for range 2 + r.IntN(3) {
			b = b.with(r, []sudoku.ClueKind{"killercage", "littlekillersum"}[r.IntN(2)], solution)
		}
		b.check(t)
	}
}

func TestRulesCountKnownTotals(t *testing.T) {
	for _, c := range []struct {
		rules       sudoku.Rules
		limit       *big.Int
		want        int64
		description string
	}{
		{rulesWith(t, 4), nil, 288, "4 by 4 grids"},
		{rulesWith(t, 5), new(big.Int).Lsh(big.NewInt(1), 100), 161280, "Latin squares of order 5"},
		{rulesWith(t, 6), big.NewInt(1000), 1000, "6 by 6 grids, up to a limit"},
		{rulesWith(t, 6), big.NewInt(-1), 0, "the same, with a negative limit"},
		{rulesWith(t, 9, sudoku.Clue{Kind: "antiknight"}, sudoku.Clue{Kind: "antiking"}, sudoku.Clue{Kind: "nonconsecutive"}), nil, 72, "miracle sudokus"},
		{sudoku.Rules{}, big.NewInt(1e18), 1e18, "classic grids, which are not visited"},
	} {
		if got, err := c.rules.Count(t.Context(), sudoku.Grid{}, c.limit); err != nil || got.Int64() != c.want {
			t.Errorf("%s: got %v, %v; want %d", c.description, got, err, c.want)
		}
	}
}

func TestRulesSolveNoGridThatTheBoardCannotHold(t *testing.T) {
	for _, entries := range []string{"A1=5", "A5=1", "E1=1", "A1=1 B2=1"} {
		if got, solutions, err := rulesWith(t, 4).Solve(t.Context(), gridWith(entries)); err != nil || solutions != sudoku.NoSolution || got != (sudoku.Grid{}) {
			t.Errorf("%s: got %v, %v, %v; want no solution", entries, got, solutions, err)
		}
	}
	if _, _, err := rulesWith(t, 4).Solve(t.Context(), sudoku.Grid{10}); err == nil {
		t.Error("a digit over 9 is no error")
	}
}

func TestRulesCountPausesAndStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pauses := 0
	ctx = sudoku.WithPause(ctx, func() {
		if pauses++; pauses == 5 {
			cancel()
		}
	})
	rules := rulesWith(t, 8)
	if n, err := rules.Count(ctx, sudoku.Grid{}, nil); !errors.Is(err, context.Canceled) || n.Sign() <= 0 || pauses != 5 {
		t.Errorf("got %v, %v after %d pauses; want some solutions and a cancellation after 5", n, err, pauses)
	}
	if got, solutions, err := rules.Solve(ctx, sudoku.Grid{}); !errors.Is(err, context.Canceled) || solutions != sudoku.NoSolution || got != (sudoku.Grid{}) {
		t.Errorf("once cancelled: got %v, %v, %v", got, solutions, err)
	}
}

// Rules, automata and solvers are shared between goroutines.
func TestVariantsAreSafeForConcurrentUse(t *testing.T) {
	texts := slices.Concat(soloSamples, slices.Collect(maps.Keys(variantSamples)))
	var rules [4][]sudoku.Rules
	var all sync.WaitGroup
	for i := range rules {
		all.Go(func() {
			for _, text := range texts {
				s, err := sudoku.ParseSavedGame(text)
				_, _, errSolve := s.Rules.Solve(t.Context(), s.Givens)
				_, errCount := s.Rules.Count(t.Context(), s.Givens, big.NewInt(2))
				if again, _ := sudoku.ParseSavedGame(s.Link()); again != s || errors.Join(err, errSolve, errCount) != nil {
					t.Errorf("%s: read with %v, solved with %v, counted with %v, and read back as %v", text, err, errSolve, errCount, again)
				}
				rules[i] = append(rules[i], s.Rules)
			}
			if n, err := sudoku.Count(t.Context(), someGivens(rand.New(rand.NewPCG(2, 0)), 24)); err != nil || n.Sign() <= 0 {
				t.Errorf("counted %v, %v", n, err)
			}
		})
	}
	all.Wait()
	for _, other := range rules[1:] {
		if !slices.Equal(other, rules[0]) {
			t.Error("the same setup gave different rules")
		}
	}
}

// mirrored reflects a puzzle in its falling diagonal, which keeps the order of a pill's digits.
func mirrored(s sudoku.Setup, g sudoku.Grid) (sudoku.Setup, sudoku.Grid) {
	reflect := func(cells []sudoku.Cell) (reflected []sudoku.Cell) {
		for _, c := range cells {
			reflected = append(reflected, sudoku.CellAt(c.Column(), c.Row()))
		}
		return reflected
	}
	to, grid := sudoku.Setup{Size: s.Size, NoBoxes: s.NoBoxes}, sudoku.Grid{}
	for i := range s.Size * s.Size {
		from := sudoku.CellAt(i%s.Size, i/s.Size)
		grid[sudoku.CellAt(i/s.Size, i%s.Size)] = g[from]
		to.Boxes = append(to.Boxes, fullGrid{Setup: s}.box(from))
	}
	for _, c := range s.Clues {
		c.Cells, c.Other, c.Place = reflect(c.Cells), reflect(c.Other), [2]int{c.Place[1], c.Place[0]}
		if kind, ok := map[sudoku.ClueKind]sudoku.ClueKind{"rowindexer": "columnindexer", "columnindexer": "rowindexer"}[c.Kind]; ok {
			c.Kind = kind
		}
		to.Clues = append(to.Clues, c)
	}
	return to, grid
}

// TestPublicVariantsAreReadSolvedAndWritten solves them as they were set.
func TestPublicVariantsAreSolvedInAMirror(t *testing.T) {
	t.Parallel()
	for _, row := range publicRows(t, "variants.tsv") {
		set, title, answer := row[0], row[1], row[3]
		if set == "extreme" && testing.Short() {
			continue
		}
		s := mustRead(t, row[4])
		setup, givens := mirrored(s.Rules.Setup(), s.Givens)
		solution, solutions, err := mustRules(t, setup).Solve(t.Context(), givens)
		_, solution = mirrored(setup, solution)
		if got := []string{"unsolvable", s.Rules.Format(solution), "multiple"}[solutions]; err != nil || got != answer {
			t.Errorf("%s: got %s, %v; want %s", title, got, err, answer)
		}
		if solutions != sudoku.NoSolution && !(fullGrid{s.Rules.Setup(), &solution}).obeysAll() {
			t.Errorf("%s: %v breaks a slow rule", title, solution)
		}
	}
}

// BenchmarkVariants builds the rules of a whole set and solves it, as set and mirrored.
// It takes only the puzzles that are also given in the form of Interactive Sudoku Solver.
func BenchmarkVariants(b *testing.B) {
	for _, name := range []string{"published", "killers", "extreme"} {
		var setups [2][]sudoku.Setup
		var givens [2][]sudoku.Grid
		for _, row := range publicRows(b, "variants.tsv") {
			if row[0] == name && row[5] != "" {
				s := mustRead(b, row[4])
				setup, grid := mirrored(s.Rules.Setup(), s.Givens)
				setups[0], givens[0] = append(setups[0], s.Rules.Setup()), append(givens[0], s.Givens)
				setups[1], givens[1] = append(setups[1], setup), append(givens[1], grid)
			}
		}
		for view, suffix := range []string{"", "-mirrored"} {
			b.Run(name+suffix, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					for i, setup := range setups[view] {
						if _, _, err := mustRules(b, setup).Solve(b.Context(), givens[view][i]); err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	}
}
