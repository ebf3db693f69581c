package batch

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// longWork is how long a run must last to get a progress bar.
const longWork = 500 * time.Millisecond

// IsTerminal reports whether stream, a reader or a writer, is a terminal.
func IsTerminal[S any](stream S) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// A progress is the bar of one run, used by its writer alone.
type progress struct {
	screen  io.Writer // Nil where no bar is to be shown.
	total   func(context.Context) int64
	counted chan int64
	start   time.Time
	bar     *progressbar.ProgressBar
	done    int64
	visible bool
}

func (s Stream) newProgress(total func(context.Context) int64) *progress {
	if s.Lockstep || total == nil || !IsTerminal(s.Log) {
		return &progress{}
	}
	return &progress{screen: s.Log, total: total, start: time.Now()}
}

// draw shows a spinner until the total is known, and then a bar. Its writes
// are only decoration, so their errors are dropped.
func (p *progress) draw(ctx context.Context) {
	if p.screen == nil || time.Since(p.start) < longWork {
		return
	}
	if p.bar == nil {
		p.bar, p.counted = p.newBar(-1), make(chan int64, 1)
		go func() { p.counted <- p.total(ctx) }()
	}
	select {
	case n := <-p.counted:
		if n > 1 {
			p.clear()
			p.bar = p.newBar(n)
		}
	default:
	}
	p.bar.Describe(time.Since(p.start).Round(time.Second).String())
	_ = p.bar.Set64(p.done)
	p.visible = true
}

func (p *progress) newBar(total int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(p.screen),
		progressbar.OptionSetWidth(20),
		progressbar.OptionShowCount(),
		progressbar.OptionUseANSICodes(true),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
}

func (p *progress) clear() {
	if p.visible {
		_, _ = io.WriteString(p.screen, "\r\x1b[K")
		p.visible = false
	}
}

// sharing returns out, made to clear the bar before each write if the two share the screen.
func (p *progress) sharing(out io.Writer) io.Writer {
	if p.screen == nil || !IsTerminal(out) {
		return out
	}
	return clearingWriter{out, p}
}

type clearingWriter struct {
	out io.Writer
	bar *progress
}

func (w clearingWriter) Write(p []byte) (int, error) {
	w.bar.clear()
	return w.out.Write(p)
}
