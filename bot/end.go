package bot

import (
	"context"
	"math"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// An ending is one of the ways to end the channel's game, with the consent
// gathered so far. It travels from button to button until that is enough.
type ending struct {
	kind      endingKind
	confirmed bool
	request   game.Request
	order     play.Order // For startNew.
	former    game.ID    // For restore.
}

type endingKind uint8

const (
	startNew endingKind = iota
	restart
	reveal
	restore
	rewind
)

// String names the kind's table in the catalogues.
func (k endingKind) String() string {
	return [...]string{"new", "restart", "reveal", "restore", "restore"}[k]
}

func (e *ending) code(c *codec) {
	instant, clashes := e.order.Checking == game.Instant, e.order.Checking == game.Clashes
	number(c, &e.kind, rewind)
	c.flags(&e.confirmed, &e.order.Pasted, &instant, &clashes)
	number(c, &e.request.Seat, anyCount)
	number(c, &e.request.Stamp, anyCount)
	switch {
	case e.kind == restore:
		number(c, &e.former, math.MaxInt64)
	case e.order.Pasted:
		c.board(&e.order.Givens, &e.order.Entries)
	default:
		number(c, &e.order.Level, logic.Master)
	}
	if instant {
		e.order.Checking = game.Instant
	} else if clashes {
		e.order.Checking = game.Clashes
	}
}

// nextGame returns a button for the game after g, which keeps the checking that was chosen for g.
func nextGame(label string, g *game.Game, level logic.Level) discord.Button {
	e := &ending{kind: startNew, order: play.Order{Level: level}}
	if g.CheckingChosen {
		e.order.Checking = g.Checking
	}
	return button(label, "end", g.ID, e)
}

func (b *bot) end(ctx context.Context, r *request, e ending) (reply, error) {
	withBoard := !r.MessageIsPrivate && e.request.Seat == 0 // A command, or a recap's button.
	if withBoard {
		r.expectBoard()
	}
	g, err := b.carryOut(ctx, r, e)
	switch {
	case refusedFor(err, game.Unconfirmed):
		e.confirmed = true
		return r.next(message(r.Say("end."+e.kind.String()+".confirm"), row(
			styled(discord.Danger, button(r.Say("end."+e.kind.String()+".yes"), "end", g.ID, &e)),
			button(r.Say("button.cancel"), "cancel", 0, nil),
		))), nil
	case refusedFor(err, game.NeedsSecond):
		e.request = g.Request(g.Seat(r.who.User))
		p := r.publicPainter()
		rep := r.next(message(r.Say("refusal.needs_second")))
		rep.then = new(public(message(
			lines(p.Say("end."+e.kind.String()+".ask", "Player", mention(p.Language, r.who.User)), small(p.Say("end.who"))),
			row(styled(discord.Danger, button(p.Say("button.accept"), "end", g.ID, &e)), button(p.Say("button.decline"), "decline", g.ID, &e)),
		)).Message)
		return rep, nil
	case err != nil:
		return reply{}, err
	case withBoard:
		return r.showBoard(&g), nil
	}

	p, by := r.painter(), ""
	if e.request.Seat != 0 {
		p = r.publicPainter()
		by = small(p.Say("end.accepted", "Player", mention(p.Language, r.who.User)))
	}
	var back []discord.Button
	if e.kind == restart {
		back = append(back, button(p.Say("button.rewind"), "end", g.ID, &ending{kind: rewind}))
	} else if e.kind == startNew && e.confirmed {
		back = append(back, button(p.Say("button.bring_back"), "end", g.ID, &ending{kind: restore, former: r.game}))
	}
	rep := reply{Message: message(lines(p.Say("end."+e.kind.String()+".done"), by), row(back...)), manner: asEdit}
	rep.fresh = e.kind == startNew || e.kind == restore
	return rep.changing(&g), nil
}

func (b *bot) carryOut(ctx context.Context, r *request, e ending) (game.Game, error) {
	consent := game.Consent{Confirmed: e.confirmed, Answers: e.request, Moderator: r.who.Moderator}
	switch e.kind {
	case startNew:
		return b.play.Start(ctx, r.who, r.game, e.order, consent)
	case restore:
		return b.play.Restore(ctx, r.who, r.game, e.former, consent)
	case restart:
		return b.play.Act(ctx, r.who, r.game, game.Restart(consent))
	case rewind:
		return b.play.Act(ctx, r.who, r.game, game.Rewind(consent))
	default:
		return b.play.Act(ctx, r.who, r.game, game.Reveal(consent))
	}
}

func (b *bot) decline(ctx context.Context, r *request, e ending) (reply, error) {
	if _, err := b.play.Act(ctx, r.who, r.game, game.Decline{Answers: e.request, Moderator: r.who.Moderator}); err != nil {
		return reply{}, err
	}
	p := r.publicPainter()
	return reply{Message: message(p.Say("end.declined", "Player", mention(p.Language, r.who.User))), manner: asEdit}, nil
}
