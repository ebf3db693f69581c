package handler

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestNoHelpOnAPictureJudgesADoubtfulEntry(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	h := &Handler{}
	h.Play, h.Now = play.New(db), db.Now
	givens, err := sudoku.Parse("530070000600195000098000060800060003400803001700020006060000280000419005000080079")
	if err != nil {
		t.Fatal(err)
	}
	const a3 = 2 // It holds a 4.
	answer := func(use view.Use, entry sudoku.Digit, doubtful bool) string {
		o := view.Offer{Intent: intentTo(use), Paste: play.Paste{Givens: givens}, Scanned: true}
		o.Paste.Entries[a3], o.Doubtful[a3] = entry, doubtful
		rep, err := h.useOffer(t.Context(), h.newRequest(&discord.Interaction{Locale: "en-US"}), o)
		if err != nil {
			t.Fatal(err)
		}
		return rep.Content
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
