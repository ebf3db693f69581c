package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A Note is a front end's record of one public message that shows a game. The store
// keeps Game, Latest and Final up to date, and never reads Text. The JSON tags are the stored form.
type Note struct {
	Game   int64 `json:"game"`
	Shown  int   `json:"shown"`           // The revision that the message shows.
	Latest int   `json:"latest"`          // The revision that it should show.
	Final  bool  `json:"final,omitempty"` // Its game is over, so the note does not pass to the key's next game.
	// Due is when the front end wants to see the note again in any case, in Unix milliseconds, or 0 for never.
	Due  int64  `json:"due,omitempty"`
	Text string `json:"text"`
}

// dueAtOnce is a time that has passed by any clock.
const dueAtOnce = 1

// A noteList is a key's notes. It is stored in the row of the key's present game.
type noteList struct {
	present Version // Zero if the key holds no game.
	over    bool
	notes   []Note
}

// Notes returns the notes of a key. The caller must not change them.
func (s *Store) Notes(ctx context.Context, key game.Key) ([]Note, error) {
	list, err := readCached(ctx, s.db, notesOf(key), func(c conn) (noteList, error) { return loadNotes(c, key) })
	return list.notes, err
}

// UpdateNotes replaces a key's notes by what fn makes of them. It does nothing if
// the key holds no game. fn must be pure and quick: it can run more than once.
func (s *Store) UpdateNotes(ctx context.Context, key game.Key, fn func([]Note) []Note) error {
	return s.transact(ctx, func(c conn) error {
		c = keepCache(c)
		list, err := cachedNotes(c, key)
		if err != nil || list.present.Game == 0 {
			return err
		}
		list.notes = fn(list.notes)
		list.followGame()
		cacheOf(c).put(notesOf(key), list)
		_, err = c.exec(`UPDATE games SET notes = $2, due = $3 WHERE id = $1`, list.present.Game, list.encode(), list.due())
		return err
	}, string(key))
}

// Due returns the keys whose notes need the front end: one is behind, final or
// past its Due, or there are several. A Due that is more than an hour away
// is taken to come from a wrong clock, and so counts as past.
func (s *Store) Due(ctx context.Context) ([]game.Key, error) {
	now := s.now()
	return column[game.Key](s.db.reader(ctx), `SELECT key FROM games WHERE due > 0 AND due <= $1
		UNION ALL SELECT key FROM games WHERE due > 0 AND due > $2`, now.UnixMilli(), now.Add(time.Hour).UnixMilli())
}

// cachedNotes returns a list that the caller may change.
func cachedNotes(c conn, key game.Key) (noteList, error) {
	list, err := cached(c, notesOf(key), func(c conn) (noteList, error) { return loadNotes(c, key) })
	list.notes = slices.Clone(list.notes)
	return list, err
}

func loadNotes(c conn, key game.Key) (list noteList, err error) {
	err = c.query(func(rows *sql.Rows) error {
		var data sql.RawBytes
		if err := rows.Scan(&list.present.Game, &list.present.Revision, &list.over, &data); err != nil || len(data) == 0 {
			return err
		}
		return json.Unmarshal(data, &list.notes)
	}, `SELECT id, revision, ended, notes FROM games WHERE key = $1 AND present = 1`, key)
	return list, err
}

// followGame points the notes at the present game, except for those of a game that ended before it.
func (l *noteList) followGame() {
	for i := range l.notes {
		if n := &l.notes[i]; !n.Final || n.Game == int64(l.present.Game) {
			n.Game, n.Latest, n.Final = int64(l.present.Game), l.present.Revision, l.over
		}
	}
}

// due returns the time from which [Store.Due] lists the key, or 0 for never.
func (l *noteList) due() int64 {
	if len(l.notes) == 0 {
		return 0
	}
	n := l.notes[0]
	if len(l.notes) > 1 || n.Shown < n.Latest || n.Final {
		return dueAtOnce
	}
	return n.Due
}

func (l *noteList) encode() string {
	if len(l.notes) == 0 {
		return ""
	}
	data, _ := json.Marshal(l.notes) // A Note holds nothing that JSON cannot.
	return string(data)
}
