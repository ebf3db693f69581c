package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// saveScreenshot saves a picture of a board, and returns its path.
func saveScreenshot(t *testing.T, v render.View) string {
	t.Helper()
	var picture bytes.Buffer
	sandboxtest.Must(t, render.PNG(&picture, v))
	path := filepath.Join(t.TempDir(), "screenshot.png")
	sandboxtest.Must(t, os.WriteFile(path, picture.Bytes(), 0o600))
	return path
}

func TestFromAScreenshotToAHintOnAPhone(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	shows := func(name, text string) {
		t.Helper()
		wantShown(t, page, demotest.PrivateMessages, text)
		page.Screenshot("bring-" + name)
		if page.Overflows() || page.Eval(wrappedBoards) != "0" {
			t.Errorf("%s: the page scrolls sideways, or a board's lines wrap", name)
		}
	}
	withStray, err := sudoku.Parse(easyPuzzle[:2] + "1" + easyPuzzle[3:])
	sandboxtest.Must(t, err)
	screenshot := saveScreenshot(t, render.View{Givens: withStray, Theme: render.Dark})
	page.Attach(screenshot)
	page.Screenshot("bring-attached")
	page.Send("/sudoku hint")
	shows("reading", "no solution")
	page.Press("A3=1?")
	shows("correcting", "What is in A3?")
	page.Press("Blank")
	shows("corrected", "how I read your picture")
	page.Press("Hint")
	shows("hint", "Hint 1/3")

	page.Go(demotest.Group)
	page.Attach(screenshot)
	page.Send("I am stuck")
	page.WaitCount(demotest.Pictures, 1)
	page.As("Player 2")
	page.Screenshot("bring-asked")
	page.RunOnMessage(demotest.PublicMessages, "Solve this sudoku")
	shows("offer", "how I read your picture")
	pressAll(page, "A3=1?", "Blank", "Play here")
	wantShown(t, page, demotest.PublicMessages, "cells left")
	page.Screenshot("bring-played")
}

func TestAHintBuildsOnTheMarksInAScreenshot(t *testing.T) {
	t.Parallel()
	stuck, err := sudoku.ParseSavedGame(".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53. " +
		".47389..528...43...9.2...48924635871.1..9.4527584129634.2..3...53194...68.9.2.534")
	sandboxtest.Must(t, err)
	position := logic.Position{Givens: stuck.Givens, Grid: stuck.Progress()}
	taken, err := position.Next(t.Context())
	sandboxtest.Must(t, err)
	position = position.Apply(taken)
	next, err := position.Next(t.Context())
	sandboxtest.Must(t, err)
	v := render.View{Givens: stuck.Givens, Entries: stuck.Entries}
	for c := range sudoku.NumCells {
		if position.Grid[c] == 0 {
			v.Notes[c] = position.Candidates(c)
		}
	}

	page := demoInBrowser(t, demotest.Phone)
	wantNextStep := func(name string) {
		t.Helper()
		pressAll(page, "Why?", "Show the result")
		wantShown(t, page, demotest.PrivateMessages, "the marks to remove")
		page.Screenshot("marks-" + name)
		shown := page.Eval(`(selector) => [...document.querySelectorAll(selector)].at(-1).innerText`, demotest.PrivateMessages)
		if !strings.Contains(shown, next.Eliminate[0].Cell.String()) || strings.Contains(shown, taken.Eliminate[0].Cell.String()) {
			t.Errorf("%s: the marks show %v already, so want %v, not:\n%s", name, taken, next, shown)
		}
	}
	screenshot := saveScreenshot(t, v)
	page.Attach(screenshot)
	page.Send("/sudoku hint")
	wantShown(t, page, demotest.PrivateMessages, "how I read your picture")
	page.Screenshot("marks-reading")
	page.Press("Hint")
	wantNextStep("hint")

	page.Go(demotest.Group)
	page.Attach(screenshot)
	page.Send("/sudoku new")
	page.Press("Play here")
	wantShown(t, page, demotest.PublicMessages, "cells left")
	page.Send("/sudoku hint")
	wantNextStep("game")
}
