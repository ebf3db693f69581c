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
	recorded, err := s.changes(ctx, recordInteraction, interaction, s.now().UnixMilli())
	if err == nil && !recorded {
		return ErrRepeated
	}
	return err
}

// A Slot is what a key holds, lent to the function given to [Store.Update].
// If one of its methods cannot read the database, it finds nothing, and the update fails.
type Slot struct {
	Game  *game.Game // Nil if the key holds none.
	Lobby *game.Game // For a racer's key, the channel's present race.
	Puts  []Put
	Saved bool // The update is over, and Puts are on disk.
	key   game.Key
	conn  *conn
}

// A Put is a game to save, with the text of a message to add to its key, or "".
type Put struct {
	Game    *game.Game
	Message string
}

// Put saves g. A game with another ID than its key's present one replaces it.
func (s *Slot) Put(g game.Game) { s.Puts = append(s.Puts, Put{Game: &g}) }

// Show records that a public message is about to show the game last put. It adds
// a [Message] with the given text, unless that is "". The message is due at once.
func (s *Slot) Show(text string) { s.Puts[len(s.Puts)-1].Message = text }

// Earlier returns a game that has lost the slot's key, or nil.
func (s *Slot) Earlier(id game.ID) *game.Game {
	games := loadGames(s.conn, `id = $1 AND key = $2 AND present = 0`, id, s.key)
	if len(games) == 0 {
		return nil
	}
	return &games[0]
}

// PutEarlier saves g over what [Slot.Earlier] returned, and leaves it replaced.
func (s *Slot) PutEarlier(was, g *game.Game) {
	s.conn.exec(`UPDATE games SET ended = $2, revision = $3, snapshot = $4 WHERE id = $1`, g.ID, bit(g.Over()), g.Revision, encode(&g.State))
	saveHistory(s.conn, g)
	saveUsers(s.conn, was, g)
}

// Update is the one way to change a game. It locks key, records the interaction
// (unless that is ""), calls fn, and saves what fn has put, with its results if
// that ends it. It returns fn's error, and saves all the same, since a refusal
// may count. fn must be pure and quick: it can run more than once.
func (s *Store) Update(ctx context.Context, key game.Key, interaction string, fn func(*Slot) error) error {
	var (
		slot    *Slot
		verdict error
	)
	err := s.transact(ctx, func(c *conn) {
		c.cache.keepRight()
		slot = &Slot{key: key, conn: c}
		if interaction != "" && c.exec(recordInteraction, interaction, s.now().UnixMilli()) == 0 {
			if verdict = ErrRepeated; c.has(`interactions WHERE id = $1`, interaction+refusedSuffix) {
				verdict = ErrRefusedBefore
			}
			return
		}
		if slot.Game = present(c, key); key.InRace() {
			slot.Lobby = present(c, key.Public())
		}
		if c.err != nil {
			return
		}
		if verdict = fn(slot); verdict != nil && interaction != "" {
			c.exec(recordInteraction, interaction+refusedSuffix, s.now().UnixMilli())
		}
		before := map[game.Key]*game.Game{key.Public(): slot.Lobby}
		before[key] = slot.Game
		for _, p := range slot.Puts {
			s.save(c, before[p.Game.Key], p)
			before[p.Game.Key] = p.Game
		}
	}, string(key.Public()))
	if err != nil {
		return err
	}
	slot.Saved = true
	return verdict
}

// save writes a game over what its key held before.
func (s *Store) save(c *conn, before *game.Game, p Put) {
	g := p.Game
	if before != nil && before.ID != g.ID {
		before = nil // From here on, before is an earlier state of g itself.
	}
	saveRow(c, g, before == nil, p.Message, s.now())
	saveDesign(c, before, g)
	tookBack := slices.ContainsFunc(g.Unsaved, func(e game.Event) bool { return e.Verb == game.TookBack })
	if tookBack { // That undoes any ending.
		withdrawResults(c, g)
	}
	saveHistory(c, g)
	saveUsers(c, before, g)
	if g.Over() && (before == nil || !before.Over() || tookBack) {
		saveResults(c, g)
	}
	s.notify(c, kindChange, string(g.Key))
}

// saveRow writes g's row, with its key's messages. If g is arriving, new or brought back, it takes the key.
func saveRow(c *conn, g *game.Game, arriving bool, text string, now time.Time) {
	list := cachedMessages(c, g.Key)
	list.game, list.revision, list.over = g.ID, g.Revision, g.Over()
	if text != "" {
		list.messages = append(list.messages, Message{Shown: g.Revision, Due: dueAtOnce, Text: text})
	}
	list.followGame()
	c.cache.put(messagesOf(g.Key), list)

	snapshot := encode(&g.State)
	values := []any{int64(g.ID), bit(g.Over()), int64(g.Revision), now.UnixMilli(), snapshot, list.encode(c), list.due()}
	if !arriving {
		if was, ok := c.cache.get(gameOf(g.Key)); ok {
			c.cache.put(gameOf(g.Key), []gameRow{{g.ID, g.Key, g.Server, true, slices.Clone(snapshot), was.([]gameRow)[0].digest, slices.Clone(g.Users)}})
		}
		c.exec(`UPDATE games SET ended = $2, revision = $3, touched = $4, snapshot = $5, messages = $6, due = $7 WHERE id = $1`, values...)
		return
	}
	c.cache.drop(gameOf(g.Key))
	c.exec(`UPDATE games SET present = 0, touched = $2, messages = '', due = 0 WHERE `+atKey, g.Key, now.UnixMilli())
	addServer(c, g.Server)
	c.exec(`INSERT INTO games (id, ended, revision, touched, snapshot, messages, due, key, server, mode, present)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 1)
		ON CONFLICT (id) DO UPDATE SET present = 1, ended = $2, revision = $3, touched = $4, snapshot = $5, messages = $6, due = $7`,
		append(values, g.Key, g.Server, g.Mode)...)
}

// saveUsers writes the seats and names of g that differ from before, which may be nil.
func saveUsers(c *conn, before, g *game.Game) {
	for i, user := range g.Users {
		if user.ID == "" || before != nil && before.User(game.Seat(i+1)) == user {
			continue
		}
		c.cache.drop(gameOf(g.Key)) // The user may have a stored name that g lacks.
		c.exec(`INSERT INTO seats VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.ID, i+1, user.ID)
		saveName(c, g.Server, user)
	}
}
