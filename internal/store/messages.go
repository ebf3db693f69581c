package store

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Message is a front end's record of one public message that shows a game. The store
// keeps Game, Latest and Final up to date, and never reads Text. The JSON tags are the stored form.
type Message struct {
	Game   int64 `json:"game"`
	Shown  int   `json:"shown"`           // The revision that the message shows.
	Latest int   `json:"latest"`          // The revision that it should show.
	Final  bool  `json:"final,omitempty"` // Its game is over, so the message does not pass to the key's next game.
	// Due is when the front end wants to see the message again in any case, in Unix milliseconds, or 0 for never.
	Due  int64  `json:"due,omitempty"`
	Text string `json:"text"`
}

// dueAtOnce is a time that has passed by any clock.
const dueAtOnce = 1

// A messageList is a key's messages. It is stored in the row of the key's present game.
type messageList struct {
	game     game.ID // Zero if the key holds none.
	revision int
	over     bool
	messages []Message
}

// Messages returns the messages of a key. The caller must not change them.
func (s *Store) Messages(ctx context.Context, key game.Key) ([]Message, error) {
	list, err := readCached(ctx, s, messagesOf(key), func(c *conn) messageList { return loadMessages(c, key) })
	return list.messages, err
}

// Shown reports whether the slot's game has a public message, or one on its way.
func (s *Slot) Shown() bool { return len(cachedMessages(s.conn, s.key).messages) > 0 }

// UpdateMessages replaces a key's messages by what fn makes of them. It does nothing if
// the key holds no game. fn must be pure and quick: it can run more than once.
func (s *Store) UpdateMessages(ctx context.Context, key game.Key, fn func([]Message) []Message) error {
	return s.transact(ctx, func(c *conn) { updateMessages(c, key, fn) }, string(key))
}

func updateMessages(c *conn, key game.Key, fn func([]Message) []Message) {
	c.cache.keepRight()
	list := cachedMessages(c, key)
	if list.game == 0 {
		return
	}
	list.messages = fn(list.messages)
	list.followGame()
	c.cache.put(messagesOf(key), list)
	c.exec(`UPDATE games SET messages = $2, due = $3 WHERE id = $1`, list.game, list.encode(c), list.due())
}

// KeepRecap keeps the text of the last [Message] of a game that has ended, for [Store.RedrawRecap].
func (s *Store) KeepRecap(ctx context.Context, id game.ID, text string) error {
	return s.write(ctx, `INSERT INTO recaps SELECT id, $2 FROM games WHERE id = $1 ON CONFLICT (game) DO UPDATE SET message = $2`, id, text)
}

// RedrawRecap makes the message of a game that ended due again, so that it comes to show the game as it is now.
func (s *Store) RedrawRecap(ctx context.Context, id game.ID) error {
	g, err := s.Game(ctx, id)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(c *conn) { // Under the key's lock, a recap is either kept or still among the messages.
		recap := Message{Game: int64(id), Final: true}
		kept := c.row(fields{&recap.Text}, `SELECT message FROM recaps WHERE game = $1`, id)
		updateMessages(c, g.Key, func(messages []Message) []Message {
			if kept && !slices.ContainsFunc(messages, func(m Message) bool { return m.Final && m.Game == recap.Game }) {
				messages = append(messages, recap)
			}
			for i := range messages {
				if messages[i].Game == recap.Game {
					messages[i].Latest = g.Revision
				}
			}
			return messages
		})
	}, string(g.Key))
}

// Due returns the keys whose messages need the front end: one is behind, final or
// past its Due, or there are several. A Due that is more than an hour away
// is taken to come from a wrong clock, and so counts as past.
func (s *Store) Due(ctx context.Context) ([]game.Key, error) {
	now := s.now()
	return readColumn[game.Key](ctx, s, `SELECT key FROM games WHERE due > 0 AND due <= $1
		UNION ALL SELECT key FROM games WHERE due > 0 AND due > $2`, now.UnixMilli(), now.Add(time.Hour).UnixMilli())
}

// cachedMessages returns a list that the caller may change.
func cachedMessages(c *conn, key game.Key) messageList {
	list := cached(c, messagesOf(key), func(c *conn) messageList { return loadMessages(c, key) })
	list.messages = slices.Clone(list.messages)
	return list
}

func loadMessages(c *conn, key game.Key) (list messageList) {
	var messages string
	c.row(fields{&list.game, &list.revision, &list.over, &messages}, `SELECT id, revision, ended, messages FROM games WHERE `+atKey, key)
	c.fromJSON(messages, &list.messages)
	return list
}

// followGame points the messages at the present game, except for those of a game that ended before it.
func (l *messageList) followGame() {
	for i := range l.messages {
		if n := &l.messages[i]; !n.Final || n.Game == int64(l.game) {
			n.Game, n.Latest, n.Final = int64(l.game), l.revision, l.over
		}
	}
}

// due returns the time from which [Store.Due] lists the key, or 0 for never.
func (l *messageList) due() int64 {
	if len(l.messages) == 0 {
		return 0
	}
	n := l.messages[0]
	if len(l.messages) > 1 || n.Shown < n.Latest || n.Final {
		return dueAtOnce
	}
	return n.Due
}

func (l *messageList) encode(c *conn) string {
	if len(l.messages) == 0 {
		return ""
	}
	return c.toJSON(l.messages)
}
