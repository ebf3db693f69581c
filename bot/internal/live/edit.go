package live

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// refresh edits a board to show its game as it is now, or else replaces it.
func (w *worker) refresh(ctx context.Context, b Board) error {
	claimed, err := w.claimEdit(ctx, b)
	if !claimed {
		return err
	}
	if w.tap != nil {
		b.Locale, b.Files = w.tap.Place.Locale, w.tap.Place.Files
	}
	w.lastEdit = b
	w.lastEdit.Shown = shownUnknown
	d, refused, err := w.send(ctx, b, func(m discord.Message) error { return w.edit(ctx, b, m) })
	switch {
	case err != nil:
		return err
	case refused != nil:
		return w.replace(ctx, b, refused)
	}
	w.lastEdit.Shown = d.Revision
	return w.updateBoard(ctx, b.ID, func(b *Board) { b.Shown = d.Revision })
}

// replace posts a board in place of one that Discord has refused to edit.
func (w *worker) replace(ctx context.Context, lost Board, refused error) error {
	// Only a player's action replaces a board that was itself just posted, or a
	// channel that is purged as fast as it is filled would get boards without end.
	if lost.Shown != shownUnknown || w.tap != nil {
		posted, err := w.postInPlaceOf(ctx, lost)
		if err != nil {
			return err
		}
		if posted {
			return w.remove(ctx, lost)
		}
	}
	if discord.IsGone(refused) && !lost.Final || discord.IsUnknownChannel(refused) {
		return w.dropRows(ctx, lost)
	}
	// The row stays: the message is still there, or is a recap that a tap on its way may yet post.
	w.lastEdit = Board{}
	return w.updateBoard(ctx, lost.ID, func(b *Board) { b.Shown = shownStuck })
}

// repairRecap is for an edited board whose row another process has dropped.
// If that is because it became a recap, our edit may have landed on top.
func (w *worker) repairRecap(ctx context.Context) error {
	b := w.lastEdit
	d, err := w.Draw(ctx, b)
	if err == nil && d.Final && b.Shown < d.Revision {
		if err := w.edit(ctx, b, d.Message); isRetryable(err) {
			return err
		}
	}
	w.lastEdit = Board{}
	return err
}

// A board is reached by its interaction's token while that lives, since the
// token needs no permission and is outside the bot's 50 requests a second.
// After that it is reached through its channel.

func (k *Keeper) hasToken(b Board) bool { return b.Token != "" && k.age(b) < tokenLife }

// age returns how old a board is. One from the future, by a clock that was wrong, is as old as it is far ahead.
func (k *Keeper) age(b Board) time.Duration { return k.Now().Sub(b.Created).Abs() }

// reach makes a call on a board's message, in the first of the two ways that is open.
func (k *Keeper) reach(b Board, call func(discord.Address) error) error {
	if k.hasToken(b) {
		byToken := discord.Address{Token: b.Token, Message: discord.ID(b.Message)}
		if b.Original {
			byToken.Message = ""
		}
		if err := call(byToken); !discord.IsTokenDead(err) {
			return err
		}
	}
	return call(discord.Address{Channel: discord.ID(b.Channel), Message: discord.ID(b.Message)})
}

func (k *Keeper) edit(ctx context.Context, b Board, m discord.Message) error {
	return k.reach(b, func(at discord.Address) error { return k.Discord.Edit(ctx, at, m) })
}
