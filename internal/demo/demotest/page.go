package demotest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
)

// Selectors that stay as they are.
const (
	Messages        = "#messages article"
	PublicMessages  = Messages + ":not([data-private])"
	PrivateMessages = Messages + "[data-private]"
	Pictures        = Messages + " img.picture"
	Suggestions     = "#suggestions [role=option] b"
	Start           = "#start"
)

// The channels that [Page.Go] takes.
const (
	Channel = "channel"
	Thread  = "thread"
	DM      = "dm"
	Group   = "group"
)

// A Page is the demo in a browser.
type Page struct {
	tb  testing.TB
	tab *rod.Page

	origin    string // Under which it stores things.
	throttled bool
}

// As switches to a player, such as "Player 2" or "Moderator".
func (p *Page) As(player string) {
	p.tb.Helper()
	p.Click("#players button", player)
}

// Go switches to [Channel], [Thread], [DM] or [Group].
func (p *Page) Go(channel string) {
	p.tb.Helper()
	p.Click("#channel-"+channel, "")
}

// SetLocale sets the player's language to "en-US", "zh-CN" or "zh-TW".
func (p *Page) SetLocale(locale string) {
	p.tb.Helper()
	p.must("choose "+locale, p.find("#locale", "").Select([]string{`[value="` + locale + `"]`}, true, rod.SelectorTypeCSSSector))
	p.Wait(`(locale) => document.getElementById("messages").lang === locale`, locale)
}

// Type replaces what is in the text box.
func (p *Page) Type(text string) {
	p.tb.Helper()
	p.fill(p.find("#input", ""), text)
}

// Key presses keys, such as input.Tab.
func (p *Page) Key(keys ...input.Key) {
	p.tb.Helper()
	p.must("press keys", p.tab.Keyboard.Type(keys...))
}

// Send types a command or a message, and sends it.
func (p *Page) Send(text string) {
	p.tb.Helper()
	p.Type(text)
	p.Click("#send", "")
}

// Attach chooses a file to go with what is sent next.
func (p *Page) Attach(path string) {
	p.tb.Helper()
	chooser, err := p.patient().Element("#file")
	p.must("find the file chooser", err)
	p.must("attach "+path, chooser.SetFiles([]string{path}))
	p.WaitText(filepath.Base(path))
}

// RunOnMessage runs a message command on the newest message that matches the selector.
func (p *Page) RunOnMessage(selector, command string) {
	p.tb.Helper()
	p.Click(selector+" .apps summary", "")
	p.Click(".apps[open] button", command)
}

// Press taps the enabled button with this label in the newest message that has one.
func (p *Page) Press(label string) {
	p.tb.Helper()
	p.Click(Messages+" button", label)
}

// Submit fills the open form's fields in order, and submits it.
func (p *Page) Submit(values ...string) {
	p.tb.Helper()
	fields, err := p.find("#form[open]", "").Elements("input, textarea")
	p.must("find the form's fields", err)
	if len(fields) < len(values) {
		p.tb.Fatalf("the form has %d fields, not %d", len(fields), len(values))
	}
	for i, value := range values {
		p.fill(fields[i], value)
	}
	p.Click("#form-submit", "")
}

