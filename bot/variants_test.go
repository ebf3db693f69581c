package bot_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku"
)

// cagedPuzzle is a 4 by 4 killer. Its solution's rows are 1234, 3412, 2143 and 4321.
const cagedPuzzle = `{"size":4,"title":"**Cages** @everyone","author":"<@1> [x](https://example.org)","ruleset":"# Big\nSum _them_.",
"grid":[[{},{},{},{"value":4,"given":true}],[{"value":3,"given":true},{},{},{}],[{},{},{"value":4,"given":true},{}],[{},{"value":3,"given":true},{},{}]],
"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R2C3"],"value":"4"},{"cells":["R3C1","R4C1"],"value":"6"}]}`

// wordedPuzzle has a rule that is only in words, and so is played by the solution that it stores.
const wordedPuzzle = `{"size":4,"title":"Words","author":"Ada","ruleset":"The top row rises.",
"grid":[[{},{},{},{}],[{"value":3,"given":true},{"value":4,"given":true},{"value":1,"given":true},{"value":2,"given":true}],
[{},{},{},{}],[{},{},{},{}]],
"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}`

// exported returns the channel's game as a player's export gives it, and its solution.
func (p regular) exported() (sudoku.SavedGame, sudoku.Grid) {
	p.w.t.Helper()
	export := p.run("export")
	text := export.Content
	if len(export.Attachments) > 0 {
		text = string(export.Attachments[0].Data)
	}
	saved, err := sudoku.ParseSavedGame(text)
	p.w.must(err)
	d, err := saved.Decide(p.w.t.Context())
	p.w.must(err)
	return saved, d.Solution
}

// enterByPad places a digit in three taps, from a pad with nothing selected.
func (p regular) enterByPad(pad sandbox.Message, m game.Move) sandbox.Message {
	p.w.t.Helper()
	area := slices.IndexFunc(pad.Labels(), func(label string) bool {
		from, to, _ := strings.Cut(label, "–")
		name := m.Cell.String()
		return to != "" && from[0] <= name[0] && name[0] <= to[0] && from[1] <= name[1] && name[1] <= to[1]
	})
	return p.tap(pad, pad.Labels()[area], m.Cell.String(), m.Digit.String())
}

func TestAMiniAndAKillerArePlayedByPad(t *testing.T) {
	for _, kind := range []struct {
		order, name string
		size        int
	}{{"size:6", "6×6 Classic", 6}, {"variant:killer", "Killer", 9}} {
		t.Run(kind.name, func(t *testing.T) {
			onEachDatabase(t, func(t *testing.T, w *world) {
				p := w.regular("One")
				board := p.run("new " + kind.order)
				saved, solution := p.exported()
				shaped := kind.size == 9
				if says(t, board, kind.name); canTap(board, "Rules") != shaped || len(board.Attachments) > 0 != shaped {
					t.Errorf("the board has %d pictures, and %q", len(board.Attachments), board.Labels())
				}
				moves := game.MovesOf(game.Without(solution, saved.Givens))
				if typed := len(moves) - 20; shaped { // Each tap draws a picture.
					board, moves = p.run("move "+strings.Join(moveNames(moves[:typed]), ", ")), moves[typed:]
				}
				pad := p.tap(board, "Play")
				if keys := p.tap(pad, pad.Labels()[0]); canTap(keys, "Rules") != shaped || canTap(p.tap(keys, "More"), "Check") != shaped {
					t.Errorf("the pad has %q", keys.Labels())
				}
				pad = p.tap(board, "Play")
				for i, m := range moves {
					if pad = p.enterByPad(pad, m); i == len(moves)/2 {
						w.restart()
						says(t, p.tap(pad, "Hint", "Why?"), "Technique: ")
					}
				}
				says(t, pad, "Solved!", kind.name)
				showsGrid(t, pad, solution)
				if canTap(pad, "Review") {
					t.Error("only a classic has a review")
				}
				p.tap(pad, "Next game")
				says(t, p.run("board"), kind.name, "left")
			})
		})
	}
}

