package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var (
	errSentAway       = errors.New("the gateway asked us to reconnect, or stopped acknowledging heartbeats")
	errNotReady       = errors.New("the gateway did not become ready in time")
	errInvalidSession = errors.New("the gateway declared the session invalid")
)

// A session is one login through discordgo, held so that it can always be ended:
// the library's Open and Close can each block for good, but its sockets are ours.
type session struct {
	lib    *discordgo.Session
	name   string
	timing timing

	ctx  context.Context // ends with the session; its cause says why
	fail context.CancelCauseFunc

	sockets      context.Context // ends a little later, after the goodbye
	closeSockets context.CancelFunc

	ready, disconnected chan struct{}
}

// sessions holds each live session by name, for [overhear].
var sessions sync.Map

func init() { discordgo.Logger = overhear }

// overhear stands in for discordgo's logger, whose lines hold tokens, and prints nothing.
//
// Once Open has returned, a log line is the only place where the library says why
// a connection ended, and so the only way to learn of a fatal close code. Those
// lines carry the error and the gateway's URL, whose fragment names the session.
func overhear(_, _ int, _ string, args ...any) {
	if len(args) != 2 {
		return
	}
	address, _ := args[0].(string)
	err, _ := args[1].(error)
	_, fragment, _ := strings.Cut(address, "#")
	name, _, _ := strings.Cut(fragment, "/")
	if s, ok := sessions.Load(name); ok && err != nil {
		if errors.Is(err, discordgo.ErrWSShardBounds) {
			err = errInvalidSession // See forbidLogin.
		}
		s.(*session).fail(err)
	}
}

// newSession prepares a session that passes each event to dispatch, which must not block.
func (c *Client) newSession(ctx context.Context, address string, dispatch func(event string, data []byte)) *session {
	s := &session{name: rand.Text(), timing: c.timing, ready: make(chan struct{}, 1), disconnected: make(chan struct{}, 1)}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	s.sockets, s.closeSockets = context.WithCancel(context.WithoutCancel(ctx))
	sessions.Store(s.name, s)

	// What the library appends to the URL lands in the fragment, which is never sent.
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json#" + s.name

	s.lib, _ = discordgo.New("Bot " + c.token) // It never fails.
	s.lib.Client = &http.Client{Transport: knownGateway(address)}
	s.lib.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDialContext: s.dial}
	s.lib.LogLevel = discordgo.LogWarning
	s.lib.Identify.Intents = discordgo.IntentGuilds // Interactions need none; this one tells of removals.
	s.lib.ShouldReconnectOnError = false
	s.lib.StateEnabled = false
	s.lib.Compress = false
	s.lib.SyncEvents = true // Safe, since no handler below blocks or takes the session's lock.

	s.lib.AddHandler(forbidLogin)
	s.lib.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(s.disconnected) })
	// The library's own decoding drops parts, or all, of an interaction with a component that it does not know.
	s.lib.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		if s.ctx.Err() != nil {
			return
		}
		if e.Type == "READY" || e.Type == "RESUMED" {
			signal(s.ready)
		}
		dispatch(e.Type, e.RawData)
	})
	return s
}

// forbidLogin runs at the end of Open. The library meets each "invalid session" by
// logging in again at once, which could spend a day's logins in a minute. Given a
// shard out of range, it logs an error instead, and that ends the session.
func forbidLogin(lib *discordgo.Session, _ *discordgo.Connect) { lib.ShardID, lib.ShardCount = 2, 2 }

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// open logs in, or resumes if it has done so before, and returns when events flow.
func (s *session) open() error {
	watchdog := time.AfterFunc(s.timing.connect, func() { s.fail(errNotReady) })
	defer watchdog.Stop()
	opened := make(chan struct{})
	go func() { // If Open deadlocks, this goroutine is abandoned.
		if err := s.lib.Open(); err != nil {
			s.fail(err)
			return
		}
		close(opened)
	}()
	for _, step := range []chan struct{}{opened, s.ready} {
		select {
		case <-step:
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
	}
	return nil
}

// wait returns why the connection ended. Only after errSentAway may open be called again.
func (s *session) wait() error {
	select {
	case <-s.disconnected:
	case <-s.ctx.Done():
	}
	return cmp.Or(context.Cause(s.ctx), errSentAway)
}

// close ends the session without waiting out the second that the library's Close sleeps.
func (s *session) close() {
	s.fail(nil)
	sessions.Delete(s.name)
	go s.lib.Close()                  // It says goodbye, so that the bot shows as offline at once.
	time.Sleep(50 * time.Millisecond) // Ample for that one write.
	s.closeSockets()
}

func (s *session) dial(_ context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(s.ctx, network, address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(s.sockets, func() { _ = conn.Close() })
	return watchedConn{conn, s.timing.silence}, nil
}

// A watchedConn fails when its peer falls silent. The library sets no deadline of its own.
type watchedConn struct {
	net.Conn
	silence time.Duration
}

func (c watchedConn) Read(p []byte) (int, error) {
	if err := c.SetReadDeadline(time.Now().Add(c.silence)); err != nil {
		return 0, err
	}
	return c.Conn.Read(p)
}

// A knownGateway answers the library's one REST call, which asks for the gateway's URL, with itself.
type knownGateway string

func (g knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownGateway{"url": g})
	if err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(body))}, nil
}
