// Package web serves the touch board: a page on which a game is played live with
// everyone else who has it open. It acts only through package play, and knows nothing of Discord.
//
// A page opens a socket and signs in with one of the [Links]. It then visits the room of its
// game's key, where it is sent the game and the others' selections at each change.
package web

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

// Path is where a [Server] must be mounted, under the public URL.
const Path = "/board/"

// The limits on open sockets in one process.
const (
	maxSockets   = 5000
	maxPerPlayer = 8
)

// Options are what a [Server] works with.
type Options struct {
	Play     *play.Service
	Links    Links
	Identity string // Tells [Probe] whose server it has reached. It is public.
	Log      *slog.Logger
	Now      func() time.Time
	// BoardKept reports whether the public board of a channel's key is still kept current.
	BoardKept func(context.Context, game.Key) (bool, error)
	// Announce returns a [play.Caller.Message] that has a new public board posted in a ticket's channel.
	Announce func(play.Ticket) string
	// Share posts a solved daily in a ticket's channel, for the player whom the ticket has admitted.
	Share func(context.Context, play.Ticket, play.Caller, game.ID) error
}

// A Server serves the touch board. [Server.Run] must run for as long as it does.
type Server struct {
	Options
	mux       *http.ServeMux
	policy    string
	upgrader  websocket.Upgrader
	sockets   *semaphore.Weighted
	working   chan struct{} // Holds a value for each call of [Server.work] that has its turn.
	hub       *hub
	listening atomic.Bool // Other replicas are heard, and so can be told who is here.
	// busyBoards counts the channels whose game has a page open, and has changed lately.
	busyBoards atomic.Int64

	// life ends when Run does, and ends every socket.
	life context.Context
	stop context.CancelFunc
}

// New returns a server, which watches o.Play from now on.
func New(o Options) (*Server, error) {
	origin, err := originOf(o.Links.PublicURL)
	if err != nil {
		return nil, err
	}
	s := &Server{Options: o, mux: http.NewServeMux(), sockets: semaphore.NewWeighted(maxSockets), working: make(chan struct{}, workers), hub: newHub()}
	s.life, s.stop = context.WithCancel(context.Background())
	// Older Safari does not count a socket as 'self'.
	s.policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"connect-src 'self' ws" + strings.TrimPrefix(origin, "http") + "; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
	s.upgrader = websocket.Upgrader{
		HandshakeTimeout: helloTime, ReadBufferSize: 512, WriteBufferSize: 8 << 10, WriteBufferPool: new(sync.Pool),
		CheckOrigin: func(r *http.Request) bool { return r.Header.Get("Origin") == origin },
	}
	s.mux.HandleFunc("GET "+Path+"{$}", serveAsset)
	s.mux.HandleFunc("GET "+Path+"{name}", serveAsset)
	s.mux.HandleFunc("GET "+Path+"socket", s.serveSocket)
	o.Play.Watch(func(c play.Change) { s.hub.show(c.Game) })
	return s, nil
}

// originOf returns the origin of a URL as a browser sends it, without a default port.
func originOf(publicURL string) (string, error) {
	u, err := url.Parse(publicURL)
	if err != nil {
		return "", err
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, defaultPort), nil
}

// ServeHTTP serves the page and its socket.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", s.policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	s.mux.ServeHTTP(w, r)
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := s.upgrader.Upgrade(w, r, http.Header{identityHeader: {s.Identity}})
	if err != nil {
		return // The upgrader has answered.
	}
	socket := newSocket(conn)
	if !s.sockets.TryAcquire(1) {
		socket.close(errFull) // A browser does not show a page why a handshake failed.
		return
	}
	// Returning frees the request's buffers, which would otherwise last as long as the socket.
	go func() {
		defer s.sockets.Release(1)
		defer context.AfterFunc(s.life, socket.drop)()
		if why, ok := errors.AsType[closing]((&visit{Server: s, socket: socket}).run()); ok {
			socket.close(why)
		} else {
			socket.drop()
		}
	}()
}

const (
	workTime = 10 * time.Second // For one call of play.
	// workers is how many pages are served at once. It is well above the hints that play lets wait, so that those never hold up a move.
	workers = 128
)

// work runs a page's call of play when its turn comes, and waits for it. The call has a goroutine of
// its own, since the database grows a stack to a size that thousands of sockets should not each keep.
func (s *Server) work(f func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), workTime)
	defer cancel()
	s.working <- struct{}{}
	defer func() { <-s.working }()
	done := make(chan error)
	go func() { done <- task.Guard(func() error { return f(ctx) }) }()
	return <-done
}

const identityHeader = "Sudokubot-Identity"

// Probe opens a socket under a public URL as a page would, and returns the [Options.Identity] of the server that answers.
func Probe(ctx context.Context, publicURL string) (identity string, err error) {
	origin, err := originOf(publicURL)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, workTime)
	defer cancel()
	address := "ws" + strings.TrimPrefix(publicURL, "http") + Path + "socket"
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, http.Header{"Origin": {origin}})
	if response == nil {
		return "", err
	}
	defer response.Body.Close()
	if err != nil {
		return "", fmt.Errorf("%s answered HTTP %d, and opened no WebSocket", address, response.StatusCode)
	}
	return response.Header.Get(identityHeader), conn.Close()
}
