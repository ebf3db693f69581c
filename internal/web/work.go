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

// work runs a page's call of play when its turn comes, and waits for it. The call has a goroutine of
// its own, since the database grows a stack to a size that thousands of sockets should not each keep.
func (s *Server) work(f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), workTime)
	defer cancel()
	s.working <- struct{}{}
	defer func() { <-s.working }()
	done := make(chan error)
	go func() { done <- task.Guard(func() error { return f(ctx) }) }()
	return <-done
}
