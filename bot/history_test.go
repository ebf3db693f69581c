package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestAnyClearedBoardCanComeBack(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	first := p.tap(p.run("move A3 4"), "More", "Start over", "Yes, start over")
	p.tap(p.run("move A4 6"), "More", "Start over", "Yes, start over")
	w.clock.Advance(48 * time.Hour)
	back := p.tap(first, "Bring back the cleared board")
	showsGrid(t, back, plainWith(t, "A3 4"))
	showsGrid(t, p.tap(back, "History", "#3", "Yes, go back"), plainWith(t, "A4 6"))
	w.settled(w.general, plainWith(t, "A4 6"))
}

func TestACheckpointOutlivesAKill(t *testing.T) {
	t.Parallel()
	w := newStage(t, sandbox.Options{Patience: time.Minute})
	w.cfg.DatabaseURL = storetest.SQLite(t)
	process := w.spawn()
	p := w.player("Player 1")
	p.Run("/sudoku new puzzle:" + plainPuzzle)
	guess := gridOf(p.Run("/sudoku move A3 4").Message)
	says(t, p.Press(p.Run("/sudoku history").Message, "Save checkpoint").Message, "saved a checkpoint")
	var ahead sandbox.Message
	for _, c := range blanks(guess)[:10] {
		ahead = p.Run("/sudoku move " + movesFor(solve(t, guess), c)).Message
	}
	says(t, ahead, "checkpoint at #2")
	history := p.Run("/sudoku history").Message

	process.Kill()
	w.spawn()
	back := p.Press(history, "Back to checkpoint").Message
	whispers(t, back, "went back to #2")
	w.settled(w.general, guess)
	showsGrid(t, p.Press(back, "Undo").Message, gridOf(ahead))
	showsGrid(t, p.Run("/sudoku redo").Message, guess)
}

func TestUndoAndRedoSayWhatTheyChangedAndSkipAClash(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("Player 1"), w.regular("Player 2")
	p.paste("new", plainPuzzle)
	whispers(t, p.run("redo"), "nothing to redo")
	undone := p.tap(p.run("move B2 2, A4 6"), "Undo")
	whispers(t, undone, "undid a change to A4 (6 → blank), B2 (2 → blank)")
	whispers(t, p.tap(undone, "Redo"), "redid a change to A4 (blank → 6), B2 (blank → 2)")

	p.run("erase A4 B2")
	other.run("move B3 2")
	board := p.run("undo")
	says(t, board, "A4 (blank → 6); skipped B2 = 2, which would now clash")
	showsGrid(t, board, plainWith(t, "A4 6", "B3 2"))
	showsGrid(t, p.run("undo"), plainWith(t, "B3 2"))
}

func TestTheHistorySaysWhoDidWhatPageByPage(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	p.paste("new", plainPuzzle)
	whispers(t, p.run("history"), "Nothing has happened")
	for _, line := range []string{"note A3 +12", "note A3 1", "note A3 -2", "move A3 4", "erase A3"} {
		p.run(line)
	}
	for range 4 {
		other.run("note B2 7")
	}
	latest := p.run("history")
	whispers(t, latest, "**#9** Two changed the pencil marks in B2 (−7)", "**#5** One erased A3 (4 → blank)", "A3 (≠2)", "A3 (−1)")
	leavesOut(t, latest, "**#1**")
	oldest := p.tap(latest, "Older")
	says(t, oldest, "**#1** One changed the pencil marks in A3 (+12)")
	showsGrid(t, p.tap(oldest, "#5", "Earlier"), plainWith(t, "A3 4"))
	says(t, p.tap(p.run("history"), "Older", "#1", "Earlier"), "The puzzle as it began")
	showsGrid(t, p.run("board"), plainWith(t))
}

func TestACheckOffersTheWayBackToBeforeTheFirstMistake(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	for _, move := range []string{"B2 7", "A3 1", "A4 6", "I1 2"} {
		p.run("move " + move)
	}
	preview := p.tap(p.run("check"), "Go back to before the first mistake")
	whispers(t, preview, "removes 3 digits")
	p.tap(preview, "Yes, go back")
	w.settled(w.general, plainWith(t, "B2 7"))
}

