package bot

import (
	"context"
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A complaint is a refusal of the bot's own: a message and its placeholders.
type complaint struct {
	id    string
	pairs []string
}

func complain(id string, pairs ...string) error { return &complaint{id, pairs} }

func (c *complaint) Error() string { return "complaint: " + c.id }

var errOldButton = complain("refusal.old_button")

// A playerError is a refusal that speaks of a player, whom only the game can name.
type playerError struct {
	game.Refusal
	user string
}

func (e playerError) Unwrap() error { return e.Refusal }

// about lets err name the players of g.
func about(g *game.Game, err error) error {
	if r, ok := errors.AsType[game.Refusal](err); ok {
		return playerError{r, g.User(r.Seat).ID}
	}
	return err
}

// refusedFor reports whether err is the rules' refusal for the given reason.
func refusedFor(err error, reason game.Reason) bool {
	r, ok := errors.AsType[game.Refusal](err)
	return ok && r.Reason == reason
}

// excuse decides what a player is told of err. Anything but a refusal is our
// fault, and only the log gets its detail.
func (b *bot) excuse(r *request, err error) (reply, outcome) {
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.painter().flaw(flaw, nil)), refused
	}
	if errors.Is(err, play.ErrBusy) {
		return private(message(r.Say("refusal.busy"))), busy
	}
	if words, ok := r.refusal(err); ok {
		return private(message(words)), refused
	}
	b.log.Error("an interaction failed", "interaction", r.Interaction, "err", err)
	if errors.Is(err, context.DeadlineExceeded) {
		return private(message(r.Say("refusal.timeout"))), busy
	}
	return private(message(r.Say("refusal.internal"))), failed
}

// refusal puts err into words, if it is a refusal.
func (r *request) refusal(err error) (words string, ok bool) {
	if e, ok := errors.AsType[game.Refusal](err); ok {
		named, _ := errors.AsType[playerError](err)
		return r.Say("refusal."+string(e.Reason),
			"Cell", e.Cell.String(), "Digit", e.Digit.String(), "Other", e.Other.String(), "Player", mention(r.Language, named.user)), true
	}
	if e, ok := errors.AsType[play.Denial](err); ok {
		return r.Say("refusal." + string(e)), true
	}
	if e, ok := errors.AsType[*complaint](err); ok {
		return r.Say(e.id, e.pairs...), true
	}
	if e, ok := errors.AsType[*sudoku.ParseError](err); ok {
		return r.Say(problems[e.Problem],
			"Count", strconv.Itoa(e.Count), "Row", explain.House(r.Language, e.Row), "Symbol", quote(string(e.Symbol))), true
	}
	return "", false
}

var problems = map[sudoku.Problem]string{
	sudoku.NoPuzzle:       "paste.none",
	sudoku.WrongCellCount: "paste.cells",
	sudoku.WrongRowLength: "paste.row",
	sudoku.StraySymbol:    "paste.symbol",
	sudoku.Ambiguous:      "paste.ambiguous",
	sudoku.SeveralPuzzles: "paste.several",
	sudoku.TooLong:        "paste.none",
	sudoku.MissingPuzzle:  "paste.none",
}
