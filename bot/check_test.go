package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/locale"
)

func TestCheckCountsThenNamesThenRemoves(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	p.run("move B2 7")
	whispers(t, p.run("check"), "No entry is wrong")
	leavesOut(t, p.run("move A3 1, A4 2"), "wrong")
	for cell, want := range map[string]string{"A1": "is a given", "A6": "is empty", "B2": "7 in B2 is right", "A3": "1 in A3 is wrong"} {
		whispers(t, p.run("check "+cell), want)
	}

	count := p.run("check")
	whispers(t, count, "2 entries are wrong")
	leavesOut(t, count, "A3")
	which := p.tap(count, "Show which")
	whispers(t, which, "A3, A4")
	whispers(t, p.tap(which, "Remove them"), "erased A3, A4")
	w.settled(w.general, plainWith(t, "B2 7"))

	other := w.regular("Player 2")
	other.run("move A3 1")
	p.tap(p.run("check A3"), "Remove it", "Yes, erase")
	w.settled(w.general, plainWith(t, "B2 7"))
}

func TestWhoeverSeesTheSolutionIsNamedInTheRecap(t *testing.T) {
	w := newWorld(t)
	honest, peeker, solver, copier := w.regular("Player 1"), w.regular("Player 2"), w.regular("Player 3"), w.regular("Player 4")
	board := gridOf(honest.run("new"))
	solution, cells := solve(t, board), blanks(board)
	honest.tap(honest.run("solution"), "Cancel")

	shown := peeker.tap(peeker.run("solution"), "Show only me")
	whispers(t, shown, "for you alone")
	showsGrid(t, shown, solution)
	whispers(t, solver.paste("solve", board.String()), "you earn no more cells")
	copier.run("move " + movesFor(solution, cells[0]))
	apart := copier.in(copier.User.DM())
	apart.paste("new", board.String())
	apart.tap(apart.run("solution"), "Show only me")

	exporter := w.regular("Player 5")
	exported := exporter.run("export")
	exporter.in(exporter.User.DM()).paste("solve", exported.Content)

	board[cells[0]] = solution[cells[0]]
	w.settled(w.general, board)
	_, named, _ := strings.Cut(honest.finish(board).Content, "Saw the solution")
	for p, want := range map[regular]bool{honest: false, peeker: true, solver: true, copier: true, exporter: true} {
		if strings.Contains(named, p.User.Name()) != want {
			t.Errorf("%s saw the solution: %v, but the recap has %q", p.User.Name(), want, named)
		}
	}
}

func TestARecapHasRoomForACrowd(t *testing.T) {
	w := newWorld(t)
	board := gridOf(w.regular("Host").paste("new", plainPuzzle))
	solution, cells := solve(t, board), blanks(board)
	for i, c := range cells[:24] {
		p := w.regular(fmt.Sprint("Player ", i))
		board = gridOf(p.run("move " + movesFor(solution, c)))
		p.paste("solve", plainPuzzle)
	}
	last := w.regular("Last")
	says(t, last.finish(board), "```\n"+last.User.Name()+": 27 cells", "And 5 more players.", "and 16 more")
}

func TestTimePlayedLeavesOutLongGaps(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	w.clock.Advance(7 * time.Minute)
	p.run("move A3 4")
	w.clock.Advance(11 * time.Minute)
	says(t, p.finish(plainWith(t, "A3 4")), "Time played: 7:")
}

func TestNewTakesBackAnExport(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1")
	p.paste("new", plainPuzzle)
	untouched := p.run("export")
	p.run("move A3 1, B2 7")
	progress := plainWith(t, "A3 1", "B2 7")
	whispers(t, p.run("export"), "`"+plainPuzzle+"`", "`"+progress.String()+"`")

	fresh := func() regular { return p.in(w.server.NewChannel("copy")) }
	showsGrid(t, fresh().paste("new", untouched.Content), plainWith(t))
	for _, l := range locale.Languages() {
		p.User.SetLocale(string(l))
		whole := strings.Join(strings.Fields(p.run("export").Content), " ")
		asShown := strings.NewReplacer("`", "", "**", "", "-# ", "").Replace(whole)
		for _, paste := range []string{whole, asShown, plainPuzzle + " " + progress.String()} {
			copied := fresh()
			showsGrid(t, copied.paste("new", paste), progress)
			showsGrid(t, copied.run("erase A3 B2"), plainWith(t))
		}
	}
}
