package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// ErrRepeated is returned for an interaction that has been applied before.
var ErrRepeated = errors.New("repeated interaction")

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
	puts  []game.Game
	note  string
}

// Put saves g. A game with another ID than its key's present one replaces it.
func (s *Slot) Put(g game.Game) { s.puts = append(s.puts, g) }

// Show records that a public board is about to show the game last put. The note
// is the front end's own description of that board, or "" for none.
func (s *Slot) Show(note string) { s.note = note }

// Update is the one way to change a game. It locks key, records the interaction
// (unless that is ""), calls fn, and saves what fn has put, with its results if
// that ends it. It returns fn's error, and saves all the same, since a refusal
// may count. fn must be pure and quick: it can run more than once.
func (s *Store) Update(ctx context.Context, key game.Key, interaction string, fn func(*Slot) error) error {
	var verdict error
	err := s.transact(ctx, func(c conn) (err error) {
		now := s.now()
		if interaction != "" {
			if n, err := changed(c.exec(recordInteraction, interaction, now.UnixMilli())); n == 0 {
				verdict = ErrRepeated
				return err
			}
		}
		slot := Slot{conn: c}
		if slot.Game, err = present(c, key); err != nil {
			return err
		}
		if key.Public() != key {
			if slot.Lobby, err = present(c, key.Public()); err != nil {
				return err
			}
		}
		verdict = fn(&slot)
		for _, g := range slot.puts {
			if err := s.notify(c, kindChange, string(g.Key)); err != nil {
				return err
			}
		}
		return slot.save(c, key, now)
	}, string(key.Public()))
	if err != nil {
		return err
	}
	return verdict
}

func (s *Slot) save(c conn, key game.Key, now time.Time) error {
	before := map[game.Key]*game.Game{key.Public(): s.Lobby}
	before[key] = s.Game
	for i := range s.puts {
		g := &s.puts[i]
		if err := save(c, before[g.Key], g, now); err != nil {
			return err
		}
		before[g.Key] = g
	}
	if s.note == "" {
		return nil
	}
	g := s.puts[len(s.puts)-1]
	var b Board
	if err := json.Unmarshal([]byte(s.note), &b); err != nil {
		return err
	}
	b.Key, b.Game, b.Shown, b.Latest, b.Final = string(g.Key), int64(g.ID), g.Revision, g.Revision, g.Over()
	return insertBoard(c, b)
}

// save writes g over what its key held before.
func save(c conn, before, g *game.Game, now time.Time) (err error) {
	same := before != nil && before.ID == g.ID
	data := encode(&g.State)
	if same {
		_, err = c.exec(`UPDATE games SET ended = $2, revision = $3, touched = $4, snapshot = $5 WHERE id = $1`,
			g.ID, bit(g.Over()), g.Revision, now.UnixMilli(), data)
	} else {
		err = install(c, g, data, now)
	}
	if err != nil {
		return err
	}
	if err := saveHistory(c, g); err != nil {
		return err
	}
	for i, user := range g.Users {
		if stored := same && i < len(before.Users) && before.Users[i] == user; stored || user.ID == "" {
			continue
		}
		if _, err := c.exec(`INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.ID, i+1, user.ID); err != nil {
			return err
		}
		if _, err := saveName(c, g.Server, user); err != nil {
			return err
		}
	}
	if g.Over() && (!same || !before.Over()) {
		if err := saveResults(c, g); err != nil {
			return err
		}
	}
	switch {
	case !same:
		return follow(c, g)
	case before.Revision != g.Revision:
		return advance(c, g)
	}
	return nil
}

// install makes g, which is new or brought back, the present game of its key.
func install(c conn, g *game.Game, data []byte, now time.Time) error {
	if _, err := c.exec(`UPDATE games SET present = 0, touched = $2 WHERE key = $1 AND present = 1`, g.Key, now.UnixMilli()); err != nil {
		return err
	}
	if err := addServer(c, g.Server); err != nil {
		return err
	}
	_, err := c.exec(`INSERT INTO games VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8)
		ON CONFLICT (id) DO UPDATE SET present = 1, revision = $6, touched = $7, snapshot = $8`,
		g.ID, g.Key, g.Server, g.Mode, bit(g.Over()), g.Revision, now.UnixMilli(), data)
	return err
}
