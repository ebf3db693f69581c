package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

// onEachDatabase runs a test in a world on SQLite, and in one on PostgreSQL. Both start at wednesdayNoon.
func onEachDatabase(t *testing.T, test func(*testing.T, *world)) {
	t.Helper()
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			url := database(t)
			test(t, newWorld(t, func(w *world) { w.cfg.DatabaseURL = url }))
		})
	}
}

// playDaily has a player finish the daily in a given time.
func (w *world) playDaily(p sandboxtest.Player, took time.Duration) sandbox.Message {
	w.t.Helper()
	pad := p.Run("/sudoku daily").Message
	w.clock.Advance(took)
	return typeTheRest(w.t, p, pad)
}

// awaitWithout waits until no public message of a channel holds a text.
func (w *world) awaitWithout(c *sandbox.Channel, text string) {
	w.t.Helper()
	holds := func(m sandbox.Message) bool { return strings.Contains(m.Content, text) }
	if err := w.Until(func() bool { return !slices.ContainsFunc(c.Messages(), holds) }); err != nil {
		w.t.Fatalf("want no %q in:\n%s", text, sandboxtest.Transcript(c.Messages()))
	}
}

func TestTheCardFollowsTheDayThroughARestartAndADeletion(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		ada, ben := w.player("Ada"), w.player("Ben").In(w.server.NewChannel("other"))
		adasPad := ada.Run("/sudoku daily").Message
		whispers(t, adasPad, "cells left")
		card := w.awaitPublic(w.general, 1, "Daily sudoku 2050-06-15", "Nobody has finished", "Playing: Ada")
		if !card.Silent() {
			t.Error("the card should be silent")
		}
		bensPad := ben.Run("/sudoku daily").Message
		w.awaitPublic(w.general, 1, "Playing: Ben, Ada")

		w.restart(func() { w.clock.Advance(20 * time.Minute) }) // No interaction's token lasts that long.
		typeTheRest(t, ada, adasPad)
		edited := w.awaitPublic(w.general, 1, "**1.** Ada · 20:", "Playing: Ben\n", "Server streak: 1 day")
		if edited.ID != card.ID {
			t.Error("the card should have been edited, not posted anew")
		}

		w.general.DeleteMessage(card.ID)
		ben.Press(bensPad, "Check")
		typeTheRest(t, ben, bensPad)
		card = w.awaitPublic(w.general, 1, "2 finished", "**2.** Ben", "(assisted)")
		leavesOut(t, card, "Playing")
		spoilsNothing(t, card)

		w.clock.Advance(wholeDay)
		whispers(t, ada.Press(card, "Classic").Message, "2050-06-16")
		reads(t, w.awaitPublic(w.general, 2, "2050-06-16"), `\nYesterday's winners:\n🏆 Easy: Ada · 20:\d\d\n`)
		ada.Press(ada.Run("/sudoku forget-me").Message, "Yes, forget me")
		w.awaitWithout(w.general, "Ada")
		if len(ben.Channel.Messages()) > 0 {
			t.Error("a server should have one card a day")
		}
	})
}

func TestNoCardWhereItIsOffOrCouldNotBeEdited(t *testing.T) {
	w := newWorld(t)
	manager := w.managerOf(w.server, "daily")
	says(t, manager.Run("/sudoku-admin settings daily-card:false").Message, "Daily card: off")
	bare := w.player("Bare").In(w.NewServerWithoutBot("Commands only").NewChannel("general"))
	players := []sandboxtest.Player{manager, bare}
	for _, p := range players {
		says(t, solveDaily(t, p), "Solved in")
	}

	manager.Run("/sudoku-admin settings daily-card:true")
	w.player("Player 1").Run("/sudoku daily")
	w.awaitPublic(w.general, 1, "Manager of daily", "Playing: Player 1")
	w.must(w.stop())
	for _, p := range players {
		w.awaitWithout(p.Channel, "Daily")
	}
}

func TestAChannelThatRefusesTheCardLeavesItToTheNext(t *testing.T) {
	w := newWorld(t)
	quiet := w.server.NewChannel("quiet")
	quiet.SetPermissions(w.Bot(), sandbox.ViewChannel)
	whispers(t, w.player("First").In(quiet).Run("/sudoku daily").Message, "cells left")
	awaitLog(t, &w.log, `(a channel refused its board)`)
	w.player("Second").Run("/sudoku daily")
	w.awaitPublic(w.general, 1, "Playing: Second, First")
}

func TestAScheduledPostIsTheCard(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, w *world) {
		manager, early, late := w.managerOf(w.server, "daily"), w.player("Early"), w.player("Late")
		postHere(manager, "hour:13")
		w.playDaily(early, 5*time.Minute)
		w.clock.Advance(time.Hour)
		post := w.awaitPublic(manager.Channel, 1, "**1.** Early")
		w.playDaily(late, 2*time.Minute)
		if card := w.awaitPublic(manager.Channel, 1, "**1.** Late", "**2.** Early"); card.ID != post.ID || len(w.general.Messages()) > 0 {
			t.Error("the post should be the server's only card")
		}
	})
}

func TestTwoReplicasKeepOneCardOfTwoHundredPlayers(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 200 dailies")
	}
	const players = 200
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			w := newStage(t, unhurried)
			w.cfg.DatabaseURL = database(t)
			_, first := w.spawnOverHTTP()
			_, second := w.spawnOverHTTP()
			w.must(w.SetEndpoints(first+"/interactions", second+"/interactions"))
			levels := []string{"easy", "medium", "hard", "expert", "master"}

			began := time.Now()
			var hands sync.WaitGroup
			for hand := range 4 {
				hands.Go(func() {
					for i := hand; i < players; i += 4 {
						p := w.player(fmt.Sprintf("%03d %s", i, strings.Repeat("_", 28)))
						pad := p.Run("/sudoku daily level:" + levels[i%5]).Message
						if i < 150 {
							typeTheRest(t, p, pad)
						}
					}
				})
			}
			hands.Wait()
			w.player("Last").Run("/sudoku daily")
			card := w.awaitPublic(w.general, 1, "**Easy** · 30 finished", "**Master** · 30 finished", "Playing: Last")
			edits, took := w.Requests(sandbox.EditInChannel), time.Since(began)
			t.Logf("%d edits in %v, and %d characters", edits, took.Round(time.Second/10), len([]rune(card.Content)))
			if edits > int(took/time.Second)+2 {
				t.Errorf("%d edits in %v, want about one a second", edits, took)
			}
		})
	}
}
