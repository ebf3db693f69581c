package discord

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// This file holds every workaround for discordgo v0.28.1.
//
// The library logs in, resumes and sends heartbeats. Left alone on
// a socket it would also hide close codes, void its session after a read error,
// ignore resume_gateway_url, wait for ever on a silent peer, and deadlock on some
// frames. So it talks to a pipe, and a [connection] relays frames between that
// pipe and Discord.

// A library is one discordgo session, which can be connected to one pipe after another.
type library struct {
	session      *discordgo.Session
	disconnected chan struct{} // gets a value when the session has closed its end of a pipe
	idle         chan struct{} // holds a value while the session has no pipe
}

// The library's reader and its heartbeat may each close the session, the second right after
// the first. A pipe that was connected between the two would be closed as well.
const secondCloseWithin = 100 * time.Millisecond

func newLibrary(token string) *library {
	l := &library{disconnected: make(chan struct{}, 1), idle: make(chan struct{}, 1)}
	l.idle <- struct{}{}
	l.session, _ = discordgo.New("Bot " + token)        // It never fails.
	l.session.Identify.Intents = discordgo.IntentGuilds // Interactions need none; this one tells of removals.
	l.session.LogLevel = discordgo.LogError - 1         // No log at all, since its lines can hold tokens.
	l.session.ShouldReconnectOnError = false            // It would retry a rejected token for ever.
	l.session.StateEnabled = false                      // The cache takes 34 KB a server.
	l.session.Compress = false
	l.session.Client = &http.Client{Transport: pipeAddress{}}
	l.session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case l.disconnected <- struct{}{}:
		default:
		}
	})
	return l
}

// connect opens the session on a new pipe, and returns the gateway's end of it.
// The session resumes if it has seen a READY. Closing the pipe disconnects it, and
// it then sleeps for a second, which the next call waits out.
func (l *library) connect(ctx context.Context) (*websocket.Conn, error) {
	select {
	case <-l.idle:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	select {
	case <-l.disconnected: // The report of a second close.
	default:
	}
	client, server := net.Pipe()
	context.AfterFunc(ctx, func() { _ = server.Close() })
	l.session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return client, nil }}
	go func() {
		if l.session.Open() == nil {
			<-l.disconnected
			time.Sleep(secondCloseWithin)
		}
		_ = client.Close()
		l.idle <- struct{}{}
	}()

	buffered := bufio.NewReadWriter(bufio.NewReader(server), bufio.NewWriter(server))
	request, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		return nil, fmt.Errorf("connect discordgo: %w", err)
	}
	upgrader := websocket.Upgrader{Error: func(http.ResponseWriter, *http.Request, int, error) {}}
	return upgrader.Upgrade(hijackedPipe{conn: server, buffered: buffered}, request, nil)
}

// A hijackedPipe is a response that can only be hijacked, which is all that an upgrade does.
type hijackedPipe struct {
	http.ResponseWriter
	conn     net.Conn
	buffered *bufio.ReadWriter
}

func (p hijackedPipe) Hijack() (net.Conn, *bufio.ReadWriter, error) { return p.conn, p.buffered, nil }

// pipeAddress answers the library's one REST call, which asks for the gateway's URL. Nothing dials that URL.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(`{"url":"ws://pipe.invalid"}`))}, nil
}

// safeForLibrary reports whether the library may see a frame that is not an event.
// It would meet op 9 with a login at once, however many it had spent. Op 7 deadlocks
// it when no event has come yet, and so does op 11.
func safeForLibrary(op opcode, eventSeen bool) bool {
	return op == opHello || op == opHeartbeat || op == opHeartbeatAck && eventSeen
}

// withoutData returns a connection's first event as the library gets it, which shows it that
// the connection is open. It gets no later ones: it would decode them at several times
// our cost, and lose any interaction that has a component it does not know.
func withoutData(sequence int64) []byte { return fmt.Appendf(nil, `{"op":0,"s":%d}`, sequence) }

// readyWithoutData is [withoutData] for READY, whose session ID a resume needs.
func readyWithoutData(sequence int64, sessionID string) []byte {
	id, _ := json.Marshal(sessionID) // A string always encodes.
	return fmt.Appendf(nil, `{"op":0,"s":%d,"t":"READY","d":{"session_id":%s}}`, sequence, id)
}

// heartbeatAt replaces the library's heartbeat, as the library does not know the number of the last event.
func heartbeatAt(sequence int64) []byte {
	if sequence == 0 {
		return []byte(`{"op":1,"d":null}`)
	}
	return fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence)
}

// resumeAt returns the library's request to resume, with the number of the last event.
func resumeAt(sequence int64, request []byte) []byte {
	data := dataOf[map[string]any](request)
	data["seq"] = sequence
	request, _ = json.Marshal(map[string]any{"op": opResume, "d": data}) // What was decoded always encodes.
	return request
}
