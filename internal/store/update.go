package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// ErrRepeated is returned for an interaction that has been applied before.
var ErrRepeated = errors.New("repeated interaction")

// ErrRefusedBefore is the [ErrRepeated] of an interaction that was refused the first time.
var ErrRefusedBefore = fmt.Errorf("%w, which was refused", ErrRepeated)

// refusedSuffix ends the ID of a second record, which says that an interaction was refused.
const refusedSuffix = "/refused"

const recordInteraction = `INSERT INTO interactions VALUES ($1, $2) ON CONFLICT DO NOTHING`

// Once records an interaction that changes something other than a game.
func (s *Store) Once(ctx context.Context, interaction string) error {
	n, err := s.write(ctx, recordInteraction, interaction, s.now().UnixMilli())
	if err == nil && n == 0 {
		return ErrRepeated
	}
	return err
}

// A Slot is what a key holds, lent to the function given to [Store.Update].
type Slot struct {
	Game  *game.Game // Nil if the key holds none.
	Lobby *game.Game // For a racer's key, the channel's present race.
	conn  conn       // The transaction, for methods that read more of the game.
	puts  []put
	// Refused is set to have a repeat of the interaction fail with [ErrRefusedBefore].
	Refused bool
}

// A put is a game to save, with the text of a message to add to its key, or "".
type put struct {
	*game.Game
	message string
}

// Put saves g. A game with another ID than its key's present one replaces it.
// It returns its copy of g, which the caller must not change.
func (s *Slot) Put(g game.Game) *game.Game {
	s.puts = append(s.puts, put{Game: &g})
	return &g
}

// Show records that a public message is about to show the game last put. It adds
// a [Message] with the given text, unless that is "". The message is due at once.
func (s *Slot) Show(text string) {
	if text != "" {
		s.puts[len(s.puts)-1].message = text
	}
}

// Update is the one way to change a game. It locks key, records the interaction
// (unless that is ""), calls fn, and saves what fn has put, with its results if
// that ends it. It returns fn's error, and saves all the same, since a refusal
// may count. fn must be pure and quick: it can run more than once.
func (s *Store) Update(ctx context.Context, key game.Key, interaction string, fn func(*Slot) error) error {
	var verdict error
	err := s.transact(ctx, func(c conn) error {
		c = keepCache(c)
		now := s.now()
		if interaction != "" {
			n, err := changed(c.exec(recordInteraction, interaction, now.UnixMilli()))
			if n == 0 {
				verdict = ErrRepeated
				if err != nil {
					return err
				}
				refused, err := column[string](c, `SELECT id FROM interactions WHERE id = $1`, interaction+refusedSuffix)
				if len(refused) > 0 {
					verdict = ErrRefusedBefore
				}
				return err
			}
		}
		slot, err := loadSlot(c, key)
		if err != nil {
			return err
		}
		verdict = fn(slot)
		if slot.Refused && interaction != "" {
			if _, err := c.exec(recordInteraction, interaction+refusedSuffix, now.UnixMilli()); err != nil {
				return err
			}
		}
		before := map[game.Key]*game.Game{key.Public(): slot.Lobby}
		before[key] = slot.Game
		for _, p := range slot.puts {
			if err := s.save(c, before[p.Key], p.Game, p.message, now); err != nil {
				return err
			}
			before[p.Key] = p.Game
		}
		return nil
	}, string(key.Public()))
	if err != nil {
		return err
	}
	return verdict
}

func loadSlot(c conn, key game.Key) (slot *Slot, err error) {
	slot = &Slot{conn: c}
	slot.Game, err = present(c, key)
	if err == nil && key.InRace() {
		slot.Lobby, err = present(c, key.Public())
	}
	return slot, err
}

// save writes g over what its key held before, and adds a message unless its text is "".
func (s *Store) save(c conn, before, g *game.Game, text string, now time.Time) error {
	if before != nil && before.ID != g.ID {
		before = nil // From here on, before is an earlier state of g itself.
	}
	if err := saveRow(c, g, before == nil, text, now); err != nil {
		return err
	}
	if err := saveDesign(c, before, g); err != nil {
		return err
	}
	tookBack := slices.ContainsFunc(g.Unsaved, func(e game.Event) bool { return e.Verb == game.TookBack })
	if tookBack { // That undoes any ending.
		if err := withdrawResults(c, g); err != nil {
			return err
		}
	}
	if err := saveHistory(c, g); err != nil {
		return err
	}
	if err := saveUsers(c, before, g); err != nil {
		return err
	}
	if g.Over() && (before == nil || !before.Over() || tookBack) {
		if err := saveResults(c, g); err != nil {
			return err
		}
	}
	return s.notify(c, kindChange, string(g.Key))
}

// saveRow writes g's row, with its key's messages. If g is arriving, new or brought back, it takes the key.
func saveRow(c conn, g *game.Game, arriving bool, text string, now time.Time) error {
	list, err := cachedMessages(c, g.Key)
	if err != nil {
		return err
	}
	list.present, list.over = Version{g.ID, g.Revision}, g.Over()
	if text != "" {
		list.messages = append(list.messages, Message{Shown: g.Revision, Due: dueAtOnce, Text: text})
	}
	list.followGame()
	cacheOf(c).put(messagesOf(g.Key), list)

	snapshot := encode(&g.State)
	values := []any{int64(g.ID), bit(g.Over()), int64(g.Revision), now.UnixMilli(), snapshot, list.encode(), list.due()}
	if !arriving {
		if was, ok := cacheOf(c).get(gameOf(g.Key)); ok {
			cacheOf(c).put(gameOf(g.Key), &gameRow{g.ID, g.Key, g.Server, true, slices.Clone(snapshot), was.(*gameRow).digest, slices.Clone(g.Users)})
		}
		_, err = c.exec(`UPDATE games SET ended = $2, revision = $3, touched = $4, snapshot = $5, notes = $6, due = $7 WHERE id = $1`, values...)
		return err
	}
	cacheOf(c).drop(gameOf(g.Key))
	_, err = c.exec(`UPDATE games SET present = 0, touched = $2, notes = '', due = 0 WHERE key = $1 AND present = 1`, g.Key, now.UnixMilli())
	if err != nil {
		return err
	}
	if err := addServer(c, g.Server); err != nil {
		return err
	}
	_, err = c.exec(`INSERT INTO games (id, ended, revision, touched, snapshot, notes, due, key, server, mode, present)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1)
		ON CONFLICT (id) DO UPDATE SET present = 1, ended = $2, revision = $3, touched = $4, snapshot = $5, notes = $6, due = $7`,
		append(values, g.Key, g.Server, g.Mode)...)
	return err
}

// saveUsers writes the seats and names of g that differ from before, which may be nil.
func saveUsers(c conn, before, g *game.Game) error {
	for i, user := range g.Users {
		if user.ID == "" || before != nil && before.User(game.Seat(i+1)) == user {
			continue
		}
		cacheOf(c).drop(gameOf(g.Key)) // The user may have a stored name that g lacks.
		if _, err := c.exec(`INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.ID, i+1, user.ID); err != nil {
			return err
		}
		if err := saveName(c, g.Server, user); err != nil {
			return err
		}
	}
	return nil
}
