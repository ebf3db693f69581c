package bot_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/sudoku"
)

const wholeDay = 24 * time.Hour

func startingAt(t time.Time) func(*world) { return func(w *world) { w.clock.Set(t) } }

// typeCells fills cells rightly through a pad's form.
func typeCells(t *testing.T, p sandboxtest.Player, pad sandbox.Message, cells ...sudoku.Cell) sandbox.Message {
	t.Helper()
	more := p.Press(pad, "More").Message
	if _, offered := more.Component("Type"); !offered { // The game is over.
		return more
	}
	return p.Submit(p.Press(more, "Type").Modal, movesFor(solve(t, gridOf(pad)), cells...)).Message
}

// typeTheRest finishes a pad's puzzle.
func typeTheRest(t *testing.T, p sandboxtest.Player, pad sandbox.Message) sandbox.Message {
	t.Helper()
	return typeCells(t, p, pad, blanks(gridOf(pad))...)
}

// finishInAMinute is [typeTheRest] at a pace that is ranked.
func (w *world) finishInAMinute(p sandboxtest.Player, pad sandbox.Message) sandbox.Message {
	w.t.Helper()
	w.clock.Advance(time.Minute)
	return typeTheRest(w.t, p, pad)
}

func solveDaily(t *testing.T, p sandboxtest.Player) sandbox.Message {
	t.Helper()
	return typeTheRest(t, p, p.Run("/sudoku daily").Message)
}

// leavesOut fails the test if a message holds any of the texts.
func leavesOut(t *testing.T, m sandbox.Message, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(m.Content, text) {
			t.Errorf("want no %q in:\n%s", text, m.Content)
		}
	}
}

// reads fails the test unless a message matches a regular expression.
func reads(t *testing.T, m sandbox.Message, pattern string, args ...any) {
	t.Helper()
	if pattern = fmt.Sprintf(pattern, args...); !regexp.MustCompile(pattern).MatchString(m.Content) {
		t.Errorf("want a match of %s in:\n%s", pattern, m.Content)
	}
}

var namedCell = regexp.MustCompile(`\b[A-I][1-9]\b`)

// spoilsNothing fails the test if a message shows a board, or names a cell.
func spoilsNothing(t *testing.T, m sandbox.Message) {
	t.Helper()
	if strings.Contains(m.Content, "```") || len(m.Attachments) > 0 || namedCell.MatchString(m.Content) {
		t.Errorf("this gives the puzzle away:\n%s", m.Content)
	}
}

func TestTheDailyIsTheSameForAllAndResumesAnywhere(t *testing.T) {
	w := newWorld(t)
	first, second := w.player("Player 1"), w.player("Player 2")
	abroad := w.NewServer("Other").NewChannel("general")
	channelGame := gridOf(second.Run("/sudoku new").Message)

	pad := first.Run("/sudoku daily level:medium").Message
	whispers(t, pad, "Daily sudoku 2050-06-15", "Medium")
	puzzle := gridOf(pad)
	begun := gridOf(typeCells(t, first, pad, blanks(puzzle)[:3]...))
	if got := begun.Filled() - puzzle.Filled(); got != 3 {
		t.Fatalf("%d cells were filled, want 3", got)
	}
	w.settled(w.general, channelGame)
	if gridOf(second.Run("/sudoku daily").Message) == puzzle {
		t.Error("two levels have one puzzle")
	}

	w.restart()
	w.clock.Advance(20 * time.Minute)
	if got := gridOf(second.In(abroad).Run("/sudoku daily level:medium").Message); got != puzzle {
		t.Errorf("another player, in another server and after a restart, got %v, want %v", got, puzzle)
	}
	for _, c := range []*sandbox.Channel{w.general, first.User.DM(), abroad} {
		if pad = first.In(c).Run("/sudoku daily").Message; gridOf(pad) != begun {
			t.Fatalf("in %s the daily is %v, want %v", c.Name(), gridOf(pad), begun)
		}
	}
	whispers(t, second.Run("/sudoku stats").Message, "Games solved: 0")

	// The clock ran from the first sight, and the result goes to where that was.
	done := typeTheRest(t, first.In(abroad), pad)
	reads(t, done, `Solved in \*\*2\d:\d\d\*\*, unassisted · 🔥 1-day streak`)
	says(t, second.Run("/sudoku leaderboard").Message, "Daily, Medium", first.User.Name())
	leavesOut(t, second.In(abroad).Run("/sudoku leaderboard").Message, first.User.Name())
	whispers(t, first.Run("/sudoku daily level:medium").Message, "Solved in")

	shared := first.In(abroad).Press(done, "Share").Message
	says(t, shared, first.User.Name(), "2050-06-15", "Medium", "Solved in", "1-day streak")
	if len(shared.Attachments) != 1 || gridOf(shared) != (sudoku.Grid{}) || namedCell.MatchString(shared.Content) {
		t.Errorf("want one picture, and nothing of the puzzle, in:\n%s", sandboxtest.Transcript([]sandbox.Message{shared}))
	}
	if shared.Private() {
		t.Error("a shared result should be public")
	}
	own := second.In(abroad).Press(shared, "Play today's").Message
	if whispers(t, own); gridOf(own) != puzzle {
		t.Errorf("the shared result leads to %v, want %v", gridOf(own), puzzle)
	}
}

