package freetext

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// leastCells is how many cells make a line a broken puzzle rather than a broken row.
const leastCells = 30

// ReadLine returns the puzzles, whole or broken, in text that is taken as one line.
func ReadLine(text string) []puzzle.Puzzle { return readLine(tidy(text)) }

func readLine(s string) []puzzle.Puzzle {
	if len(s) < leastCells {
		return nil
	}
	if found := ReadBoards(s); found != nil {
		return found
	}
	for _, text := range []string{s, strings.TrimSpace(s)} {
		if cells, blank := bareCells(text, puzzle.Size); cells != nil && hasDigit(text) && !onlySeparates(cells, blank) {
			return []puzzle.Puzzle{puzzle.Of(cells)}
		}
	}
	// A puzzle may run straight into its progress or its solution.
	if cells, _ := bareCells(strings.TrimSpace(s), 2*puzzle.Size); cells != nil && hasDigit(s[:puzzle.Size]) {
		if found, ok := Merge(puzzle.Of(cells[:puzzle.Size]), puzzle.Of(cells[puzzle.Size:]), false); ok {
			return []puzzle.Puzzle{found}
		}
		if strings.Contains(s, "..") { // These dots do not merely separate a full grid's digits.
			return []puzzle.Puzzle{puzzle.Of(cells)}
		}
	}
	if found, ok := readFields(s); ok {
		return []puzzle.Puzzle{found}
	}
	if strings.Count(s, ".")+strings.Count(s, "0") >= 12 {
		return readWithBestBlank(s, "0.")
	}
	found := readWithBestBlank(s, "0."+string(blankSymbols(s)))
	if score(found) < wholeScore && strings.Contains(s, "—") { // A phone turns two hyphens into a dash.
		found = readWithBestBlank(strings.ReplaceAll(s, "—", "--"), "-")
	}
	if delim, count := delimiter(s); score(found) < wholeScore && count >= leastCells && emptyFields(s, delim) >= 9 && hasDigit(s) {
		if cells, _ := fieldCells(s); cells != nil && !hasRowBreaks(s) {
			return []puzzle.Puzzle{puzzle.Of(cells)}
		}
		return []puzzle.Puzzle{broken(puzzle.Ambiguous)}
	}
	return found
}

// onlySeparates reports whether the symbol taken for a blank stands at every other place.
func onlySeparates(cells []uint8, blank rune) bool {
	for i, d := range cells {
		if (d == 0) != (i%2 == 1) {
			return false
		}
	}
	return blank != '.' && blank != '0'
}

// readWithBestBlank tries each of blanks, and keeps the reading with the most whole grids.
func readWithBestBlank(s, blanks string) (merged []puzzle.Puzzle) {
	var best []puzzle.Puzzle
	tied := false
	for _, blank := range blanks {
		found := readWithBlank(s, blank)
		switch a, b := score(found), score(best); {
		case a > b:
			best, tied = found, false
		case a == b && a >= wholeScore:
			tied = tied || !slices.EqualFunc(found, best, func(x, y puzzle.Puzzle) bool { return x.Givens == y.Givens })
		}
	}
	if tied {
		return []puzzle.Puzzle{broken(puzzle.Ambiguous)}
	}
	for _, f := range best {
		if last := len(merged) - 1; last >= 0 {
			if both, ok := Merge(merged[last], f, true); ok {
				merged, f = merged[:last], both
			}
		}
		merged = append(merged, f)
	}
	return merged
}

// wholeScore is what a whole grid adds to a score; a broken one adds less.
const wholeScore = 100

func score(found []puzzle.Puzzle) (sum int) {
	for _, f := range found {
		switch {
		case f.Err == nil:
			sum += wholeScore
		case f.Err.Problem == puzzle.WrongCellCount:
			sum += max(1, puzzle.Size-distance(f.Err.Count, puzzle.Size))
		default:
			sum += puzzle.Size
		}
	}
	return sum
}

// Merge joins a and b if they are one puzzle with its progress or its solution. A
// full grid in the same line is the solution even where a slip makes the two disagree.
func Merge(a, b puzzle.Puzzle, sameLine bool) (both puzzle.Puzzle, ok bool) {
	switch {
	case b.IsBroken():
		return a, false
	case b.Details != nil:
		return b.At(a.Line), a.Givens == b.Givens && (a.Details == nil || sameRules(a.Details, b.Details))
	case a.Details != nil:
		return a, a.Givens == b.Givens || b.Givens.Full() && b.Givens.Extends(a.Givens)
	case b.Givens.Full() && !a.Givens.Full():
		return a, sameLine || b.Givens.Extends(a.Givens)
	case a.Givens.Full() && b.IsOpen():
		filled, agreeing := 0, 0
		for c, d := range b.Givens {
			filled += int(min(d, 1))
			if d == a.Givens[c] {
				agreeing++
			}
		}
		return b.At(a.Line), agreeing == filled || sameLine && 2*agreeing > filled
	case a.Givens.Full():
		return a, sameLine && a.Givens == b.Givens
	}
	ok = a.IsOpen() && a.Progress == a.Givens && b.Givens.Extends(a.Givens)
	a.Progress, a.Marks = b.Progress, b.Marks
	return a, ok
}

// sameRules reports whether two puzzles with the same givens seem to be one. Their clues may be in another order.
func sameRules(a, b *puzzle.Details) bool {
	clues := func(d *puzzle.Details) (texts []string) {
		for _, clue := range d.Clues {
			texts = append(texts, fmt.Sprint(clue))
		}
		slices.Sort(texts)
		return texts
	}
	return a.Size == b.Size && slices.Equal(a.Boxes, b.Boxes) && slices.Equal(clues(a), clues(b)) && reflect.DeepEqual(a.Drawings, b.Drawings)
}

func distance(a, b int) int { return max(a-b, b-a) }

func countFunc[T any](items []T, match func(T) bool) (n int) {
	for _, item := range items {
		if match(item) {
			n++
		}
	}
	return n
}

// hasOneSolution reports whether cells are a proper puzzle, as they hardly can be when shifted.
func hasOneSolution(cells []uint8) bool {
	return len(cells) == puzzle.Size && puzzle.Grid(cells).Solutions() == 1
}

// board matches the bot's own board, with its line breaks kept, turned to spaces or dropped.
var board = func() *regexp.Regexp {
	const beforeRow, cell = `[-+\s|#)>\]*']*`, `[ |#()<>\[\]*']+[1-9.]`
	const tenthCellOrRow = `( +(?:\| )?[\d.]\W*$| \| [\d.] |[-+\s]+J [\d.])?`
	var rows strings.Builder
	for _, label := range "ABCDEFGHI" {
		fmt.Fprintf(&rows, `%s%c((?:%s){9})`, beforeRow, label, cell)
	}
	return regexp.MustCompile(`7 8 9` + rows.String() + tenthCellOrRow)
}()

// ReadBoards returns the puzzle of each of the bot's boards in s, whatever stands around them.
func ReadBoards(s string) (found []puzzle.Puzzle) {
	if !strings.Contains(s, "7 8 9") {
		return nil
	}
	for _, m := range board.FindAllStringSubmatch(s, -1) {
		if m[10] != "" {
			return nil
		}
		found = append(found, puzzle.Of(cellsOf(tokenize(strings.Join(m[1:10], " "), '.'))))
	}
	return found
}
