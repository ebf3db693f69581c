package live

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// load returns the key's boards, with the changes that no write has saved yet.
func (w *worker) load(ctx context.Context) ([]Board, error) {
	rows, err := w.Storage.Messages(ctx, game.Key(w.key))
	boards, changed := w.decode(rows)
	w.unsaved = changed
	return boards, err
}

// decode turns rows into boards. It adds the message ID that the worker was
// given, erases dead tokens, and reports whether either changed anything.
func (w *worker) decode(rows []store.Message) (boards []Board, changed bool) {
	boards = make([]Board, len(rows))
	for i, row := range rows {
		b := boardOf(row, w.key)
		if b.Message == "" && b.ID == w.answer.interaction {
			b.Message = w.answer.message
		}
		if !w.hasToken(b) {
			b.Token = ""
		}
		boards[i] = b
		changed = changed || b.due() != row.Due // Each of the two changes moves it.
	}
	return boards, changed
}

// update changes the key's boards in storage, and saves with that what [worker.decode] changes.
func (w *worker) update(ctx context.Context, change func([]Board) []Board) error {
	err := w.Storage.UpdateMessages(ctx, game.Key(w.key), func(rows []store.Message) []store.Message {
		boards, _ := w.decode(rows)
		rows = nil
		for _, b := range change(boards) {
			rows = append(rows, b.row())
		}
		return rows
	})
	if err == nil {
		w.unsaved = false
	}
	return err
}

// updateBoard changes one board in storage, if it is still there.
func (w *worker) updateBoard(ctx context.Context, id string, change func(*Board)) error {
	return w.update(ctx, func(boards []Board) []Board {
		if i := indexOf(boards, id); i >= 0 {
			change(&boards[i])
		}
		return boards
	})
}

// save writes what [worker.decode] changes, and nothing else.
func (w *worker) save(ctx context.Context) error {
	return w.update(ctx, func(boards []Board) []Board { return boards })
}

// addRow records a board that has been posted. The key's other live boards are now in doubt.
func (w *worker) addRow(ctx context.Context, posted Board) error {
	return w.update(ctx, func(boards []Board) []Board {
		for i, b := range boards {
			if !b.Final && b.ID != posted.ID {
				boards[i].Shown = shownUnknown
			}
		}
		if indexOf(boards, posted.ID) >= 0 { // Another process posted it with the same nonce.
			return boards
		}
		return append(boards, posted)
	})
}

// dropRows forgets boards, and leaves their messages as they are.
func (w *worker) dropRows(ctx context.Context, dropped ...Board) error {
	if indexOf(dropped, w.lastEdit.ID) >= 0 {
		w.lastEdit = Board{}
	}
	return w.update(ctx, func(boards []Board) []Board {
		return slices.DeleteFunc(boards, func(b Board) bool { return indexOf(dropped, b.ID) >= 0 })
	})
}

// claimEdit reports whether this worker may edit b now: no process has set out to within editGap.
func (w *worker) claimEdit(ctx context.Context, b Board) (claimed bool, err error) {
	now := w.Now()
	free := func(b *Board) bool { return now.Sub(b.edited).Abs() >= editGap }
	if !free(&b) {
		return false, nil
	}
	err = w.update(ctx, func(boards []Board) []Board {
		i := indexOf(boards, b.ID)
		claimed = i >= 0 && free(&boards[i])
		if claimed {
			boards[i].edited = now
		}
		return boards
	})
	return claimed && err == nil, err
}

func indexOf(boards []Board, id string) int {
	return slices.IndexFunc(boards, func(b Board) bool { return b.ID == id })
}