func TestTheDayTurnsAtMidnightAndYesterdayStaysOpen(t *testing.T) {
	midnight := wednesdayNoon.Add(12 * time.Hour)
	w := newWorld(t, startingAt(midnight.Add(-10*time.Minute)))
	owl, idler := w.player("Player 1"), w.player("Player 2")
	before, abandoned := owl.Run("/sudoku daily").Message, idler.Run("/sudoku daily").Message
	says(t, before, "2050-06-15", fmt.Sprintf("closes <t:%d:f>", midnight.Add(wholeDay).Unix()))

	w.clock.Set(midnight)
	after := owl.Run("/sudoku daily").Message
	if says(t, after, "2050-06-16"); gridOf(after) == gridOf(before) {
		t.Error("the new day has the old puzzle")
	}
	yesterday := owl.Press(owl.Press(after, "More").Message, "Yesterday's").Message
	if gridOf(yesterday) != gridOf(before) {
		t.Fatalf("yesterday's is %v, want %v", gridOf(yesterday), gridOf(before))
	}
	done := typeTheRest(t, owl, yesterday)
	says(t, done, "2050-06-15", "Solved in", fmt.Sprintf("<t:%d:f>", midnight.Add(wholeDay).Unix()))
	says(t, owl.Run("/sudoku leaderboard").Message, "No results yet")
	says(t, owl.Run("/sudoku leaderboard period:week").Message, owl.User.Name())
	says(t, owl.Press(done, "Today's").Message, "2050-06-16")
	lastChance := idler.Press(idler.Run("/sudoku daily").Message, "More").Message

	w.clock.Set(midnight.Add(wholeDay))
	says(t, typeTheRest(t, idler, abandoned), "Time is up")
	whispers(t, idler.Press(lastChance, "Yesterday's").Message, "Time is up")
	says(t, idler.Run("/sudoku stats").Message, "Games solved: 0", "Daily streak: 0")
}

func TestAStreakIsKeptAtAnyLevelAndBrokenByAClosedDay(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	says(t, solveDaily(t, p), "1-day streak")
	says(t, typeTheRest(t, p, p.Run("/sudoku daily level:medium").Message), "1-day streak")

	w.clock.Advance(wholeDay)
	dm := p.In(p.User.DM())
	says(t, typeTheRest(t, dm, dm.Run("/sudoku daily level:medium").Message), "2-day streak")

	w.clock.Advance(2 * wholeDay) // A day is missed, but can still be made up.
	says(t, p.Run("/sudoku stats").Message, "Daily streak: 2 · Longest: 2")
	says(t, typeTheRest(t, p, p.Press(solveDaily(t, p), "Yesterday's").Message), "4-day streak")

	w.clock.Advance(3 * wholeDay)
	says(t, p.Run("/sudoku stats").Message, "Daily streak: 0 · Longest: 4")
	says(t, solveDaily(t, p), "1-day streak")
}

