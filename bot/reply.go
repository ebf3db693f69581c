package bot

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/internal/game"
)

// A reply is a handler's answer, and what follows it.
type reply struct {
	discord.Message
	manner manner
	form   discord.Form
	// changed is the key whose public board is now behind, or is this very message.
	changed game.Key
	fresh   bool             // That board should be posted anew at the foot of the channel.
	then    *discord.Message // A public message to follow.
}

type manner uint8

const (
	asMessage manner = iota // A new message.
	asBoard                 // A new message that becomes the live board.
	asEdit                  // In place of the message that was clicked.
	asNothing               // The click is only acknowledged.
	asForm
)

func message(content string, rows ...discord.Row) discord.Message {
	return discord.Message{Content: content, Rows: rows}
}

// private answers with a message for the player alone.
func private(m discord.Message) reply {
	m.Private = true
	return reply{Message: m}
}

// public answers with a message for the channel.
func public(m discord.Message) reply {
	m.Silent = true
	return reply{Message: m}
}

// share answers with a message that the player chose to show the channel. Discord
// would let it through even where they may not write, such as under a daily post.
func (r *request) share(m discord.Message) (reply, error) {
	needed := discord.SendMessages
	if r.Parent != "" {
		needed = discord.SendInThreads
	}
	if r.Guild != "" && !r.Permissions.Has(needed) {
		return reply{}, complain("refusal.read_only")
	}
	return public(m), nil
}

// next answers in place of the private message that was clicked, or else with a new one.
func (r *request) next(m discord.Message) reply {
	rep := private(m)
	if r.MessageIsPrivate {
		rep.manner = asEdit
	}
	return rep
}

// showBoard answers a change with the fresh board, after [request.expectBoard].
func (r *request) showBoard(g *game.Game) reply {
	rep := public(r.publicPainter().publicBoard(g))
	rep.manner, rep.changed = asBoard, g.Key
	return rep
}

// changing notes that the reply comes with a change to g that the channel should see.
func (rep reply) changing(g *game.Game) reply {
	if g.Key.Shown() {
		rep.changed = g.Key.Public()
	}
	return rep
}

// deferSoon defers r's answer unless the function that it returns is called first.
func (b *bot) deferSoon(r *request) (stop func()) {
	sent := make(chan error, 1)
	timer := time.AfterFunc(time.Until(r.Received.Add(deferAfter)), func() {
		if r.MessageIsPrivate {
			sent <- b.discord.DeferUpdate(b.work, r.Interaction)
		} else {
			sent <- b.discord.Defer(b.work, r.Interaction)
		}
	})
	return func() { r.deferred = !timer.Stop() && <-sent == nil }
}

// answer sends a reply.
func (b *bot) answer(r *request, rep reply) (err error) {
	ctx := b.work
	switch {
	case r.deferred && r.MessageIsPrivate && rep.manner != asEdit:
		_, err = b.discord.FollowUp(ctx, r.Token, rep.Message)
	case r.deferred:
		_, err = b.discord.EditOriginal(ctx, r.Token, rep.Message)
	case rep.manner == asEdit:
		err = b.discord.Update(ctx, r.Interaction, rep.Message)
	case rep.manner == asNothing:
		err = b.discord.DeferUpdate(ctx, r.Interaction)
	case rep.manner == asForm:
		err = b.discord.ShowForm(ctx, r.Interaction, rep.form)
	default:
		r.answered, err = b.discord.Reply(ctx, r.Interaction, rep.Message)
	}
	if err == nil && rep.then != nil {
		_, err = b.discord.FollowUp(ctx, r.Token, *rep.then)
	}
	return err
}

// afterAnswer brings the public board into line. The change is on disk, so this
// happens whether or not the answer got through.
func (b *bot) afterAnswer(r *request, rep reply) {
	place := live.Board(r.place)
	switch place.Key = string(rep.changed); {
	case rep.changed == "":
	case rep.manner == asBoard:
		b.live.Answered(b.work, place, r.answered)
	default:
		b.live.Settle(b.work, place.Key, &live.Tap{Place: place, Fresh: rep.fresh, Failed: func(err error) {
			why := "board.lost_permission"
			if discord.IsArchived(err) {
				why = "board.lost_thread"
			} else if !discord.IsForbidden(err) {
				why = "board.lost"
			}
			if _, err := b.discord.FollowUp(b.work, r.Token, private(message(r.Say(why))).Message); err != nil {
				b.log.Warn("could not say why a board is missing", "interaction", r.Interaction, "err", err)
			}
		}})
	}
}

// drawLive draws a public board for package live.
func (b *bot) drawLive(ctx context.Context, board live.Board) (live.Drawing, error) {
	g, settings, err := b.play.Public(ctx, game.Key(board.Key), game.ID(board.Game))
	if err != nil {
		return live.Drawing{}, err
	}
	m := public(painterFor(settings, board.Locale, board.Files, b.now()).publicBoard(&g)).Message
	return live.Drawing{Message: m, Game: int64(g.ID), Revision: g.Revision, Final: g.Over()}, nil
}

func (*bot) cancel(_ context.Context, r *request) (reply, error) {
	return r.next(message(r.Say("cancelled"))), nil
}
