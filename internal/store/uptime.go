package store

import (
	"context"
	"sync"
	"time"
)

// A clock that is set ahead must not make everything old. So the table uptime
// lists the spans of time in which a bot was seen to run, and only time within
// them counts towards a row's age. A jump of the clock ends a span. So does a
// long downtime, which looks just the same.
const (
	// maxDowntime is the longest step of the clock that counts without proof that it has passed.
	maxDowntime = 24 * time.Hour
	// maxStep is the longest step that counts even with proof: one step must not outlast every game.
	maxStep = keepIdleGames + 20*24*time.Hour
)

// A span is a row of uptime, in Unix milliseconds. The first span begins at 0.
type span struct{ began, ended int64 }

// uptime is all the spans, the latest first. That one ends now.
type uptime []span

// cutoff returns the time, in Unix milliseconds, before which a row is older than age.
func (u uptime) cutoff(age time.Duration) int64 {
	left := age.Milliseconds()
	for _, s := range u {
		if left <= s.ended-s.began {
			return s.ended - left
		}
		left -= s.ended - s.began
	}
	return 0
}

// A stopwatch tells how long this process has been running since it last looked.
// Readings of [time.Now] are monotonic, so setting the clock does not fool it.
type stopwatch struct {
	start sync.Once
	mu    sync.Mutex
	last  time.Time
}

// now tells the time. Its first call starts the stopwatch.
func (s *Store) now() time.Time {
	now := s.Now()
	s.running.start.Do(func() { s.running.last = now })
	return now
}

// recordUptime brings the spans up to the present, and returns them. Every deletion by age starts here.
func (s *Store) recordUptime(ctx context.Context) (spans uptime, err error) {
	s.running.mu.Lock()
	defer s.running.mu.Unlock()
	now := s.now()
	credible := min(max(0, now.Sub(s.running.last))+maxDowntime, maxStep)
	err = s.transact(ctx, func(c *conn) { spans = extendUptime(c, now.UnixMilli(), credible.Milliseconds()) }, "uptime")
	if err == nil {
		s.running.last = now
	}
	return spans, err
}

// extendUptime makes the latest span end now or, if that would add more than credible, begins another.
func extendUptime(c *conn, now, credible int64) uptime {
	// A span in the future comes from a wrong clock: this one earlier, or another replica's.
	c.exec(`DELETE FROM uptime WHERE began > $1`, now)
	// A new database has been running at least since its oldest game.
	spans := collect(c, func(s *span) fields { return fields{&s.began, &s.ended} }, `SELECT began, ended FROM uptime
		UNION ALL SELECT 0, COALESCE((SELECT MIN(touched) FROM games), $1) WHERE NOT EXISTS (SELECT 1 FROM uptime)
		ORDER BY 1 DESC`, now)
	if len(spans) == 0 || now-spans[0].ended > credible {
		spans = append(uptime{{began: now}}, spans...)
	}
	spans[0].ended = now
	for _, s := range spans[:min(2, len(spans))] {
		c.exec(`INSERT INTO uptime VALUES ($1, $2) ON CONFLICT (began) DO UPDATE SET ended = $2`, s.began, s.ended)
	}
	return spans
}
