package live

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/sudokubot/sudokubot/internal/discord"
)

// settling is one worker's progress on one key.
type settling struct {
	*Keeper
	key string
	tap *Tap
	// drew is the board as this worker last edited it. That edit may have landed
	// after another process's newer one, so the row alone cannot be believed.
	drew Board
}

// pass takes the key one step towards settled, and reports whether to come back in a moment.
func (s *settling) pass(ctx context.Context) (unfinished bool, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	boards, err := s.Storage.Boards(ctx, s.key)
	if err != nil {
		return false, err
	}
	if s.tap != nil && (s.tap.Fresh || !slices.ContainsFunc(boards, func(b Board) bool { return !b.Final })) {
		if _, err := s.post(ctx, nil); err != nil {
			return false, err
		}
		if boards, err = s.Storage.Boards(ctx, s.key); err != nil {
			return false, err
		}
	}
	newest := make(map[int64]Board) // For each game, since a recap outlives its game.
	awaiting := false
	for _, b := range boards {
		if b.Message == "" {
			if s.Now().Sub(b.Created) < answerTime {
				awaiting = true
				continue
			}
			alone := !slices.ContainsFunc(boards, func(o Board) bool { return o.ID != b.ID && o.Game == b.Game })
			err := s.recoverID(ctx, b, alone)
			return err == nil, err
		}
		if rival, ok := newest[b.Game]; ok {
			if discord.ID(b.Message).Before(discord.ID(rival.Message)) {
				b, rival = rival, b
			}
			if err := s.remove(ctx, rival); err != nil {
				return false, err
			}
		}
		newest[b.Game] = b
	}
	if awaiting { // That board will be the newest, and its arrival brings another pass.
		return false, nil
	}
	for _, b := range newest {
		switch {
		case b.Shown < b.Latest || b.ID == s.drew.ID && s.drew.Shown < b.Latest:
			unfinished, err = true, s.refresh(ctx, b)
		case b.Final:
			err = s.Storage.DropBoard(ctx, b.ID)
		}
		if err != nil {
			return false, err
		}
	}
	return unfinished, nil
}

// recoverID finds out whether an interaction that a crash cut short was answered.
func (s *settling) recoverID(ctx context.Context, b Board, alone bool) error {
	id, err := s.Discord.Original(ctx, b.Token)
	switch {
	case err == nil:
		return s.Storage.NameBoard(ctx, b.ID, string(id))
	case mayPass(err):
		return err
	case alone:
		return s.replace(ctx, b)
	}
	return s.Storage.DropBoard(ctx, b.ID)
}

// remove deletes a board, then its row. One that cannot be deleted is let go.
func (s *settling) remove(ctx context.Context, b Board) error {
	if err := s.delete(ctx, b); mayPass(err) {
		return err
	}
	return s.Storage.DropBoard(ctx, b.ID)
}

// refresh edits a board to show its game as it is now, or else replaces it.
func (s *settling) refresh(ctx context.Context, b Board) error {
	if mine, err := s.Storage.ClaimEdit(ctx, b.ID, editGap); !mine {
		return err
	}
	if s.tap != nil {
		b.Locale, b.Files = s.tap.Place.Locale, s.tap.Place.Files
	}
	d, refused, err := s.send(ctx, b, func(m discord.Message) error { return s.edit(ctx, b, m) })
	switch {
	case err != nil:
		return err
	case refused != nil:
		return s.replace(ctx, b)
	}
	s.drew = Board{ID: b.ID, Shown: d.Revision}
	return s.Storage.SetShown(ctx, b.ID, d.Revision)
}

// replace posts a board in place of one that is out of reach.
func (s *settling) replace(ctx context.Context, lost Board) error {
	posted, err := s.post(ctx, &lost)
	switch {
	case err != nil:
		return err
	case posted && lost.Message != "":
		return s.remove(ctx, lost)
	}
	return s.Storage.DropBoard(ctx, lost.ID)
}

// post sends a new board: for the game of lost or, if that is nil, the present game.
func (s *settling) post(ctx context.Context, lost *Board) (posted bool, err error) {
	var b Board
	if s.tap != nil {
		b, s.tap.Fresh = s.tap.Place, false
	} else {
		b = *lost
		b.Token = ""
	}
	b.Key, b.Game, b.Original = s.key, 0, false
	nonce := b.ID // So that a retry, or a second process, does not post twice.
	if lost != nil {
		b.Game, nonce = lost.Game, "after "+lost.ID
	} else if d, err := s.Draw(ctx, b); err != nil || d.Final { // The recap is there already.
		return false, err
	}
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
			s.tap = nil
		}
		return false, nil
	}
	b.ID, b.Message, b.Game, b.Final = string(id), string(id), d.Game, d.Final
	b.Shown, b.Latest = d.Revision, d.Revision
	if lost != nil {
		b.Shown = 0 // The nonce may have fetched an earlier attempt's message.
	}
	return true, s.Storage.AddBoard(ctx, b)
}

// send draws b and delivers it, in text if a picture is not allowed. It tells
// Discord's lasting refusal from an error that may pass.
func (s *settling) send(ctx context.Context, b Board, deliver func(discord.Message) error) (d Drawing, refused, err error) {
	if d, err = s.Draw(ctx, b); err != nil {
		return d, nil, err
	}
	switch err := deliver(d.Message); {
	case discord.IsForbidden(err) && d.File != nil:
		b.Files = false
		return s.send(ctx, b, deliver)
	case mayPass(err):
		return d, nil, err
	default:
		return d, err, nil
	}
}

// mayPass reports whether err is one that a later sweep should try again after.
func mayPass(err error) bool {
	return discord.IsTransient(err) || errors.Is(err, discord.ErrBadToken)
}
