package bot_test

import (
	"bytes"
	"fmt"
	"image/png"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// typeTheGame starts a channel's game, solves it in one move, and returns the recap.
func typeTheGame(t *testing.T, p sandboxtest.Player) sandbox.Message {
	t.Helper()
	puzzle := gridOf(p.Run("/sudoku new").Message)
	return p.Run("/sudoku move " + movesFor(solve(t, puzzle), blanks(puzzle)...)).Message
}

func TestPointsWeighCellsByLevelAndEveryListHasTheAsker(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		var slowest sandboxtest.Player
		for i := range 5 {
			slowest = w.player(fmt.Sprint("Easy ", i+1))
			w.playDaily(slowest, time.Duration(i+1)*time.Minute)
		}
		var cells int
		for i := range 10 {
			p := w.player(fmt.Sprint("Hard ", i+1))
			pad := p.Run("/sudoku daily level:hard").Message
			cells = len(blanks(gridOf(pad)))
			w.finishInAMinute(p, pad)
		}
		for _, period := range []string{"today", "week", "all"} {
			board := slowest.Run("/sudoku leaderboard period:" + period).Message
			reads(t, board, `(\*\*1\.\*\* Hard \d+ · %d points · 1 solved\n){10}\*\*11\.\*\* Easy 5 ·`, 3*cells)
		}
		says(t, slowest.Run("/sudoku leaderboard").Message, "**4.** Easy 4 · 4:", "**5.** Easy 5 · 5:")
		onlooker := w.player("Onlooker").Run("/sudoku leaderboard").Message
		says(t, onlooker, "You have no points")
		leavesOut(t, onlooker, "Easy 5")
	})
}

func TestADailyFromADirectMessageCountsWhereItIsShown(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		p := w.player("Player 1")
		dm, second, third := p.In(p.User.DM()), p.In(w.NewServer("Second").NewChannel("general")), p.In(w.NewServer("Third").NewChannel("general"))
		pad := dm.Run("/sudoku daily").Message
		p.Run("/sudoku daily")
		w.awaitPublic(w.general, 1, "Playing: Player 1")
		says(t, w.finishInAMinute(dm, pad), "It counts in each server where you open")
		w.awaitPublic(w.general, 1, "**1.** Player 1 · 1:")

		for range 2 {
			says(t, second.Run("/sudoku daily").Message, "Solved in")
		}
		w.awaitPublic(second.Channel, 1, "**1.** Player 1 · 1:")
		for _, p := range []sandboxtest.Player{p, second, dm} {
			says(t, p.Run("/sudoku stats").Message, "Games solved: 1 ")
		}
		says(t, second.Run("/sudoku leaderboard").Message, "Player 1", "1 solved")
		says(t, third.Run("/sudoku leaderboard").Message, "No results yet")
	})
}

func TestATimeUnderHalfASecondACellIsShownButNotRanked(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		paster, honest := w.player("Paster"), w.player("Honest")
		says(t, solveDaily(t, paster), "Solved in **0:", "under half a second a cell")
		leavesOut(t, w.playDaily(honest, 10*time.Minute), "not ranked")
		const order = `\*\*1\.\*\* Honest · 10:\d\d\n– Paster · 0:\d\d \(not ranked\)`
		reads(t, w.awaitPublic(w.general, 1, "2 finished"), order)
		reads(t, paster.Run("/sudoku leaderboard").Message, order)

		says(t, typeTheGame(t, paster), "under half a second a cell")
		lobby := paster.Run("/sudoku race").Message
		waiting := paster.Press(lobby, "Start").Message
		w.clock.Advance(10 * time.Second)
		says(t, typeTheRest(t, paster, paster.Press(waiting, "Play").Message), "under half a second a cell")
		reads(t, paster.Run("/sudoku stats").Message, `Easy: 3 solved · 0:\d\d \(not ranked\)`)
	})
}

func TestShareIsOnePictureHoweverOftenItIsTapped(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		p := w.player("Player 1")
		done := w.playDaily(p, time.Minute)
		var taps []*sandbox.Interaction
		for range 3 {
			tap, err := p.Send(sandbox.Press(done, "Share"))
			w.must(err)
			taps = append(taps, tap)
		}
		for _, tap := range taps {
			_, err := tap.Wait()
			w.must(err)
		}
		shared := w.awaitPublic(w.general, 2, "Player 1", "Solved in", "1-day streak")
		if _, err := png.Decode(bytes.NewReader(shared.Attachments[0].Data)); err != nil {
			t.Error(err)
		}
		w.restart()
		whispers(t, p.Press(p.Run("/sudoku daily").Message, "Share").Message, "already shared")

		w.general.SetPermissions(w.Bot(), sandbox.Usual&^sandbox.AttachFiles)
		other := w.player("Player 2")
		says(t, other.Press(w.playDaily(other, time.Minute), "Share").Message, "1️⃣2️⃣3️⃣\n4️⃣5️⃣6️⃣\n7️⃣8️⃣9️⃣")
	})
}

func TestHelpCountsAgainstThoseWhoTookItOrWereShownIt(t *testing.T) {
	for name, shared := range map[string]bool{"kept private": false, "shared": true} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			solver, bystander := w.player("Solver"), w.player("Bystander")
			puzzle := gridOf(solver.Run("/sudoku new").Message)
			hint := bystander.Run("/sudoku hint").Message
			want := "Easy: 1 solved · best 1:"
			if shared {
				bystander.Press(hint, "Share")
				want = "Easy: 1 solved, all assisted"
			}
			w.clock.Advance(time.Minute)
			recap := solver.Run("/sudoku move " + movesFor(solve(t, puzzle), blanks(puzzle)...)).Message
			reads(t, recap, `\n1 hint$`)
			says(t, solver.Run("/sudoku stats").Message, want)
		})
	}
}
