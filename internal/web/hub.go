package web

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A hub holds this process's rooms, and sends each change to the pages in them. It does no I/O, and never blocks.
type hub struct {
	replica string // Tells this process from the others.

	mu    sync.Mutex
	rooms map[game.Key]*room
	pages map[string]int // How many each player has open.
	// peopleChanged holds the rooms whose people have changed since they were last sent.
	peopleChanged map[game.Key]bool
	// stale holds the rooms whose game has changed on another replica, and gotStale receives when it gains one.
	stale    map[game.Key]bool
	gotStale chan struct{}
	// reopening holds the keys in whose replaced games a request was made or answered, until the other replicas are told.
	reopening    map[game.Key]bool
	gotReopening chan struct{} // Receives when pages here have to hear of such a request.
}

// A room is the pages that show the game of one key.
type room struct {
	visits   []*visit
	revision int  // The latest that it has heard of.
	inPlay   bool // It shows a channel's game that is not over.
	changed  time.Time
	behind   bool                // The channel's public board is not kept current.
	remote   map[string]presence // Who is in the same room on each other replica.
}

func newHub() *hub {
	return &hub{
		replica: rand.Text(), rooms: make(map[game.Key]*room), pages: make(map[string]int),
		peopleChanged: make(map[game.Key]bool), stale: make(map[game.Key]bool), gotStale: make(chan struct{}, 1),
		reopening: make(map[game.Key]bool), gotReopening: make(chan struct{}, 1),
	}
}

// join adds a visit to its room, and welcomes it.
func (h *hub) join(v *visit) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	user := v.ticket.Caller.User
	if h.pages[user.ID] >= maxPerPlayer {
		return errPages
	}
	h.pages[user.ID]++
	if h.rooms[v.key] == nil {
		h.rooms[v.key] = &room{remote: make(map[string]presence)}
	}
	r := h.rooms[v.key]
	r.visits = append(r.visits, v)
	h.peopleChanged[v.key] = true
	v.send(welcomeTopic, encode(object{"type": "welcome", "you": v.person, "room": v.key}))
	return nil
}

func (h *hub) leave(v *visit) {
	h.mu.Lock()
	defer h.mu.Unlock()
	user := v.ticket.Caller.User
	h.pages[user.ID]--
	if h.pages[user.ID] == 0 {
		delete(h.pages, user.ID)
	}
	r := h.rooms[v.key]
	r.visits = slices.DeleteFunc(r.visits, func(other *visit) bool { return other == v })
	if len(r.visits) == 0 {
		delete(h.rooms, v.key)
	}
	h.peopleChanged[v.key] = true
}

// show sends g to the pages of its room that have only seen an earlier revision.
// A key's revisions go on growing from one game to the next.
// A replaced game is not sent: the pages on every replica are told to look for its requests.
func (h *hub) show(g *game.Game) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[g.Key]
	if !g.Present {
		h.peopleChanged[g.Key], h.reopening[g.Key] = true, true
		h.lookForReopenings(g.Key)
	}
	if r == nil || !g.Present {
		return
	}
	if g.Revision > r.revision {
		r.revision, r.changed, r.inPlay = g.Revision, time.Now(), g.Mode.Together() && !g.Over()
	}
	puzzles, games := make(map[*words][]byte), make(map[*words][]byte) // Each is encoded once for a language.
	for _, v := range r.visits {
		if v.shown >= g.Revision {
			continue
		}
		if game.ID(v.game.Swap(int64(g.ID))) != g.ID {
			if puzzles[v.words] == nil {
				puzzles[v.words] = v.encodePuzzle(g)
			}
			v.send(puzzleTopic, puzzles[v.words])
			v.reopeningsStale.Store(v.inChannel())
		}
		if games[v.words] == nil {
			games[v.words] = v.encodeGame(g, v.Now())
		}
		v.shown = g.Revision
		v.send(gameTopic, games[v.words])
	}
}

// lookForReopenings has [Server.sendReopenings] serve a key's pages. The hub must be locked.
func (h *hub) lookForReopenings(key game.Key) {
	if r := h.rooms[key]; r != nil {
		for _, v := range r.visits {
			v.reopeningsStale.Store(true)
		}
		wake(h.gotReopening)
	}
}

// showNothing tells a page that its room has no game, unless one has just begun.
func (h *hub) showNothing(v *visit) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if v.shown == 0 {
		v.send(gameTopic, encode(object{"type": "game", "game": nil}))
	}
}

// revisions returns the latest revision that each room has heard of.
func (h *hub) revisions() map[game.Key]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	all := make(map[game.Key]int, len(h.rooms))
	for key, r := range h.rooms {
		all[key] = r.revision
	}
	return all
}

func (h *hub) visits() (all []*visit) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		all = append(all, r.visits...)
	}
	return all
}
