//go:build race

package logic_test

import (
	"flag"
	"testing"
)

// TestMain makes a run under the race detector a short one. Each long test searches on one goroutine, and it slows them tenfold.
func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // m.Run parses the command line afterwards.
	m.Run()
}
