package bot_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func TestHelpIsNotChargedToAnotherSmallPuzzleWithTheSameSolution(t *testing.T) {
	const start, sameSolution = "1..4.4.22.4..3.1", ".23.3.1..1.34.2."
	otherCages := strings.NewReplacer(`"R1C1","R1C2"],"value":"3"`, `"R1C1","R2C1"],"value":"4"`).Replace(cagedPuzzle)
	for name, c := range map[string]struct{ game, unrelated, copied string }{
		"givens": {start, sameSolution, "12" + start[2:]},
		"cages":  {cagedPuzzle, otherCages, cagedPuzzle},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			p := w.regular("One")
			p.paste("new", c.game)
			unrelated := p.paste("solve", c.unrelated)
			whispers(t, unrelated, "exactly one solution")
			showsGrid(t, unrelated, w.gameIn(w.general).Solution)
			p.tap(p.paste("hint", c.unrelated), "Share")
			if g := w.gameIn(w.general); g.Helped(1) {
				t.Error("help with another puzzle was charged to the game")
			}
			says(t, p.paste("solve", c.copied), "a game that you are in")
		})
	}
}

func TestHelpWithAContestsPuzzleBeforePlayingLeavesTheTimeUnranked(t *testing.T) {
	w := newWorld(t)
	card := w.openContest(w.player("Setter"), 2)
	solver, copier, honest := w.regular("Solver"), w.regular("Copier"), w.regular("Honest")
	solver.paste("solve", plainPuzzle)
	dm := copier.in(copier.User.DM())
	dm.tap(dm.paste("new", plainPuzzle), "Hint")
	honest.paste("solve", cagedPuzzle)
	for p, want := range map[regular]string{solver: "not ranked", copier: "not ranked", honest: "Place 1"} {
		says(t, w.finishInAMinute(p.Player, p.tap(card, "Play")), want)
	}
}

func TestAHintOnACopyOfAHiddenPuzzleIsNotShared(t *testing.T) {
	w := newWorld(t)
	setter, other := w.regular("Setter"), w.regular("Other")
	w.openContest(setter.Player, 2)
	whispers(t, setter.tap(setter.paste("hint", plainPuzzle), "Share"), "spoil")
	whispers(t, other.tap(other.paste("hint", gridOf(other.run("daily")).String()), "Share"), "spoil")

	elsewhere := other.in(w.NewServer("Other club").NewChannel("general"))
	says(t, elsewhere.tap(elsewhere.paste("hint", plainPuzzle), "Share"), "Shared by")
}

func TestAClosedContestsVariantCanBeTakenAway(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	w.regular("Setter").paste("race hours:1", cagedPuzzle)
	if canTap(w.awaitLobby(1, "Sudoku contest"), "Export") {
		t.Error("the puzzle can be exported before the close")
	}
	w.clock.Advance(wholeDay)
	closed := w.awaitPublic(w.general, 1, "has closed")
	whispers(t, p.act(sandbox.OnMessage(closed, solveThis)), "I found this puzzle", "Cages")
	says(t, p.paste("solve", p.tap(closed, "Export").Content), "exactly one solution", "Cages")
}

func TestAnExportTooLongForAMessageKeepsItsLink(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	p.run("new variant:killer")
	p.run("note all")
	g, export := w.gameIn(w.general), p.run("export")
	if len(export.Attachments) == 0 || !strings.Contains(string(export.Attachments[0].Data), "https://sudokupad.app/") {
		t.Fatalf("no file has the link:\n%s", export.Content)
	}
	if saved, _ := p.exported(); saved != g.Saved() {
		t.Errorf("the file gives\n%v\nwant\n%v", saved, g.Saved())
	}
}

func TestASharedHintIsInOneLanguage(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	p.User.SetLocale("zh-CN")
	p.run("new size:4")
	leavesOut(t, p.tap(p.run("hint"), locale.Language("zh-CN").Say("button.share")), "Shared by")
}
