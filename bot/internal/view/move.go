package view

import (
	"cmp"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// An Entry is moves behind a button.
type Entry game.Enter

func (e *Entry) code(c *codec) {
	number(c, &e.Seen, anyCount)
	c.flags(&e.Confirmed)
	c.moves(&e.Moves)
}

// ConfirmEntry asks before moves replace another player's digit, which theirs is
// the refusal of. The answer holds for the board as it is now: a digit placed later is not covered.
func (p Painter) ConfirmEntry(g *game.Game, user game.User, e game.Enter, theirs error) discord.Message {
	e.Seen, e.Confirmed = g.Revision, true
	question, yes := p.overwriteQuestion(g, user, e.Moves, theirs)
	return p.confirmation(question, button(yes, "enter", g.ID, (*Entry)(&e)))
}

// overwriteQuestion names the other players' digits that moves would change, and labels the button that does it.
func (p Painter) overwriteQuestion(g *game.Game, user game.User, moves []game.Move, theirs error) (question, yes string) {
	question, _ = p.Refusal(theirs)
	var cells []string
	for _, m := range moves {
		if q := g.Squares[m.Cell]; q.Digit != 0 && q.Digit != m.Digit && q.By != g.Seat(user.ID) {
			cells = append(cells, m.Cell.String())
		}
	}
	if len(cells) > 1 {
		question = p.Say("move.theirs_several", "Cells", list(p.Language, cells))
	}
	if moves[0].Digit == 0 {
		return question, p.Say("button.erase_it")
	}
	return question, p.Say("button.replace_it")
}

// Entered says what a button in a private message has just placed or erased.
func (p Painter) Entered(g *game.Game, e Entry) discord.Message {
	label := "button.hint"
	if m := e.Moves[0]; m.Digit != 0 && g.Told(g.Squares[m.Cell].By, m.Cell) {
		label = "button.next_hint"
	}
	return message(p.Change(g), row(
		button(p.Say(label), "hint-next", g.ID, nil),
		button(p.Say("button.play"), "play", g.ID, nil),
	))
}

// Cleared names every cell that moves have erased from a game. If the player joined
// two with a dash, it also says how to write the range that they may have meant.
func (p Painter) Cleared(before *game.Game, moves []game.Move, dashed bool) discord.Message {
	held := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool { return before.Squares[m.Cell].Digit == 0 })
	text := p.Say("move.cleared", "Cells", list(p.Language, MoveNames(held)))
	if dashed {
		text = lines(text, p.Say("move.dash"))
	}
	return message(text)
}

// ActionRefusal adds to the refusal of an action what naming one cell leaves unsaid. Other errors pass through.
func (p Painter) ActionRefusal(a game.Action, err error) error {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return err
	}
	enter, _ := a.(game.Enter)
	if len(enter.Moves) > 1 && slices.Contains([]game.Reason{game.IsGiven, game.ClashGiven, game.ClashEntry, game.BreaksClue, game.OffBoard}, refusal.Reason) {
		words, _ := p.Refusal(err)
		return Complain("move.none_made", "Refusal", words)
	}
	return err
}

// maxSuggestion is the most characters that Discord allows in a suggestion's name and value.
const maxSuggestion = 100

// A Draft is the moves that a player has typed so far.
type Draft struct {
	Typed  string
	Moves  []game.Move
	Unread string       // What follows the last whole move.
	Cell   *sudoku.Cell // Set if Unread is a cell that awaits its digit.
}

// SuggestMoves shows how a draft is read. Discord may submit a choice's name in
// place of its value, so the name reads either as the very same moves or as none at all.
func (p Painter) SuggestMoves(d Draft) []discord.Choice {
	read := MoveNames(d.Moves)
	switch {
	case d.Typed == "":
		return []discord.Choice{{Name: p.Say("suggest.empty"), Value: "?"}}
	case width(d.Typed) > maxSuggestion: // Choosing it would drop a part of what was typed.
		return nil
	case d.Unread == "" && len(read) > 0:
		return []discord.Choice{{Name: shortList(p.Language, read, 10), Value: d.Typed}}
	}
	next := p.Say("suggest.unread", "Text", plain(cmp.Or(d.Unread, d.Typed), 20))
	if d.Cell != nil {
		next = p.Say("suggest.digit", "Cell", d.Cell.String())
	}
	return []discord.Choice{{Name: facts(shortList(p.Language, read, 3), next), Value: d.Typed}}
}
