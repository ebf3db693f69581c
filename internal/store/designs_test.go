package store

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// titled is the sample puzzle with a cage and a name.
func titled(title string) game.Puzzle {
	p := puzzle
	p.Rules = got(sudoku.NewRules(sudoku.Setup{Size: 9, Clues: []sudoku.Clue{{Kind: "killercage", Cells: []sudoku.Cell{2, 3}, Value: 10}}}))
	p.Title, p.Setter, p.Ruleset = title, "A setter", "Cages 'sum'.\x00"
	return p
}

func TestADesignIsStoredOnceAndReadBackWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		key, want := game.ChannelKey("10"), titled("First")
		id := f.begin(key, "1", game.New(game.Shared, want, noon))
		f.do(key, "user", game.Enter{Moves: answers[:1]})
		f.do(key, "user", game.Undo{})
		if n := f.rows("designs"); n != 1 {
			t.Errorf("%d designs are stored", n)
		}
		for _, want := range []game.Puzzle{want, titled("Second"), puzzle} { // A race's lobby can change its puzzle.
			f.must(f.Update(f.ctx, key, "", func(s *Slot) error {
				g := *s.Game
				g.Puzzle = want
				s.Put(g)
				return nil
			}))
			builtDesigns.mu.Lock()
			builtDesigns.designs = nil // As in another process.
			builtDesigns.mu.Unlock()
			if have := got(f.Game(f.ctx, id)).Puzzle; have != want {
				t.Errorf("read %+v, want %+v", have.Design, want.Design)
			}
		}
	})
}

// BenchmarkMoveByVariant reads a half-played game, places or erases a digit and stores it, in 64 games by turns.
func BenchmarkMoveByVariant(b *testing.B) {
	for _, variant := range []generate.Variant{generate.Classic, "killer"} {
		b.Run(string(variant), func(b *testing.B) {
			f, r := open(b, storetest.SQLite(b)), rand.New(rand.NewPCG(1, 0))
			var last [64]game.Move
			for i := range last {
				var (
					p   game.Puzzle
					err error
				)
				p.Rules, p.Givens, err = generate.Kind{Variant: variant}.Puzzle(f.ctx, r, logic.Easy, generate.Rotate)
				f.must(err)
				p.Solution, _, err = p.Rules.Solve(f.ctx, p.Givens)
				f.must(err)
				key, moves := game.ChannelKey(fmt.Sprint(i)), game.MovesOf(game.Without(p.Solution, p.Givens))
				f.begin(key, "s", game.New(game.Shared, p, noon))
				f.do(key, "user", game.Enter{Moves: moves[:len(moves)/2]})
				last[i] = moves[len(moves)/2]
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				m := last[i%len(last)]
				if i/len(last)%2 == 1 {
					m.Digit = 0
				}
				f.do(game.ChannelKey(fmt.Sprint(i%len(last))), "user", game.Enter{Moves: []game.Move{m}})
			}
		})
	}
}
