// Package demotest drives the demo's page in headless Chromium, by the taps and
// keys that a person would use.
//
//	page := demotest.Open(t, url, demotest.Phone)
//	page.Send("/sudoku new")
//	page.Press("Play")
//	page.WaitText("Only you can see this")
//
// Each step waits for what it needs, and ends the test if that does not come.
package demotest

import (
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"
	"github.com/go-rod/rod/lib/proto"
)

const patience = 30 * time.Second

// A Screen is a size in CSS pixels.
type Screen struct{ Width, Height int }

// The screens that the page is made for.
var (
	Phone   = Screen{375, 667}
	Desktop = Screen{1280, 800}
)

// Open loads url in a browser profile that the page has to itself, or skips the test under -short
// or where no Chromium is on PATH. A script error or a breach of the page's content
// security policy fails the test.
func Open(tb testing.TB, url string, screen Screen) *Page {
	tb.Helper()
	p := &Page{tb: tb, tab: takeTab(tb)}
	tb.Cleanup(p.release)
	p.load(url, screen)
	return p
}

func (p *Page) load(url string, screen Screen) {
	p.tb.Helper()
	p.watchErrors()
	p.Resize(screen)
	p.must("load "+url, p.tab.Timeout(patience).Navigate(url))
	p.settle()
	p.origin = p.Eval(`() => location.origin`)
}

func findChromium(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("starts a browser")
	}
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skip("no Chromium on PATH")
	return ""
}

// chromium is the one browser that the running tests share, since starting it costs more than most tests do.
var chromium struct {
	sync.Mutex
	users    int
	launcher *launcher.Launcher
	browser  *rod.Browser
	// idle holds tabs that tests have finished with. A process that has run the page before runs it for much less.
	idle []*rod.Page
}

// Only a few tests use the browser at a time, or their pages would starve the bots, which have deadlines.
var (
	turns   = make(chan struct{}, 3)
	hasTurn sync.Map // by testing.TB
)

// takeTab returns a blank tab that has nothing stored, and shares no storage with any other.
func takeTab(tb testing.TB) *rod.Page {
	tb.Helper()
	browser := useChromium(tb, findChromium(tb))
	if _, has := hasTurn.LoadOrStore(tb, true); !has {
		turns <- struct{}{}
		tb.Cleanup(func() { <-turns; hasTurn.Delete(tb) })
	}
	chromium.Lock()
	defer chromium.Unlock()
	if n := len(chromium.idle); n > 0 {
		tab := chromium.idle[n-1]
		chromium.idle = chromium.idle[:n-1]
		return tab
	}
	profile, err := browser.Incognito()
	if err != nil {
		tb.Fatalf("make a profile: %v", err)
	}
	tab, err := profile.Page(proto.TargetCreateTarget{})
	if err != nil {
		tb.Fatalf("open a tab: %v", err)
	}
	return tab
}

// release wipes the page's tab for another test or, where it may not be as good as new, closes its profile.
func (p *Page) release() {
	tab := p.tab.Timeout(patience)
	if p.tb.Failed() || p.throttled || errors.Join(
		tab.Navigate("about:blank"),
		proto.StorageClearDataForOrigin{Origin: p.origin, StorageTypes: "local_storage"}.Call(tab),
		proto.EmulationSetEmulatedMedia{}.Call(tab),
	) != nil {
		_ = p.tab.Browser().Close() // At the latest it goes with the browser.
		return
	}
	chromium.Lock()
	defer chromium.Unlock()
	chromium.idle = append(chromium.idle, p.tab)
}

// useChromium starts the browser unless it is running. The last test that uses it stops it.
func useChromium(tb testing.TB, program string) *rod.Browser {
	tb.Helper()
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.users == 0 {
		l := launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0)
		for _, flag := range []flags.Flag{
			"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update", "disable-sync",
		} {
			l.Set(flag)
		}
		l.Set("force-prefers-reduced-motion") // Each frame of an animation paints the page anew. See [Page.AllowMotion].
		// These load pages that nobody sees, for each window.
		l.Append("disable-features", "InitialWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess")
		l.Append("disable-features", "BackForwardCache")                              // A page that a test has left must not live on.
		l.Set("in-process-gpu").Append("enable-features", "NetworkServiceInProcess2") // Fewer processes pass fewer messages.
		l.Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
		address, err := l.Launch()
		if err != nil {
			tb.Fatalf("start Chromium: %v", err)
		}
		chromium.launcher, chromium.browser = l, rod.New().ControlURL(address).NoDefaultDevice()
		if err := chromium.browser.Connect(); err != nil {
			l.Kill()
			tb.Fatalf("connect to Chromium: %v", err)
		}
	}
	chromium.users++
	tb.Cleanup(func() {
		chromium.Lock()
		defer chromium.Unlock()
		if chromium.users--; chromium.users == 0 {
			chromium.idle = nil
			chromium.launcher.Kill()
			chromium.launcher.Cleanup()
		}
	})
	return chromium.browser
}

func (p *Page) watchErrors() {
	tab, stop := p.tab.WithCancel()
	var watcher sync.WaitGroup
	watcher.Go(tab.EachEvent(
		func(e *proto.RuntimeExceptionThrown) {
			p.tb.Errorf("script error: %s", e.ExceptionDetails.Exception.Description)
		},
		func(e *proto.LogEntryAdded) {
			if e.Entry.Source == proto.LogLogEntrySourceSecurity {
				p.tb.Errorf("security: %s", e.Entry.Text)
			}
		},
	))
	p.tb.Cleanup(func() {
		stop()
		watcher.Wait()
	})
}
