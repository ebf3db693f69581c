package main

import (
	"regexp"
	"testing"
)

// beyondPuzzle is Arto Inkala's of 2012, which the techniques cannot finish.
const beyondPuzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

func TestRate(t *testing.T) {
	got := sudokubot(t.Context(), lines(easyPuzzle, beyondPuzzle, easySolution, manySolutions, noSolution, easyPuzzle[1:]), "rate")
	want := lines(easyPuzzle+` 1\.\d easy [a-z-]+`, beyondPuzzle+` 9\.0\+ master -`, easySolution+` 0\.0 easy -`, manySolutions+" multiple", unsolvable, invalid)
	if !regexp.MustCompile("^"+want+"$").MatchString(got.out) || got.status != exitFailure {
		t.Errorf("got %+v, want %s", got, want)
	}
}
