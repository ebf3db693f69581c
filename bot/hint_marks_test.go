package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// stuckPuzzle has its givens and its progress. No single is left until some marks are removed.
const stuckPuzzle = ".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53. " +
	".47389..528...43...9.2...48924635871.1..9.4527584129634.2..3...53194...68.9.2.534"

// pictured fails the test unless a message has one picture, whose description holds each of the texts.
func pictured(t *testing.T, m sandbox.Message, texts ...string) {
	t.Helper()
	if len(m.Attachments) != 1 {
		t.Fatalf("want a picture with:\n%s", m.Content)
	}
	says(t, sandbox.Message{Content: m.Attachments[0].Description}, texts...)
}

func TestAHintStartsFromWhatIsRuledOut(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", stuckPuzzle)
	p.run("note all")
	p.run("note C6 -7, G5 -7, B4 -7, B5 -6")
	where := p.run("hint")
	whispers(t, where, "Hidden single")
	pictured(t, where, "B3")
	result := p.tap(where, "Why?", "Show the digit")
	whispers(t, result, "B3 is 6")
	says(t, p.tap(result, "Place 6 in B3"), "B3 = 6")

	p.run("undo")
	export := regexp.MustCompile(`[.1-9]{81} [.1-9]{81}[^\n` + "`]*").FindString(p.run("export").Content)
	whispers(t, p.tap(p.paste("hint", export), "Why?", "Show the digit"), "B3 is 6")
}

func TestRemovingTheMarksLetsTheNextHintGoOn(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", stuckPuzzle)
	var results [2][]string
	for i, page := range []sandbox.Message{p.paste("hint", stuckPuzzle), p.run("hint")} {
		for page = p.tap(page, "Why?"); canTap(page, "Show the result"); page = p.tap(page, "Why?") {
			result := p.tap(page, "Show the result")
			pictured(t, result, "Struck out")
			if results[i] = append(results[i], result.Content); len(results[i]) > 9 {
				t.Fatalf("the hints go round in circles:\n%s", strings.Join(results[i], "\n"))
			}
			if page = p.tap(result, "Remove the marks"); canTap(page, "Next hint") {
				page = p.tap(page, "Next hint")
			}
		}
		says(t, p.tap(page, "Show the digit"), "B3 is 6")
	}
	if fmt.Sprint(results[0]) != fmt.Sprint(results[1]) || len(results[0]) < 2 {
		t.Errorf("a paste got %q, and a game %q", results[0], results[1])
	}

	why := p.tap(p.run("hint"), "Why?")
	p.run("undo") // The last marks are back, so the single is none.
	whispers(t, p.tap(why, "Show the digit"), "1/3", "has left the board")
}

func TestATrueDigitRuledOutComesBeforeAnyHint(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", stuckPuzzle)
	p.run("note all")
	first := p.run("hint")
	p.run("note B3 6") // Toggling off a mark of a cell that was filled in whole rules it out.
	whispers(t, p.run("check"), "No entry is wrong", "true digit of B3")
	hint := p.run("hint cell:A1")
	whispers(t, hint, "First things first", "true digit of B3")
	whispers(t, p.tap(hint, "Put the marks back", "Hint"), first.Content)
	leavesOut(t, p.run("check"), "B3")
}

func TestWithoutAttachFilesAHintListsTheMarks(t *testing.T) {
	w := newWorld(t)
	w.general.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.AttachFiles)
	p := w.regular("Player 1")
	board := gridOf(p.paste("new", stuckPuzzle))
	where := p.run("hint")
	why := p.tap(where, "Why?")
	for _, page := range []sandbox.Message{where, why, p.tap(why, "Show the result")} {
		showsGrid(t, page, board)
		if !regexp.MustCompile(`[A-I][1-9] \(?[1-9]{2}`).MatchString(page.Content) || len(page.Attachments) > 0 {
			t.Errorf("want marks and no picture in:\n%s", page.Content)
		}
	}
}

// The player types what each hint's last page says, and uses none of its buttons.
func TestAHardGameCanBeFinishedByWhatTheHintsSay(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays two whole games")
	}
	placed := regexp.MustCompile(`([A-I][1-9]) is ([1-9])\.`)
	cellName, digit := regexp.MustCompile(`[A-I][1-9]`), regexp.MustCompile(`\b[1-9]\b`)
	for level, puzzle := range map[logic.Level]string{logic.Expert: stuckPuzzle[:81], logic.Master: masterPuzzle} {
		t.Run(level.String(), func(t *testing.T) {
			w := newWorld(t)
			p := w.regular("Player 1")
			board := p.paste("new", puzzle)
			says(t, board, locale.English.Say("level."+level.String()))
			for !strings.Contains(board.Content, "Solved!") && !t.Failed() {
				page := p.run("hint")
				for _, technique := range logic.Techniques() {
					if technique.Rating().Level() > level {
						leavesOut(t, page, "Technique: "+explain.Name(locale.English, technique)+"\n")
					}
				}
				for !strings.Contains(page.Content, "3/3") {
					page = p.tap(page, page.Labels()[0])
				}
				_, result, _ := strings.Cut(page.Content, "\n")
				if move := placed.FindStringSubmatch(result); move != nil {
					board = p.run("move " + move[1] + " " + move[2])
					continue
				}
				var notes []string
				for line := range strings.Lines(result) {
					for _, c := range cellName.FindAllString(line, -1) {
						notes = append(notes, c+" -"+strings.Join(digit.FindAllString(line, -1), ""))
					}
				}
				if p.run("note " + strings.Join(notes, ", ")).Private() {
					t.Fatalf("%q was refused, after:\n%s", notes, page.Content)
				}
			}
		})
	}
}
