package bot_test

import (
	"testing"

	"golang.org/x/sys/unix"

	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

func TestAFullDiskLosesNothingAndMendsItself(t *testing.T) {
	t.Parallel()
	m := newMelee(t, storetest.SQLite(t))
	p := m.spawn()
	m.begin()
	var roomy unix.Rlimit
	m.must(unix.Prlimit(p.PID, unix.RLIMIT_FSIZE, nil, &roomy))

	m.round(20, func() { m.must(unix.Prlimit(p.PID, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 0, Max: roomy.Max}, nil)) })
	player := m.player("Player 13").In(m.tables[0].channel)
	grid, solution := m.tables[0].board, m.tables[0].solution
	cells := blanks(grid)
	whispers(t, player.Run("/sudoku move "+movesFor(solution, cells[len(cells)-1])).Message, "could not save", "Earlier moves are safe")
	p.Await("ERROR.*the disk is full")
	whispers(t, player.Run("/sudoku export").Message, grid.String())

	m.must(unix.Prlimit(p.PID, unix.RLIMIT_FSIZE, &roomy, nil))
	m.audit()
	m.calm()
	m.must(p.Stop())
}
