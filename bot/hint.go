package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A hint is one page of a hint. It carries the board that it was asked on, from
// which every page is worked out afresh, so it stays the same while others move.
type hint struct {
	givens, entries sudoku.Grid
	cell            sudoku.Cell // The one asked about, or play.AnyCell.
	stage           stage
	page            int // Of the reasoning.
}

type stage uint8

const (
	where stage = iota
	why
	result
)

func (h *hint) code(c *codec) {
	number(c, &h.stage, result)
	number(c, &h.page, anyCount)
	number(c, &h.cell, play.AnyCell)
	c.board(&h.givens, &h.entries)
}

func (h hint) at(s stage, page int) *hint {
	h.stage, h.page = s, page
	return &h
}

// hint gives a hint's first stage in a new message, which leaves a pad in place.
func (b *bot) hint(ctx context.Context, r *request) (reply, error) {
	rep, err := b.nextHint(ctx, r)
	return private(rep.Message), err
}

func (b *bot) nextHint(ctx context.Context, r *request) (_ reply, err error) {
	h := hint{cell: play.AnyCell}
	if text := r.Options["cell"]; text != "" {
		if h.cell, err = readCell(text); err != nil {
			return reply{}, err
		}
	}
	if paste := r.Options["puzzle"]; strings.TrimSpace(paste) != "" {
		givens, progress, err := sudoku.ParseProgress(paste)
		if err != nil {
			return reply{}, err
		}
		h.givens, h.entries = givens, without(progress, givens)
		return b.hintStage(ctx, r, h)
	}

	g, err := b.inPlay(ctx, r)
	if err != nil {
		return reply{}, err
	}
	var m discord.Message
	if len(g.Wrong()) > 0 {
		m = r.painter().wrongEntries(&g, "hint.wrong")
	} else {
		h.givens, h.entries = g.Givens, g.Entries()
		found, err := b.play.Hint(ctx, g.Board(), h.cell, g.Pasted)
		if err != nil {
			return reply{}, err
		}
		m = r.painter().hint(&g, h, found)
	}
	_, err = b.play.Act(ctx, r.who, g.ID, game.TakeHint{}) // Last, so that a hint that fails costs nothing.
	return r.next(m), err
}

func (b *bot) hintStage(ctx context.Context, r *request, h hint) (reply, error) {
	g, found, err := b.recallHint(ctx, r, h)
	if err != nil {
		return reply{}, err
	}
	var help game.Action = game.TakeHint{}
	if h.stage != where { // The reasoning as good as tells the digit.
		help = game.GiveAway{Cells: found.Placed()}
	}
	if g.ID == 0 {
		err = b.play.Spoil(ctx, r.who, found.Solution, help)
	} else {
		_, err = b.play.Act(ctx, r.who, g.ID, help)
	}
	return r.next(r.painter().hint(&g, h, found)), err
}

// shareHint shows the channel the page that the player is looking at.
func (b *bot) shareHint(ctx context.Context, r *request, h hint) (reply, error) {
	g, found, err := b.recallHint(ctx, r, h)
	if err != nil {
		return reply{}, err
	}
	p := r.publicPainter()
	m := p.hint(&g, h, found)
	m.Content, m.Rows = lines(m.Content, small(p.Say("shared_by", "Player", mention(p.Language, r.who.User)))), nil
	return public(m), nil
}

// recallHint works a hint out again. Its game is the zero Game for a pasted puzzle.
func (b *bot) recallHint(ctx context.Context, r *request, h hint) (g store.Game, found play.Hint, err error) {
	if r.game != 0 {
		if g, err = b.inPlay(ctx, r); err != nil {
			return g, found, err
		}
	}
	found, err = b.play.Hint(ctx, overlay(h.givens, h.entries), h.cell, g.ID == 0 || g.Pasted)
	return g, found, err
}

