package live

import (
	"context"
	"strconv"
	"strings"
	"time"
)

// A Board is a public message that shows a game.
type Board struct {
	ID, Key          string // ID is that of the interaction answered, or else of the message.
	Game             int64
	Channel, Message string // Message is empty until Discord has told its ID.
	Token            string // Of the interaction that made it, if one did.
	Original         bool   // It is that interaction's first answer.
	Locale           string // Discord's language for the place.
	Files            bool   // The bot may attach files there.
	Shown, Latest    int    // The revision that it shows, and the one it should.
	Final            bool   // The game is over: once up to date, the message stays and its row goes.
	Created          time.Time
	edited           time.Time // When a process last set out to edit it.
}

// A Row is a board in storage. The storage keeps Game, Latest and Final up to date, and does not read Text.
type Row struct {
	Game          int64
	Shown, Latest int
	Final         bool
	Due           int64  // When a sweep is to look at it in any case, in Unix milliseconds, or 0 for never.
	Text          string // The board's note.
}

// Storage holds the rows of each key.
type Storage interface {
	Rows(ctx context.Context, key string) ([]Row, error)
	// UpdateRows replaces a key's rows by what change makes of them, as one step.
	UpdateRows(ctx context.Context, key string, change func([]Row) []Row) error
	// Due returns the keys that have several rows, or one that is behind, final or past its Due.
	Due(ctx context.Context) ([]string, error)
}

// Note returns what only this package knows of a board, as text. A board that is about
// to answer an interaction has its note stored with the change that it will show.
//
// The text is a stored form: nine fields, with a space between each two.
func (b Board) Note() string {
	flag := func(set bool) string {
		if set {
			return "1"
		}
		return "0"
	}
	millis := func(t time.Time) string { return strconv.FormatInt(max(0, t.UnixMilli()), 10) }
	return strings.Join([]string{
		b.ID, b.Channel, b.Message, flag(b.Original), b.Locale, flag(b.Files), millis(b.Created), millis(b.edited), b.Token,
	}, " ")
}

// board is the reverse of [Board.row].
func (r Row) board(key string) Board {
	rest := r.Text
	next := func() (field string) {
		field, rest, _ = strings.Cut(rest, " ")
		return field
	}
	nextTime := func() time.Time {
		millis, _ := strconv.ParseInt(next(), 10, 64) // At worst 1970, which is long ago.
		return time.UnixMilli(millis)
	}
	return Board{
		Key: key, Game: r.Game, Shown: r.Shown, Latest: r.Latest, Final: r.Final,
		ID: next(), Channel: next(), Message: next(), Original: next() == "1", Locale: next(), Files: next() == "1",
		Created: nextTime(), edited: nextTime(), Token: next(),
	}
}

func (b Board) row() Row {
	return Row{Game: b.Game, Shown: b.Shown, Latest: b.Latest, Final: b.Final, Due: b.due(), Text: b.Note()}
}

// due returns b's [Row.Due]: at once while it lacks its message ID, and else when its token dies.
func (b Board) due() int64 {
	switch {
	case b.Message == "":
		return 1
	case b.Token != "":
		return b.Created.Add(tokenLife).UnixMilli()
	}
	return 0
}