// Click taps the last enabled element that matches the selector and, unless it
// is empty, has exactly this text. It returns once the page shows the bot's first
// response, which may be a deferral.
func (p *Page) Click(selector, text string) {
	p.tb.Helper()
	// A live update may replace or move the element at any moment, so the tap
	// counts only if it lands; one that would land elsewhere is swallowed.
	const aim = `() => {
		this.scrollIntoView({ block: "nearest" });
		window.landed = false;
		addEventListener("click", (event) => {
			window.landed = this.contains(event.target);
			if (!window.landed) event.stopPropagation(), event.preventDefault();
		}, { capture: true, once: true, signal: (window.aiming?.abort(), window.aiming = new AbortController()).signal });
		const box = this.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		centre, err := p.find(selector, text).Eval(aim)
		p.must("aim at "+selector, err)
		at := centre.Value.Arr()
		p.must("point at "+selector, p.tab.Mouse.MoveTo(proto.Point{X: at[0].Num(), Y: at[1].Num()}))
		p.must("tap "+selector, p.tab.Mouse.Click(proto.InputMouseButtonLeft, 1))
		if p.Eval(`() => window.landed`) == "true" {
			p.settle()
			return
		}
	}
	p.tb.Fatalf("%s %q is covered or off the screen", selector, text)
}

// WaitText waits until the page shows text.
func (p *Page) WaitText(text string) {
	p.tb.Helper()
	p.Wait(`(text) => document.body.innerText.includes(text)`, text)
}

// WaitCount waits until exactly n elements match the selector.
func (p *Page) WaitCount(selector string, n int) {
	p.tb.Helper()
	p.Wait(`(selector, n) => document.querySelectorAll(selector).length === n`, selector, n)
}

// Wait waits until a JavaScript function returns true.
func (p *Page) Wait(function string, args ...any) {
	p.tb.Helper()
	if result := p.await(function, args...); !result.Value.Bool() {
		p.tb.Fatalf("%s returned %v", function, result.Value)
	}
}

// await returns the first result of a JavaScript function that is not false, null or undefined.
func (p *Page) await(function string, args ...any) (result *proto.RuntimeRemoteObject) {
	p.tb.Helper()
	tab := p.patient()
	err := utils.Retry(tab.GetContext(), pollSleeper(), func() (stop bool, err error) {
		result, err = tab.Eval(function, args...)
		return err != nil || !result.Value.Nil() && result.Value.Val() != false, err
	})
	if err != nil {
		p.tb.Fatalf("wait for %s %q: %v; the page shows:\n%s", function, args, err, p.Text("body"))
	}
	return result
}

// Eval returns, as text, what a JavaScript function returns or resolves to.
func (p *Page) Eval(function string, args ...any) string {
	p.tb.Helper()
	result, err := p.patient().Eval(function, args...)
	p.must("run "+function, err)
	return result.Value.String()
}

// Text returns what the elements that match the selector now show, a line break between them.
func (p *Page) Text(selector string) string {
	p.tb.Helper()
	return p.Eval(`(selector) => [...document.querySelectorAll(selector)].map((node) => node.innerText).join("\n")`, selector)
}

// Overflows reports whether anything makes the page or its messages scroll sideways.
func (p *Page) Overflows() bool {
	p.tb.Helper()
	return p.Eval(`() => [...document.querySelectorAll("html, #scroller")].some((node) => node.scrollWidth > node.clientWidth)`) == "true"
}

// Resize changes the screen.
func (p *Page) Resize(s Screen) {
	p.tb.Helper()
	screen := proto.EmulationSetDeviceMetricsOverride{Width: s.Width, Height: s.Height, DeviceScaleFactor: 1}
	if TakesScreenshots() { // Otherwise nobody sees the pixels, and four times as many are dear to paint.
		screen.DeviceScaleFactor = 2
	}
	p.must("resize", p.tab.SetViewport(&screen))
}

// TakesScreenshots reports whether [Page.Screenshot] saves anything.
func TakesScreenshots() bool { return os.Getenv("SUDOKU_SCREENSHOTS") != "" }

// Screenshot saves NAME.png in the folder that SUDOKU_SCREENSHOTS names, if it is set.
func (p *Page) Screenshot(name string) {
	p.tb.Helper()
	folder := os.Getenv("SUDOKU_SCREENSHOTS")
	if folder == "" {
		return
	}
	p.Wait(`() => [...document.images].every((image) => image.complete)`)
	picture, err := p.patient().Screenshot(false, nil)
	p.must("take a screenshot", err)
	p.must("save a screenshot", os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
}

// settle waits until nothing is loading or awaiting the bot's first response.
func (p *Page) settle() {
	p.tb.Helper()
	p.Wait(`() => !!document.querySelector("main") && !document.querySelector("[aria-busy]:not(#messages > article)")`)
}

func (p *Page) find(selector, text string) *rod.Element {
	p.tb.Helper()
	element, err := p.patient().ElementByJS(rod.Eval(`(selector, text) => [...document.querySelectorAll(selector)]
		.findLast((node) => !node.disabled && !node.hidden && (!text || node.textContent === text)) ?? null`, selector, text))
	if err != nil {
		p.tb.Fatalf("find %s %q: %v; the page shows:\n%s", selector, text, err, p.Text("body"))
	}
	return element
}

func (p *Page) fill(field *rod.Element, text string) {
	p.tb.Helper()
	_, err := field.Eval(`() => (this.focus(), this.select())`)
	p.must("focus a field", err)
	p.must("type", p.tab.InsertText(text))
}

func (p *Page) patient() *rod.Page { return p.tab.Timeout(patience).Sleeper(pollSleeper) }

func pollSleeper() utils.Sleeper {
	return utils.BackoffSleeper(5*time.Millisecond, 100*time.Millisecond, nil)
}

func (p *Page) must(what string, err error) {
	p.tb.Helper()
	if err != nil {
		p.tb.Fatalf("%s: %v", what, err)
	}
}
