package game

import (
	"cmp"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Settings are what a server's managers have chosen. A zero field is the default.
// The JSON tags are the stored form.
type Settings struct {
	Channels []string         `json:"channels,omitzero"` // Where play is allowed; empty for everywhere.
	Level    logic.Level      `json:"level,omitzero"`
	Size     int              `json:"size,omitzero"`
	Variant  generate.Variant `json:"variant,omitzero"`
	Checking Checking         `json:"checking,omitzero"`
	Style    Style            `json:"style,omitzero"`
	Language string           `json:"language,omitzero"`
	Zone     Zone             `json:"zone,omitzero"`    // Where the server's days turn.
	NoCard   bool             `json:"no_card,omitzero"` // The daily card is switched off.
	Post     Post             `json:"post,omitzero"`
	// LevelChanges counts how often Level has been set. Each time replaces the channels' own choices.
	LevelChanges int `json:"level_changes,omitzero"`
}

// KindFor returns the kind of puzzle that an order for k gets, with the server's default for what k leaves out.
func (s Settings) KindFor(k generate.Kind) generate.Kind {
	return generate.Kind{Size: cmp.Or(k.Size, s.Size), Variant: cmp.Or(k.Variant, s.Variant)}.Filled()
}

// A Post is a server's daily post and how it stands.
type Post struct {
	Channel string `json:"channel,omitzero"`
	Hour    int    `json:"hour,omitzero"`
	// Zone is that of Hour. It is the server's, unless the server has none.
	Zone   Zone   `json:"zone,omitzero"`
	Locale string `json:"locale,omitzero"` // Discord's language for the server, when the post was set up.
	// Language is the locale of the manager who set it up.
	Language string `json:"language,omitzero"`
	// Due is when to look at the post next. It is zero while the post is off.
	Due time.Time `json:"due,omitzero"`
	// Last is the local date of the last post, and Sending when one set out whose fate is unknown.
	Last    string    `json:"last,omitzero"`
	Sending time.Time `json:"sending,omitzero"`
	Problem string    `json:"problem,omitzero"` // Why the post was switched off.
}

// Preferences are how a player likes their own messages, in every server.
type Preferences struct {
	Style Style // Empty to follow the channel's.
	Dark  bool  // Pictures are drawn light on dark.
}
