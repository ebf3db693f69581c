package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var leaver = game.User{ID: "user-a", Name: "Quokka"}

// fillEveryTable is [fill], and then a row in each table that the released samples lack.
func fillEveryTable(f *fixture) {
	f.tb.Helper()
	fill(f)
	f.begin(game.ChannelKey("12"), "1", game.New(game.Shared, titled("A title"), noon))
	daily := game.Round{Day: game.DayOf(noon), Name: "easy"}.Key(leaver.ID)
	got(f.Enter(f.ctx, daily, "1", leaver))
	got(f.Enter(f.ctx, daily, "2", leaver))
	got(f.ClaimShare(f.ctx, got(f.Present(f.ctx, daily)).ID, "2"))
	f.must(f.KeepRecap(f.ctx, got(f.Present(f.ctx, game.ChannelKey("11"))).ID, "a note"))
	f.must(f.KeepAttempts(f.ctx, []Attempt{{User: leaver.ID, Board: daily, Closes: noon.Add(time.Hour)}}))
	got(f.IssuePass(f.ctx, "1", leaver.ID))
	got(f.SavePosition(f.ctx, &sudoku.SavedGame{Givens: puzzle.Givens}))
	f.must(f.SetPreferences(f.ctx, leaver.ID, game.Preferences{Style: game.Picture, Dark: true}))
	f.must(f.CountAnswer(f.ctx, leaver.ID, logic.XWing, puzzle.Givens, true, 3))
	f.must(f.SetDraft(f.ctx, leaver.ID, "A1 \x00\xff"))
	f.must(f.ExpireShortLived(f.ctx))
	for table, rows := range f.contents() {
		if len(rows) == 0 {
			f.tb.Fatalf("fillEveryTable leaves %s empty", table)
		}
	}
}

// contents returns the rows of each table as sorted text.
func (f *fixture) contents() map[string][]string {
	all := make(map[string][]string)
	for _, table := range f.tables() {
		var rows []string
		c := f.db.reader(f.ctx)
		scanTable(c, table, func(row []any) {
			rows = append(rows, fmt.Sprintf("%q", row))
		})
		f.must(c.err)
		all[table] = slices.Sorted(slices.Values(rows))
	}
	return all
}

func TestBackupAndMigrateCopyEveryTable(t *testing.T) {
	t.Parallel()
	for name, copyOf := range map[string]func(*fixture) string{
		"backup": func(f *fixture) string {
			f.must(Backup(f.ctx, f.url, f.url+".copy"))
			return f.url + ".copy"
		},
		"migrate": func(f *fixture) string {
			to := storetest.Postgres(f.tb)
			f.must(Backup(f.ctx, f.url, f.url+".copy")) // The original is in use.
			got(Migrate(f.ctx, f.url+".copy", to))
			return to
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := openEmpty(t)
			fillEveryTable(f)
			copied := open(t, copyOf(f)).contents()
			for table, rows := range f.contents() {
				if !slices.Equal(copied[table], rows) {
					t.Errorf("%s became\n%v, from\n%v", table, copied[table], rows)
				}
			}
		})
	}
}

func TestNoTableKeepsAForgottenPlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		fillEveryTable(f)
		f.must(f.Forget(f.ctx, leaver.ID))
		for table, rows := range f.contents() {
			if text := strings.Join(rows, "\n"); strings.Contains(text, leaver.ID) || strings.Contains(text, leaver.Name) {
				t.Errorf("%s still has the player:\n%s", table, text)
			}
		}
	})
}

func TestNoTableKeepsAPurgedServer(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		fillEveryTable(f)
		f.must(f.Purge(f.ctx, "1"))
		f.must(f.Purge(f.ctx, "2"))
		ofNoServer := []string{"attempts", "dailies", "drafts", "interactions", "positions", "practice", "preferences", "secret", "uptime"}
		for table, rows := range f.contents() {
			if kept := len(rows) > 0; kept != slices.Contains(ofNoServer, table) {
				t.Errorf("%s is left with %v", table, rows)
			}
		}
	})
}
