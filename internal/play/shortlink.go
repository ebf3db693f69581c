package play

import (
	"context"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A player may have fetchBurst short links fetched at once, and then one in each fetchGap.
const (
	fetchBurst = 5
	fetchGap   = 20 * time.Second
)

// The denials of [Service.FollowShortLink].
const (
	ErrFetchFailed  Denial = "fetch_failed"
	ErrFetchTooFast Denial = "fetch_too_fast"
)

// FollowShortLink returns the texts for [Service.Read]. If the first puzzle among them
// is behind a short link, and the service may fetch those, it returns that puzzle instead.
func (s *Service) FollowShortLink(ctx context.Context, caller Caller, texts []string) ([]string, error) {
	if s.Fetch == nil {
		return texts, nil
	}
	for _, text := range texts {
		err := s.texts.do(ctx, func(context.Context) error {
			_, err := sudoku.ParseSavedGame(text)
			return err
		})
		switch e, unread := errors.AsType[*sudoku.ParseError](err); {
		case !unread:
			return texts, err
		case e.Problem == sudoku.ShortLink:
			puzzle, err := s.fetch(ctx, caller, e.Name)
			return []string{puzzle}, err
		}
	}
	return texts, nil
}

func (s *Service) fetch(ctx context.Context, caller Caller, name string) (puzzle string, err error) {
	if !s.fetchLimits.allow(caller.User.ID, s.now(), rate.Every(fetchGap), fetchBurst) {
		return "", ErrFetchTooFast
	}
	err = s.files.do(ctx, func(ctx context.Context) error {
		if puzzle, err = s.Fetch(ctx, name); err != nil {
			return ErrFetchFailed
		}
		return nil
	})
	return puzzle, err
}
