package sandbox

import (
	"errors"
	"fmt"
	"time"
)

// The ways in which a wait can fail.
var (
	ErrTimeout = errors.New("sandbox: gave up waiting")
	ErrClosed  = errors.New("sandbox: closed")
)

// Changed returns a channel that is closed at the next change of any kind.
// Take it before looking, so that no change slips between the two.
func (s *Sandbox) Changed() <-chan struct{} {
	return read(s, func() chan struct{} {
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		return s.changed
	})
}

// Until waits for done to be true. It asks again after each change in the
// sandbox, each request included, so done should look only at the sandbox.
func (s *Sandbox) Until(done func() bool) error {
	patience := time.NewTimer(s.opts.Patience)
	defer patience.Stop()
	for {
		changed := s.Changed()
		if done() {
			return nil
		}
		if err := s.await(changed, patience.C); err != nil {
			return err
		}
	}
}

func (s *Sandbox) await(event <-chan struct{}, patience <-chan time.Time) error {
	select {
	case <-event:
		return nil
	case <-patience:
		return ErrTimeout
	case <-s.open.Done():
		return ErrClosed
	}
}

// WaitReady waits until the bot has registered its commands and can be
// reached: on the gateway or, after [Sandbox.SetEndpoints], at every endpoint.
func (s *Sandbox) WaitReady() error { return s.waitReady(0) }

// WaitRestart calls restart, then waits like [Sandbox.WaitReady] for a gateway
// connection that began after the call. The old one, which may take a moment
// to be seen dead, does not count.
func (s *Sandbox) WaitRestart(restart func()) error {
	before := read(s, func() int { return s.gateway.connections })
	restart()
	return s.waitReady(before)
}

func (s *Sandbox) waitReady(after int) error {
	var endpoints []string
	registered := false
	err := s.Until(func() bool {
		return read(s, func() bool {
			endpoints, registered = s.endpoints, s.commands != nil
			return registered && (len(endpoints) > 0 || s.gateway.live(after) > 0)
		})
	})
	switch {
	case err != nil && !registered:
		return fmt.Errorf("%w: the bot has registered no commands", err)
	case err != nil:
		return fmt.Errorf("%w: the bot is not on the gateway", err)
	}
	return s.waitEndpoints(endpoints)
}
