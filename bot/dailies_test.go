package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

// solveAnyKind finishes a pad's puzzle after a while, and returns the answer and the puzzle.
// It reads the solution from the database, since a picture's clues cannot be read back.
func (w *world) solveAnyKind(p sandboxtest.Player, pad sandbox.Message, took time.Duration) (sandbox.Message, game.Puzzle) {
	w.t.Helper()
	db, err := store.Open(w.t.Context(), w.cfg.DatabaseURL)
	w.must(err)
	defer db.Close()
	games, err := db.InSight(w.t.Context(), p.User.ID().String(), "", "")
	w.must(err)
	i := slices.IndexFunc(games, func(g game.Game) bool { return g.Mode.Solo() && g.Board() == gridOf(pad) })
	if i < 0 {
		w.t.Fatalf("the player has no such board:\n%s", pad.Content)
	}
	g := games[i]
	var moves []string
	for _, m := range game.MovesOf(game.Without(g.Solution, g.Board())) {
		moves = append(moves, fmt.Sprint(m.Cell, m.Digit))
	}
	w.clock.Advance(took)
	return p.Submit(p.Press(p.Press(pad, "More").Message, "Type").Modal, strings.Join(moves, ", ")).Message, g.Puzzle
}

func TestThreeDailiesShareOneCardAndOneStreak(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		ada, ben := w.player("Ada"), w.player("Ben")
		done, mini := w.solveAnyKind(ada, ada.Run("/sudoku daily kind:mini").Message, time.Minute)
		says(t, done, "Solved in **1:", "1-day streak", "Place 1 of 1")
		done, variant := w.solveAnyKind(ada, ada.Press(done, "Jigsaw").Message, 9*time.Minute)
		if _, offered := done.Component("Mini"); offered || mini.Rules.Size() != 6 || variant.Kind.Variant != "jigsaw" || variant.Rules.IsPlain() {
			t.Errorf("after a %v and a %v, the buttons are %q", mini.Kind, variant.Kind, done.Labels())
		}
		says(t, ada.Press(done, "Share").Message, "Solved in **9:")
		w.finishInAMinute(ada, ada.Press(done, "Classic (Easy)").Message)

		w.restart()
		card := w.awaitPublic(w.general, 2, "Variant: Jigsaw", "**Easy** · 1 finished")
		for button, want := range map[string]game.Puzzle{"Mini": mini, "Variant": variant} {
			if _, got := w.solveAnyKind(ben, ben.Press(card, button).Message, 2*time.Minute); got != want {
				t.Errorf("the second player has another %s", button)
			}
		}
		card = w.awaitPublic(w.general, 2, "**Mini** · 2 finished\n**1.** Ada · 1:", "**Jigsaw** · 2 finished\n**1.** Ben · 2:")
		spoilsNothing(t, card)
		says(t, ada.Run("/sudoku leaderboard").Message, "**Daily, Mini**\n**1.** Ada", "**Daily, Jigsaw**\n**1.** Ben")
		reads(t, ada.Run("/sudoku stats").Message,
			`\nEasy: 1 solved · best 1:.*\nJigsaw, Medium: 1 solved · best 9:.*\n6×6 Classic, Easy: 1 solved · best 1:`)

		w.clock.Advance(wholeDay)
		done, next := w.solveAnyKind(ben, ben.Press(card, "Variant").Message, 5*time.Minute)
		if says(t, done, "2-day streak"); next.Kind == variant.Kind {
			t.Error("two days have one variant")
		}
		w.awaitPublic(w.general, 3, "🏆 Mini: Ada", "🏆 Jigsaw: Ben", "Server streak: 2 days")
	})
}

func TestABareDailyReturnsToTheOneOpenedLast(t *testing.T) {
	w := newWorld(t, withoutFiles)
	p := w.player("Player 1")
	daily := func(options string) sandbox.Message {
		w.clock.Advance(time.Second)
		return p.Run("/sudoku daily " + options).Message
	}
	hard, mini := daily("level:hard"), daily("kind:mini")
	showsGrid(t, daily(""), gridOf(mini))
	showsGrid(t, daily("kind:classic"), gridOf(hard))
	showsGrid(t, daily(""), gridOf(hard))
	done, _ := w.solveAnyKind(p, daily("kind:mini"), time.Minute)
	says(t, daily(""), "Solved in")
	says(t, p.Press(done, "Share").Message, "1️⃣2️⃣\n3️⃣4️⃣\n5️⃣6️⃣")
	whispers(t, daily("kind:mini level:hard"), "leave out `level`")
}

func TestEveryDailyOfAWeekCanBeMade(t *testing.T) {
	t.Parallel()
	monday, seen := game.DayOf(wednesdayNoon).Monday(), make(map[generate.Variant]bool)
	var minis []string
	for day := monday; day <= monday+7; day++ {
		for _, round := range game.Dailies(day) {
			kind, level := round.Recipe()
			if seen[kind.Variant] = true; !slices.Contains(kind.Levels(), level) {
				t.Errorf("%v asks for a %v at the level %v", round, kind, level)
			}
			if round.Name == game.MiniDaily {
				minis = append(minis, level.String())
			}
		}
	}
	if got := strings.Join(minis, " "); got != "easy easy easy medium medium medium hard easy" || len(seen) != len(generate.Variants()) {
		t.Errorf("from Monday to Monday the minis are %s, and the variants %v", got, seen)
	}
}

func TestAVariantRaceAndItsRematch(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		ada, ben := w.player("Ada"), w.player("Ben")
		whispers(t, ada.Run("/sudoku race size:4 level:master").Message, "4×4")
		ada.Run("/sudoku race variant:thermo")
		lobby := ada.Run("/sudoku race size:6 variant:killer").Message
		ben.Press(lobby, "Join")
		whispers(t, ben.Run("/sudoku race size:9").Message, "already has a race")
		done, puzzle := w.solveAnyKind(ada, w.startRace(ada, lobby), time.Minute)
		says(t, done, "You finished")
		w.restart()
		_, same := w.solveAnyKind(ben, ben.Press(w.awaitLobby(1, "Started"), "Play").Message, time.Minute)
		result := w.awaitLobby(1, "The race is over.", "**1.** Ada", "**2.** Ben")
		says(t, ben.Run("/sudoku stats").Message, "6×6 Killer, Easy: 1 solved · best 2:")

		_, next := w.solveAnyKind(ben, w.startRace(ben, ben.Press(result, "Rematch").Message), time.Minute)
		if want := (generate.Kind{Size: 6, Variant: "killer"}); same != puzzle || puzzle.Kind != want || next.Kind != want || next == puzzle {
			t.Errorf("the racers had a %v and a %v, and the rematch a %v", puzzle.Kind, same.Kind, next.Kind)
		}
	})
}
