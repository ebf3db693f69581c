package main

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
)

func TestAMiniAndAKillerOnAPhone(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	step := onPhone(t, page)
	page.Send("/sudoku new size:6")
	step("mini-board")
	step("mini-pad", "Play", "C4–D6")
	wantInView(t, page, "cells left")

	page.Send("/sudoku new variant:killer")
	step("killer-board")
	step("killer-pad", "Play", "D4–F6")
	if top := page.Eval(`() => String([...document.querySelectorAll("img.picture")].at(-1).getBoundingClientRect().top >=
		document.querySelector("#scroller").getBoundingClientRect().top)`); top != "true" {
		t.Error("the pad pushes the top of its picture off the screen")
	}
	step("killer-rules", "Rules")
	wantShown(t, page, demotest.PrivateMessages, "cage")
	page.Send("/sudoku hint")
	step("killer-hint", "Why?")
}
