package discord

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// A rig is a listening client and a gateway whose every frame the test writes.
type rig struct {
	*mock
	t     *testing.T
	conns chan *websocket.Conn
	stop  context.CancelFunc
	done  chan error

	resumeURL string
	heartbeat time.Duration

	interactions chan *Interaction
	removed      chan ID
	connected    chan bool
}

// newRig's script answers the first requests for the gateway's address.
func newRig(t *testing.T, script ...http.HandlerFunc) *rig {
	t.Parallel()
	r := &rig{
		t: t, heartbeat: time.Hour, conns: make(chan *websocket.Conn, 99), done: make(chan error, 1),
		interactions: make(chan *Interaction, 99), removed: make(chan ID, 99), connected: make(chan bool, 99),
	}
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.RequestURI != "/?v=9&encoding=json" {
			t.Errorf("dialled %s", req.RequestURI)
		}
		if conn, err := new(websocket.Upgrader).Upgrade(w, req, nil); err == nil {
			r.conns <- conn
		}
	}))
	t.Cleanup(gateway.Close)
	r.mock = newMock(t, append(script, say(200, fmt.Sprintf(`{"url":"ws://%s"}`, gateway.Listener.Addr())))...)
	return r
}

func (r *rig) start() *rig {
	var ctx context.Context
	ctx, r.stop = context.WithCancel(r.t.Context())
	go func() {
		defer close(r.done)
		r.done <- r.Listen(ctx, Events{
			Interaction: func(in *Interaction) { r.interactions <- in; <-ctx.Done() }, // A slow handler must stall nothing.
			Removed:     func(guild ID) { r.removed <- guild },
			Connected:   func(up bool) { r.connected <- up },
		})
	}()
	r.t.Cleanup(func() { receive(r.t, r.done) })
	return r
}

type peer struct {
	*websocket.Conn
	t *testing.T
}

func (r *rig) accept() peer {
	conn := receive(r.t, r.conns)
	conn.SetReadDeadline(time.Now().Add(patience))
	r.t.Cleanup(func() { conn.Close() })
	return peer{conn, r.t}
}

// greet takes the next connection as far as the client's opening move.
func (r *rig) greet(want opcode) peer {
	r.t.Helper()
	p := r.accept()
	p.send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, r.heartbeat.Milliseconds()))
	var opening struct {
		Op opcode
		D  struct {
			Token   string
			Intents int
			Session string `json:"session_id"`
		}
	}
	if err := p.ReadJSON(&opening); err != nil || opening.Op != want || opening.D.Token != "Bot "+botToken || want == opIdentify && opening.D.Intents != 1 {
		r.t.Fatalf("the client opened with %+v, %v; want op %d", opening, err, want)
	}
	if want == opResume && opening.D.Session != "s" {
		r.t.Fatalf("the client resumed the session %q", opening.D.Session)
	}
	var next struct{ Op opcode }
	if err := p.ReadJSON(&next); err != nil || next.Op != opHeartbeat { // Reading it here keeps a fault from racing it.
		r.t.Fatalf("got op %d and %v, want the first heartbeat", next.Op, err)
	}
	return p
}

func (r *rig) login() peer {
	r.t.Helper()
	p := r.greet(opIdentify)
	p.dispatch("READY", `{"session_id":"s","resume_gateway_url":"`+r.resumeURL+`","user":{"id":"42"},"guilds":[{"id":"1","unavailable":true},{"id":"2"}]}`)
	r.wantConnected(true)
	return p
}

func (r *rig) resume() peer {
	r.t.Helper()
	p := r.greet(opResume)
	r.wantClickThrough(p) // Discord replays before it confirms.
	p.dispatch("RESUMED", `{}`)
	r.wantConnected(true)
	return p
}

func (r *rig) wantConnected(want bool) {
	r.t.Helper()
	if receive(r.t, r.connected) != want {
		r.t.Fatalf("want Connected(%v)", want)
	}
}

func (r *rig) wantClickThrough(p peer) {
	r.t.Helper()
	p.dispatch("INTERACTION_CREATE", modernClickJSON)
	if in := receive(r.t, r.interactions); in.CustomID != "pad/1" || in.Token != clickToken {
		r.t.Errorf("got %v", in)
	}
}

// waits returns the back-offs that have been logged.
func (r *rig) waits() string {
	return strings.Join(regexp.MustCompile(`wait=\S+`).FindAllString(r.logText(), -1), " ")
}

func (p peer) send(frame string) { p.WriteMessage(websocket.TextMessage, []byte(frame)) }

func (p peer) dispatch(event, data string) {
	p.send(fmt.Sprintf(`{"op":0,"s":1,"t":%q,"d":%s}`, event, data))
}

func (p peer) closeWith(code int) {
	p.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "reason"))
}

// drain reads until the client hangs up, and fails if it sends more than heartbeats.
// It reports whether the client ended the session by saying goodbye.
func (p peer) drain() (goodbye bool) {
	p.t.Helper()
	for {
		var frame struct{ Op int }
		if err := p.ReadJSON(&frame); os.IsTimeout(err) || frame.Op > 1 {
			p.t.Fatalf("got op %d and %v, want the client to hang up", frame.Op, err)
		} else if err != nil {
			return websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway)
		}
	}
}

// onlyInteractions returns events that pass over all else.
func onlyInteractions(handle func(*Interaction)) Events {
	return Events{Interaction: handle, Removed: func(ID) {}, Connected: func(bool) {}}
}
