//go:build race

package sudoku_test

import (
	"flag"
	"testing"
)

// TestMain runs only the tests of concurrent use under the race detector, unless -run says otherwise.
// The package starts no goroutine, so in the others the detector has nothing to find, and it makes them fifteen times slower.
func TestMain(m *testing.M) {
	_ = flag.Set("test.run", "Concurrent") // m.Run parses the command line afterwards.
	m.Run()
}
