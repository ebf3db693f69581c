// Package tell works out the words that the chat and the touch board both show, so that the two cannot differ.
package tell

import (
	"errors"
	"strconv"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// Refusal returns the message under "refusal" in the catalogues that says why a request failed, and the
// pairs for its placeholders. Name writes a player's name. It returns false for an error that is no refusal.
func Refusal(l locale.Language, err error, name func(game.User) string) (id string, pairs []string, ok bool) {
	if r, ok := errors.AsType[game.Refusal](err); ok {
		pairs = []string{"Cell", r.Cell.String(), "Digit", r.Digit.String(), "Other", r.Other.String(), "Player", name(r.User)}
		if r.Breach != nil {
			pairs = append(pairs, "Clue", explain.Breach(l, r.Rules, *r.Breach))
		}
		return string(r.Reason), pairs, true
	}
	if d, ok := errors.AsType[play.Denial](err); ok {
		return string(d), limits[d], true
	}
	if e, ok := errors.AsType[play.NoSuchLevel](err); ok {
		return "no_such_level", []string{"Kind", Kind(l, e.Kind), "Level", l.Say("level." + e.Hardest.String())}, true
	}
	switch e, _ := errors.AsType[scan.LimitError](err); {
	case e.MiB != 0:
		return "picture_bytes", []string{"Limit", strconv.Itoa(e.MiB)}, true
	case e.Megapixels != 0:
		return "picture_pixels", []string{"Limit", strconv.Itoa(e.Megapixels)}, true
	case e.Side != 0:
		return "picture_side", []string{"Limit", strconv.Itoa(e.Side)}, true
	}
	return "", nil, false
}

// limits has the figure for each denial whose words give one.
var limits = map[play.Denial][]string{
	play.ErrTooManyChannels: {"Count", strconv.Itoa(play.MaxChannels)},
	play.ErrTextTooLarge:    {"Limit", strconv.Itoa(play.MaxTextBytes >> 20)},
}
