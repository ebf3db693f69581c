package main

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestGenerateMakesPuzzlesExplainedWithTheTechnique(t *testing.T) {
	for _, flags := range []string{"naked-single", "X-Wing", "w-wing", "xy-chain", "pointing --level expert"} {
		args := strings.Fields("generate -n 2 --seed 1 --technique " + flags)
		explained := sudokubot(t.Context(), sudokubot(t.Context(), "", args...).out, "explain", "--json").out
		found := 0
		for line := range strings.Lines(explained) {
			if strings.Contains(line, `"technique":"`+strings.ToLower(args[6])+`"`) {
				found++
			}
		}
		if found != 2 {
			t.Errorf("%s: %d of 2 puzzles use it", flags, found)
		}
	}
}

func TestGenerateRefusesATechniqueThatItCannotHave(t *testing.T) {
	for flags, want := range map[string]string{"wing": "x-wing", "search": "x-wing", "x-wing --level easy": "too hard"} {
		got := sudokubot(t.Context(), "", strings.Fields("generate --technique "+flags)...)
		if got.status != 2 || got.out != "" || !strings.Contains(got.log, want) {
			t.Errorf("%s: got %+v, want a refusal with %q", flags, got, want)
		}
	}
}

func TestARareTechniqueShowsProgressAndGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		search := techniqueSearch{technique: logic.DirectClaiming, log: &log, progress: rate.Sometimes{Interval: reportEvery}}
		slow := sudoku.WithPause(t.Context(), func() { time.Sleep(time.Millisecond) })
		_, _, err := search.puzzle(slow, rand.New(rand.NewPCG(1, 0)), 0, generate.Rotate)
		if err == nil || !strings.Contains(err.Error(), "found no puzzle") || strings.Count(log.String(), "still looking") < 2 {
			t.Errorf("got %v, after:\n%s", err, &log)
		}
	})
}
