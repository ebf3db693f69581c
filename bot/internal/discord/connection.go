package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

type opcode int

const (
	opEvent          opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatAck   opcode = 11
)

var (
	errReconnect      = errors.New("the gateway asked us to reconnect")
	errNoAck          = errors.New("the gateway did not acknowledge a heartbeat")
	errNotReady       = errors.New("the gateway did not become ready in time")
	errInvalidSession = errors.New("the gateway declared the session invalid")
)

// A frame is one message from the gateway. Nearly all are interactions, so every
// frame is decoded as one, in a single pass. [dataOf] reads the data of the others.
type frame struct {
	Op          opcode          `json:"op"`
	Sequence    int64           `json:"s"`
	Event       string          `json:"t"`
	Interaction wireInteraction `json:"d"`
}

// dataOf returns a frame's data as a T. Whatever does not fit a T stays zero.
func dataOf[T any](raw []byte) T {
	var f struct {
		Data T `json:"d"`
	}
	_ = json.Unmarshal(raw, &f)
	return f.Data
}

// A connection is one socket of a session. It relays frames between Discord and the library.
type connection struct {
	*session
	socket, pipe *websocket.Conn
	fail         context.CancelCauseFunc // ends the connection; the first cause counts
	readyTimer   *time.Timer             // ends it unless READY or RESUMED comes first
	resume       []byte                  // is sent in place of a login, if the session has had one

	ready        bool         // READY or RESUMED has come
	interval     atomic.Int64 // between heartbeats, in nanoseconds
	acks, frames atomic.Int64 // how many have come
}

// serve relays the socket's frames until it fails or listening ends. It returns
// whether events ever flowed, and why they stopped.
func (s *session) serve(listening context.Context, socket *websocket.Conn) (wasReady bool, err error) {
	ctx, fail := context.WithCancelCause(listening)
	c := &connection{session: s, socket: socket, fail: fail}
	c.readyTimer = time.AfterFunc(s.timing.connect, func() { fail(errNotReady) })
	defer c.readyTimer.Stop()
	if !s.loggedIn.IsZero() {
		c.resume = s.resumption()
	}

	// To Discord, a close frame with code 1000 or 1001 means that the session is over. So none
	// is echoed, and one is sent only when we stop, which shows the bot as offline at once.
	socket.SetCloseHandler(func(int, string) error { return nil })
	var helpers sync.WaitGroup
	helpers.Go(func() {
		<-ctx.Done()
		if listening.Err() != nil {
			goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			_ = socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(s.timing.try))
		}
		_ = socket.Close()
	})

	c.pipe, err = startLibrary(ctx, s.token)
	if err == nil {
		helpers.Go(func() { fail(c.relayToDiscord()) })
		err = c.relayFromDiscord()
	}
	fail(err)
	helpers.Wait()
	if c.ready {
		s.events.Connected(false)
	}
	return c.ready, context.Cause(ctx)
}

func (c *connection) relayToDiscord() error {
	for {
		_, raw, err := c.pipe.ReadMessage()
		if err != nil {
			return errors.New("discordgo hung up: " + err.Error()) // Not wrapped: its close codes are not Discord's.
		}
		var f frame
		_ = decodeLoosely(raw, &f) // The library writes only JSON.
		switch {
		case f.Op == opHeartbeat:
			c.expectAck()
			raw = heartbeatAt(c.sequence.Load())
		case f.Op == opIdentify && c.resume != nil:
			raw = c.resume
		case f.Op == opIdentify:
			c.loginSpent = true
		}
		if err := c.socket.WriteMessage(websocket.TextMessage, raw); err != nil {
			// The reader may be about to find a close code, which says more.
			time.Sleep(100 * time.Millisecond)
			return err
		}
	}
}

// expectAck ends the connection unless a heartbeat is acknowledged before the next
// is due. It ends it sooner if nothing at all arrives.
func (c *connection) expectAck() {
	expect := func(count *atomic.Int64, within time.Duration) {
		before := count.Load()
		time.AfterFunc(within, func() {
			if count.Load() == before {
				c.fail(errNoAck)
			}
		})
	}
	expect(&c.frames, c.timing.ack)
	expect(&c.acks, time.Duration(c.interval.Load()))
}

func (c *connection) relayFromDiscord() error {
	for {
		_, raw, err := c.socket.ReadMessage()
		if err == nil {
			err = c.handleFrame(raw)
		}
		if err != nil {
			return err
		}
	}
}

func (c *connection) handleFrame(raw []byte) error {
	c.frames.Add(1)
	var f frame
	if err := decodeLoosely(raw, &f); err != nil {
		c.log.Warn("cannot read a frame from the gateway", "err", err)
		return nil
	}
	switch f.Op {
	case opEvent:
		c.handleEvent(&f, raw)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := dataOf[bool](raw); resumable {
			return errReconnect
		}
		return errInvalidSession
	case opHello:
		hello := dataOf[struct {
			Milliseconds int32 `json:"heartbeat_interval"`
		}](raw)
		c.interval.Store(int64(hello.Milliseconds) * int64(time.Millisecond))
		return cmp.Or(c.tellLibrary(raw), c.tellLibrary(emptyEvent))
	case opHeartbeatAck:
		c.acks.Add(1)
		return c.tellLibrary(raw)
	case opHeartbeat:
		return c.tellLibrary(raw)
	}
	return nil
}

func (c *connection) tellLibrary(frame []byte) error {
	if c.interval.Load() <= 0 {
		return errors.New("the gateway has given no heartbeat interval")
	}
	return c.pipe.WriteMessage(websocket.TextMessage, frame)
}

func (c *connection) handleEvent(f *frame, raw []byte) {
	c.sequence.Store(max(c.sequence.Load(), f.Sequence))
	switch f.Event {
	case "READY":
		ready := dataOf[struct {
			SessionID string `json:"session_id"`
			ResumeURL string `json:"resume_gateway_url"`
		}](raw)
		c.id, c.resumeURL, c.loggedIn = ready.SessionID, ready.ResumeURL, time.Now()
		fallthrough
	case "RESUMED":
		c.readyTimer.Stop()
		c.ready, c.failedResumes = true, 0
		c.log.Info("connected to the gateway", "resumed", f.Event == "RESUMED")
		c.events.Connected(true)
	case "INTERACTION_CREATE":
		in, err := f.Interaction.interaction(time.Now())
		if err != nil {
			c.log.Warn("cannot answer an interaction", "err", err)
		} else if in.Kind != ping {
			go c.events.Interaction(in)
		}
	case "GUILD_DELETE":
		guild := dataOf[struct {
			entity
			Unavailable bool `json:"unavailable"`
		}](raw)
		if guild.ID != "" && !guild.Unavailable {
			go c.events.Removed(guild.ID)
		}
	}
}
