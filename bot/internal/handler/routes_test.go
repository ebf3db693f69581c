package handler

import (
	"slices"
	"testing"
)

// A forum's threads can be played in, but the forum itself takes no daily post.
func TestOnlyTheAllowedChannelsMayBeForums(t *testing.T) {
	var got []string
	for _, r := range table() {
		for _, o := range r.options {
			if o.Forums {
				got = append(got, r.name)
			}
		}
	}
	if want := []string{"/sudoku-admin allow-channel", "/sudoku-admin disallow-channel"}; !slices.Equal(got, want) {
		t.Errorf("forums are offered by %q, want %q", got, want)
	}
}
