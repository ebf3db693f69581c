//go:build race

package sudoku_test

import (
	"flag"
	"testing"
)

// TestMain makes a run under the race detector a short one. What that leaves out
// is more of the same puzzles, each on one goroutine, where it is twenty times slower and has nothing to find.
func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // m.Run parses the command line afterwards.
	m.Run()
}
