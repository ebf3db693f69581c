package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// gameIn reads a channel's game from the database, since a picture's clues cannot be read back.
func (w *world) gameIn(c *sandbox.Channel) game.Game {
	w.t.Helper()
	db, err := store.Open(w.t.Context(), w.cfg.DatabaseURL)
	w.must(err)
	defer db.Close()
	g, err := db.Present(w.t.Context(), game.ChannelKey(c.ID().String()))
	w.must(err)
	return g
}

func emptyCells(g *game.Game) []sudoku.Cell {
	return slices.DeleteFunc(slices.Clone(g.Rules.Cells()), func(c sudoku.Cell) bool { return g.Board()[c] != 0 })
}

func TestAMiniAndAKillerAreTypedToTheEndThroughAKill(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			w := newStage(t, unhurried)
			w.cfg.DatabaseURL = database(t)
			process := w.spawn()
			for _, kind := range []generate.Kind{{Size: 6, Variant: generate.Classic}, {Size: 9, Variant: "killer"}} {
				p := w.player(kind.String()) // Each has a pace of their own.
				p = p.In(w.server.NewChannel(string(kind.Variant)))
				p.Run(fmt.Sprintf("/sudoku new size:%d variant:%s", kind.Size, kind.Variant))
				g := w.gameIn(p.Channel)
				cells := emptyCells(&g)
				p.Run("/sudoku note all")
				p.Run("/sudoku move " + movesFor(g.Solution, cells[:4]...))
				p.Press(p.Run("/sudoku history").Message, "Save checkpoint")
				saved := w.gameIn(p.Channel)
				p.Run("/sudoku move " + movesFor(g.Solution, cells[4:8]...))

				process.Kill()
				process = w.spawn()
				says(t, p.Press(p.Run("/sudoku history").Message, "Back to checkpoint").Message, "went back to #3")
				if back := w.gameIn(p.Channel); back.Puzzle != g.Puzzle || back.Sheet() != saved.Sheet() {
					t.Fatalf("a %v came back as a %v with %v", kind, back.Kind, back.Board())
				}
				says(t, p.Run("/sudoku undo").Message, fmt.Sprint(len(cells)-8, " cells left"))
				whispers(t, p.Run("/sudoku check").Message, "No entry is wrong")
				recap := p.Run("/sudoku move " + movesFor(g.Solution, cells[8:]...)).Message
				says(t, recap, "Solved!", fmt.Sprint(len(cells), " cells"))
				p.Press(recap, "Next game")
				if next := w.gameIn(p.Channel); next.ID == g.ID || next.Kind != kind || next.Rules.Size() != kind.Size {
					t.Errorf("the game after a %v is a %v", kind, next.Kind)
				}
			}
		})
	}
}

func TestMovesOffASmallBoardOrAgainstAClueAreRefused(t *testing.T) {
	w := newWorld(t)
	p := w.regular("One")
	p.run("new size:6")
	for _, line := range []string{"move G1 1", "erase A7", "note I9 1", "check A7", "hint A7"} {
		whispers(t, p.run(line), "not on this board, which runs from A1 to F6")
	}
	g := w.gameIn(w.general)
	whispers(t, p.run(fmt.Sprint("move ", emptyCells(&g)[0], " 7")), "digits run from 1 to 6")

	p.run("new variant:killer")
	g = w.gameIn(w.general)
	for _, c := range emptyCells(&g) {
		for d := range g.Rules.Candidates(g.Givens, c).All() {
			board := g.Givens
			board[c] = d
			if breach, broken := g.Rules.BreachAt(board, c); broken {
				whispers(t, p.run(fmt.Sprint("move ", c, " ", d)), "cannot go in "+c.String(), fmt.Sprint("sum to ", breach.Clue.Value))
				return
			}
		}
	}
	t.Error("no digit breaks a cage")
}

func TestTheServersKindIsTheDefaultAndARequestKeepsItsOwn(t *testing.T) {
	w := newWorld(t)
	manager, p := w.regular("Manager", sandbox.ManageServer), w.regular("One")
	says(t, manager.Run("/sudoku-admin settings size:6 variant:thermo level:master").Message, "Default puzzle: 6×6 Thermo")
	wants := func(size int, variant generate.Variant, level logic.Level) {
		t.Helper()
		if g := w.gameIn(w.general); g.Kind != (generate.Kind{Size: size, Variant: variant}) || g.Level != level {
			t.Errorf("the game is a %v %v, want %v, %d, %s", g.Level, g.Kind, level, size, variant)
		}
	}
	p.run("new")
	wants(6, "thermo", logic.Hard)
	whispers(t, p.run("new level:master"), "6×6 Thermo puzzles go no higher than Hard")
	p.run("note all")
	p.tap(manager.askToEnd(manager.run("new variant:kropki level:easy")), "Accept")
	wants(6, "kropki", logic.Easy)
	p.tap(p.run("board"), "More", "Medium")
	wants(6, "kropki", logic.Medium)
}

func TestAVariantIsExportedWholeAndHelpWithItsCopyIsNoticed(t *testing.T) {
	for _, order := range []string{"size:6", "variant:killer", "size:4 variant:jigsaw"} {
		t.Run(order, func(t *testing.T) {
			w := newWorld(t)
			p := w.regular("One")
			p.run("new " + order)
			g := w.gameIn(w.general)
			p.run("note all")
			p.run("move " + movesFor(g.Solution, emptyCells(&g)[:3]...))
			g = w.gameIn(w.general)

			exported, elsewhere := p.run("export"), p.in(p.User.DM())
			if len(exported.Attachments) > 0 {
				exported.Content = string(exported.Attachments[0].Data)
			}
			elsewhere.paste("new", exported.Content)
			if copied := w.gameIn(elsewhere.Channel); copied.Saved() != g.Saved() || copied.Solution != g.Solution {
				t.Fatalf("exported\n%v\nand imported\n%v", g.Saved(), copied.Saved())
			}
			elsewhere.run("check")
			if original := w.gameIn(w.general); !original.Helped(1) {
				t.Error("a check of the copy was not counted")
			}
		})
	}
}
