package bot_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	smallPhone   = demotest.Screen{Width: 375, Height: 667}
	sideways     = demotest.Screen{Width: 667, Height: 375}
	tinySideways = demotest.Screen{Width: 568, Height: 270}
)

// A boardPage is the touch board in a browser, on a phone.
type boardPage struct {
	*demotest.Page
	t *testing.T
}

func openPage(t *testing.T, link string) boardPage {
	t.Helper()
	return boardPage{demotest.Open(t, link, smallPhone), t}
}

func cellOnPage(c sudoku.Cell) string { return fmt.Sprintf(`[role=gridcell][aria-label^="%v,"]`, c) }

func (p boardPage) key(d sudoku.Digit) { p.Touch(fmt.Sprintf(`#keys [aria-label^="%v,"]`, d)) }
func (p boardPage) tool(name string)   { p.tap("[data-tool=" + name + "]:not(#finish-more)") }

// pause stands in for the time that a player takes before a tap that is not the second of a double tap.
func (p boardPage) pause() { p.Eval(`() => dispatchEvent(new PointerEvent("pointerdown"))`) }

func (p boardPage) tap(selector string) {
	p.t.Helper()
	p.pause()
	p.Touch(selector)
	p.pause()
}

// press taps the button with a label, once there is one.
func (p boardPage) press(label string) {
	p.t.Helper()
	p.pause()
	p.TouchButton(label)
	p.pause()
}

// choose picks a value in one of the panel's lists.
func (p boardPage) choose(name, value string) {
	p.t.Helper()
	p.Wait(`(name, value) => (Object.assign(document.querySelector("select[name=" + name + "]") ?? {}, {value}).selectedIndex ?? -1) >= 0`, name, value)
}

// prefer flips switches under More.
func (p boardPage) prefer(names ...string) {
	p.t.Helper()
	p.tool("more")
	for _, name := range names {
		p.tap("[data-preference=" + name + "]")
	}
	p.tool("close")
}

func (p boardPage) mode(name string) {
	p.Touch("[data-mode=" + name + "]:not(#keys)")
	p.WaitCount("#keys[data-mode="+name+"]", 1)
}

// fill taps each cell and then its digit.
func (p boardPage) fill(solution sudoku.Grid, cells ...sudoku.Cell) {
	for _, c := range cells {
		p.Touch(cellOnPage(c))
		p.key(solution[c])
		p.WaitCount(fmt.Sprintf(`[aria-label^="%v, %v"]`, c, solution[c]), 1)
	}
}

// gridScript reads the board as a screen reader would.
const gridScript = `Array.from({length: 81}, (_, i) => parseInt(document.querySelector("[data-cell='" + i + "']")?.ariaLabel.split(", ")[1]) || ".").join("")`

// shows waits until the page shows a board, all of it saved.
func (p boardPage) shows(g sudoku.Grid) {
	p.t.Helper()
	p.Wait(`(want) => `+gridScript+` === want && !document.querySelector(".pending")`, g.String())
}

func (p boardPage) showsNoGame() {
	p.t.Helper()
	p.WaitCount("[role=gridcell]", 0)
}

// labels waits until a cell is described in certain words, and is saved.
func (p boardPage) labels(c sudoku.Cell, words string) {
	p.t.Helper()
	p.WaitCount(cellOnPage(c)+`[aria-label*="`+words+`"]:not(.pending)`, 1)
}

// fits checks that nothing scrolls, and that all there is to tap is on the screen and wide enough.
// Only on the smallest screen, or after a panel's text, may a list scroll.
func (p boardPage) fits() {
	p.t.Helper()
	faults := p.Eval(`() => [
		...[...document.querySelectorAll("button, [role=gridcell]")].filter((node) => {
			const box = node.getBoundingClientRect();
			const off = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
			const least = innerHeight < 340 ? 24 : 32;
			const scrolls = node.closest(innerHeight > 340 ? "#panel-others" : "#menu, #finish, #panel-body");
			return node.checkVisibility() && (off && !scrolls || box.width < least || box.height < least);
		}).map((node) => node.ariaLabel ?? node.textContent),
		...[document.documentElement].filter((root) => root.scrollWidth > innerWidth || root.scrollHeight > innerHeight).map(() => "it scrolls"),
	].join("; ") + "@" + innerWidth`)
	if !strings.HasPrefix(faults, "@") {
		p.t.Errorf("does not fit: %s", faults)
	}
}

// look checks the fit on each screen, and takes screenshots there, with one more of a phone in the dark theme.
func (p boardPage) look(name string) {
	p.t.Helper()
	for _, screen := range []demotest.Screen{demotest.Desktop, sideways, tinySideways, smallPhone} {
		p.Resize(screen)
		p.fits()
		p.Screenshot(fmt.Sprintf("touch-%s-%d", name, screen.Width))
	}
	if demotest.TakesScreenshots() {
		p.Prefer("dark")
		p.Screenshot("touch-" + name + "-dark")
		p.Prefer("light")
	}
}