// hint draws one page of a hint.
func (p painter) hint(g *store.Game, h hint, found play.Hint) discord.Message {
	var (
		stages  = p.stages(overlay(h.givens, h.entries), found)
		heading string
		passage explain.Passage
		buttons []discord.Button
	)
	goTo := func(label string, s stage, page int) discord.Button {
		return button(p.Say(label), "stage", g.ID, h.at(s, page))
	}
	switch {
	case h.stage == where && len(stages.Why) == 0:
		h.cell = found.Cell // The offer must hold even if a second search gets further.
		heading, passage = p.Say("hint.offer"), stages.Where
		buttons = append(buttons, styled(discord.Primary, goTo("button.show_digit", result, 0)))
	case h.stage == where:
		heading, passage = p.Say("hint.where"), stages.Where
		buttons = append(buttons, styled(discord.Primary, goTo("button.why", why, 0)))
	case h.stage == why && len(stages.Why) > 0:
		last := len(stages.Why) - 1
		h.page = min(h.page, last)
		heading, passage = p.Say("hint.why"), stages.Why[h.page]
		digit := goTo("button.show_digit", result, 0)
		if last > 0 {
			heading = facts(heading, p.Say("page", "Page", itoa(h.page+1), "Pages", itoa(last+1)))
		}
		if h.page < last {
			buttons = append(buttons, styled(discord.Primary, goTo("button.next", why, h.page+1)))
		} else {
			digit.Style = discord.Primary
		}
		if buttons = append(buttons, digit); h.page > 0 {
			buttons = append(buttons, goTo("button.previous", why, h.page-1))
		}
	default:
		heading, passage = p.Say("hint.result"), stages.Result
		buttons = p.afterHint(g, h, found)
	}
	if g.ID == 0 || g.Mode == game.Shared { // A daily's or a race's hint would spoil it for others.
		buttons = append(buttons, button(p.Say("button.share"), "share", g.ID, &h))
	}
	v := render.View{Givens: h.givens, Entries: without(passage.Board, h.givens), Marked: passage.Cells}
	return p.in(g).paint(lines(heading, passage.Text), v, "", row(buttons...))
}

// afterHint offers to place a hint's digit, and to give the next hint.
func (p painter) afterHint(g *store.Game, h hint, found play.Hint) []discord.Button {
	if g.ID == 0 {
		next := hint{givens: h.givens, entries: h.entries, cell: play.AnyCell}
		next.entries[found.Cell] = found.Digit
		return []discord.Button{disabledIf(overlay(next.givens, next.entries) == found.Solution, button(p.Say("button.next_hint"), "stage", 0, &next))}
	}
	place := &entry{Moves: []game.Move{{Cell: found.Cell, Digit: found.Digit}}}
	return []discord.Button{
		styled(discord.Success, button(p.Say("button.place", "Cell", found.Cell.String(), "Digit", found.Digit.String()), "enter", g.ID, place)),
		button(p.Say("button.next_hint"), "hint-next", g.ID, nil),
	}
}

// stages puts a hint into words, with its reasoning split into pages.
func (p painter) stages(board sudoku.Grid, found play.Hint) explain.Stages {
	if len(found.Steps) == 0 {
		cell := []sudoku.Cell{found.Cell}
		offer := explain.Passage{Text: p.Say("hint.stuck", "Cell", found.Cell.String()), Board: board, Cells: cell}
		board[found.Cell] = found.Digit
		told := explain.Passage{Text: p.Say("hint.told", "Cell", found.Cell.String(), "Digit", found.Digit.String()), Board: board, Cells: cell}
		return explain.Stages{Where: offer, Result: told}
	}
	stages := explain.Hint(p.Language, board, found.Hint)
	stages.Why = paged(stages.Why)
	return stages
}

// paged splits the passages that are too long for one message.
func paged(passages []explain.Passage) (pages []explain.Passage) {
	for _, passage := range passages {
		for _, text := range paginate(passage.Text) {
			passage.Text = text
			pages = append(pages, passage)
		}
	}
	return pages
}
