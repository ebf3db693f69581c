package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// saveScreenshot saves a picture of easyPuzzle with a stray 1 in A3, and returns its path.
func saveScreenshot(t *testing.T) string {
	t.Helper()
	givens, err := sudoku.Parse(easyPuzzle[:2] + "1" + easyPuzzle[3:])
	sandboxtest.Must(t, err)
	var picture bytes.Buffer
	sandboxtest.Must(t, render.PNG(&picture, render.View{Givens: givens, Theme: render.Dark}))
	path := filepath.Join(t.TempDir(), "screenshot.png")
	sandboxtest.Must(t, os.WriteFile(path, picture.Bytes(), 0o600))
	return path
}

func TestFromAScreenshotToAHintOnAPhone(t *testing.T) {
	page := demoInBrowser(t, demotest.Phone)
	shows := func(name, text string) {
		t.Helper()
		wantShown(t, page, demotest.PrivateMessages, text)
		page.Screenshot("bring-" + name)
		if page.Overflows() || page.Eval(wrappedBoards) != "0" {
			t.Errorf("%s: the page scrolls sideways, or a board's lines wrap", name)
		}
	}
	screenshot := saveScreenshot(t)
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
