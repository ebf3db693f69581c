package main

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
)

// onPhone returns a function that presses buttons, saves a screenshot, and checks that the page fits.
func onPhone(t *testing.T, page *demotest.Page) func(name string, labels ...string) {
	return func(name string, labels ...string) {
		t.Helper()
		for _, label := range labels {
			page.Press(label)
		}
		page.Screenshot(name)
		if page.Overflows() {
			t.Errorf("%s is wider than the phone", name)
		}
	}
}

func TestHintsAndAWalkthroughAreDrawnOnAPhone(t *testing.T) {
	const (
		givens   = ".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53."
		progress = ".47389..528...43...9.2...48924635871.1..9.4527584129634.2..3...53194...68.9.2.534"
	)
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	step := onPhone(t, page)
	page.Send("/sudoku new puzzle:" + givens + " " + progress)
	step("hint-where", "Hint")
	step("hint-removed", "Why?", "Show the result", "Remove the marks")
	step("hint-why", "Next hint", "Why?", "Show the result", "Remove the marks", "Next hint", "Why?")
	wantShown(t, page, demotest.PrivateMessages, "Skyscraper")
	step("hint-result", "Show the result")
	page.WaitCount(demotest.PrivateMessages+" img.picture", 1)

	page.Send("/sudoku solve puzzle:" + givens)
	step("walk-singles", "Walkthrough")
	step("walk-hardest", "Hardest step")
	page.WaitCount(demotest.PrivateMessages+" img.picture", 2)
}

func TestPracticeOnAPhone(t *testing.T) {
	t.Parallel()
	page := demoInBrowser(t, demotest.Phone)
	step := onPhone(t, page)
	page.Send("/sudoku practice")
	step("practice-list")
	step("practice-level", "Wings 0/5")
	step("practice-position", "XY-Wing")
	wantInView(t, page, "Practice: XY-Wing")
	for _, box := range []string{"A1–C3", "A4–C6", "A7–C9", "D1–F3", "D4–F6", "D7–F9", "G1–I3"} { // Until one has an empty cell.
		if page.Press(box); page.Eval(`(selector) => String(!!document.querySelector(selector))`, demotest.PrivateMessages+" button.style-1") == "true" {
			break
		}
		page.Press("Back")
	}
	page.Click(demotest.PrivateMessages+" button.style-1", "")
	step("practice-wrong", page.Eval(`(selector) => [...document.querySelectorAll(selector)].find((b) => /^\d$/.test(b.innerText)).innerText`,
		demotest.PrivateMessages+" button:not(.style-1)"))
	wantInView(t, page, "⚠️")
	step("practice-hint", "Hint", "D4–F6")
	wantInView(t, page, "Tap a cell")
	step("practice-answer", "Answer")
	wantShown(t, page, demotest.PrivateMessages, "This rules out")
	page.Press("Share")
	page.As("Player 2")
	step("practice-shared")
	page.Press("Try it")
	wantShown(t, page, demotest.PrivateMessages, "Practice: XY-Wing")
}

// wantInView fails unless the line of the newest private message that holds text, and its last button, both show without scrolling.
func wantInView(t *testing.T, page *demotest.Page, text string) {
	t.Helper()
	page.Wait(`() => [...document.images].every((image) => image.complete)`)
	hidden := page.Eval(`(selector, text) => {
		const message = [...document.querySelectorAll(selector)].at(-1), window = document.querySelector("#scroller").getBoundingClientRect();
		const nodes = document.createTreeWalker(message, NodeFilter.SHOW_TEXT), words = document.createRange();
		while (nodes.nextNode() && !nodes.currentNode.data.includes(text));
		words.selectNode(nodes.currentNode);
		const last = [...message.querySelectorAll("button")].at(-1);
		return String(Math.ceil(Math.max(0, window.top - words.getBoundingClientRect().top, last.getBoundingClientRect().bottom - window.bottom)));
	}`, demotest.PrivateMessages, text)
	if hidden != "0" {
		t.Errorf("%q and the buttons do not fit the phone, by %s pixels", text, hidden)
	}
}
