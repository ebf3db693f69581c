package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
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
	p.send(`{`)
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
	if !p.drain() {
		t.Error("the client left without a goodbye")
	}
}

func TestFatalCloseCodesEndListen(t *testing.T) {
	t.Parallel()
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

func TestALostConnectionIsResumedWithoutAGoodbye(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(peer){
		"1001":           func(p peer) { p.closeWith(1001) },
		"4000":           func(p peer) { p.closeWith(4000) },
		"op 7":           func(p peer) { p.send(`{"op":7}`) },
		"resumable op 9": func(p peer) { p.send(`{"op":9,"d":true}`) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			p := r.login()
			fault(p)
			if p.drain() {
				t.Error("the client voided its session")
			}
			r.wantConnected(false)
			r.resume()
			if got := r.waits(); got != "wait=0s" {
				t.Errorf("got %s, want to reconnect at once", got)
			}
			r.wantRequests(t, 1)
		})
	}
}

func TestAPipeThatIsCutDuringAHeartbeatDoesNotTakeTheNextWithIt(t *testing.T) {
	r := newRig(t).start()
	p := r.login()
	for range 20 {
		p.send(`{"op":1}`) // It asks for a heartbeat.
		p.Close()
		r.wantConnected(false)
		p = r.resume()
	}
}

func TestAGatewayThatDropsEachConnectionIsNotHammered(t *testing.T) {
	r := newRig(t)
	r.timing.firstReconnect = 100 * time.Millisecond
	began := time.Now()
	r.start().login().Close()
	r.accept()
	if took := time.Since(began); took < r.timing.firstReconnect {
		t.Errorf("came back after %v", took)
	}
}

func TestAHeartbeatHasItsWholeIntervalOnlyWhileEventsFlow(t *testing.T) {
	const interval, ack = 40 * time.Second, 10 * time.Second
	for frame, want := range map[string]time.Duration{"": ack, `{"op":0,"t":"TYPING_START"}`: interval} {
		synctest.Test(t, func(t *testing.T) {
			ctx, fail := context.WithCancelCause(t.Context())
			c, began := &connection{session: &session{Client: NewClient(Options{})}, fail: fail}, time.Now()
			c.interval.Store(int64(interval))
			c.expectAck()
			if frame != "" {
				c.handleFrame([]byte(frame))
			}
			<-ctx.Done()
			if took := time.Since(began); took != want || !errors.Is(context.Cause(ctx), errNoAck) {
				t.Errorf("with %q: ended after %v by %v, want %v", frame, took, context.Cause(ctx), want)
			}
		})
	}
}

func TestTheIntervalOfAHeartbeatIsTheGreetings(t *testing.T) {
	r := newRig(t)
	r.timing.ack, r.timing.connect, r.heartbeat = time.Hour, time.Hour, 200*time.Millisecond
	began := time.Now()
	r.start().greet(opIdentify).drain()
	if took := time.Since(began); took < r.heartbeat {
		t.Errorf("the connection was ended after %v", took)
	}
}

func TestASilentConnectionIsEndedSoonAfterAHeartbeat(t *testing.T) {
	r := newRig(t)
	r.timing.ack = 50 * time.Millisecond
	r.start().accept().send(`{"op":10,"d":{"heartbeat_interval":3600000}}`)
	r.awaitLog(t, errNoAck.Error())
}

func TestAVoidSessionLeadsToANewLogin(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(peer){
		"4007": func(p peer) { p.closeWith(4007) },
		"4009": func(p peer) { p.closeWith(4009) },
		"op 9": func(p peer) { p.send(`{"op":9,"d":false}`); p.drain() },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			fault(r.login())
			r.wantConnected(false)
			r.wantClickThrough(r.login())
		})
	}
}

