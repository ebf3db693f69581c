package discord

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestListenDeliversEventsAndEndsWithItsContext(t *testing.T) {
	r := newRig(t).start()
	p := r.login()
	p.dispatch("GUILD_DELETE", `{"id":"1","unavailable":true}`)
	p.dispatch("INTERACTION_CREATE", `{"id":"8","type":2}`)
	p.dispatch("INTERACTION_CREATE", `null`)
	p.dispatch("NEW_KIND_OF_EVENT", moveJSON)
	p.send(`{"op":99}`)
	p.dispatch("GUILD_DELETE", `{"id":"2"}`)
	if got := receive(t, r.removed); got != "2" {
		t.Errorf("removed from %s", got)
	}
	r.wantClickThrough(p)
	r.wantClickThrough(p)

	r.stop()
	if err := receive(t, r.done); err != nil || len(r.removed)+len(r.interactions) > 0 {
		t.Errorf("ended with %v, and %d further events", err, len(r.removed)+len(r.interactions))
	}
	r.wantConnected(false)
	p.drain()
}

func TestFatalCloseCodesEndListen(t *testing.T) {
	for code, want := range map[int]error{4004: ErrBadToken, 4010: nil, 4011: ErrShardingRequired, 4012: nil, 4013: nil, 4014: nil} {
		for _, when := range []string{"at login", "later"} {
			t.Run(fmt.Sprint(code, " ", when), func(t *testing.T) {
				r := newRig(t).start()
				if when == "later" {
					r.login().closeWith(code)
				} else {
					r.greet(opIdentify).closeWith(code)
				}
				if err := receive(t, r.done); !strings.Contains(fmt.Sprint(err), fmt.Sprint(code)) || want != nil && !errors.Is(err, want) {
					t.Errorf("got %v", err)
				}
				if code == 4004 {
					receive(t, r.Revoked())
				}
				r.wantRequests(t, 1)
			})
		}
	}
}

func TestARevokedTokenEndsListen(t *testing.T) {
	r := newRig(t, say(401, "")).start()
	if err := receive(t, r.done); !errors.Is(err, ErrBadToken) {
		t.Errorf("got %v", err)
	}
}

func TestATokenRevokedElsewhereEndsListen(t *testing.T) {
	r := newRig(t).start()
	r.login()
	r.revoke()
	if err := receive(t, r.done); !errors.Is(err, ErrBadToken) {
		t.Errorf("got %v", err)
	}
}

func TestALostLinkIsReplaced(t *testing.T) {
	for name, fault := range map[string]func(peer){
		"cut":             func(p peer) { p.Close() },
		"4000":            func(p peer) { p.closeWith(4000) },
		"4009":            func(p peer) { p.closeWith(4009) },
		"invalid session": func(p peer) { p.send(`{"op":9,"d":false}`); p.drain() },
		"silence":         func(p peer) { p.drain() },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if name == "silence" {
				r.timing.silence = 2 * time.Second
			}
			fault(r.start().login())
			r.wantConnected(false)
			r.wantClickThrough(r.login())
			if got := r.waits(); got != "wait=0s" {
				t.Errorf("got %s, want to reconnect at once", got)
			}
		})
	}
}

func TestAStuckLoginIsAbandoned(t *testing.T) {
	for name, fault := range map[string]func(*rig){
		"no hello":        func(r *rig) { r.accept().drain() },
		"no ready":        func(r *rig) { r.greet(opIdentify).drain() },
		"deadlock, op 7":  func(r *rig) { r.greet(opIdentify).send(`{"op":7}`) },
		"deadlock, op 11": func(r *rig) { r.greet(opIdentify).send(`{"op":11}`) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.timing.connect = 2 * time.Second
			fault(r.start())
			r.wantClickThrough(r.login())
		})
	}
}

func TestBeingSentAwayResumesButNotForEver(t *testing.T) {
	r := newRig(t).start()
	r.login().send(`{"op":7}`)
	r.wantConnected(false)
	p := r.greet(opResume)
	r.wantClickThrough(p) // Discord replays before it confirms.
	p.dispatch("RESUMED", `{}`)
	r.wantConnected(true)

	p.send(`{"op":7}`)
	r.wantConnected(false)
	r.login()
}

func TestARefusedResumeLeadsToANewLogin(t *testing.T) {
	r := newRig(t).start()
	r.login().send(`{"op":7}`)
	r.wantConnected(false)
	p := r.greet(opResume)
	p.send(`{"op":9,"d":false}`)
	p.drain()
	r.wantClickThrough(r.login())
}

func TestAnInvalidSessionAtLoginCostsOneMoreLoginAtMost(t *testing.T) {
	r := newRig(t).start()
	p := r.greet(opIdentify)
	p.send(`{"op":9,"d":false}`)
	p.ReadMessage() // The library's second login.
	p.send(`{"op":9,"d":false}`)
	p.drain()
	r.login()
}

func TestBackOffGrowsToItsCapAndAStableLinkClearsIt(t *testing.T) {
	r := newRig(t, say(404, ""), say(200, `{"url":""}`))
	r.timing.lastReconnect, r.timing.stable = 4*time.Millisecond, 20*time.Millisecond
	r.start()
	for range 3 {
		r.greet(opIdentify).closeWith(4000)
	}
	p := r.login()
	time.Sleep(time.Second)
	p.Close()
	r.accept()
	if got, want := r.waits(), "wait=0s wait=1ms wait=2ms wait=4ms wait=4ms wait=0s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheLastLoginsOfTheDayAreNotSpent(t *testing.T) {
	r := newRig(t, say(200, `{"url":"","session_start_limit":{"total":1000,"remaining":1,"reset_after":100}}`)).start()
	r.login()
	if asked := r.wantRequests(t, 2); asked[1].at.Sub(asked[0].at) < 100*time.Millisecond || r.waits() != "wait=100ms" {
		t.Errorf("did not wait for the reset: %s", r.logText())
	}
}
