package bot_test

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/internal/play"
)

// doubleTap taps a control, waits until a condition says that it has given way, and taps the same place again.
// The page is told that the second tap came 200 ms after the first, however slow the machine is.
func (p boardPage) doubleTap(selector, gaveWay string) {
	p.t.Helper()
	p.pause()
	p.Eval(`(selector) => {
		const box = document.querySelector(selector).getBoundingClientRect();
		window.finger = (timeStamp) => ["pointerdown", "pointerup", "click"].forEach((type) => {
			const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
			const event = new PointerEvent(type, { ...at, bubbles: true, cancelable: true, detail: 1 });
			document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
		});
		finger(0);
	}`, selector)
	p.WaitCount(gaveWay, 1)
	if p.Eval(`() => {
		const before = document.body.innerHTML;
		finger(200);
		return document.body.innerHTML === before;
	}`) != "true" {
		p.t.Errorf("a second tap on %s did something:\n%s", selector, p.Text("#controls"))
	}
}

func TestNothingHappensOnThePageByAccident(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku daily")
	page := openPage(t, tb.link(tb.ada))
	page.fill(tb.solution, tb.blanks[0])
	page.Chord(input.ControlLeft, input.Digit0)
	page.Eval(`() => dispatchEvent(new KeyboardEvent("keydown", {code: "Numpad6", key: "ArrowRight"}))`)
	page.WaitCount(cellOnPage(tb.blanks[0])+"[aria-selected=false]", 1)
	page.shows(tb.with(1))

	page.tool("check")
	page.WaitText("marks your result as assisted")
	page.press("Close")
	page.tool("digit-first")
	page.key(tb.solution[tb.blanks[1]])
	page.tool("hint")
	page.press("Take a hint")
	page.press("Why?")
	page.WaitText("Show the result")
	page.doubleTap("#panel .primary", "#figure .placed")
	page.doubleTap("#panel .primary", "#panel[hidden]")
	page.WaitCount(`#keys [aria-pressed=true], #digit-first[aria-pressed=true]`, 2)
	page.tool("check") // It asks only once.
	page.WaitText("Nothing is wrong")

	page.tool("erase")
	page.tap(cellOnPage(tb.blanks[0]))
	page.labels(tb.blanks[0], "empty")
}

func TestACellTappedDuringAHintShowsThatItIsSelected(t *testing.T) {
	tb := newTable(t)
	page := openPage(t, tb.link(tb.ada))
	page.Touch(cellOnPage(tb.blanks[0]))
	page.tool("hint")
	page.WaitText("Where to look")
	page.WaitCount("[aria-selected=true]", 0)
	page.tap(cellOnPage(tb.blanks[1]))
	page.WaitCount(".explaining "+cellOnPage(tb.blanks[1])+"[aria-selected=true]", 1)
}

func TestWaitingMovesOutlastTheirLinkAndRefusedOnesAreListed(t *testing.T) {
	w := newWorld(t, withTouchBoard)
	tb := w.table("/sudoku new puzzle:" + expertPuzzle)
	page := openPage(t, tb.link(tb.ada))
	page.shows(tb.givens)
	w.restart(func() {
		page.WaitText("Offline")
		clashing := tb.solution
		clashing[tb.blanks[1]], clashing[tb.blanks[2]] = 4, 7
		page.fill(clashing, tb.blanks[:3]...)
		w.clock.Advance(play.TicketLife + time.Second)
	})
	page.WaitText("This browser keeps them")

	link := tb.link(tb.ada)
	page.Reopen(link, smallPhone)
	page.shows(tb.with(1))
	page.Reopen(link, smallPhone)
	page.press("2 moves were refused. Tap to see.")
	if list := page.Text("#panel"); strings.Count(list, "clashes") != 2 {
		t.Errorf("the list says %q", list)
	}
	page.Screenshot("touch-refused-list")
	page.press("Close")
	page.WaitCount("#refused[hidden]", 1)
}

func TestAMoveIsNeverGivenUpWhileTheDatabaseIsDown(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a file in use be moved")
	}
	tb := newTable(t)
	page, file := enter(t, tb.link(tb.ada)), tb.cfg.DatabaseURL
	move := page.actMessage(tb.right(0))
	tb.must(os.Rename(file, file+".away"))
	for try := range 30 {
		tb.breathe()
		if r := page.ask(move); !r.Retry {
			t.Fatalf("try %d got %+v", try+1, r)
		}
	}
	tb.must(os.Rename(file+".away", file))
	for page.ask(move).Retry {
		time.Sleep(50 * time.Millisecond)
	}
	page.awaitGrid(tb.with(1))
}