func TestABadLoginIsAbandoned(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*rig){
		"no interval":  func(r *rig) { r.accept().send(`{"op":10,"d":{}}`) },
		"op 11 first":  func(r *rig) { r.accept().send(`{"op":11}`) },
		"op 7 at once": func(r *rig) { r.greet(opIdentify).send(`{"op":7}`) },
		"op 9 at once": func(r *rig) { p := r.greet(opIdentify); p.send(`{"op":9,"d":false}`); p.drain() },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			fault(r.start())
			r.wantClickThrough(r.login())
		})
	}
}

// afterLine calls a function for each line of a log, on the goroutine that logs it.
type afterLine func()

func (f afterLine) Write(line []byte) (int, error) { f(); return len(line), nil }

func TestALoginThatStallsIsAbandoned(t *testing.T) {
	t.Parallel()
	for name, greeting := range map[string]string{"no hello": `{"op":99}`, "no ready": `{"op":10,"d":{"heartbeat_interval":3600000}}`} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.timing.connect = 200 * time.Millisecond // Only the first connection is in a hurry.
			r.log = slog.New(slog.NewTextHandler(io.MultiWriter(r.mock, afterLine(func() { r.timing.connect = patience })), nil))
			r.start().accept().send(greeting)
			r.awaitLog(t, errNotReady.Error())
			r.wantClickThrough(r.login())
		})
	}
}

func TestAnEarlyAcknowledgementDoesNotDeadlockTheLibrary(t *testing.T) {
	r := newRig(t).start()
	p := r.greet(opIdentify)
	p.send(`{"op":11}`)
	p.dispatch("READY", `{"session_id":"s"}`)
	r.wantConnected(true)
	r.wantClickThrough(p)
}

func TestResumesThatFailLeadToANewLogin(t *testing.T) {
	t.Parallel()
	for name, refuse := range map[string]func(*rig){
		"op 9": func(r *rig) { r.greet(opResume).send(`{"op":9,"d":false}`) },
		"three closes": func(r *rig) {
			for range 3 {
				r.greet(opResume).closeWith(4000)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t).start()
			r.login().Close()
			r.wantConnected(false)
			refuse(r)
			r.wantClickThrough(r.login())
		})
	}
}

func TestABrokenResumeURLGivesWayToTheFirstURL(t *testing.T) {
	r := newRig(t)
	tried := make(chan bool, 9)
	broken := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { tried <- true }))
	defer broken.Close()
	r.resumeURL = "ws://" + broken.Listener.Addr().String()
	r.start().login().Close()
	r.wantConnected(false)
	receive(t, tried)
	r.resume()
}

func TestOnlyLoginsBackOffFarAndAStableSessionClearsThat(t *testing.T) {
	badAddress := say(200, `{"url":""}`)
	r := newRig(t, say(404, ""), badAddress, badAddress, badAddress, badAddress)
	r.timing.lastRetry, r.timing.lastLogin, r.timing.stable = 2*time.Millisecond, 8*time.Millisecond, 20*time.Millisecond
	r.start()
	for range 6 {
		r.greet(opIdentify).closeWith(4000)
	}
	p := r.login()
	time.Sleep(r.timing.stable)
	p.closeWith(4009)
	r.accept()
	const dials, logins = "0s 1ms 2ms 2ms 2ms", "0s 1ms 2ms 4ms 8ms 8ms 0s"
	if got := strings.ReplaceAll(r.waits(), "wait=", ""); got != dials+" "+logins {
		t.Errorf("waited %s, want %s and %s", got, dials, logins)
	}
}

func TestTheLastLoginsOfTheDayAreNotSpent(t *testing.T) {
	r := newRig(t, say(200, `{"url":"","session_start_limit":{"total":1000,"remaining":1,"reset_after":100}}`)).start()
	r.login()
	if asked := r.wantRequests(t, 2); asked[1].at.Sub(asked[0].at) < 100*time.Millisecond || r.waits() != "wait=100ms" {
		t.Errorf("did not wait for the reset: %s", r.logText())
	}
}
