package view

import (
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// A complaint is a refusal of the bot's own: a message and its placeholders.
type complaint struct {
	id    string
	pairs []string
}

// Complain returns an error that [Painter.Refusal] puts into the words of a message of the catalogues.
func Complain(id string, pairs ...string) error { return &complaint{id, pairs} }

// Unreadable is [Complain] for a message that quotes, as its Text, what a player typed.
func Unreadable(id, typed string) error { return Complain(id, "Text", quote(typed)) }

func (c *complaint) Error() string { return "complaint: " + c.id }

// ErrOldButton refuses a command or a button that this release does not know.
var ErrOldButton = Complain("refusal.old_button")

// NotAChoice refuses a value that is not among an option's choices.
func (p Painter) NotAChoice(value string, choices []string) error {
	return Complain("refusal.choice", "Text", quote(value), "Choices", list(p.Language, choices))
}

// Refusal puts err into words. It returns false for an error that is no refusal, but a fault.
func (p Painter) Refusal(err error) (words string, ok bool) {
	if e, ok := errors.AsType[game.Refusal](err); ok {
		return p.Say("refusal."+string(e.Reason),
			"Cell", e.Cell.String(), "Digit", e.Digit.String(), "Other", e.Other.String(), "Player", p.player(e.User)), true
	}
	if errors.Is(err, play.ErrTooManyChannels) {
		return p.Say("refusal.too_many_channels", "Count", itoa(play.MaxChannels)), true
	}
	if errors.Is(err, play.ErrFileTooLarge) {
		return p.fileTooLarge(), true
	}
	if e, ok := errors.AsType[play.Denial](err); ok {
		return p.Say("refusal." + string(e)), true
	}
	if e, ok := errors.AsType[play.WrongChannel](err); ok {
		return p.Say("refusal.channel", "Channels", channelList(e.Allowed)), true
	}
	if e, ok := errors.AsType[play.OtherRace](err); ok {
		return p.Say("refusal.other_race", "Level", levelName(p.Language, e.Level)), true
	}
	if e, ok := errors.AsType[*complaint](err); ok {
		return p.Say(e.id, e.pairs...), true
	}
	return p.pasteRefusal(err)
}
