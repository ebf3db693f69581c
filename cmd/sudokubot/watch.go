package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A plain solver can need millions of moves, so after a slow start each frame
// covers a little more of them than the last.
const (
	frameTime  = 60 * time.Millisecond
	slowFrames = 80
	speedUp    = 1.06
)

// An animation draws one search, each frame over the last.
type animation struct {
	screen io.Writer
	pause  func()
	givens sudoku.Grid

	guesses, retreats int
	frames            int
	stride, due       float64 // Moves between frames, and until the next.
	height            int     // Lines of the last frame.
	solved            bool
}

// watcher returns a solver that shows its moves on screen.
func watcher(screen io.Writer, algorithm sudoku.Algorithm) solver {
	return func(ctx context.Context, g sudoku.Grid) (sudoku.Grid, sudoku.Solutions, error) {
		a := animation{screen: screen, givens: g, stride: 1, pause: func() {
			select {
			case <-time.After(frameTime):
			case <-ctx.Done():
			}
		}}
		return sudoku.Watch(ctx, algorithm, g, a.see)
	}
}

func (a *animation) see(e sudoku.Event) {
	if a.solved { // The rest of the search only looks for a second solution.
		return
	}
	if e.Retreat {
		a.retreats++
	} else {
		a.guesses++
	}
	a.solved = !e.Retreat && e.Grid.Filled() == len(e.Grid)
	if a.due--; a.due > 0 && !a.solved {
		return
	}
	if a.frames++; a.frames > slowFrames {
		a.stride *= speedUp
	}
	a.due += a.stride
	a.draw(e)
	a.pause()
}

func (a *animation) draw(e sudoku.Event) {
	view := viewOf(sudoku.Rules{}, e.Grid, a.givens)
	view.Last = []sudoku.Cell{e.Cell}
	move := fmt.Sprintf("guess    %v = %v", e.Cell, e.Digit)
	switch {
	case a.solved:
		move, view.Last = "solved", nil
	case e.Retreat:
		move = fmt.Sprintf("retreat  %v is not %v", e.Cell, e.Digit)
	}
	lines := strings.Split(strings.TrimSuffix(render.Text(view), "\n"), "\n")
	for i, line := range lines {
		lines[i] = boldGivens(line, a.givens)
	}
	lines = append(lines, move, fmt.Sprintf("guesses %d, retreats %d", a.guesses, a.retreats))
	// Go up over the last frame, and clear to the end of each line.
	frame := strings.Repeat("\x1b[A", a.height) + "\r" + strings.Join(lines, "\x1b[K\n") + "\x1b[K\n"
	_, _ = io.WriteString(a.screen, frame) // The answer does not depend on the show.
	a.height = len(lines)
}

// boldGivens sets the givens of a board's line in bold, and its guesses in cyan.
func boldGivens(line string, givens sudoku.Grid) string {
	if line == "" || line[0] < 'A' || line[0] > 'I' {
		return line
	}
	var styled strings.Builder
	c := sudoku.CellAt(int(line[0]-'A'), 0)
	for _, r := range line {
		switch {
		case r == '.':
			styled.WriteRune(r)
		case r < '1' || r > '9':
			styled.WriteRune(r)
			continue
		case givens[c] != 0:
			fmt.Fprintf(&styled, "\x1b[1m%c\x1b[m", r)
		default:
			fmt.Fprintf(&styled, "\x1b[36m%c\x1b[m", r)
		}
		c++
	}
	return styled.String()
}
