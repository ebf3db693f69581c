package main

import (
	"strings"
	"testing"
)

func TestGenerateMakesTheLevelAskedFor(t *testing.T) {
	for _, level := range []string{"easy", "medium", "hard", "expert", "master"} {
		puzzles := sudokubot(t.Context(), "", "generate", "-n", "3", "--level", level, "--seed", "1").out
		if rated := sudokubot(t.Context(), puzzles, "rate"); strings.Count(rated.out, " "+level+" ") != 3 {
			t.Errorf("%s: rated as %+v", level, rated)
		}
	}
}

func TestGenerateKeepsItsSymmetry(t *testing.T) {
	for name, twin := range map[string]func(int) int{
		"rotate": func(c int) int { return 80 - c },
		"mirror": func(c int) int { return c/9*9 + 8 - c%9 },
	} {
		puzzle := sudokubot(t.Context(), "", "generate", "--symmetry", name, "--seed", "2").out
		for c := range 81 {
			if (puzzle[c] == '.') != (puzzle[twin(c)] == '.') {
				t.Fatalf("%s: cell %d of %s has no twin", name, c, puzzle)
			}
		}
	}
}

func TestSeedAloneDecidesTheOutput(t *testing.T) {
	for _, command := range []string{"generate -n 20", "generate -n 4 --level hard", "grids -n 2000", "grids -n 1200 --method random"} {
		run := func(flags string) string {
			return sudokubot(t.Context(), "", strings.Fields(command+" "+flags)...).out
		}
		if want := run("--seed 0 --jobs 1"); want == "" || run("--seed 0 --jobs 5") != want || run("--seed 1") == want {
			t.Errorf("%s: the seed does not decide the output", command)
		}
		if first, second := run(""), run(""); first == second {
			t.Errorf("%s: two runs without a seed agree", command)
		}
	}
}
