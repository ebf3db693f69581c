package sandbox

import (
	"cmp"
	"slices"
	"time"
)

// Always is the Times of a [Fault] that lasts until [Sandbox.Heal].
const Always = -1

// A Fault delays, refuses or loses the next requests that match. What follows from it, such as a
// late or repeated answer, is no violation.
type Fault struct {
	Routes []Route // none means any
	Times  int     // how many requests; 0 means one

	// Delay holds the request back before anything else happens, and Hold does
	// so until it is closed. The request then takes effect even if the bot has
	// given up on it.
	Delay time.Duration
	Hold  <-chan struct{}

	// Status or Code refuses the request. A code brings its own status.
	Status     int
	Code       Code
	RetryAfter time.Duration // of a 429; 50 ms by default
	Global     bool          // of a 429

	// LoseResponse closes the connection in place of responding. Unless it was
	// refused, the request has taken effect.
	LoseResponse bool
}

// Inject queues a fault. A request meets only the first that matches it.
func (s *Sandbox) Inject(f Fault) {
	f.Times = cmp.Or(f.Times, 1)
	s.write(func() { s.traffic.faults = append(s.traffic.faults, &f) })
}

// Faults returns how many injected faults are not yet used up.
func (s *Sandbox) Faults() int { return read(s, func() int { return len(s.traffic.faults) }) }

// Heal removes every fault.
func (s *Sandbox) Heal() { s.write(func() { s.traffic.faults = nil }) }

// faultFor uses up the fault that r meets. The zero Fault does nothing.
func (s *Sandbox) faultFor(r *request) Fault {
	s.mu.Lock()
	defer s.unlock()
	i := slices.IndexFunc(s.traffic.faults, func(f *Fault) bool {
		return len(f.Routes) == 0 || slices.Contains(f.Routes, r.route)
	})
	if i < 0 {
		return Fault{}
	}
	f := s.traffic.faults[i]
	if f.Times--; f.Times == 0 {
		s.traffic.faults = slices.Delete(s.traffic.faults, i, i+1)
	}
	if t := s.receipts.find(r.token()); t != nil {
		t.mayAnswerBadly = true
	}
	return *f
}

func (s *Sandbox) delay(f Fault) {
	if f.Delay > 0 {
		_ = s.await(nil, time.After(f.Delay))
	}
	if f.Hold != nil {
		_ = s.await(f.Hold, nil)
	}
}

func (f Fault) refusal() *refusal {
	if f.Code.status = cmp.Or(f.Status, f.Code.status); f.Code.status == 0 {
		return nil
	}
	return &refusal{Code: f.Code, retryAfter: cmp.Or(f.RetryAfter, 50*time.Millisecond), global: f.Global}
}