func TestRulingOutIsForNoteAndCheckNamesAWrongClaim(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	for _, line := range []string{"move A3 != 4", "move A3 -4", "move A4 6, r1c3<>4"} {
		whispers(t, p.run(line), "rules a digit out", "/sudoku note")
	}
	p.run("note r1c34<>2")
	whispers(t, p.run("check A3"), "nothing has been wrongly ruled out")
	p.run("note A3 -4")
	p.run("note all")
	whispers(t, p.run("board style:words"), "A3 has 1, A4 has 6", "A3 is not 2 4, A4 is not 2")
	for _, line := range []string{"check", "check A3"} {
		whispers(t, p.run(line), "The true digit of A3 has been ruled out")
	}
}

func TestTheBoardInWordsGoesOnToASecondPage(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", beyondPuzzle)
	p.run("note all")
	var cells []string
	for _, c := range blanks(puzzleOf(t, beyondPuzzle)) {
		cells = append(cells, c.String())
	}
	p.run("note " + strings.Join(cells, ",") + " <> 13")
	first := p.run("board style:words")
	whispers(t, first, "page 1 of 2", "I9 has 2 5 7")
	whispers(t, p.tap(first, "Next"), "page 2 of 2", "I9 is not 1 3")
}

func TestAnExportCarriesTheMarksThroughARequest(t *testing.T) {
	w := newWorld(t)
	p, other := w.regular("One"), w.regular("Two")
	p.paste("new", plainPuzzle)
	for _, line := range []string{"move B2 7", "note all", "note A3 -1"} {
		p.run(line)
	}
	exported := p.run("export")
	other.run("move A4 6")
	other.tap(p.askToEnd(p.paste("new", strings.ReplaceAll(exported.Content, "\n", " "))), "Accept")
	says(t, w.settled(w.general, plainWith(t, "B2 7")), "One brought the progress")
	if again := p.run("export"); again.Content != exported.Content {
		t.Errorf("exported\n%s\nand then\n%s", exported.Content, again.Content)
	}
	whispers(t, p.run("undo"), "nothing to undo")

	elsewhere := p.in(p.User.DM())
	wrong := elsewhere.paste("new checking:instant", plainPuzzle+" "+plainWith(t, "A3 1", "B2 7").String())
	whispers(t, wrong, "1 in A3 is wrong")
	whispers(t, elsewhere.run("board"), "no game")
	elsewhere.tap(wrong, "Leave that out, and play")
	says(t, w.settled(elsewhere.Channel, plainWith(t, "B2 7")), "instant checking")
}

func TestAPastedGameCanStartWithoutItsClashingEntries(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	refused := p.paste("new", plainPuzzle+" "+plainWith(t, "A3 5", "B2 7", "G1 9", "G3 9").String())
	whispers(t, refused, "no game has begun", "the given 5 in A1")
	p.tap(refused, "Leave that out, and play", "Leave that out, and play")
	w.settled(w.general, plainWith(t, "B2 7"))
}

func TestReplacedGamesCanBeToldApart(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	for _, move := range []string{"A3 4", "A4 6"} {
		p.run("move " + move)
		w.clock.Advance(time.Minute)
		p.tap(p.paste("new", plainPuzzle), "Yes, start a new game")
	}
	more := p.tap(p.run("board"), "More")
	says(t, more, "**1.** ", "**2.** ")
	p.tap(more, "Bring back 2 (50 cells left)")
	w.settled(w.general, plainWith(t, "A3 4"))
}

func TestEraseNamesItsCellsAndTakesARange(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("move A3 4, A4 6, A6 8, A7 9, A8 1, A9 2")
	showsGrid(t, p.run("erase A3-A6"), plainWith(t, "A4 6", "A7 9", "A8 1", "A9 2"))
	whispers(t, p.AwaitText("Erased A3, A6."), "write `A3 to A6`")
	p.run("undo")
	showsGrid(t, p.run("erase A1 to A8"), plainWith(t, "A9 2"))
	p.AwaitText("Erased A3, A4, A6, A7, A8.")
}

func TestNoOfferKeepsATypoThatCanBeTold(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	// The puzzle is symmetric but for A3.
	if got := p.paste("new", plainWith(t, "A3 1").String()).Labels(); !slices.Equal(got, []string{"Start without A3"}) {
		t.Errorf("got the offers %q", got)
	}
	// E7 should hold a 1. Removing H9 would leave one solution, and the typo.
	typo := puzzleOf(t, masterPuzzle)
	typo[4*9+6] = 9
	if got := p.paste("new", typo.String()).Labels(); slices.Contains(got, "Start without H9") {
		t.Errorf("got the offers %q", got)
	}
}