func TestAMinisPadHasOnlyItsOwnKeys(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	board := p.run("new size:6")
	leavesOut(t, board, "**7**×")
	pad := p.tap(board, "Play")
	hasKeys(t, pad, "A1–B3, A4–B6", "C1–D3, C4–D6", "E1–F3, E4–F6")
	hasKeys(t, p.tap(pad, "More", "Highlight"), "1, 2, 3", "4, 5, 6")
	says(t, p.tap(pad, "Pencil", "E4–F6"), "bottom-right box", "4       5       6")
	for _, command := range []string{"hint cell:H8", "check cell:H8"} {
		whispers(t, p.run(command), "not on this board")
	}
	says(t, p.run("new size:6 variant:jigsaw"), "Jigsaw")
	says(t, p.run("play"), "Tap an area")
}

func TestAPastedVariantIsCreditedAsPlainTextAndTellsItsRules(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	credit := []string{`\*\*Cages\*\* ＠everyone`, `by \<＠1\> \[x\](https\:\/\/example\.org)`}
	board := p.paste("new", cagedPuzzle)
	says(t, board, credit...)
	pictured(t, board, "Row D: blank, 3, blank, blank")
	rules := p.tap(board, "Rules")
	whispers(t, rules, append(credit, `\# Big`, `Sum \_them\_`, "cage")...)
	says(t, p.tap(rules, "Next"), "A1 and A2 must sum to 3")
	says(t, p.run("board style:words"), "C1 and D1 must sum to 6")
	whispers(t, p.run("move A2 4"), "cannot go in A2")
	whispers(t, p.run("move C1 1"), "1 cannot go in C1. The cage of C1 and D1 must sum to 6")

	p.run("move A1 1")
	p.run("note B2 24")
	export := p.run("export")
	says(t, export, credit...)
	elsewhere := p.in(w.server.NewChannel("other"))
	says(t, elsewhere.paste("new", strings.ReplaceAll(export.Content, "\n", " ")), credit...)
	says(t, elsewhere.run("board style:words"), "A1 = 1", "B2 has 2 4", "must sum to 6")

	saved, solution := p.exported()
	says(t, p.run("move "+strings.Join(moveNames(game.MovesOf(game.Without(solution, saved.Progress()))), ", ")), append(credit, "Solved")...)
}

func moveNames(moves []game.Move) (names []string) {
	for _, m := range moves {
		names = append(names, fmt.Sprint(m.Cell, m.Digit))
	}
	return names
}

func TestWithoutFilesAVariantIsTextWithItsClues(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p := w.regular("One")
	board := p.paste("new", cagedPuzzle)
	says(t, board, "```", "A1 and A2 must sum to 3", "C1 and D1 must sum to 6")
	area := p.tap(board, "Play", "A1–B2")
	says(t, area, "A1 and A2 must sum to 3")
	leavesOut(t, area, "must sum to 6")

	for _, l := range locale.Languages() { // The sandbox refuses a message that is too long.
		p := p.in(w.server.NewChannel(string(l)))
		p.Channel.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.AttachFiles)
		p.User.SetLocale(string(l))
		p.tap(p.run("new variant:killer"), l.Say("button.play"), l.Say("button.more"), l.Say("button.fill"), l.Say("button.more"))
		p.tap(p.run("hint"), l.Say("button.why"), l.Say("button.share"))
		p.run("export")
	}
}

func TestAPastedVariantGetsEveryKindOfHelp(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	posted, err := p.Say(cagedPuzzle)
	w.must(err)
	offer := p.act(sandbox.OnMessage(posted, solveThis))
	whispers(t, p.tap(offer, "Rules"), "cage")
	whispers(t, p.tap(offer, "Check"), "No entry")
	study := sendFile(p.Player, "/sudoku solve", textFile(cagedPuzzle))
	whispers(t, study, "exactly one solution", "Rating", "Cages")
	pictured(t, study, "Row D: 4, 3, 2, 1")
	pictured(t, p.tap(study, "Walkthrough"), "Row D")

	hint := p.paste("hint", cagedPuzzle)
	for range 40 {
		if hint = p.tap(hint, "Why?"); canTap(hint, "Show the result") {
			hint = p.tap(hint, "Show the result", "Remove the marks")
		} else if hint = p.tap(hint, "Show the digit"); canTap(hint, "Next hint") {
			hint = p.tap(hint, "Next hint")
		} else {
			return
		}
	}
	t.Errorf("the hints do not end:\n%s", hint.Content)
}

