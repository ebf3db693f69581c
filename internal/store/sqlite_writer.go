package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/task"
)

// SQLite has one writer. It commits all waiting transactions as one group, so that they share a sync of the disk.
const (
	queueSize = 512
	groupGap  = 16 * time.Millisecond // Between commits under load.
	// The writer waits for another process's lock only briefly, and in between serves reads.
	pollForLock = `PRAGMA busy_timeout = 50`
)

// A job is a caller's wait for the writer.
type job struct {
	ctx           context.Context
	fn            func(*conn)
	inTransaction bool
	// taken is set by the writer to run the job, or by the caller to give it up: by whoever comes first.
	taken atomic.Bool
	done  chan error
}

// take reports whether the writer is to run j.
func (j *job) take() bool { return j.ctx.Err() == nil && j.taken.CompareAndSwap(false, true) }

// transact needs no locks, as there is one writer.
func (db *sqlite) transact(ctx context.Context, _ []string, fn func(*conn)) error {
	return db.submit(&job{ctx: ctx, fn: fn, inTransaction: true})
}

// betweenCommits runs fn on the writer's connection, outside any transaction.
func (db *sqlite) betweenCommits(ctx context.Context, fn func(*conn)) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return db.submit(&job{ctx: ctx, fn: fn})
}

// submit waits for a job. If its context ends first, the job never runs. Once it
// has begun, submit waits even past the deadline, as only the writer knows whether it was saved.
func (db *sqlite) submit(j *job) error {
	j.done = make(chan error, 1)
	select {
	case db.queue <- j:
	case <-j.ctx.Done():
	}
	select {
	case err := <-j.done:
		return err
	case <-j.ctx.Done():
	}
	if !j.taken.CompareAndSwap(false, true) {
		return <-j.done
	}
	if db.lockedOut.Load() {
		return fmt.Errorf("%w: %w", errLocked, j.ctx.Err())
	}
	return j.ctx.Err()
}

// serve is the writer's goroutine.
func (db *sqlite) serve() {
	defer close(db.writerFinished)
	for first := range db.queue {
		for waiting := db.collect([]*job{first}); len(waiting) > 0; waiting = db.collect(waiting) {
			began := time.Now()
			err := db.begin()
			db.lockedOut.Store(errors.Is(err, errLocked))
			if db.lockedOut.Load() {
				continue
			}
			group := slices.DeleteFunc(waiting, func(j *job) bool { return !j.take() })
			db.runGroup(group, err)
			if len(group) > 1 { // Under load, a pause makes the next group larger and so cheaper.
				time.Sleep(groupGap - time.Since(began))
			}
			break
		}
	}
}

// collect adds the queue to waiting, runs the jobs that need no transaction, and returns the others that are still wanted.
func (db *sqlite) collect(waiting []*job) []*job {
	for range len(db.queue) {
		waiting = append(waiting, <-db.queue)
	}
	return slices.DeleteFunc(waiting, func(j *job) bool {
		if !j.inTransaction && j.take() {
			j.done <- db.runAlone(j)
		}
		return !j.inTransaction || j.ctx.Err() != nil
	})
}

// runAlone runs a job outside any transaction.
func (db *sqlite) runAlone(j *job) error {
	if err := db.check(); err != nil {
		return err
	}
	defer db.cache.commit()
	return db.diagnose(db.run(j))
}

// runGroup commits a group in the transaction that has begun, unless beginning it failed with
// beginErr. If a job fails it tries each alone, so that one bad job does not fail its neighbours.
func (db *sqlite) runGroup(group []*job, beginErr error) {
	err := beginErr
	if err == nil {
		err = db.commit(group)
	}
	for _, j := range group {
		if err == nil || beginErr != nil || len(group) == 1 || j.ctx.Err() != nil {
			j.done <- err
			continue
		}
		db.runGroup([]*job{j}, db.begin())
	}
}

// begin takes the write lock.
func (db *sqlite) begin() error {
	if err := db.check(); err != nil {
		return err
	}
	_, err := db.writes.run(nil, `BEGIN IMMEDIATE`)
	return db.diagnose(err)
}

// commit runs the jobs, and ends the transaction one way or the other.
func (db *sqlite) commit(group []*job) error {
	err := db.run(group...)
	if err == nil {
		_, err = db.writes.run(nil, `COMMIT`)
	}
	if err != nil {
		_, _ = db.writes.run(nil, `ROLLBACK`) // After some errors SQLite has already rolled back.
		db.cache.rollback()
		return db.diagnose(err)
	}
	db.cache.commit()
	return nil
}

// run checks the cache, and then runs jobs until one fails or panics.
func (db *sqlite) run(jobs ...*job) error {
	var version int64
	c := &conn{run: db.writes.run, cache: db.cache}
	if !c.row(fields{&version}, `PRAGMA data_version`) {
		return c.err
	}
	db.cache.check(version)
	return task.Guard(func() error {
		for i := 0; i < len(jobs) && c.err == nil; i++ {
			db.cache.kept = false
			jobs[i].fn(c)
		}
		return c.err
	})
}
