package web

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A channel's public board is looked at every boardGap: for boardDoubt after a change, which
// is when an edit of it can fail, and for as long as it is behind.
const (
	boardGap   = 3 * time.Second
	boardDoubt = time.Minute
)

// checkBoards tells the pages of a channel's game whether its public board has been left behind.
func (s *Server) checkBoards(ctx context.Context) error {
	for _, key := range s.hub.boardsInDoubt() {
		kept, err := s.BoardKept(ctx, key)
		if err != nil {
			return err
		}
		s.hub.setBehind(key, !kept)
	}
	return nil
}

func (h *hub) boardsInDoubt() (keys []game.Key) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, r := range h.rooms {
		if r.inPlay && (r.behind || time.Since(r.changed) < boardDoubt) {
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
