package demotest

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// Touch puts a finger on the first element that a selector matches, drags it through those of any others, and lifts it.
func (p *Page) Touch(selectors ...string) {
	p.tb.Helper()
	for i, selector := range selectors {
		centre, err := p.find(selector, "").Eval(`() => {
			const box = this.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		}`)
		p.must("aim at "+selector, err)
		at := &proto.InputTouchPoint{X: centre.Value.Arr()[0].Num(), Y: centre.Value.Arr()[1].Num()}
		if i == 0 {
			p.must("touch "+selector, p.tab.Touch.Start(at))
		} else {
			p.must("drag to "+selector, p.tab.Touch.Move(at))
		}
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
	features := []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	p.must("set the colour scheme", proto.EmulationSetEmulatedMedia{Features: features}.Call(p.tab))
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
	p.must("accept certificates", proto.SecuritySetIgnoreCertificateErrors{Ignore: true}.Call(p.tab))
	p.must("watch the network", proto.NetworkEnable{}.Call(p.tab))
	p.must("switch the cache off", proto.NetworkSetCacheDisabled{CacheDisabled: true}.Call(p.tab))
	p.must("slow the network", proto.NetworkEmulateNetworkConditions{Latency: 150, DownloadThroughput: 200e3, UploadThroughput: 94e3}.Call(p.tab))
	p.must("slow the processor", proto.EmulationSetCPUThrottlingRate{Rate: 4}.Call(p.tab))
}
