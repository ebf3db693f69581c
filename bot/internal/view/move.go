package view

import (
	"cmp"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
)

// overwriteQuestion names the other players' digits that moves would change, and labels the button that does it.
func (p Painter) overwriteQuestion(g *game.Game, moves []game.Move, theirs error) (question, yes string) {
	question, _ = p.Refusal(theirs)
	var cells []string
	for _, m := range moves {
		if q := g.Squares[m.Cell]; q.Digit != 0 && q.Digit != m.Digit && q.By != g.Seat(p.User.ID) {
			cells = append(cells, m.Cell.String())
		}
	}
	if len(cells) > 1 {
		question = p.Say("move.theirs_several", "Cells", p.List(cells))
	}
	if moves[0].Digit == 0 {
		return question, p.Say("button.erase_it")
	}
	return question, p.Say("button.replace_it")
}

// Done shows a player what their button's action has just done to g, since the channel's board may lag.
func (p Painter) Done(g *game.Game, a game.Action) discord.Message {
	switch a := a.(type) {
	case game.Enter:
		label := "button.hint"
		if m := a.Moves[0]; m.Digit != 0 && g.Told(g.Squares[m.Cell].By, m.Cell) {
			label = "button.next_hint"
		}
		return message(p.Change(g), row(button(p.Say(label), "hint-next", g.ID, nil), p.playButton(g)))
	case game.Reopen:
		return message(p.aboutCells("check.reopened", a), row(button(p.Say("button.hint"), "hint-next", g.ID, nil), p.playButton(g)))
	}
	player := g.Player(g.Seat(p.User.ID))
	return p.in(g).paint("", viewOf(g), p.Change(g), row(
		disabledIf(player.Undo == 0, actButton(p.Say("button.undo"), g, game.Undo{})),
		disabledIf(player.Redo == 0, actButton(p.Say("button.redo"), g, game.Redo{})),
		p.historyButton(g),
		styled(discord.Primary, p.playButton(g)),
	))
}

// Cleared names every cell that moves have erased from a game. If the player joined
// two with a dash, it also says how to write the range that they may have meant.
func (p Painter) Cleared(before *game.Game, moves []game.Move, dashed bool) discord.Message {
	held := slices.DeleteFunc(slices.Clone(moves), func(m game.Move) bool { return before.Squares[m.Cell].Digit == 0 })
	return message(lines(p.Say("move.cleared", "Cells", p.List(tell.MoveNames(held))), when(dashed, p.Say("move.dash"))))
}

// ActionRefusal adds to the refusal of an action what naming one cell leaves unsaid. Other errors pass through.
func (p Painter) ActionRefusal(a game.Action, err error) error {
	refusal, _ := errors.AsType[game.Refusal](err)
	enter, _ := a.(game.Enter)
	if len(enter.Moves) > 1 && slices.Contains([]game.Reason{game.IsGiven, game.ClashGiven, game.ClashEntry, game.BreaksClue, game.OffBoard}, refusal.Reason) {
		words, _ := p.Refusal(err)
		return Complain("move.none_made", "Refusal", words)
	}
	return err
}

// maxSuggestion is the most characters that Discord allows in a suggestion's name and value.
const maxSuggestion = 100

// SuggestMoves shows how what has been typed is read: as some moves, and then a text that is unread or a
// cell that awaits its digit, which is otherwise [play.AnyCell]. Discord may submit a choice's name
// in place of its value, so the name reads either as the very same moves or as none at all.
func (p Painter) SuggestMoves(typed string, moves []game.Move, unread string, cell sudoku.Cell) []discord.Choice {
	read := tell.MoveNames(moves)
	switch {
	case typed == "":
		return []discord.Choice{{Name: p.Say("suggest.empty"), Value: "?"}}
	case width(typed) > maxSuggestion: // Choosing it would drop a part of what was typed.
		return nil
	case unread == "" && len(read) > 0:
		return []discord.Choice{{Name: p.ShortList(read, 10), Value: typed}}
	}
	next := p.Say("suggest.unread", "Text", plain(cmp.Or(unread, typed), 20))
	if cell != play.AnyCell {
		next = p.Say("suggest.digit", "Cell", cell.String())
	}
	return []discord.Choice{{Name: facts(p.ShortList(read, 3), next), Value: typed}}
}
