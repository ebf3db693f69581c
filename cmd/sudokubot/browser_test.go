package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
)

// demoInBrowser runs the demo command until the test ends, and opens its page.
func demoInBrowser(t *testing.T, screen demotest.Screen) *demotest.Page {
	t.Helper()
	url, _ := startDemo(t)
	return demotest.Open(t, url, screen)
}

func wantShown(t *testing.T, page *demotest.Page, selector, text string) {
	t.Helper()
	page.Wait(`(selector, text) => [...document.querySelectorAll(selector)].some((node) => node.innerText.includes(text))`, selector, text)
}

func pressAll(page *demotest.Page, labels ...string) {
	for _, label := range labels {
		page.Press(label)
	}
}

// restOf returns the moves that finish easyPuzzle, but for the cells named.
func restOf(filled ...string) string {
	var moves []string
	for i := range easyPuzzle {
		cell := string([]byte{'A' + byte(i/9), '1' + byte(i%9)})
		if easyPuzzle[i] == '.' && !slices.Contains(filled, cell) {
			moves = append(moves, cell+" "+easySolution[i:i+1])
		}
	}
	return strings.Join(moves, ", ")
}

func TestTwoPlayersTypeAGameInTheDemo(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Desktop)
	page.Send("/sudoku new puzzle:" + easyPuzzle)
	page.Send("/sudoku move A2 8")
	wantShown(t, page, demotest.PublicMessages, "Player 1 placed A2 = 8")
	page.Send("/sudoku move A3 2")
	wantShown(t, page, demotest.PrivateMessages, "clashes with the given 2 in A1")
	page.Send("/sudoku hint")
	wantShown(t, page, demotest.PrivateMessages, "Hint 1/3")
	page.Screenshot("typed")

	page.As("Player 2")
	page.WaitCount(demotest.Messages, 1) // The one board, and nothing of Player 1's.
	wantShown(t, page, demotest.PublicMessages, "Player 1 placed A2 = 8")
	page.Send("/sudoku check")
	wantShown(t, page, demotest.PrivateMessages, "No entry is wrong")
	page.Send("/sudoku move " + restOf("A2"))
	wantShown(t, page, demotest.PublicMessages, "Solved!")

	page.As("Player 1")
	page.WaitCount(demotest.PrivateMessages, 2)
	page.WaitCount(demotest.PublicMessages, 1)
	wantShown(t, page, demotest.PublicMessages, "Player 1: 1 cell")
	if text := page.Text(demotest.Messages); strings.Contains(text, "No entry is wrong") {
		t.Errorf("Player 1 sees Player 2's check:\n%s", text)
	}
}

func TestAGameByTapsOnAPhone(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	step := func(name string, labels ...string) {
		t.Helper()
		pressAll(page, labels...)
		page.Screenshot(name)
		if page.Overflows() {
			t.Errorf("%s: the page scrolls sideways", name)
		}
		if page.Eval(wrappedBoards) != "0" {
			t.Errorf("%s: a board's lines wrap", name)
		}
		if got := page.Eval(wrappedRows); got != "" {
			t.Errorf("%s: a row of buttons wraps: %s", name, got)
		}
	}
	page.Send("/sudoku new puzzle:" + easyPuzzle)
	step("board")
	step("pad-boxes", "Play")
	step("pad-cells", "A1–C3")
	step("pad-digits", "A2")
	page.Press("8")
	wantShown(t, page, demotest.PublicMessages, "Player 1 placed A2 = 8")

	step("pad-more", "More")
	step("form", "Type")
	page.Submit("A3 3, E1 9")
	wantShown(t, page, demotest.PublicMessages, "placed A3 = 3, E1 = 9")
	step("pad-stay", "D4–F6", "More", "Stay in box", "D6", "7")
	step("pad-pencil", "Pencil", "E5", "4", "6")
	step("pad-filled", "Back", "Back", "More", "Fill all candidates", "D4–F6", "E5")
	step("pad-marks", "More", "Dark")

	page.Send("/sudoku board style:picture")
	page.Wait(`(selector) => document.querySelector(selector)?.naturalWidth > 0`, demotest.Pictures)
	if alt := page.Eval(`(selector) => document.querySelector(selector).alt`, demotest.Pictures); !strings.Contains(alt, "Row A: 2, 8, 3, 4, blank") {
		t.Errorf("the picture's alt text is %q", alt)
	}
	step("picture")
	step("pad-picture", "Play", "A7–C9", "A7")
	page.WaitCount(demotest.Pictures, 3)
	step("pad-refused", "5")
	if page.Eval(refusalInSight) != "true" {
		t.Error("the refusal is out of sight")
	}
	pressAll(page, "7", "More", "Type")
	page.Submit(restOf("A2", "A3", "E1", "D6", "A7"))
	wantShown(t, page, demotest.PrivateMessages, "Solved!")
	wantShown(t, page, demotest.PublicMessages, "Solved!")
	step("solved")
}

const (
	// The refusal's own words must be on the screen, and under nothing else.
	refusalInSight = `() => {
		const texts = document.createTreeWalker(document.querySelector("#messages"), NodeFilter.SHOW_TEXT);
		while (texts.nextNode() && !texts.currentNode.data.includes("cannot go in"));
		const words = document.createRange();
		words.selectNodeContents(texts.currentNode);
		const box = words.getBoundingClientRect(), pane = document.querySelector("#messages").getBoundingClientRect();
		return box.top >= pane.top && box.bottom <= pane.bottom;
	}`
	wrappedBoards = `() => [...document.querySelectorAll("#messages pre code")].filter((code) =>
		Math.round(code.offsetHeight / parseFloat(getComputedStyle(code).lineHeight)) > code.textContent.trimEnd().split("\n").length).length`
	// The pad's block must keep its shape. Whether a longer row fits depends on the machine's fonts.
	wrappedRows = `() => [...document.querySelectorAll("#messages .row")]
		.filter((row) => [...row.children].every((key) => /\d/.test(key.textContent))
			&& row.firstElementChild.offsetTop !== row.lastElementChild.offsetTop).map((row) => row.textContent).join("; ")`
)
