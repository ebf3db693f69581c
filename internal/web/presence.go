package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

const (
	presenceGap  = 50 * time.Millisecond // Changes of selection are gathered for this long.
	presenceLife = 15 * time.Second      // A replica's people are shown for this long, unless it names them again.
	maxPeople    = 50                    // Shown in one room.
)

// A presence is the people that one replica has in a room. Replicas relay them to each other, one on each line.
type presence struct {
	Replica string   `json:"replica"`
	Key     game.Key `json:"key"`
	People  []person `json:"people"`
	// Reopening says that a request in one of the key's replaced games was made or answered.
	Reopening bool `json:"reopening,omitzero"`
	heard     time.Time
}

// selectCells records a page's selection. The page that selected last speaks for a player who has several.
func (h *hub) selectCells(v *visit, selection cells) {
	h.mu.Lock()
	defer h.mu.Unlock()
	v.selection = selection
	r := h.rooms[v.key]
	r.visits = append(slices.DeleteFunc(r.visits, func(other *visit) bool { return other == v }), v)
	h.peopleChanged[v.key] = true
}

// localPeople returns who has the room open in this process, latest first.
func (r *room) localPeople() (people []person) {
	for _, v := range slices.Backward(r.visits[max(0, len(r.visits)-maxPeople):]) {
		people = append(people, person{v.person, v.ticket.Caller.User.Name, v.selection})
	}
	return people
}

// sendPeople tells the room's pages who is there, on any replica.
func (r *room) sendPeople() {
	people := r.localPeople()
	for _, p := range r.remote {
		people = append(people, p.People...)
	}
	slices.SortStableFunc(people, func(a, b person) int { return cmp.Compare(a.Key, b.Key) })
	people = slices.CompactFunc(people, func(a, b person) bool { return a.Key == b.Key })
	message := encode(object{"type": "people", "people": people[:min(len(people), maxPeople)]})
	for _, v := range r.visits {
		v.send(peopleTopic, message)
	}
}

// settlePeople sends the people of each room in which they have changed to its pages, and returns this process's part of them.
func (h *hub) settlePeople() (changed []presence) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key := range h.peopleChanged {
		p := presence{Replica: h.replica, Key: key, Reopening: h.reopening[key]}
		if r := h.rooms[key]; r != nil {
			r.sendPeople()
			p.People = r.localPeople()
		}
		changed = append(changed, p)
	}
	clear(h.peopleChanged)
	clear(h.reopening)
	return changed
}

// renewPeople drops the people of replicas that have fallen silent, and returns all of this process's.
func (h *hub) renewPeople() (all []presence) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for key, r := range h.rooms {
		before := len(r.remote)
		maps.DeleteFunc(r.remote, func(_ string, p presence) bool { return time.Since(p.heard) > presenceLife })
		if len(r.remote) < before {
			r.sendPeople()
		}
		all = append(all, presence{Replica: h.replica, Key: key, People: r.localPeople()})
	}
	return all
}

// hear takes in a message that another replica has relayed.
func (h *hub) hear(message []byte) {
	for line := range bytes.Lines(message) {
		p := presence{heard: time.Now()}
		if json.Unmarshal(line, &p) == nil { // Another release may relay what this one does not know.
			h.setRemote(p)
		}
	}
}

func (h *hub) setRemote(p presence) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[p.Key]
	if r == nil {
		return
	}
	if p.Reopening {
		h.lookForReopenings(p.Key)
	}
	if len(r.remote[p.Replica].People) == 0 && len(p.People) > 0 {
		h.peopleChanged[p.Key] = true // That replica has just opened the room, and does not know who is here.
	}
	r.remote[p.Replica] = p
	r.sendPeople()
}

// relay tells the other replicas of people, in as few messages as will hold them.
func (s *Server) relay(ctx context.Context, presences []presence) error {
	if !s.listening.Load() {
		return nil
	}
	var messages [][]byte
	for _, p := range presences {
		line := append(encode(p), '\n')
		for len(line) > play.MaxRelay {
			p.People = p.People[:len(p.People)-1]
			line = append(encode(p), '\n')
		}
		if last := len(messages) - 1; last >= 0 && len(messages[last])+len(line) <= play.MaxRelay {
			messages[last] = append(messages[last], line...)
		} else {
			messages = append(messages, line)
		}
	}
	for _, message := range messages {
		if err := s.Play.Relay(ctx, message); err != nil {
			return err
		}
	}
	return nil
}