func TestTwoPagesAndATypistFinishAGameThroughAKill(t *testing.T) {
	if testing.Short() {
		t.Skip("starts processes and browsers")
	}
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		w, addr := newStage(t, unhurried), freeAddress(t)
		bot := w.spawn(touchBoardAt(addr)...)
		finishThroughAKill(w, addr, addr, bot, func() { w.spawn(touchBoardAt(addr)...) })
	})
	t.Run("two replicas on PostgreSQL", func(t *testing.T) {
		t.Parallel()
		w, addrs := newStage(t, unhurried), []string{freeAddress(t), freeAddress(t)}
		env := []string{"DATABASE_URL=" + storetest.Postgres(t), "DISCORD_PUBLIC_KEY=" + w.PublicKey()}
		start := func(addr string) *process {
			p := startProcess(t, w.Sandbox, append(touchBoardAt(addr), env...)...)
			p.Await("serving HTTP")
			return p
		}
		doomed := start(addrs[0])
		start(addrs[1])
		w.must(w.SetEndpoints("http://" + addrs[1] + "/interactions"))
		w.must(w.WaitReady())
		finishThroughAKill(w, addrs[0], addrs[1], doomed, func() { start(addrs[0]) })
	})
}

// finishThroughAKill has Ada's page on the process at addr, which is killed and revived, and Ben's on the one that makes the links.
func finishThroughAKill(w *world, addr, linkAddr string, doomed *process, revive func()) {
	t, tb := w.t, w.table("/sudoku new")
	ada := openPage(t, strings.Replace(tb.link(tb.ada), linkAddr, addr, 1))
	ben, cy := openPage(t, tb.link(w.player("Ben"))), w.player("Cy")
	ada.shows(tb.givens)
	ben.shows(tb.givens)
	ada.fill(tb.solution, tb.blanks[:4]...)
	ben.fill(tb.solution, tb.blanks[4:8]...)
	cy.Run("/sudoku move " + movesFor(tb.solution, tb.blanks[8:12]...))
	ada.shows(tb.with(12))
	ada.labels(tb.blanks[7], "selected by Ben")
	ben.labels(tb.blanks[3], "selected by Ada")
	ada.WaitText("Cy placed")
	ada.look("together")

	ada.fill(tb.solution, tb.blanks[12])
	doomed.Kill() // That move may or may not have been saved.
	ada.WaitText("Offline")
	ada.fill(tb.solution, tb.blanks[13:16]...)
	ada.tool("undo")
	ada.WaitCount(cellOnPage(tb.blanks[14])+".pending", 1)
	ada.Screenshot("touch-offline")
	revive()
	ada.shows(tb.with(15))
	ben.shows(tb.with(15))

	last := len(tb.blanks) - 1
	cy.Run("/sudoku move " + movesFor(tb.solution, tb.blanks[15:last]...))
	ben.shows(tb.with(last))
	ben.fill(tb.solution, tb.blanks[last])
	for _, page := range []boardPage{ada, ben} {
		page.WaitText("Solved!")
		page.WaitText("7 cells") // Ada's: the one that she undid was never sent.
	}
	cy.AwaitText("Solved!")
	ada.look("solved")
	ada.press("Next game")
	ben.WaitText("A new game has begun")
}

func TestADailyIsFinishedByKeyboard(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku daily")
	page := openPage(t, tb.link(tb.ada))
	page.shows(tb.givens)
	page.WaitText("Daily")
	page.Key(input.Tab, input.ArrowUp, input.ArrowUp, input.ArrowUp, input.ArrowUp)
	page.Key(input.ArrowLeft, input.ArrowLeft, input.ArrowLeft, input.ArrowLeft)
	for c := range slices.Max(blanks(tb.givens)) + 1 { // After the last blank, the finish takes the focus.
		if !strings.HasPrefix(page.Eval(`() => document.activeElement.ariaLabel`), c.String()) {
			t.Fatalf("the focus is not on %v", c)
		}
		if tb.givens[c] == 0 {
			w.breathe()
			page.Key(input.Key('0' + tb.solution[c]))
		}
		page.Key(input.ArrowRight)
		if c.Column() == 8 {
			page.Key(input.ArrowDown)
		}
	}
	page.WaitText("Solved!")
	w.rest()
	says(t, tb.ada.Run("/sudoku daily").Message, "Solved")
}

func TestEveryWayOfWritingOnThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku new puzzle:" + expertPuzzle)
	page := openPage(t, tb.link(tb.ada))
	page.shows(tb.givens)
	a1, a2, a4, b2, b3 := sudoku.Cell(0), sudoku.Cell(1), sudoku.Cell(3), sudoku.Cell(10), sudoku.Cell(11)
	if modes := page.Text("#modes :not([hidden])"); modes != "Digit\nNotes" {
		t.Errorf("a newcomer's modes are %q", modes)
	}
	page.WaitCount(`[role=grid] > [role=row] > [role=gridcell][aria-label="A2, 4, given"]`, 1)
	if keys := page.Text("#keys button"); keys != "1\n2\n3\n4\n5\n6\n7\n8\n9" {
		t.Errorf("the digit keys say %q", keys)
	}
	page.Eval(`(cell) => document.querySelector(cell).focus()`, cellOnPage(a4)) // As a screen reader does.
	page.WaitCount(cellOnPage(a4)+"[aria-selected=true]", 1)
	page.prefer("expert")

	page.Touch(cellOnPage(a1))
	page.key(4)
	page.WaitText("clashes with the given 4")
	page.labels(a1, "empty, flagged")
	page.Screenshot("touch-refused")

	page.Touch(cellOnPage(b2), cellOnPage(b3))
	page.key(6) // In cells that see each other, a digit is a corner mark.
	page.labels(b2, "corner marks 6")
	page.mode("centre")
	page.key(1)
	page.WaitText("clashes with the 1")
	page.key(5)
	page.key(9)
	page.labels(b2, "centre marks 9,")
	page.labels(b3, "centre marks 5 9, corner marks 6")
	page.mode("colour")
	page.key(4)
	page.labels(b3, "green")
	page.Touch(cellOnPage(a1))
	page.Chord(input.AltLeft, input.Digit5)
	page.labels(a1, "ruled out 5")
	page.look("marks")
	page.prefer("ninths", "patterns")
	page.Screenshot("touch-marks-centred")

	page.mode("digit")
	page.tool("digit-first")
	page.key(3)
	page.WaitCount(`#keys [aria-pressed=true]`, 1)
	page.Touch(cellOnPage(a4))
	page.labels(a4, "A4, 3")
	page.Touch(cellOnPage(a2)) // A filled cell lends its digit.
	page.WaitCount(`#keys [aria-pressed=true][aria-label^="4,"]`, 1)
	page.Screenshot("touch-digit-first")
	page.Chord(input.ControlLeft, input.KeyZ)
	page.labels(a4, "A4, empty")

	page.key(5)
	page.WaitCount(`#keys [aria-pressed=true][aria-label^="5,"]`, 1)
	page.Touch(cellOnPage(a4))
	page.tool("check")
	page.WaitText("Wrong entries: A4")
	page.look("check")
	page.press("Erase what is wrong")
	page.labels(a4, "A4, empty")
	page.tool("more")
	page.WaitText("Save checkpoint")
	page.look("menu")
	page.tool("checkpoint")
	page.WaitText("saved a checkpoint")
}

const expertPuzzle = ".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53."

func TestAnExpertGameIsFinishedByHintsOnThePage(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku new puzzle:" + expertPuzzle)
	page := openPage(t, tb.link(tb.ada))
	page.shows(tb.givens)
	page.Key(input.KeyF)
	page.WaitText("pencilled in all candidates")
	page.look("filled")
	eliminations := 0
	for hints := 1; page.Text("#finish-title") == ""; hints++ {
		if hints > 100 {
			t.Fatal("the hints do not finish the game")
		}
		w.rest()
		page.Key(input.KeyH)
		for _, label := range []string{"Why?", "Show the result"} {
			page.Wait(`(label) => document.activeElement.textContent === label`, label)
			page.Key(input.Enter)
		}
		page.Wait(`() => /^(Place|Remove)/.test(document.activeElement.textContent)`)
		if page.Text("#panel .primary") == "Remove the marks" {
			eliminations++
			if page.Eval(`() => document.querySelectorAll("#figure rect.struck").length`) == "0" {
				t.Errorf("no candidate is struck out for: %s", page.Text("#panel"))
			}
			page.Screenshot("touch-hint-" + strconv.Itoa(eliminations))
			if eliminations == 1 {
				page.look("hint")
			}
		}
		const cells = `[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel).join()`
		before := page.Eval(`() => ` + cells)
		page.Key(input.Enter)
		page.Wait(`(before) => !document.querySelector(".pending") && `+cells+` !== before`, before)
	}
	if eliminations == 0 {
		t.Error("no hint ruled anything out")
	}
	page.shows(tb.solution)
}

func TestAnAlteredLinkShowsNoGame(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, strings.Replace(tb.link(tb.ada), "#", "#AAAA", 1))
	page.WaitText("For a new one, tap Open board")
	page.showsNoGame()
	page.Screenshot("touch-altered")
}

func TestABlockedPlayersPageCloses(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	page.shows(tb.givens)
	tb.block(tb.ada, "block")
	page.WaitText("have blocked you")
	page.showsNoGame()
}

func TestThePageSpeaksChineseAndKeepsNamesAsText(t *testing.T) {
	const name = "<img src=x> **{{.Moves}}**"
	tb := newTable(t)
	page := openPage(t, strings.Replace(tb.link(tb.ada), "lang=en", "lang=zh-TW", 1))
	enter(t, tb.link(tb.player(name, sandbox.ManageMessages))).act(tb.right(0))
	page.shows(tb.with(1))
	page.WaitText(name)
	page.WaitText("填入")
	page.Touch(cellOnPage(tb.blanks[0]))
	page.tool("erase")
	page.WaitText("確定變更")
	if text := page.Text("#panel"); !strings.Contains(text, name) {
		t.Errorf("the question does not name the player as they wrote it: %s", text)
	}
	page.look("chinese")
}
