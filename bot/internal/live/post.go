package live

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// postPresent posts the key's present game for a tap, unless that game is over and so has its recap.
func (s *settling) postPresent(ctx context.Context) (posted bool, err error) {
	b := s.tap.Place
	b.Key, b.Game = s.key, 0
	if d, err := s.Draw(ctx, b); err != nil || d.Final {
		return false, err
	}
	again := s.nonce != ""
	s.nonce = cmp.Or(s.nonce, b.ID)
	if posted, err = s.post(ctx, b, s.nonce, again); err == nil {
		s.nonce = ""
	}
	return posted, err
}

// postAfter posts the game of a board that is out of reach.
func (s *settling) postAfter(ctx context.Context, lost Board) (posted bool, err error) {
	b := lost
	if b.Token = ""; s.tap != nil {
		b = s.tap.Place
		b.Key, b.Game = lost.Key, lost.Game
	}
	return s.post(ctx, b, "after "+lost.ID, true) // Any process may have tried this before.
}

// post sends a new board and adds its row. The nonce keeps a retry from posting twice,
// but where it may have been used before, the message may be of an earlier revision.
func (s *settling) post(ctx context.Context, b Board, nonce string, usedBefore bool) (posted bool, err error) {
	var id discord.ID
	d, refused, err := s.send(ctx, b, func(m discord.Message) (err error) {
		id, err = s.Discord.Post(ctx, discord.ID(b.Channel), m, nonce)
		if err == nil {
			b.Token = ""
		} else if discord.IsForbidden(err) && b.Token != "" { // A follow-up needs no permission.
			id, err = s.Discord.FollowUp(ctx, b.Token, m)
		}
		return err
	})
	if err != nil {
		return false, err
	}
	if refused != nil {
		s.Log.InfoContext(ctx, "a channel refused its board", "key", s.key, "err", refused)
		if s.tap != nil {
			s.tap.Failed(refused)
		}
		s.tap = nil
		return false, nil
	}
	b.ID, b.Message, b.Original = string(id), string(id), false
	b.Game, b.Final, b.Shown, b.Latest = d.Game, d.Final, d.Revision, d.Revision
	if usedBefore {
		b.Shown = unsure
	}
	if err := s.Storage.AddBoard(ctx, b); err != nil {
		return false, err
	}
	s.tap = nil
	return true, nil
}

// send draws b and delivers it, in text if a picture is not allowed. It tells
// Discord's lasting refusal from an error that may pass.
func (s *settling) send(ctx context.Context, b Board, deliver func(discord.Message) error) (d Drawing, refused, err error) {
	if d, err = s.Draw(ctx, b); err != nil {
		return d, nil, err
	}
	switch err := deliver(d.Message); {
	case discord.IsForbidden(err) && d.File != nil && b.Files:
		b.Files = false
		return s.send(ctx, b, deliver)
	case mayPass(err):
		return d, nil, err
	default:
		return d, err, nil
	}
}
