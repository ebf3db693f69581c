package store

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

func (f *fixture) entries(key game.Key) []game.Move {
	g := got(f.Present(f.ctx, key))
	return game.MovesOf(g.Entries())
}

func TestAHistoryIsReadBackAsItWasWrittenAndGoesWithItsGame(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, _ := f.beginShared("10", "1")
		want := game.New(game.Shared, puzzle, noon)
		for _, a := range []game.Action{
			game.Enter{Moves: answers[:9]}, game.FillNotes{}, game.SaveCheckpoint{}, game.Ending{Verb: game.Restarted, Confirmed: true},
			game.Undo{}, game.Undo{}, game.Redo{}, game.Enter{Moves: answers[9:10]}, game.BackToCheckpoint{},
		} {
			f.do(key, "user-a", a)
			if past := want.Needs(1, a); past != nil {
				past.Add(want.Unsaved[past.At:past.To])
				a = game.Replayed{Action: a, Past: past}
			}
			want = got(want.Apply(1, noon, a))
		}
		g := got(f.Present(f.ctx, key))
		g.Unsaved = append(got(f.Events(f.ctx, &g, 0, 7)), got(f.Events(f.ctx, &g, 7, g.Latest))...)
		if !reflect.DeepEqual(g.State, want) {
			t.Errorf("got the history %+v, want %+v", g.Unsaved, want.Unsaved)
		}
		f.must(f.Purge(f.ctx, "1"))
		if n := f.rows("history"); n != 0 {
			t.Errorf("%d events outlived their game", n)
		}
	})
}

// In the sample, seat 1 placed answers 45 to 47, started over, and placed answers 0 to 32 one by one.
// Seat 2 marked 1 and 4 in the cell of answer 40, erased answer 32, placed answer 40, and asked for the cleared board.
func TestASnapshotOfFormat2KeepsItsUndoAndItsClearedBoard(t *testing.T) {
	f, key := openEmpty(t), game.ChannelKey("10")
	var old game.State
	f.must(decode(got(os.ReadFile("testdata/snapshot-2.bin")), &old))
	f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
		s.Put(game.Game{State: old, ID: game.NewID(), Key: key, Users: []game.User{{ID: "one"}, {ID: "two"}}})
		return nil
	}))
	want := func(moves ...game.Move) {
		t.Helper()
		if have := f.entries(key); !slices.Equal(have, moves) {
			t.Fatalf("the entries are %v, want %v", have, moves)
		}
	}
	stored := append(slices.Clone(answers[:32]), answers[40])
	want(stored...)
	f.do(key, "two", game.ByModerator{Action: game.GoBack{To: old.Cleared - 1, Confirmed: true}})
	want(answers[45:48]...)
	f.do(key, "two", game.ByModerator{Action: game.Undo{Confirmed: true}})
	want(stored...)

	f.do(key, "two", game.Undo{})
	if g := got(f.Present(f.ctx, key)); g.Notes()[answers[40].Cell] != sudoku.DigitsOf(1, 4)&g.Board().Candidates(answers[40].Cell) || g.Squares[answers[40].Cell].Centre == 0 {
		t.Errorf("the marks under the digit are %+v", g.Squares[answers[40].Cell].Pencil)
	}
	f.do(key, "two", game.Undo{})
	want(answers[:33]...)
	for range 30 {
		f.do(key, "one", game.Undo{})
	}
	want(answers[:3]...)
}

// BenchmarkMoveAfterHistory makes and stores a move in a game with few actions behind it, and in one with 2,000.
func BenchmarkMoveAfterHistory(b *testing.B) {
	for _, behind := range []int{4, 2000} {
		b.Run(fmt.Sprint(behind), func(b *testing.B) {
			f := open(b, storetest.SQLite(b))
			toggle := []game.Action{game.Enter{Moves: answers[:1]}, game.Enter{Moves: []game.Move{{Cell: answers[0].Cell}}}}
			state := game.New(game.Shared, puzzle, noon)
			for i := range behind {
				state = got(state.Apply(1, noon, toggle[i%2]))
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				key := game.ChannelKey(fmt.Sprint(i / 100))
				if i%100 == 0 { // Another game, so that the history stays near its stated length.
					b.StopTimer()
					f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
						s.Put(game.Game{State: state, ID: game.NewID(), Key: key, Users: []game.User{{ID: "user"}}})
						return nil
					}))
					b.StartTimer()
				}
				f.do(key, "user", toggle[i%2])
			}
		})
	}
}

func TestAReplacedGameOfFormat2KeepsItsHistoryWhenItIsRewritten(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, id := f.beginShared("10", "s")
		f.beginShared("10", "s")
		f.must(f.write(f.ctx, `UPDATE games SET snapshot = $2 WHERE id = $1`, id, got(os.ReadFile("testdata/snapshot-2.bin"))))
		f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
			was := s.Earlier(id)
			s.PutEarlier(was, new(*was))
			return nil
		}))
		g := got(f.Game(f.ctx, id))
		if events, err := f.Events(f.ctx, &g, 0, g.Latest); len(events) == 0 || len(events) != int(g.Latest) {
			t.Errorf("%d of %d events are left: %v", len(events), g.Latest, err)
		}
	})
}

func TestAnUpdateThatCannotReadSavesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, _ := f.beginShared("10", "s")
		f.do(key, "user", game.Enter{Moves: answers[:1]})
		event := got(readColumn[[]byte](f.ctx, f.Store, `SELECT event FROM history`))[0]
		f.must(f.write(f.ctx, `UPDATE history SET event = $1`, event[:2]))
		wantError(t, f.try(key, "undo", "user", game.Undo{}), "damaged")
		f.must(f.write(f.ctx, `UPDATE history SET event = $1`, event))
		if f.must(f.try(key, "undo", "user", game.Undo{})); len(f.entries(key)) > 0 {
			t.Error("the same undo should work once the history can be read")
		}
	})
}
