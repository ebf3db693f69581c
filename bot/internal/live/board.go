package live

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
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

// Storage holds a row for each board. It keeps their Game, Latest and Final up to date. A [store.Store] is one.
type Storage interface {
	Messages(ctx context.Context, key game.Key) ([]store.Message, error)
	UpdateMessages(ctx context.Context, key game.Key, change func([]store.Message) []store.Message) error
	Due(ctx context.Context) ([]game.Key, error)
}

// Encode returns what only this package knows of a board, as the text of its row. A board
// that is about to answer an interaction has its row stored with the change that it will show.
//
// The text is a stored form: nine fields, with a space between each two.
func (b Board) Encode() string {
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

// boardOf is the reverse of [Board.row].
func boardOf(r store.Message, key string) Board {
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

func (b Board) row() store.Message {
	return store.Message{Game: b.Game, Shown: b.Shown, Latest: b.Latest, Final: b.Final, Due: b.due(), Text: b.Encode()}
}

// due returns b's [store.Message.Due]: at once while it lacks its message ID, and else when its token dies.
func (b Board) due() int64 {
	switch {
	case b.Message == "":
		return 1
	case b.Token != "":
		return b.Created.Add(tokenLife).UnixMilli()
	}
	return 0
}
