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

// boardEdits is within Discord's 50 requests a second, with room for the bot's other work.
const boardEdits = 45

// checkBoards tells the pages of a channel's game whether its public board has been left behind.
func (s *Server) checkBoards(ctx context.Context) error {
	keys := s.hub.boardsInDoubt()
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

// BoardRest returns how long a key's public board should rest between edits, so that the boards that are
// played from pages take at most boardEdits edits a second between them. It is zero for a key with no page open.
func (s *Server) BoardRest(key game.Key) time.Duration {
	if _, watched := s.hub.revision(key); !watched {
		return 0
	}
	return time.Duration(s.busyBoards.Load()) * time.Second / boardEdits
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
