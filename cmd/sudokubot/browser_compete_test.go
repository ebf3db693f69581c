package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
)

// finishPad solves the puzzle of the newest pad through its form.
func finishPad(t *testing.T, page *demotest.Page, l locale.Language) {
	t.Helper()
	board := page.Eval(`() => [...document.querySelectorAll("#messages pre code")].at(-1).textContent`)
	rows := strings.Join(regexp.MustCompile(`(?m)^[A-I].*$`).FindAllString(board, 9), "")
	puzzle, err := sudoku.Parse(strings.Join(regexp.MustCompile(`[1-9.]`).FindAllString(rows, -1), ""))
	if err != nil {
		t.Fatal(err)
	}
	solution, _, err := sudoku.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	var moves []string
	for c := range sudoku.NumCells {
		if puzzle[c] == 0 {
			moves = append(moves, fmt.Sprint(c, solution[c]))
		}
	}
	pressAll(page, l.Say("button.more"), l.Say("button.type"))
	page.Submit(strings.Join(moves, ", "))
}

func TestTheCardAndARaceFitAPhoneInEachLanguage(t *testing.T) {
	t.Parallel()
	for _, l := range locale.Languages() {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			page := demoInBrowser(t, demotest.Phone)
			as := func(player string) {
				page.As(player)
				page.SetLocale(strings.Replace(string(l), "en", "en-US", 1))
			}
			look := func(name, selector, text string) {
				t.Helper()
				wantShown(t, page, selector, text)
				page.Screenshot(name + "-" + string(l))
				if page.Overflows() {
					t.Errorf("%s: the page scrolls sideways", name)
				}
			}
			as("Player 2")
			page.Send("/sudoku daily")
			look("first-daily", demotest.PrivateMessages, l.Say("button.more"))
			as("Player 1")
			page.Send("/sudoku daily")
			finishPad(t, page, l)
			look("daily-solved", demotest.PrivateMessages, l.Say("button.share"))
			page.Press(l.Say("button.share"))
			as("Moderator")
			look("card", demotest.PublicMessages, l.Say("card.playing", "Players", "Player 2"))
			page.WaitCount(demotest.Pictures, 1)
			page.Send("/sudoku leaderboard")
			look("standings", demotest.PrivateMessages, "Player 1")

			page.Send("/sudoku race hours:2 size:6 variant:killer")
			look("contest", demotest.PublicMessages, l.Say("card.nobody"))
			page.Press(l.Say("button.my_board"))
			look("contest-offer", demotest.PrivateMessages, l.Say("daily.choose"))
			page.Press(l.Say("button.use_pad"))
			look("contest-pad", demotest.PrivateMessages, l.Say("button.rules"))
			page.Send("/sudoku daily kind:mini")
			look("mini", demotest.PrivateMessages, "6×6")

			page.Send("/sudoku race")
			as("Player 1")
			pressAll(page, l.Say("button.join"), l.Say("button.start"))
			look("countdown", demotest.PrivateMessages, "🚦")
		})
	}
}
