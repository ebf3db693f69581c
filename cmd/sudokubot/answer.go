package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/batch"
	"github.com/sudokubot/sudokubot/sudoku"
)

// This file has what the commands that answer puzzles share.

// The words that stand in place of an answer, or after one.
const (
	invalid    = "invalid"
	unsolvable = "unsolvable"
	multiple   = "multiple"
)

// refuse answers that a puzzle is invalid, and logs the cause.
func refuse(dst []byte, t *batch.Task, cause error) ([]byte, error) {
	t.Refuse(cause)
	return append(dst, invalid+"\n"...), nil
}

// readable returns an Answer that says "invalid" for an unreadable puzzle, and
// leaves the others to answer.
func readable(answer batch.Answer) batch.Answer {
	return func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.Unreadable != nil {
			return refuse(dst, t, t.Unreadable)
		}
		return answer(ctx, dst, t)
	}
}

// solvable returns an Answer that first refuses a puzzle whose rules are not all known, unless the known ones settle it.
func solvable(answer batch.Answer) batch.Answer {
	return func(ctx context.Context, dst []byte, t *batch.Task) ([]byte, error) {
		if t.IsBare() {
			return answer(ctx, dst, t)
		}
		if s := t.Saved(); s.Solution != (sudoku.Grid{}) || s.Unread != "" || s.Rules.Setup().Drawings != nil {
			switch d, err := s.Decide(ctx); {
			case err != nil:
				return nil, err
			case d.BySetter:
				t.Refuse(errors.New("the rules that can be read do not lead to the setter's solution, so the others must be drawn or in words; the bot can play it"))
			case d.Solutions == sudoku.OneSolution || !d.Incomplete:
				warnOfUnread(t)
			case s.Unread != "":
				t.Refuse(fmt.Errorf("without its unknown keys (%s) the puzzle has %v", s.Unread, d.Solutions))
			default:
				t.Refuse(fmt.Errorf("the puzzle's drawings cannot be read as rules, and without them it has %v", d.Solutions))
			}
		}
		return answer(ctx, dst, t)
	}
}

func warnOfUnread(t *batch.Task) {
	if keys := t.Saved().Unread; keys != "" {
		t.Warn("unknown keys were left out: " + keys)
	}
}

// failUnsolvable counts t as failed, and names the rule that its givens break if that is the cause.
func failUnsolvable(t *batch.Task) {
	t.Failed = true
	if breach, ok := t.Rules.Breach(t.Puzzle); ok {
		t.Warn(breach.String())
	}
}
