package view

import (
	"errors"

	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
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
	if id, pairs, ok := tell.Refusal(p.Language, err, p.player); ok {
		return p.Say("refusal."+id, pairs...), true
	}
	if e, ok := errors.AsType[play.WrongChannel](err); ok {
		return p.Say("refusal.channel", "Channels", channelList(e.Allowed)), true
	}
	if e, ok := errors.AsType[*complaint](err); ok {
		return p.Say(e.id, e.pairs...), true
	}
	return p.pasteRefusal(err)
}
