package store

import (
	"context"
	"database/sql"
	"encoding/json"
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

// A messageList is a key's messages. It is stored in the column "notes" of the key's present game.
type messageList struct {
	present  Version // Zero if the key holds no game.
	over     bool
	messages []Message
}

// Messages returns the messages of a key. The caller must not change them.
func (s *Store) Messages(ctx context.Context, key game.Key) ([]Message, error) {
	list, err := readCached(ctx, s.db, messagesOf(key), func(c conn) (messageList, error) { return loadMessages(c, key) })
	return list.messages, err
}

// UpdateMessages replaces a key's messages by what fn makes of them. It does nothing if
// the key holds no game. fn must be pure and quick: it can run more than once.
func (s *Store) UpdateMessages(ctx context.Context, key game.Key, fn func([]Message) []Message) error {
	return s.transact(ctx, func(c conn) error { return updateMessages(c, key, fn) }, string(key))
}

func updateMessages(c conn, key game.Key, fn func([]Message) []Message) error {
	c = keepCache(c)
	list, err := cachedMessages(c, key)
	if err != nil || list.present.Game == 0 {
		return err
	}
	list.messages = fn(list.messages)
	list.followGame()
	cacheOf(c).put(messagesOf(key), list)
	_, err = c.exec(`UPDATE games SET notes = $2, due = $3 WHERE id = $1`, list.present.Game, list.encode(), list.due())
	return err
}

// Due returns the keys whose messages need the front end: one is behind, final or
// past its Due, or there are several. A Due that is more than an hour away
// is taken to come from a wrong clock, and so counts as past.
func (s *Store) Due(ctx context.Context) ([]game.Key, error) {
	now := s.now()
	return column[game.Key](s.db.reader(ctx), `SELECT key FROM games WHERE due > 0 AND due <= $1
		UNION ALL SELECT key FROM games WHERE due > 0 AND due > $2`, now.UnixMilli(), now.Add(time.Hour).UnixMilli())
}

// cachedMessages returns a list that the caller may change.
func cachedMessages(c conn, key game.Key) (messageList, error) {
	list, err := cached(c, messagesOf(key), func(c conn) (messageList, error) { return loadMessages(c, key) })
	list.messages = slices.Clone(list.messages)
	return list, err
}

func loadMessages(c conn, key game.Key) (list messageList, err error) {
	err = c.query(func(rows *sql.Rows) error {
		var data sql.RawBytes
		if err := rows.Scan(&list.present.Game, &list.present.Revision, &list.over, &data); err != nil || len(data) == 0 {
			return err
		}
		return json.Unmarshal(data, &list.messages)
	}, `SELECT id, revision, ended, notes FROM games WHERE key = $1 AND present = 1`, key)
	return list, err
}

// followGame points the messages at the present game, except for those of a game that ended before it.
func (l *messageList) followGame() {
	for i := range l.messages {
		if n := &l.messages[i]; !n.Final || n.Game == int64(l.present.Game) {
			n.Game, n.Latest, n.Final = int64(l.present.Game), l.present.Revision, l.over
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

func (l *messageList) encode() string {
	if len(l.messages) == 0 {
		return ""
	}
	data, _ := json.Marshal(l.messages) // A Message holds nothing that JSON cannot.
	return string(data)
}
