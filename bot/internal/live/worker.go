package live

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// deleteBatch is how many outdated boards are deleted at once. An edit waits for at most one batch.
const deleteBatch = 8

// Two values of [Board.Shown] are not revisions.
const (
	shownUnknown = 0             // It could show any, so it is behind.
	shownStuck   = math.MaxInt32 // It can be neither edited nor replaced. Sweeps leave it alone, but each tap tries again.
)

// A worker settles one key, in a goroutine of its own.
type worker struct {
	*Keeper
	key string
	tap *Tap // Good for one post.
	// answer is saved with the worker's first write, and unsaved says that such a write is owed.
	answer  answer
	unsaved bool
	// lastEdit is the board as this worker last edited it. That edit may have landed
	// after another process's newer one, so the row alone cannot be believed.
	lastEdit Board
	// nonce is that of a tap's post that may or may not have arrived.
	nonce string
}

// An answer is the ID of the message that answered an interaction.
type answer struct{ interaction, message string }

// progress says what a worker is to do after a step.
type progress uint8

const (
	settled     progress = iota
	waitToEdit           // Take another step after editGap.
	moreToClear          // Take another step at once.
)

// step takes the key towards settled. It edits first, as players wait for that, and then deletes.
func (w *worker) step(ctx context.Context) (next progress, err error) {
	boards, err := w.loadAndComplete(ctx)
	if err != nil {
		return settled, err
	}
	if w.lastEdit.ID != "" && indexOf(boards, w.lastEdit.ID) < 0 {
		if err := w.repairRecap(ctx); err != nil {
			return settled, err
		}
	}

	newest, outdated := splitNewest(boards)
	var recaps []Board
	for _, b := range newest {
		if w.isBehind(b) {
			next = waitToEdit
			err = errors.Join(err, w.refresh(ctx, b))
		} else if b.Final {
			recaps = append(recaps, b)
		}
	}
	deleteErr := w.remove(ctx, outdated[:min(len(outdated), deleteBatch)]...)
	switch {
	case len(outdated) > deleteBatch:
		next = moreToClear
	case len(recaps) > 0 && deleteErr == nil: // Not sooner, or an outdated board would become a second recap.
		err = errors.Join(err, w.retire(ctx, recaps))
	}
	return next, errors.Join(err, deleteErr)
}

// retire drops the rows of recaps that are up to date.
func (w *worker) retire(ctx context.Context, recaps []Board) error {
	if w.Retired != nil {
		for _, b := range recaps {
			b.Token = ""
			if err := w.Retired(ctx, b); err != nil {
				return err
			}
		}
	}
	if indexOf(recaps, w.lastEdit.ID) >= 0 {
		w.lastEdit = Board{}
	}
	return w.update(ctx, func(boards []Board) []Board { // One that has fallen behind meanwhile is left for a sweep.
		return slices.DeleteFunc(boards, func(b Board) bool { return indexOf(recaps, b.ID) >= 0 && b.Shown >= b.Latest })
	})
}

// splitNewest returns the newest board of each game, since a recap outlives its game, and the others.
// While a board still lacks its message ID it returns no newest: that one will be, and brings another step.
func splitNewest(boards []Board) (newest, outdated []Board) {
	complete := true
	for _, b := range boards {
		switch {
		case b.Message == "":
			complete = false
		case slices.ContainsFunc(boards, func(o Board) bool {
			return o.Game == b.Game && o.Message != "" && discord.ID(b.Message).Before(discord.ID(o.Message))
		}):
			outdated = append(outdated, b)
		default:
			newest = append(newest, b)
		}
	}
	if !complete {
		return nil, outdated
	}
	return newest, outdated
}

// isBehind reports whether b needs an edit. A tap can arrive after its change has been
// drawn, and still bring news: that someone is there to tell, or that a permission has changed.
func (w *worker) isBehind(b Board) bool {
	editedHere := b.ID == w.lastEdit.ID
	if w.tap != nil && (b.Shown == shownStuck || editedHere && w.lastEdit.Files != w.tap.Place.Files) {
		return true
	}
	return b.Shown < b.Latest || editedHere && w.lastEdit.Shown < b.Latest
}

// loadAndComplete returns the key's boards, having found the message IDs that are overdue and posted the board that a tap wants.
func (w *worker) loadAndComplete(ctx context.Context) ([]Board, error) {
	for {
		boards, err := w.load(ctx)
		if err != nil {
			return nil, err
		}
		overdue := slices.IndexFunc(boards, func(b Board) bool { return b.Message == "" && w.age(b) >= answerTime })
		if overdue >= 0 {
			if err := w.recoverID(ctx, boards[overdue], boards); err != nil {
				return nil, err
			}
			continue
		}
		if w.tap == nil || !w.tap.Fresh && slices.ContainsFunc(boards, func(b Board) bool { return !b.Final }) {
			return boards, nil
		}
		posted, err := w.postPresent(ctx)
		if !posted {
			return boards, err
		}
	}
}

// recoverID asks Discord whether an interaction that was cut short got its board.
// If so, the row gets its message ID. If not, the row goes, and a board is posted unless the game has another.
func (w *worker) recoverID(ctx context.Context, b Board, all []Board) error {
	if b.Token != "" {
		id, err := w.Discord.Original(ctx, b.Token)
		if err == nil {
			return w.updateBoard(ctx, b.ID, func(b *Board) { b.Message = string(id) })
		}
		if isRetryable(err) {
			return err
		}
	}
	if !slices.ContainsFunc(all, func(o Board) bool { return o.ID != b.ID && o.Game == b.Game }) {
		if _, err := w.postInPlaceOf(ctx, b); err != nil {
			return err
		}
	}
	return w.dropRows(ctx, b)
}

// remove deletes boards, all at once, and then their rows. The row of a board that can never be deleted goes too.
func (w *worker) remove(ctx context.Context, boards ...Board) error {
	errs := make([]error, len(boards))
	var deletions sync.WaitGroup
	for i, b := range boards {
		deletions.Go(func() { errs[i] = w.reach(b, func(at discord.Address) error { return w.Discord.Delete(ctx, at) }) })
	}
	deletions.Wait()

	var gone []Board
	for i, b := range boards {
		if !isRetryable(errs[i]) {
			gone, errs[i] = append(gone, b), nil
		}
	}
	if len(gone) > 0 {
		errs = append(errs, w.dropRows(ctx, gone...))
	}
	return errors.Join(errs...)
}

// isRetryable reports whether a request that failed with err may succeed later.
func isRetryable(err error) bool {
	return discord.IsTransient(err) || errors.Is(err, discord.ErrBadToken)
}
