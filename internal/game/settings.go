package game

import (
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Settings are what a server's managers have chosen. A zero field is the default.
// The JSON tags are the stored form.
type Settings struct {
	Channels []string    `json:"channels,omitzero"` // Where play is allowed; empty for everywhere.
	Level    logic.Level `json:"level,omitzero"`
	Checking Checking    `json:"checking,omitzero"`
	Style    Style       `json:"style,omitzero"`
	Language string      `json:"language,omitzero"`
	Post     Post        `json:"post,omitzero"`
}

// A Post is a server's daily post and how it stands.
type Post struct {
	Channel string `json:"channel,omitzero"`
	Hour    int    `json:"hour,omitzero"`
	Zone    string `json:"zone,omitzero"`
	Locale  string `json:"locale,omitzero"` // Discord's language for the server, when the post was set up.
	// Due is when to look at the post next. It is zero while the post is off.
	Due time.Time `json:"due,omitzero"`
	// Last is the local date of the last post, and Sending when one set out whose fate is unknown.
	Last    string    `json:"last,omitzero"`
	Sending time.Time `json:"sending,omitzero"`
	Problem string    `json:"problem,omitzero"` // Why the post was switched off.
}
