package store

import (
	"runtime"
	"testing"
	"weak"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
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

func TestOnlyTheCacheOfDesignsKeepsRulesInMemory(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		held := func() weak.Pointer[sudoku.Constraint] {
			p, key := puzzle, game.ChannelKey("10")
			p.Rules = got(sudoku.NewRules(sudoku.Setup{Size: 9, Clues: []sudoku.Clue{{Kind: "killercage", Cells: []sudoku.Cell{79, 80}, Hidden: true}}}))
			f.begin(key, "1", game.New(game.Shared, p, noon))
			f.do(key, "user", game.FillNotes{})
			f.do(key, "user", game.Undo{})
			return weak.Make(&p.Rules.Constraints()[0])
		}()
		f.begin(game.ChannelKey("11"), "1", game.New(game.Shared, puzzle, noon))
		builtDesigns.mu.Lock()
		builtDesigns.designs = nil
		builtDesigns.mu.Unlock()
		if runtime.GC(); held.Value() != nil {
			t.Error("the rules of a game are held outside the budget")
		}
	})
}
