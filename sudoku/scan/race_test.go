//go:build race

package scan_test

import (
	"flag"
	"testing"
)

// TestMain makes a run under the race detector a short one. What that leaves out
// is more pictures of the same kinds, which would find no other race.
func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // m.Run parses the command line afterwards.
	m.Run()
}
