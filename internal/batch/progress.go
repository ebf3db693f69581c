package batch

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

// longWork is how long a run must last to get a progress bar.
const longWork = 500 * time.Millisecond

// IsTerminal reports whether stream, a reader or a writer, is a terminal.
func IsTerminal[S any](stream S) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// A progress is the bar of one run, used by its writer alone. The answers pass through it, since they may share its screen.
type progress struct {
	out, screen io.Writer // The screen is nil where no bar is to be shown.
	start       time.Time
	done        int64
	total       atomic.Int64 // 0 until it is known.
	visible     bool
}

func (s Stream) newProgress(ctx context.Context, count func(context.Context) int64) *progress {
	p := &progress{out: s.Out, start: time.Now()}
	if !s.Lockstep && count != nil && IsTerminal(s.Log) {
		p.screen = s.Log
		time.AfterFunc(longWork, func() { p.total.Store(count(ctx)) })
	}
	return p
}

// draw shows the time and the tasks done, and a bar once their total is known. It is only decoration, so errors are dropped.
func (p *progress) draw() {
	const width = 20
	elapsed := time.Since(p.start)
	if p.screen == nil || elapsed < longWork {
		return
	}
	text := fmt.Sprint(p.done)
	if total := p.total.Load(); total > 1 {
		done := min(p.done, total)
		text = fmt.Sprintf("%3d%% |%-*s| %d/%d", 100*done/total, width, strings.Repeat("█", int(width*done/total)), done, total)
	}
	fmt.Fprintf(p.screen, "\r%v %s\x1b[K", elapsed.Round(time.Second), text)
	p.visible = true
}

func (p *progress) clear() {
	if p.visible {
		fmt.Fprint(p.screen, "\r\x1b[K")
		p.visible = false
	}
}

// Write writes answers, and first clears the bar if they go to a terminal too.
func (p *progress) Write(answers []byte) (int, error) {
	if p.visible && IsTerminal(p.out) {
		p.clear()
	}
	return p.out.Write(answers)
}
