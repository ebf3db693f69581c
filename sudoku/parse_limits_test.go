// The race detector makes regexp's pools drop their buffers, which would count as allocation.

//go:build !race

package sudoku_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// allocated returns how many bytes f allocates, garbage included.
func allocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestTheStartOfAFormatRepeatedIsRefusedCheaply(t *testing.T) {
	const size, mostPerByte = 64 << 10, 200
	for _, start := range []string{
		"fpuzzlesN", "f-puzzles.com/?load=N4Ig", coach("")[:14], "sudokuwiki.org/?bd=1", "sudokuexchange.com/?s=x", s9b[:44],
		`<game data=""/>`, `{"puzzle":1,"answer":1}`, "3x3:zzzz1", "sclN4Ig", "/scf1", "sudokupad.app/a", "puzz.link/p",
	} {
		for _, between := range []string{" ", "\n"} {
			text := strings.Repeat(start+between, size/(len(start)+1))
			var err error
			if n := allocated(func() { _, err = sudoku.ParseSavedGame(text) }); err == nil || n > mostPerByte*size {
				t.Errorf("%q repeated: %d bytes allocated for each one read, and the error is %v", start+between, n/size, err)
			}
		}
	}
}
