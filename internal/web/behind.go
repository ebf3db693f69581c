package web

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A channel's public board is looked at every boardGap: for boardWatch after a change, which
// is when an edit of it can fail, and for as long as it is behind.
const (
	boardGap   = 3 * time.Second
	boardWatch = time.Minute
)

// checkBoards tells the pages of a channel's game whether its public board has been left behind.
func (s *Server) checkBoards(ctx context.Context) error {
	keys := s.hub.boardsToCheck()
	s.busyBoards.Store(int64(len(keys)))
	for _, key := range keys {
		kept, err := s.BoardKept(ctx, key)
		if err != nil {
			return err
		}
		s.hub.setBehind(key, !kept)
	}
	return nil
}

// BusyBoards returns how many channels have a page open on a game that has changed lately.
func (s *Server) BusyBoards() int { return int(s.busyBoards.Load()) }

// HasPage reports whether a page shows a key's game.
func (s *Server) HasPage(key game.Key) bool {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.hub.rooms[key] != nil
}

// boardsToCheck returns the keys whose public board is behind, or could have fallen behind.
func (h *hub) boardsToCheck() (keys []game.Key) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, r := range h.rooms {
		if r.inPlay && (r.behind || time.Since(r.changed) < boardWatch) {
			keys = append(keys, key)
		}
	}
	return keys
}

func (h *hub) setBehind(key game.Key, behind bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[key]
	if r == nil {
		return
	}
	r.behind = behind
	for _, v := range r.visits {
		if v.behind.Swap(behind) != behind {
			v.sendPulse()
		}
	}
}
