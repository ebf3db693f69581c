package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

func TestOnlyCellsFoundFirstAndUnaidedEarn(t *testing.T) {
	w := newWorld(t)
	finder, refiller, hinted, peeker := w.player("Finder"), w.player("Refiller"), w.player("Hinted"), w.player("Peeker")
	puzzle := gridOf(finder.Run("/sudoku new").Message)
	solution, cells := solve(t, puzzle), blanks(puzzle)
	finder.Run("/sudoku move " + movesFor(solution, cells[:5]...))

	finder.Run("/sudoku erase " + cells[0].String())
	finder.Run("/sudoku move " + movesFor(solution, cells[0]))
	finder.Run("/sudoku erase " + cells[1].String())
	refiller.Run("/sudoku move " + movesFor(solution, cells[1]))

	hinted.Press(hinted.Run("/sudoku hint").Message, "Why?")
	digit := hinted.Press(hinted.AwaitText("Hint 2/3"), "Show the digit").Message
	hinted.Press(digit, digit.Labels()[0])

	peeker.Press(peeker.Run("/sudoku solution").Message, "Show only me")
	cells = blanks(gridOf(peeker.Run("/sudoku board").Message))
	w.clock.Advance(61 * time.Minute) // Nobody else is playing now.
	peeker.Run("/sudoku move " + movesFor(solution, cells[2:]...))
	says(t, finder.Run("/sudoku move "+movesFor(solution, cells[:2]...)).Message, "Solved!")

	// A pasted puzzle earns nothing, and neither do the cells that a reveal fills.
	finder.Run("/sudoku new puzzle:" + puzzle.String())
	says(t, finder.Run("/sudoku move "+movesFor(solution, blanks(puzzle)...)).Message, "Solved!")
	puzzle = gridOf(finder.Run("/sudoku new").Message)
	finder.Run("/sudoku move " + movesFor(solve(t, puzzle), blanks(puzzle)[0]))
	question := finder.Press(finder.Run("/sudoku solution").Message, "Reveal to all and end the game").Message
	finder.Press(question, "Yes, reveal it")
	finder.AwaitText("revealed the solution")

	whispers(t, finder.Run("/sudoku stats").Message, "Games solved: 1 · Cells found: 8", "Easy: 1 solved, all assisted")
	standings := peeker.Run("/sudoku leaderboard").Message
	whispers(t, standings, "**1.** "+finder.User.Name()+" · 8 points · 1 solved")
	leavesOut(t, standings, refiller.User.Name(), hinted.User.Name(), peeker.User.Name())
}

func TestStandingsKeepToTheirPeriodAndTheirServer(t *testing.T) {
	w := newWorld(t, startingAt(wednesdayNoon.Add(3*wholeDay)))
	regular, rival := w.player("Regular"), w.player("Rival")
	stranger := w.player("Stranger").In(w.NewServer("Other").NewChannel("general"))
	for i, minutes := range []time.Duration{50, 10, 20} { // Saturday, Sunday and Monday.
		w.clock.Set(wednesdayNoon.Add(time.Duration(3+i) * wholeDay))
		pad := regular.Run("/sudoku daily").Message
		w.clock.Advance(minutes * time.Minute)
		typeTheRest(t, regular, pad)
	}
	reads(t, regular.Run("/sudoku stats").Message, `in this server(?s:.*)Easy: 3 solved · best 10:\d\d · median 20:\d\d`)
	w.playDaily(rival, time.Minute)
	w.clock.Advance(wholeDay)
	w.playDaily(stranger, time.Minute)

	today := regular.Run("/sudoku leaderboard").Message
	says(t, today, "today", "No results yet")
	week := regular.Press(today, "This week").Message
	reads(t, week, `this week.*(\n\*\*1\.\*\* \w[\w ]* · \d+ points · 1 solved){2}$`) // Equals share a place.
	all := regular.Press(week, "All time").Message
	reads(t, all, `all time.*\n\*\*1\.\*\* %s.* 3 solved\n\*\*2\.\*\* %s.* 1 solved$`, regular.User.Name(), rival.User.Name())
	if shared := regular.Press(all, "Share"); shared.Private() || shared.Content != all.Content {
		t.Errorf("shared standings should be the same, in public:\n%s", shared.Content)
	}

	leavesOut(t, stranger.Run("/sudoku leaderboard period:all").Message, regular.User.Name(), rival.User.Name())
	says(t, regular.In(stranger.Channel).Run("/sudoku stats").Message, "Games solved: 0")
	dm := regular.In(regular.User.DM())
	says(t, dm.Run("/sudoku stats").Message, "everywhere", "Games solved: 3")
	says(t, dm.Run("/sudoku leaderboard").Message, "belong to a server")
}

// fillStandings stores the longest lines that dailies can give: every level's,
// slow and assisted, by players with the longest IDs. It uses two days, from day on.
func fillStandings(w *world, day game.Day) {
	db, err := store.Open(w.t.Context(), w.cfg.DatabaseURL)
	w.must(err)
	defer func() { w.must(db.Close()) }()
	solution := generate.NewTransforms(1, 0).At(0)
	for _, day := range []game.Day{day, day + 1} {
		for _, round := range game.Dailies(day) {
			_, level := round.Recipe()
			for i := range 11 {
				user := fmt.Sprint(uint64(1e19) + uint64(i))
				g := game.Game{ID: game.NewID(), Key: round.Key(user), Server: w.server.ID().String(), Present: true}
				g.State = round.Board(game.Puzzle{Solution: solution, Level: level}, game.Zone("").Closes(day), day.Date())
				for _, a := range []game.Action{game.Check{}, game.Enter{Moves: game.MovesOf(solution)}} {
					g, err = g.Apply(game.User{ID: user}, game.Zone("").Closes(day).Add(-time.Second), a)
					w.must(err)
				}
				w.must(db.Update(w.t.Context(), g.Key, "", func(slot *store.Slot) error { slot.Put(g); return nil }))
			}
		}
	}
}

func TestTheLongestStandingsFitInOneMessage(t *testing.T) {
	w := newWorld(t, func(w *world) { fillStandings(w, game.DayOf(wednesdayNoon)-1) })
	manager := w.managerOf(w.server, "daily")
	for _, language := range []string{"en-US", "zh-CN", "zh-TW"} {
		manager.User.SetLocale(language)
		standings := manager.Run("/sudoku leaderboard").Message
		if got := strings.Count(standings.Content, "<@"); got < 10+7*3 {
			t.Errorf("want ten players, and at least three of each daily, in:\n%s", standings.Content)
		}
		says(t, standings, "**1.** <@10000000000000000001> · 47:59:59") // Finishers in one instant share a place.
	}
	postHere(manager, "hour:13")
	w.clock.Advance(time.Hour)
	w.awaitPublic(manager.Channel, 1, "🏆 簡單", "**大師** · 11")
}
