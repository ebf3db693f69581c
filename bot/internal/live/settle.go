package live

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// settling is one worker's progress on one key.
type settling struct {
	*Keeper
	key string
	tap *Tap // Good for one post.
	// drew is the board as this worker last edited it. That edit may have landed
	// after another process's newer one, so the row alone cannot be believed.
	drew Board
	// nonce is that of a tap's post that may or may not have arrived.
	nonce string
}

// Two values of [Board.Shown] are not revisions.
const (
	unsure = 0             // It could show any, so it is behind.
	stuck  = math.MaxInt32 // It can be neither edited nor replaced. Sweeps pass it by, but each tap tries again.
)

// pass takes the key one step towards settled, and reports whether to come back in a moment.
func (s *settling) pass(ctx context.Context) (unfinished bool, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	boards, err := s.gather(ctx)
	if err != nil {
		return false, err
	}
	if s.drew.ID != "" && !slices.ContainsFunc(boards, func(b Board) bool { return b.ID == s.drew.ID }) {
		if err := s.mendRecap(ctx); err != nil {
			return false, err
		}
	}

	newest := make(map[int64]Board) // For each game, since a recap outlives its game.
	var (
		awaiting  bool
		undeleted error
	)
	for _, b := range boards {
		if b.Message == "" {
			awaiting = true
			continue
		}
		if rival, ok := newest[b.Game]; ok {
			if discord.ID(b.Message).Before(discord.ID(rival.Message)) {
				b, rival = rival, b
			}
			undeleted = errors.Join(undeleted, s.remove(ctx, rival))
		}
		newest[b.Game] = b
	}
	if awaiting { // That board will be the newest, and its arrival brings another pass.
		return false, undeleted
	}
	for _, b := range newest {
		switch {
		case s.behind(b):
			unfinished, err = true, errors.Join(err, s.refresh(ctx, b))
		case b.Final && undeleted == nil: // Or else the undeleted board would become a second recap.
			err = errors.Join(err, s.letGo(ctx, b))
		}
	}
	return unfinished, errors.Join(err, undeleted)
}

// behind reports whether b needs an edit. A tap can arrive after its change has been
// drawn, and still bring news: that someone is there to tell, or that a permission has changed.
func (s *settling) behind(b Board) bool {
	ours := b.ID == s.drew.ID
	if s.tap != nil && (b.Shown == stuck || ours && s.drew.Files != s.tap.Place.Files) {
		return true
	}
	return b.Shown < b.Latest || ours && s.drew.Shown < b.Latest
}

// gather returns the key's boards, having found the IDs that are overdue and posted the board that a tap wants.
func (s *settling) gather(ctx context.Context) ([]Board, error) {
	for {
		boards, err := s.Storage.Boards(ctx, s.key)
		if err != nil {
			return nil, err
		}
		overdue := slices.IndexFunc(boards, func(b Board) bool { return b.Message == "" && s.Now().Sub(b.Created) >= answerTime })
		if overdue >= 0 {
			if err := s.recoverID(ctx, boards[overdue], boards); err != nil {
				return nil, err
			}
			continue
		}
		if s.tap == nil || !s.tap.Fresh && slices.ContainsFunc(boards, func(b Board) bool { return !b.Final }) {
			return boards, nil
		}
		if posted, err := s.postPresent(ctx); !posted {
			return boards, err
		}
	}
}

// recoverID finds out whether an interaction that was cut short got its board. Its row is named, or goes.
func (s *settling) recoverID(ctx context.Context, b Board, all []Board) error {
	id, err := s.Discord.Original(ctx, b.Token)
	switch {
	case err == nil:
		return s.Storage.NameBoard(ctx, b.ID, string(id))
	case mayPass(err):
		return err
	case !slices.ContainsFunc(all, func(o Board) bool { return o.ID != b.ID && o.Game == b.Game }):
		if _, err := s.postAfter(ctx, b); err != nil {
			return err
		}
	}
	return s.Storage.DropBoard(ctx, b.ID)
}

// remove deletes a board, then its row. One that cannot be deleted is let go.
func (s *settling) remove(ctx context.Context, b Board) error {
	if err := s.delete(ctx, b); mayPass(err) {
		return err
	}
	return s.letGo(ctx, b)
}

func (s *settling) letGo(ctx context.Context, b Board) error {
	if b.ID == s.drew.ID {
		s.drew = Board{}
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
	s.drew = b
	s.drew.Shown = unsure
	d, refused, err := s.send(ctx, b, func(m discord.Message) error { return s.edit(ctx, b, m) })
	switch {
	case err != nil:
		return err
	case refused != nil:
		return s.replace(ctx, b, refused)
	}
	s.drew.Shown = d.Revision
	return s.Storage.SetShown(ctx, b.ID, d.Revision)
}

// replace posts a board in place of one that Discord has refused to edit.
func (s *settling) replace(ctx context.Context, lost Board, refused error) error {
	// Only a player's action replaces a board that was itself just posted, or a
	// channel that is purged as fast as it is filled would get boards without end.
	if lost.Shown != unsure || s.tap != nil {
		if posted, err := s.postAfter(ctx, lost); err != nil {
			return err
		} else if posted {
			return s.remove(ctx, lost)
		}
	}
	if discord.IsGone(refused) && !lost.Final || discord.IsUnknownChannel(refused) {
		return s.letGo(ctx, lost)
	}
	// The row stays: the message is still there, or is a recap that a tap on its way may yet post.
	s.drew = Board{}
	return s.Storage.SetShown(ctx, lost.ID, stuck)
}

// mendRecap is for an edited board whose row another process has dropped.
// If that is because it became a recap, our edit may have landed on top.
func (s *settling) mendRecap(ctx context.Context) error {
	b := s.drew
	d, err := s.Draw(ctx, b)
	if err == nil && d.Final && b.Shown < d.Revision {
		if err := s.edit(ctx, b, d.Message); mayPass(err) {
			return err
		}
	}
	s.drew = Board{}
	return err
}

// mayPass reports whether err is one to try again after.
func mayPass(err error) bool {
	return discord.IsTransient(err) || errors.Is(err, discord.ErrBadToken)
}
