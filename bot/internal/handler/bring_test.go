package handler

import (
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

// pictured returns an offer of a puzzle that was read from a picture, and a function that gives the answer to using an offer.
func pictured(t *testing.T) (view.Offer, func(view.Offer) string) {
	t.Helper()
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	h := &Handler{}
	h.Play, h.Now = play.New(db), db.Now
	givens, err := sudoku.Parse("530070000600195000098000060800060003400803001700020006060000280000419005000080079")
	if err != nil {
		t.Fatal(err)
	}
	return view.Offer{Paste: game.Paste{Givens: givens}, Scanned: true}, func(o view.Offer) string {
		rep, err := h.useOffer(t.Context(), h.newRequest(&discord.Interaction{Locale: "en-US", Received: time.Now().Add(time.Hour)}), o)
		if err != nil {
			t.Fatal(err)
		}
		return rep.Content
	}
}

const a1, a3, a4 = 0, 2, 3 // A1 is a given 5, and A3 holds a 4.

func TestPlayHereAsksAboutDoubtfulCellsBeforeItRefusesAnEntry(t *testing.T) {
	for name, tc := range map[string]struct {
		entries  sudoku.Grid
		doubtful sudoku.Cell
	}{
		"a wrong entry":                         {sudoku.Grid{a3: 1}, a3},
		"an entry that clashes with a given":    {sudoku.Grid{a3: 5}, a3},
		"an entry that clashes with another":    {sudoku.Grid{a3: 2, a4: 2}, a4},
		"a given that the solution may rest on": {sudoku.Grid{a3: 1}, a1},
	} {
		o, use := pictured(t)
		o.Use, o.Checking, o.Paste.Entries = view.UsePlay, game.Instant, tc.entries
		if got := use(o); !strings.Contains(got, "A3") || strings.Contains(got, "misread") {
			t.Errorf("%s: with no doubt, A3 should be refused:\n%s", name, got)
		}
		o.Doubtful[tc.doubtful] = true
		if got := use(o); !strings.Contains(got, "I have not judged "+tc.doubtful.String()) || strings.Contains(got, "wrong") {
			t.Errorf("%s: %v should be asked about:\n%s", name, tc.doubtful, got)
		}
	}
}

func TestNoHelpOnAPictureJudgesADoubtfulEntry(t *testing.T) {
	o, useOffer := pictured(t)
	answer := func(use view.Use, entry sudoku.Digit, doubtful bool) string {
		o.Intent, o.Paste.Entries[a3], o.Doubtful[a3] = intentTo(use), entry, doubtful
		return useOffer(o)
	}
	question := answer(view.UseCheck, 1, true)
	if strings.Count(question, "A3") != 1 {
		t.Fatalf("a check should name A3 only to ask about it:\n%s", question)
	}
	for _, use := range []view.Use{view.UseHint, view.UseWalkthrough} {
		if got := answer(use, 1, true); got != question {
			t.Errorf("use %d does not ask about a doubtful 1 in A3:\n%s", use, got)
		}
		if got := answer(use, 1, false); got == question || !strings.Contains(got, "A3") {
			t.Errorf("use %d does not name a sure 1 in A3 as wrong:\n%s", use, got)
		}
		if got, want := answer(use, 4, true), answer(use, 4, false); got != want {
			t.Errorf("use %d, with a doubtful but right A3, gives\n%s\nwant\n%s", use, got, want)
		}
	}
}
