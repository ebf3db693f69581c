//go:build race

package main

import (
	"flag"
	"testing"
)

// TestMain makes a run under the race detector a short one, which starts no browser. The tests
// here that need one are about how the page looks; those of demo and bot drive the same servers.
func TestMain(m *testing.M) {
	_ = flag.Set("test.short", "true") // m.Run parses the command line afterwards.
	m.Run()
}
