package web

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

// pollGap is how often the database is asked for changes that were not heard of, and for revoked tickets.
const pollGap = 500 * time.Millisecond

// Run keeps the pages up to date with what other replicas do, until ctx ends. It then closes
// every socket, and waits for the actions under way. The pages connect again by themselves.
func (s *Server) Run(ctx context.Context) {
	var chores []task.Chore
	repeat := func(what string, gap time.Duration, wake <-chan struct{}, do func(context.Context) error) {
		chores = append(chores, task.Chore{Name: what + " for the touch board", First: gap, Every: gap, Wake: wake, Do: func(ctx context.Context) error {
			ctx, cancel := context.WithTimeout(ctx, workTime)
			defer cancel()
			return do(ctx)
		}})
	}
	repeat("poll for changes", pollGap, nil, s.poll)
	repeat("load changed games", time.Minute, s.hub.gotStale, s.loadStale)
	repeat("follow races", raceGap, nil, s.followRaces)
	repeat("look for requests in replaced games", pollGap, s.hub.gotReopening, s.sendReopenings)
	repeat("check tickets", 2*pollGap, s.Play.Revocations(), s.checkTickets)
	repeat("check the channels' boards", boardGap, nil, s.checkBoards)
	repeat("relay selections", presenceGap, nil, func(ctx context.Context) error { return s.relay(ctx, s.hub.settlePeople()) })
	repeat("relay who is here", presenceLife/3, nil, func(ctx context.Context) error { return s.relay(ctx, s.hub.renewPeople()) })
	wait := task.Repeat(ctx, s.Log, time.Now, append(chores, task.Chore{Name: "hear other replicas", Every: time.Second, Do: s.listen})...)
	<-ctx.Done()
	s.stop()
	wait()
	_ = s.sockets.Acquire(context.WithoutCancel(ctx), maxSockets) // It cannot fail without a deadline.
}

// listen hears of other replicas' changes and selections until ctx ends or the connection is lost, where the
// database passes them on. Polling stands in for it meanwhile. It fails only if it was listening, so that a loss is logged once.
func (s *Server) listen(ctx context.Context) error {
	err := s.Play.Listen(ctx, play.Listener{Ready: func() { s.listening.Store(true) }, Changed: s.hub.markStale, Message: s.hub.hear})
	if !s.listening.Swap(false) {
		return nil
	}
	return err
}

// poll finds the rooms whose game has moved on without a word.
func (s *Server) poll(ctx context.Context) error {
	stored, err := s.Play.Revisions(ctx, slices.Collect(maps.Keys(s.hub.revisions())))
	for key, known := range s.hub.revisions() {
		if stored[key] > known {
			s.hub.markStale(key)
		}
	}
	return err
}

// loadStale shows the games that have changed elsewhere. What it fails to load, the next poll finds again.
func (s *Server) loadStale(ctx context.Context) error {
	for key := range s.hub.takeStale() {
		g, err := s.Play.Present(ctx, key)
		if err == nil {
			s.hub.show(&g)
		} else if !errors.Is(err, play.ErrNoGame) {
			return err
		}
	}
	return nil
}

// checkTickets closes the pages whose ticket has expired or been revoked.
func (s *Server) checkTickets(ctx context.Context) error {
	visits, now := s.hub.visits(), s.Now()
	passes := make([]int64, len(visits))
	for i, v := range visits {
		passes[i] = v.ticket.Pass
	}
	standing, err := s.Play.StandingPasses(ctx, passes)
	if err != nil {
		return err
	}
	for _, v := range visits {
		if standing[v.ticket.Pass] && now.Before(v.ticket.Expires) {
			continue
		}
		if _, err := s.Play.AdmitTicket(ctx, v.ticket, ""); errors.Is(err, play.ErrBlocked) {
			v.close(errBlocked)
		} else {
			v.close(errLink)
		}
	}
	return nil
}

// markStale records that a key's game has changed elsewhere, if it has a room.
func (h *hub) markStale(key game.Key) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[key] == nil {
		return
	}
	h.stale[key] = true
	wake(h.gotStale)
}

// wake makes a chore due, unless it is already.
func wake(chore chan<- struct{}) {
	select {
	case chore <- struct{}{}:
	default:
	}
}

func (h *hub) takeStale() map[game.Key]bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	stale := h.stale
	h.stale = make(map[game.Key]bool)
	return stale
}
