package bot

import (
	"cmp"
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

func (b *bot) move(ctx context.Context, r *request) (reply, error) {
	moves, err := readMoves(r.Options["moves"])
	if err != nil {
		return reply{}, err
	}
	return b.change(ctx, r, game.Enter{Moves: moves})
}

func (b *bot) erase(ctx context.Context, r *request) (reply, error) {
	moves, err := readErasures(r.Options["cells"])
	if err != nil {
		return reply{}, err
	}
	return b.change(ctx, r, game.Enter{Moves: moves})
}

func (b *bot) note(ctx context.Context, r *request) (reply, error) {
	note, err := readNotes(r.Options["notes"])
	if err != nil {
		return reply{}, err
	}
	return b.change(ctx, r, note)
}

func (b *bot) undo(ctx context.Context, r *request) (reply, error) {
	return b.change(ctx, r, game.Undo{})
}

// suggestMoves shows how the text typed so far is read. It never looks at the
// game, so it gives nothing away. Discord may submit a choice's name in place of
// its value, so the name reads either as the very same moves or as none at all.
func suggestMoves(r *request) []discord.Choice {
	const limit = 100 // Of a choice's name and value.
	typed := strings.TrimSpace(r.Options["moves"])
	switch {
	case typed == "":
		return []discord.Choice{{Name: r.Say("suggest.empty"), Value: "?"}}
	case width(typed) > limit: // Choosing it would drop a part of what was typed.
		return nil
	}
	items, rest := scan(typed, moveItem)
	read := moveNames(movesOf(items))
	if rest == "" && len(items) > 0 {
		return []discord.Choice{{Name: shortList(r.Language, read, 10), Value: typed}}
	}
	next := r.Say("suggest.unread", "Text", plain(cmp.Or(rest, typed), 20))
	if c, err := readCell(rest); err == nil {
		next = r.Say("suggest.digit", "Cell", c.String())
	}
	return []discord.Choice{{Name: facts(shortList(r.Language, read, 3), next), Value: typed}}
}

// An entry is moves behind a button.
type entry game.Enter

func (e *entry) code(c *codec) {
	number(c, &e.Seen, anyCount)
	c.flags(&e.Confirmed)
	c.moves(&e.Moves)
}

// confirmEntry asks before moves replace another player's digit. The answer
// holds for the board as it is now: a digit placed later is not covered.
func (r *request) confirmEntry(g *game.Game, e game.Enter, theirs error) reply {
	e.Seen, e.Confirmed = g.Revision, true
	question, yes := r.overwriteQuestion(g, e.Moves, theirs)
	return r.next(message(question, row(
		styled(discord.Danger, button(yes, "enter", g.ID, (*entry)(&e))),
		button(r.Say("button.cancel"), "cancel", 0, nil),
	)))
}

// overwriteQuestion names the other players' digits that moves would change, and labels the button that does it.
func (r *request) overwriteQuestion(g *game.Game, moves []game.Move, theirs error) (question, yes string) {
	question, _ = r.refusal(about(g, theirs))
	var cells []string
	for _, m := range moves {
		if q := g.Squares[m.Cell]; q.Digit != 0 && q.Digit != m.Digit && q.By != g.Seat(r.who.User) {
			cells = append(cells, m.Cell.String())
		}
	}
	if len(cells) > 1 {
		question = r.Say("move.theirs_several", "Cells", list(r.Language, cells))
	}
	if moves[0].Digit == 0 {
		return question, r.Say("button.erase_it")
	}
	return question, r.Say("button.replace_it")
}

// enter makes the moves of a button in a private message.
func (b *bot) enter(ctx context.Context, r *request, e entry) (reply, error) {
	g, err := b.play.Act(ctx, r.who, r.game, game.Enter(e))
	switch {
	case refusedFor(err, game.Theirs):
		return r.confirmEntry(&g, game.Enter(e), err), nil
	case err != nil:
		return reply{}, about(&g, err)
	case g.Over():
		return b.showPad(ctx, r, &g, pad{}, "").changing(&g), nil
	}
	label := "button.hint"
	if m := e.Moves[0]; m.Digit != 0 && g.Squares[m.Cell].Hinted {
		label = "button.next_hint"
	}
	return r.next(message(r.painter().event(&g, g.Log[len(g.Log)-1]), row(
		button(r.Say(label), "hint-next", g.ID, nil),
		button(r.Say("button.play"), "play", g.ID, nil),
	))).changing(&g), nil
}
