package sudoku_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

// publicRows returns the fields of each line of a table, without its header.
func publicRows(t testing.TB, name string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(corpus.Read(t, name)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

func TestPublicVariantsAreReadSolvedAndWritten(t *testing.T) {
	t.Parallel()
	for _, row := range publicRows(t, "variants.tsv") {
		set, title, answer := row[0], row[1], row[3]
		s, err := sudoku.ParseSavedGame(row[4])
		if err != nil || s.Unread != "" {
			t.Errorf("%s: %v, and %q is unread", title, errors.Unwrap(err), s.Unread)
			continue
		}
		wantReadBack(t, s)
		if set == "extreme" && testing.Short() {
			continue
		}
		d, err := s.Decide(t.Context())
		got := []string{"unsolvable", s.Rules.Format(d.Solution), "multiple"}[d.Solutions]
		if err != nil || got != answer || d.BySetter {
			t.Errorf("%s: got %s, %v; want %s", title, got, err, answer)
		}
	}
}

func TestPublicSudokuPadLinksCanBePlayed(t *testing.T) {
	t.Parallel()
	for _, row := range publicRows(t, "sudokupad.tsv") {
		title, setter, answer := strings.TrimPrefix(row[0], "untitled"), row[1], row[2]
		s, err := sudoku.ParseSavedGame(row[3])
		if err != nil || s.Title != title || s.Setter != setter || s.Unread != "" {
			t.Errorf("%s by %s: got %q by %q, %v, and %q is unread", title, setter, s.Title, s.Setter, err, s.Unread)
			continue
		}
		wantReadBack(t, s)
		d, err := s.Decide(t.Context())
		if _, broken := d.Rules.Breach(d.Solution); err != nil || broken || d.Solutions != sudoku.OneSolution || d.Rules.Format(d.Solution) != answer {
			t.Errorf("%s: got %v, %v; want %s", title, d.Solution, err, answer)
		}
	}
}
