package view

import (
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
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
	return Complain("refusal.choice", "Text", quote(value), "Choices", p.List(choices))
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

// pasteRefusal says why a pasted puzzle could not be read, if that is what err is about.
func (p Painter) pasteRefusal(err error) (words string, ok bool) {
	e, ok := errors.AsType[*sudoku.ParseError](err)
	if !ok {
		return "", false
	}
	problem, _ := e.Problem.MarshalText()
	id, name := "paste."+string(problem), quote(e.Name)
	switch {
	case e.Problem == sudoku.TooLong:
		id = "paste.too-large"
	case e.Problem == sudoku.EmptyLink && e.Name == "seed":
		id = "paste.seed"
	case e.Problem == sudoku.OtherSize && e.Count >= sudoku.MinSize && e.Count < sudoku.MaxSize:
		id = "paste.small"
	case e.Problem == sudoku.Variant && e.Name == "fog":
		id = "paste.fog"
	case e.Problem == sudoku.Variant && e.Name == "non-square":
		id = "paste.non_square"
	case e.Problem == sudoku.Variant && slices.Contains(namedVariants, e.Name):
		name = p.Say("variant." + e.Name)
	}
	return p.Say(id, "Count", itoa(e.Count), "Row", explain.House(p.Language, e.Row), "Symbol", quote(string(e.Symbol)), "Name", name), true
}

// namedVariants have a name in the catalogues. Any other goes by the word in its file.
var namedVariants = []string{"diagonal", "killer", "thermometer", "arrow", "jigsaw", "anti-knight", "anti-king", "sukaku"}
