package bot_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// The channel game's tests share these puzzles, so that they can name cells.
//
//	plainPuzzle   its solution
//	5 3 . . 7 .   5 3 4 6 7 8 9 1 2
//	6 . . 1 9 5   6 7 2 1 9 5 3 4 8
//	. 9 8 . . .   1 9 8 3 4 2 5 6 7
//
// So A3 = 4, A4 = 6 and B2 = 7 are right, while A3 = 1 and A4 = 2 are wrong and clash with nothing.
const (
	plainPuzzle  = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	masterPuzzle = ".5...9.......2..1.8.23..6....8..6......7.513.3.....7..9......8.1...4..27.3...7..."
	// No technique of the ladder places a digit in Arto Inkala's puzzle of 2012.
	beyondPuzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)

func puzzleOf(t *testing.T, text string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.Parse(text)
	sandboxtest.Must(t, err)
	return g
}

// plainWith returns plainPuzzle with moves such as "A3 4" made.
func plainWith(t *testing.T, moves ...string) sudoku.Grid {
	t.Helper()
	g := puzzleOf(t, plainPuzzle)
	for _, m := range moves {
		g[sudoku.CellAt(int(m[0]-'A'), int(m[1]-'1'))] = sudoku.Digit(m[3] - '0')
	}
	return g
}

// A regular is a player who never hurries, and so is never told to slow down.
// Each answer goes to the test's log, where -v shows it as the player read it.
type regular struct {
	sandboxtest.Player
	w *world
}

func (w *world) regular(name string, extra ...sandbox.Permissions) regular {
	return regular{w.player(name, extra...), w}
}

func (p regular) in(c *sandbox.Channel) regular { return regular{p.In(c), p.w} }

func (p regular) act(a sandbox.Action) sandbox.Message {
	p.w.t.Helper()
	p.w.breathe()
	m := p.Must(a).Message
	if testing.Verbose() {
		p.w.t.Logf("\n%s\n%q", m.Content, m.Labels())
	}
	return m
}

func (p regular) run(line string, args ...sandbox.Arg) sandbox.Message {
	p.w.t.Helper()
	return p.act(sandbox.Slash("/sudoku "+line, args...))
}

// paste runs a command with text as its puzzle.
func (p regular) paste(line, text string) sandbox.Message {
	p.w.t.Helper()
	return p.run(line, sandbox.Arg{Name: "puzzle", Value: text})
}

// tap presses buttons, each in the answer to the one before.
func (p regular) tap(m sandbox.Message, buttons ...string) sandbox.Message {
	p.w.t.Helper()
	for _, b := range buttons {
		m = p.act(sandbox.Press(m, b))
	}
	return m
}

func canTap(m sandbox.Message, label string) bool {
	c, ok := m.Component(label)
	return ok && !c.Disabled
}

func showsGrid(t *testing.T, m sandbox.Message, want sudoku.Grid) {
	t.Helper()
	if gridOf(m) != want {
		t.Errorf("want %v in:\n%s", want, m.Content)
	}
}

// finish fills in all that is left of a board.
func (p regular) finish(board sudoku.Grid) sandbox.Message {
	p.w.t.Helper()
	return p.run("move " + movesFor(solve(p.w.t, board), blanks(board)...))
}