func TestAnyHelpWithTheDailyRanksAfterTheUnassisted(t *testing.T) {
	w := newWorld(t)
	slow := w.player("Unassisted")
	pad := slow.Run("/sudoku daily").Message
	puzzle := gridOf(pad)
	nearlySolved := solve(t, puzzle)
	nearlySolved[blanks(puzzle)[0]] = 0

	for name, help := range map[string]func(sandboxtest.Player, sandbox.Message){
		"hint": func(p sandboxtest.Player, pad sandbox.Message) {
			if _, ok := p.Press(pad, "Hint").Component("Share"); ok {
				t.Error("a daily's hint can be shared")
			}
		},
		"check": func(p sandboxtest.Player, pad sandbox.Message) { p.Press(pad, "Check") },
		"pasted solve": func(p sandboxtest.Player, _ sandbox.Message) {
			p.In(p.User.DM()).Run("/sudoku solve puzzle:" + puzzle.String())
		},
		"copy with instant checking": func(p sandboxtest.Player, _ sandbox.Message) {
			p.In(p.User.DM()).Run("/sudoku new checking:instant puzzle:" + puzzle.String())
		},
		"hint in a copy": func(p sandboxtest.Player, _ sandbox.Message) {
			dm := p.In(p.User.DM())
			dm.Press(dm.Run("/sudoku new puzzle:"+puzzle.String()).Message, "Hint")
		},
		"pasted hint": func(p sandboxtest.Player, _ sandbox.Message) { p.Run("/sudoku hint puzzle:" + nearlySolved.String()) },
		"pasted game": func(p sandboxtest.Player, _ sandbox.Message) {
			dm := p.In(p.User.DM())
			dm.Run("/sudoku new puzzle:" + puzzle.String())
			dm.Press(dm.Run("/sudoku solution").Message, "Show only me")
		},
	} {
		p := w.player(name)
		pad := p.Run("/sudoku daily").Message
		help(p, pad)
		if done := w.finishInAMinute(p, pad); !strings.Contains(done.Content, ", assisted · 🔥 1-day streak") {
			t.Errorf("after a %s the result should be assisted, and keep the streak:\n%s", name, done.Content)
		}
	}
	w.clock.Advance(2 * time.Hour)
	says(t, typeTheRest(t, slow, pad), "unassisted")
	reads(t, slow.Run("/sudoku leaderboard").Message,
		`Daily, Easy\*\*\n\*\*1\.\*\* %s · 2:\d\d:\d\d(\n.*\(assisted\)){3}`, slow.User.Name())
}

func TestYesterdaysButtonResumesTheBoardInPlayAtAnyLevel(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	pad := p.Run("/sudoku daily level:hard").Message
	begun := typeCells(t, p, pad, blanks(gridOf(pad))[:3]...)
	w.clock.Advance(13 * time.Hour)
	today := p.Run("/sudoku daily").Message
	says(t, today, "Easy")
	showsGrid(t, p.Press(p.Press(today, "More").Message, "Yesterday's").Message, gridOf(begun))
}

func TestAPlayerWhoMayNotWriteInAChannelCannotShareThere(t *testing.T) {
	w := newWorld(t)
	p := w.player("Player 1")
	done := solveDaily(t, p)
	inThread := p.In(w.general.NewThread("talk"))
	doneInThread := inThread.Run("/sudoku daily").Message
	w.general.SetPermissions(p.User, sandbox.Usual&^sandbox.SendMessages)
	whispers(t, p.Press(done, "Share").Message, "cannot send messages in this channel")
	if inThread.Press(doneInThread, "Share").Private() {
		t.Error("a thread has a permission of its own")
	}
}
