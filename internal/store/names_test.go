package store

import (
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// enter makes moves as a user with a name.
func (f *fixture) enter(key game.Key, user game.User, moves ...game.Move) {
	f.tb.Helper()
	f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
		g, err := s.Game.Apply(user, f.now, game.Enter{Moves: moves})
		s.Put(g)
		return err
	}))
}

func TestAPlayersLatestNameInAServerIsShownEverywhereThere(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		one, _ := f.beginShared("1", "s")
		two, _ := f.beginShared("2", "s")
		abroad, _ := f.beginShared("3", "other")
		latest := game.User{ID: "p", Name: "Ada 数独"}
		f.enter(one, game.User{ID: "p", Name: "Before"}, answers[0])
		f.enter(two, latest, answers...)
		f.enter(abroad, game.User{ID: "p", Name: "Abroad"}, answers[0])
		f.must(f.Update(f.ctx, one, "", func(s *Slot) error {
			if s.Game.User(1) != latest {
				t.Errorf("the other game has %v", s.Game.Users)
			}
			return nil
		}))
		f.enter(one, game.User{ID: "p"}, answers[1]) // A front end that does not know the name.
		f.must(f.Block(f.ctx, "s", game.User{ID: "p"}, true))
		f.must(f.Block(f.ctx, "s", game.User{ID: "q", Name: "Never played"}, true))
		blocked := got(f.BlockedUsers(f.ctx, "s"))
		shown := []game.User{got(f.Present(f.ctx, one)).Users[0], got(f.Results(f.ctx, "p"))[0].User, got(f.Standings(f.ctx, "s", game.Period{}, 1))[0].User, blocked[0]}
		if len(slices.Compact(shown)) != 1 || shown[0] != latest || blocked[1].Name != "Never played" {
			t.Errorf("the names shown are %v, and %v", shown, blocked)
		}

		f.now = f.now.Add(keepIdleGames + time.Hour)
		if f.must(f.Expire(f.ctx)); f.rows("names WHERE server = 's'") != 2 || f.rows("names") != 2 {
			t.Error("only the name that nothing shows should expire")
		}
		if f.must(f.Forget(f.ctx, "p")); f.rows("names") != 1 {
			t.Error("the forgotten player's name is kept")
		}
		if f.must(f.Purge(f.ctx, "s")); f.rows("names") != 0 {
			t.Error("the purged server's name is kept")
		}
	})
}
