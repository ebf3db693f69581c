package explain_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A reader checks English passages as a player without pencil marks would: from
// the board and the passage's own words, knowing nothing of the steps.
type reader struct {
	board    sudoku.Grid
	recalled map[logic.Candidate]bool
}

func (r reader) possible(c sudoku.Cell, d sudoku.Digit) bool {
	return r.board.Candidates(c).Has(d) && !r.recalled[logic.Candidate{Cell: c, Digit: d}]
}

// claims pairs each kind of statement about the board with a check of its parts.
var claims = map[*regexp.Regexp]func(r reader, parts []string) bool{
	regexp.MustCompile(`^(.+) can (?:each )?only be (.+?)(?:, so now|\.)`): func(r reader, parts []string) bool {
		for _, c := range cellsIn(parts[1]) {
			for d := range sudoku.AllDigits.All() {
				if r.possible(c, d) != slices.Contains(digitsIn(parts[2]), d) {
					return false
				}
			}
		}
		return true
	},
	regexp.MustCompile(`^(.+) can only have its (\d) in (.+?)(?:, so now|\.)`): func(r reader, parts []string) bool {
		for _, c := range housesByName[parts[1]] {
			if r.possible(c, digitsIn(parts[2])[0]) != slices.Contains(cellsIn(parts[3]), c) {
				return false
			}
		}
		return housesByName[parts[1]] != nil
	},
	regexp.MustCompile(`^It cannot go in (.+), because (.+) has the (\d) in (..)\.`): func(r reader, parts []string) bool {
		outside := func(c sudoku.Cell) bool { return !slices.Contains(housesByName[parts[2]], c) }
		return r.board[cellsIn(parts[4])[0]] == digitsIn(parts[3])[0] && !slices.ContainsFunc(cellsIn(parts[1]+" "+parts[4]), outside)
	},
	regexp.MustCompile(`^.. cannot be (.+), which (.+) already has\.`): func(r reader, parts []string) bool {
		var held sudoku.Digits
		for _, c := range housesByName[parts[2]] {
			held |= sudoku.DigitsOf(r.board[c])
		}
		return sudoku.DigitsOf(digitsIn(parts[1])...)&^held == 0
	},
}

// checkReadable fails if p says something of the board that a reader would find false.
func checkReadable(t *testing.T, p explain.Passage) {
	t.Helper()
	reader{board: p.Board}.check(t, p)
}

func (r reader) check(t *testing.T, p explain.Passage) {
	t.Helper()
	for line := range strings.Lines(p.Text) {
		if strings.HasPrefix(line, "Earlier steps ruled out") {
			r.recalled = listed(line)
		}
		for claim, holds := range claims {
			if parts := claim.FindStringSubmatch(line); parts != nil && !holds(r, parts) {
				t.Errorf("%v does not bear out %q in:\n%s", p.Board, line, p.Text)
			}
		}
	}
}

// listed returns the candidates in a list such as "5 in A4 and A6; 2 and 3 in B2".
func listed(text string) map[logic.Candidate]bool {
	all := make(map[logic.Candidate]bool)
	for item := range strings.SplitSeq(text, ";") {
		for _, c := range cellsIn(item) {
			for _, d := range digitsIn(item) {
				all[logic.Candidate{Cell: c, Digit: d}] = true
			}
		}
	}
	return all
}

func cellsIn(text string) (cells []sudoku.Cell) {
	for _, name := range cellName.FindAllString(text, -1) {
		cells = append(cells, sudoku.CellAt(int(name[0]-'A'), int(name[1]-'1')))
	}
	return cells
}

var digitName = regexp.MustCompile(`\b[1-9]\b`)

func digitsIn(text string) (digits []sudoku.Digit) {
	for _, name := range digitName.FindAllString(text, -1) {
		digits = append(digits, sudoku.Digit(name[0]-'0'))
	}
	return digits
}

var housesByName = func() map[string][]sudoku.Cell {
	all := make(map[string][]sudoku.Cell)
	for h := range sudoku.NumHouses {
		cells := h.Cells()
		name := explain.House(locale.English, h)
		all[name], all[strings.ToUpper(name[:1])+name[1:]] = cells[:], cells[:]
	}
	return all
}()
