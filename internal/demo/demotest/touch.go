package demotest

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Touch puts a finger on the last element that a selector matches, drags it through those of any others, and lifts it.
// It waits until each is enabled and uncovered.
func (p *Page) Touch(selectors ...string) {
	p.tb.Helper()
	var path []*proto.InputTouchPoint
	for _, selector := range selectors {
		path = append(path, p.reach(selector, ""))
	}
	p.stroke(path...)
}

// TouchButton is [Page.Touch] for the button that shows a label.
func (p *Page) TouchButton(label string) {
	p.tb.Helper()
	p.stroke(p.reach("button", label))
}

// reach waits until a finger can reach an element that matches the selector and, unless it is empty, shows this text. It returns its centre.
func (p *Page) reach(selector, text string) *proto.InputTouchPoint {
	p.tb.Helper()
	centre := p.await(`(selector, text) => {
		const node = [...document.querySelectorAll(selector)]
			.findLast((node) => !node.disabled && node.checkVisibility({ visibilityProperty: true }) && (!text || node.innerText === text));
		node?.scrollIntoView({ block: "nearest" });
		const box = node?.getBoundingClientRect();
		const centre = box && [box.x + box.width / 2, box.y + box.height / 2];
		return node?.contains(document.elementFromPoint(...centre)) && centre;
	}`, selector, text).Value.Arr()
	return &proto.InputTouchPoint{X: centre[0].Num(), Y: centre[1].Num()}
}

// stroke moves a finger along a path. It awaits no answer until the finger is up, or on a slow machine a tap would be a long press.
func (p *Page) stroke(path ...*proto.InputTouchPoint) {
	p.tb.Helper()
	hasty, giveUp := p.tab.WithCancel()
	giveUp() // Its calls are sent, and return at once.
	event := proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart}
	for _, at := range path {
		event.TouchPoints = []*proto.InputTouchPoint{at}
		_ = event.Call(hasty) // Lifting a finger that is not down fails.
		event.Type = proto.InputDispatchTouchEventTypeTouchMove
	}
	p.must("lift the finger", p.tab.Touch.End())
}

// Chord presses keys while a modifier is down.
func (p *Page) Chord(modifier input.Key, keys ...input.Key) {
	p.tb.Helper()
	p.must("press keys", p.tab.KeyActions().Press(modifier).Type(keys...).Do())
}

// Prefer sets the device's colour scheme, to "light" or "dark".
func (p *Page) Prefer(scheme string) {
	p.tb.Helper()
	p.emulate("prefers-color-scheme", scheme)
}

// AllowMotion lets the page animate, until the next call of [Page.Prefer]. A device starts by asking for reduced motion.
func (p *Page) AllowMotion() {
	p.tb.Helper()
	p.emulate("prefers-reduced-motion", "no-preference")
}

func (p *Page) emulate(feature, value string) {
	p.tb.Helper()
	features := []*proto.EmulationMediaFeature{{Name: feature, Value: value}}
	p.must("set "+feature, proto.EmulationSetEmulatedMedia{Features: features}.Call(p.tab))
}

// Reopen closes the tab and loads url in a new one of the same browser, on a screen.
func (p *Page) Reopen(url string, screen Screen) {
	p.tb.Helper()
	tab, err := p.tab.Browser().Page(proto.TargetCreateTarget{})
	p.must("open a tab", err)
	p.must("close the tab", p.tab.Close())
	p.tab = tab
	p.load(url, screen)
}

// AwaitLoad returns once cause has made the tab load a page.
func (p *Page) AwaitLoad(cause func()) {
	p.tb.Helper()
	loaded := p.tab.Timeout(patience).WaitEvent(&proto.PageLoadEventFired{})
	cause()
	loaded()
	p.settle()
}

// Throttle makes the tab a slow phone with an empty cache: a quarter of the processor, on 1.6 Mbit/s with 150 ms for each round trip.
// It also accepts the certificate of a test's own proxy.
func (p *Page) Throttle() {
	p.tb.Helper()
	p.throttled = true
	p.AllowMotion()
	p.must("accept certificates", proto.SecuritySetIgnoreCertificateErrors{Ignore: true}.Call(p.tab))
	p.must("watch the network", proto.NetworkEnable{}.Call(p.tab))
	p.must("switch the cache off", proto.NetworkSetCacheDisabled{CacheDisabled: true}.Call(p.tab))
	p.must("slow the network", proto.NetworkEmulateNetworkConditions{Latency: 150, DownloadThroughput: 200e3, UploadThroughput: 94e3}.Call(p.tab))
	p.must("slow the processor", proto.EmulationSetCPUThrottlingRate{Rate: 4}.Call(p.tab))
}
