package live

import (
	"cmp"
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// postPresent posts the key's present game for a tap, unless that game is over and so has its recap.
func (w *worker) postPresent(ctx context.Context) (posted bool, err error) {
	b := w.tap.Place
	b.Key, b.Game = w.key, 0
	if d, err := w.Draw(ctx, b); err != nil || d.Final {
		return false, err
	}
	again := w.nonce != ""
	w.nonce = cmp.Or(w.nonce, b.ID)
	posted, err = w.post(ctx, b, w.nonce, again)
	if err == nil {
		w.nonce = ""
	}
	return posted, err
}

// postInPlaceOf posts the game of a board that is out of reach.
func (w *worker) postInPlaceOf(ctx context.Context, lost Board) (posted bool, err error) {
	b := lost
	b.Token = ""
	if w.tap != nil {
		b = w.tap.Place
		b.Key, b.Game = lost.Key, lost.Game
	}
	return w.post(ctx, b, "after "+lost.ID, true) // Any process may have tried this before.
}

// post sends a new board and adds its row. The nonce keeps a retry from posting twice,
// but where it may have been used before, the message may be of an earlier revision.
func (w *worker) post(ctx context.Context, b Board, nonce string, usedBefore bool) (posted bool, err error) {
	var id discord.ID
	d, refused, err := w.send(ctx, b, func(m discord.Message) (err error) {
		id, err = w.Discord.Post(ctx, discord.ID(b.Channel), m, nonce)
		if err == nil {
			b.Token = ""
		} else if discord.IsForbidden(err) && b.Token != "" { // A follow-up needs no permission.
			id, err = w.Discord.FollowUp(ctx, b.Token, m)
		}
		return err
	})
	if err != nil {
		return false, err
	}
	if refused != nil {
		w.Log.InfoContext(ctx, "a channel refused its board", "key", w.key, "err", refused)
		if w.tap != nil {
			w.tap.Failed(refused)
		}
		w.tap = nil
		return false, nil
	}
	b.ID, b.Message, b.Original, b.edited = string(id), string(id), false, time.Time{}
	b.Game, b.Final, b.Shown, b.Latest = d.Game, d.Final, d.Revision, d.Revision
	if usedBefore {
		b.Shown = shownUnknown
	}
	if err := w.addRow(ctx, b); err != nil {
		return false, err
	}
	w.tap = nil
	return true, nil
}

// send draws b and delivers it, in text if a picture is not allowed. It tells
// Discord's lasting refusal from an error that is worth a retry.
func (w *worker) send(ctx context.Context, b Board, deliver func(discord.Message) error) (d Drawing, refused, err error) {
	d, err = w.Draw(ctx, b)
	if err != nil {
		return d, nil, err
	}
	err = deliver(d.Message)
	switch {
	case discord.IsForbidden(err) && d.File != nil && b.Files:
		b.Files = false
		return w.send(ctx, b, deliver)
	case isRetryable(err):
		return d, nil, err
	default:
		return d, err, nil
	}
}
