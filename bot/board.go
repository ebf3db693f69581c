package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// inWords is the style for screen readers. It is private, and no channel keeps it.
const inWords = "words"

func (b *bot) board(ctx context.Context, r *request) (reply, error) {
	style, err := r.choice("style", string(game.Text), string(game.Picture), inWords)
	if err != nil {
		return reply{}, err
	}
	if style != inWords {
		return b.change(ctx, r, game.Show{Style: game.Style(style)})
	}
	g, err := b.play.Game(ctx, r.who, 0)
	if err != nil {
		return reply{}, err
	}
	return private(message(r.painter().spoken(&g))), nil
}

// spoken puts all that a board shows into words.
func (p painter) spoken(g *game.Game) string {
	text := []string{p.heading(g), explain.Board(p.Language, g.Board())}
	if entries := game.MovesOf(g.Entries()); len(entries) > 0 {
		text = append(text, p.Say("board.entries", "Moves", list(p.Language, moveNames(entries))))
	}
	var notes []string
	for c, marks := range g.Notes() {
		if marks != 0 {
			digits := strings.Join(names(slices.Collect(marks.All())), " ") // Spaced, or they are read as one number.
			notes = append(notes, p.Say("board.marks", "Cell", sudoku.Cell(c).String(), "Digits", digits))
		}
	}
	if len(notes) > 0 {
		text = append(text, p.Say("board.notes", "Notes", shortList(p.Language, notes, 20)))
	}
	for _, e := range g.Log {
		text = append(text, p.event(g, e))
	}
	return lines(text...)
}

// change does an action in the channel's game. A command is answered with the
// fresh board; a button leaves it to be edited in place.
func (b *bot) change(ctx context.Context, r *request, a game.Action) (reply, error) {
	if r.typed() {
		r.expectBoard()
	}
	g, err := b.play.Act(ctx, r.who, r.game, a)
	switch enter, _ := a.(game.Enter); {
	case refusedFor(err, game.Theirs):
		return r.confirmEntry(&g, enter, err), nil
	case err != nil:
		return reply{}, r.explainRefusal(a, about(&g, err))
	case r.typed():
		return r.showBoard(&g), nil
	}
	return reply{manner: asNothing}.changing(&g), nil
}

// explainRefusal adds what a refusal that names one cell leaves unsaid of the whole action.
func (r *request) explainRefusal(a game.Action, err error) error {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return err
	}
	switch a := a.(type) {
	case game.Undo:
		if refusal.Reason == game.ClashEntry {
			return complain("move.undo_clash", "Cell", refusal.Cell.String(), "Digit", refusal.Digit.String(), "Other", refusal.Other.String())
		}
	case game.Enter:
		if len(a.Moves) > 1 && slices.Contains([]game.Reason{game.IsGiven, game.ClashGiven, game.ClashEntry}, refusal.Reason) {
			words, _ := r.refusal(err)
			return complain("move.none_made", "Refusal", words)
		}
	}
	return err
}

// publicBoard is what the channel sees of a game.
func (p painter) publicBoard(g *game.Game) discord.Message {
	switch p = p.in(g); {
	case g.Mode == game.Lobby:
		return p.lobby(g)
	case g.Over():
		return p.recap(g)
	}
	v := viewOf(g)
	below := []string{small(p.remaining(g))}
	for _, e := range g.Log {
		below = append(below, small(p.event(g, e)))
	}
	if n := len(g.Log); n == 0 {
		below = append(below, small(p.Say("board.how")))
	} else if last := g.Log[n-1]; last.Verb == game.Noted {
		below = append(below, p.notes(v, last.Moves[0].Cell.Box()))
	}
	if p.style == game.Picture && !p.files {
		below = append(below, small(p.Say("board.no_files")))
	}
	return p.paint(p.heading(g), v, lines(below...), row(
		styled(discord.Primary, button(p.Say("button.play"), "play", g.ID, nil)),
		button(p.Say("button.hint"), "hint", g.ID, nil),
		button(p.Say("button.undo"), "undo", g.ID, nil),
		button(p.Say("button.more"), "more", g.ID, nil),
	))
}

// heading says what game this is and how it stands.
func (p painter) heading(g *game.Game) string {
	var instant string
	if g.Checking == game.Instant {
		instant = p.Say("board.instant")
	}
	return facts(p.title(g), p.Say("board.left", "Count", itoa(g.Left())), p.Say("board.began", "Time", relative(g.Began)), instant)
}

func (p painter) title(g *game.Game) string {
	var level, pasted string
	if g.Level != 0 {
		level = levelName(p.Language, g.Level)
	}
	if g.Pasted {
		pasted = p.Say("board.pasted")
	}
	return facts(p.Say("title."+string(g.Mode), "Date", g.Day.String()), level, pasted)
}

// remaining says how many of each digit are still to be placed.
func (p painter) remaining(g *game.Game) string {
	var placed [10]int
	for _, d := range g.Board() {
		placed[d]++
	}
	var left []string
	for d := range sudoku.AllDigits.All() {
		if placed[d] < 9 {
			left = append(left, fmt.Sprintf("**%v**×%d", d, 9-placed[d]))
		}
	}
	return p.Say("board.remaining", "Digits", strings.Join(left, " "))
}

func (p painter) event(g *game.Game, e game.Event) string {
	what := moveNames(e.Moves)
	if e.Verb != game.Placed {
		what = names(e.Cells())
	}
	return p.Say("event."+string(e.Verb), "Player", mention(p.Language, g.User(e.Seat).ID), "Moves", shortList(p.Language, what, 4))
}