func TestAPuzzleIsPlayedByItsSettersSolution(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	study := p.paste("solve", wordedPuzzle)
	whispers(t, study, "the setter's solution", "no rating")
	says(t, p.tap(study, "Walkthrough"), "give no step here", "The setter's solution has")
	unchecked, _, _ := strings.Cut(wordedPuzzle, ",\n\"solution\"")
	for _, command := range []string{"new", "hint", "solve"} {
		refusal := p.paste(command, unchecked+"}")
		whispers(t, refusal, "cannot check that puzzle")
		leavesOut(t, refusal, "Adding")
	}

	p = w.regular("Two").in(w.server.NewChannel("other"))
	board := p.paste("new", wordedPuzzle)
	says(t, board, "Words · by Ada")
	leavesOut(t, board, "Easy")
	says(t, p.tap(board, "Rules"), "The top row rises")
	hint := p.tap(board, "Hint")
	says(t, hint, "give no step here", "A1")
	says(t, p.tap(hint, "Show the digit"), "A1", "1")
	says(t, p.run("move A1 2, A2 1, A3 3, A4 4, C1 1, C2 2, C3 4, C4 3, D1 4, D2 3, D3 2, D4 1"), "full, but it is not the setter's")
	says(t, p.run("play"), "full, but")
	says(t, p.run("check"), "4 ")
	says(t, p.run("move A1 1, A2 2, C1 2, C2 1"), "Solved", "by Ada")
}

func TestAKeyThatIsNotUnderstoodIsNamed(t *testing.T) {
	w := newWorld(t)
	for _, command := range []string{"new", "hint", "solve"} {
		p := w.regular("Player of " + command)
		p.paste(command, strings.Replace(cagedPuzzle, `"killercage"`, `"wobble":[{"cells":["R1C1"]}],"killercage"`, 1))
		whispers(t, p.Await(func(m sandbox.Message) bool { return m.Private() && strings.Contains(m.Content, "wobble") }), "`wobble`", "do not understand")
	}
}

func TestPublishedLinksStartCreditTheirSettersAndCanBeFinished(t *testing.T) {
	folder := os.Getenv("SUDOKU_PUBLIC_DATA")
	if folder == "" {
		t.Skip("set SUDOKU_PUBLIC_DATA to a folder that has sudokupad.tsv")
	}
	w := newWorld(t)
	table, err := os.ReadFile(filepath.Join(folder, "sudokupad.tsv"))
	w.must(err)
	unescaped := strings.NewReplacer(`\`, "", "＠", "@")
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		title, setter, answer, link := fields[0], fields[1], fields[2], fields[3]
		p := w.regular("One").in(w.server.NewChannel("puzzle"))
		board := sendFile(p.Player, "/sudoku new", textFile(link))
		if board.Private() { // The answer was deferred.
			board = p.run("board")
		}
		if !canTap(board, "Rules") {
			t.Errorf("%s did not start:\n%s", title, board.Content)
			continue
		}
		p.readOn(p.tap(board, "Rules"), "Next")
		whispers(t, p.tap(board, "Hint"), "Hint")
		saved, _ := p.exported()
		var solution sudoku.Grid
		for i, c := range saved.Rules.Cells() {
			solution[c] = sudoku.Digit(answer[i] - '0')
		}
		recap := p.run("move " + strings.Join(moveNames(game.MovesOf(game.Without(solution, saved.Progress()))), ", "))
		says(t, recap, "Solved")
		for _, m := range []sandbox.Message{board, recap} {
			if !strings.Contains(unescaped.Replace(m.Content), strings.TrimSpace(setter)) {
				t.Errorf("%s is not credited to %s in:\n%s", title, setter, m.Content)
			}
		}
	}
}
