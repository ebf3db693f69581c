package store

import (
	"slices"
	"testing"
	"time"
)

func TestEveryTableWithAPlayerOrAServerSaysHowToDeleteThem(t *testing.T) {
	t.Parallel()
	f := openEmpty(t)
	for _, table := range f.tables() {
		columns := got(readColumn[string](f.ctx, f.Store, `SELECT name FROM pragma_table_info($1)`, table))
		forgets := slices.ContainsFunc(retentions, func(r retention) bool { return r.table == table && r.forget != "" })
		purges := slices.ContainsFunc(retentions, func(r retention) bool { return r.table == table && r.purge != "" })
		if slices.Contains(columns, "player") && !forgets && table != "blocks" {
			t.Errorf("%s has a player column, but no retention with a forget condition", table)
		}
		if slices.Contains(columns, "server") && !purges {
			t.Errorf("%s has a server column, but no retention with a purge condition", table)
		}
	}
}

// Not parallel, as it changes the list of retentions.
func TestADeclaredRetentionIsFollowed(t *testing.T) { //nolint:paralleltest // See above.
	defer func(was []retention) { retentions = was }(slices.Clone(retentions))
	retentions = append(retentions, retention{table: "notes", forget: ofPlayer, purge: ofServer, stamp: "made", keep: time.Hour})
	f := openEmpty(t)
	f.must(f.write(f.ctx, `CREATE TABLE notes (player TEXT, server TEXT, made BIGINT)`))
	f.must(f.write(f.ctx, `INSERT INTO notes VALUES ('gone', 's', $1), ('p', 'gone', $1), ('p', 's', $2), ('p', 's', $1)`,
		noon.UnixMilli(), noon.Add(-2*time.Hour).UnixMilli()))
	f.must(f.Forget(f.ctx, "gone"))
	f.must(f.Purge(f.ctx, "gone"))
	f.must(f.Expire(f.ctx))
	if n := f.rows("notes"); n != 1 {
		t.Errorf("%d rows are left, want 1", n)
	}
}

func TestADraftIsGoneAfterAnHour(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		f.must(f.SetDraft(f.ctx, "user", "A1 5"))
		for _, want := range []string{"A1 5", ""} {
			f.now = f.now.Add(31 * time.Minute)
			if f.must(f.ExpireShortLived(f.ctx)); got(f.Draft(f.ctx, "user")) != want {
				t.Errorf("at %v the draft should be %q", f.now, want)
			}
		}
	})
}
