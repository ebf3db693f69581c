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

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// This file holds every workaround for discordgo v0.28.1.
//
// The library logs in and sends heartbeats. Left alone on a socket it would also hide close
// codes, void its session after a read error, ignore resume_gateway_url, wait for ever on a
// silent peer, and deadlock on some frames. So it talks to a pipe, and a [connection] relays
// frames between that pipe and Discord. Each connection has a library of its own, since one
// that has lost its pipe sleeps for a second, and may then close the next as well.

// startLibrary opens a new discordgo session on a pipe, and returns the gateway's end of it. Both last until ctx ends.
func startLibrary(ctx context.Context, token string) (*websocket.Conn, error) {
	client, server := net.Pipe()
	context.AfterFunc(ctx, func() { _ = server.Close() })
	library, _ := discordgo.New("Bot " + token)       // It never fails.
	library.Identify.Intents = discordgo.IntentGuilds // Interactions need none; this one tells of removals.
	library.LogLevel = discordgo.LogError - 1         // No log at all, since its lines can hold tokens.
	library.ShouldReconnectOnError = false            // It would retry a rejected token for ever.
	library.StateEnabled = false                      // The cache takes 34 KB a server.
	library.Compress = false
	library.Client = &http.Client{Transport: pipeAddress{}}
	library.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return client, nil }}
	go func() { _ = library.Open() }() // If it fails it closes the pipe.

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

// emptyEvent follows the greeting to the library. Until it has had an event it sends no heartbeat, and
// deadlocks on an acknowledgement. It gets no real one: it would decode them at several times our
// cost, and lose any interaction that has a component it does not know. Nor does it get op 7, which
// can deadlock it, or op 9, which it would meet with a login at once, however many it had spent.
var emptyEvent = []byte(`{"op":0}`)

// heartbeatAt replaces the library's heartbeat, as the library does not know the number of the last event.
func heartbeatAt(sequence int64) []byte {
	if sequence == 0 {
		return []byte(`{"op":1,"d":null}`)
	}
	return fmt.Appendf(nil, `{"op":1,"d":%d}`, sequence)
}

// resumption replaces the library's login, on a session that has had one.
func (s *session) resumption() []byte {
	data := map[string]any{"token": "Bot " + s.token, "session_id": s.id, "seq": s.sequence.Load()}
	request, _ := json.Marshal(map[string]any{"op": opResume, "d": data}) // Text and numbers always encode.
	return request
}
