package web

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/task"
)

const (
	workTime = 10 * time.Second // For one call of play.
	// workers is how many pages are served at once. It is well above the hints that play lets wait, so that those never hold up a move.
	workers = 128
)

// work has a worker run a page's call of play, and waits for it. The database grows a stack to a size
// that thousands of sockets should not each keep, and under overload they wait here at little cost.
func (s *Server) work(f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), workTime)
	defer cancel()
	done := make(chan error, 1)
	s.jobs <- func() { done <- task.Guard(func() error { return f(ctx) }) }
	return <-done
}

// startWorkers starts the goroutines behind [Server.work]. No more may be asked of them once stop is called.
func (s *Server) startWorkers() (stop func()) {
	for range workers {
		go func() {
			for job := range s.jobs {
				job()
			}
		}()
	}
	return func() { close(s.jobs) }
}
