package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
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

func (h hint) board() sudoku.Grid { return overlay(h.givens, h.entries) }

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
		return b.giveHint(ctx, r, &game.Game{}, h)
	}
	g, err := b.inPlay(ctx, r)
	if err != nil {
		return reply{}, err
	}
	return b.giveHint(ctx, r, &g, h)
}

func (b *bot) hintStage(ctx context.Context, r *request, h hint) (reply, error) {
	g, err := b.hintGame(ctx, r)
	if err != nil {
		return reply{}, err
	}
	return b.giveHint(ctx, r, &g, h)
}

// hintGame returns the game of a hint's button: the zero Game for a pasted puzzle.
func (b *bot) hintGame(ctx context.Context, r *request) (game.Game, error) {
	if r.game == 0 {
		return game.Game{}, nil
	}
	return b.inPlay(ctx, r)
}

// giveHint shows a page, and records the help. A game's hint starts from its board
// as it is now, with any digits that the hints before it told and nobody placed.
func (b *bot) giveHint(ctx context.Context, r *request, g *game.Game, h hint) (reply, error) {
	if g.ID != 0 && h.stage == where {
		h.givens, h.entries = g.Givens, overlay(g.Entries(), h.entries)
		if h.board() == g.Solution {
			h.entries = g.Entries()
		}
	}
	found, err := b.findHint(ctx, g, h)
	if err != nil {
		return reply{}, err
	}
	var help game.Action = game.TakeHint{}
	if h.stage != where { // The reasoning as good as tells the digit.
		help = game.GiveAway{Cells: found.Placed()}
	}
	if g.ID == 0 {
		_, err = b.play.Spoil(ctx, r.who, found.Solution, help)
	} else {
		_, err = b.play.Act(ctx, r.who, g.ID, help)
	}
	return r.next(r.painter().hint(g, h, found)), err
}

func (b *bot) findHint(ctx context.Context, g *game.Game, h hint) (play.Hint, error) {
	return b.play.Hint(ctx, h.givens, h.board(), h.cell, g.ID == 0 || g.Pasted)
}

// shareHint shows the channel the page that the player is looking at.
func (b *bot) shareHint(ctx context.Context, r *request, h hint) (reply, error) {
	g, err := b.hintGame(ctx, r)
	if err != nil {
		return reply{}, err
	}
	found, err := b.findHint(ctx, &g, h)
	if err != nil {
		return reply{}, err
	}
	p := r.publicPainter()
	m := p.hint(&g, h, found)
	m.Content, m.Rows = lines(m.Content, small(p.Say("shared_by", "Player", mention(p.Language, r.who.User)))), nil
	return r.share(m)
}
