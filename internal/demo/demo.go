// Package demo is a chat page on a sandbox, in which one person plays several
// users of a small Discord server. It is for loopback only: it has no log-in.
package demo

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

//go:embed web
var web embed.FS

// locales are those that a player can choose.
var locales = []string{"en-US", "zh-CN", "zh-TW"}

type demo struct {
	sb      *sandbox.Sandbox
	server  *sandbox.Server
	general *sandbox.Channel
	thread  *sandbox.Channel
	group   *sandbox.Channel // has the app only by its players' own installs
	players []*sandbox.User
	names   map[sandbox.ID]string // of users and the server's channels

	mu    sync.Mutex
	forms map[*sandbox.User]openForm // the latest that each player was shown
	views int                        // how many have been taken
}

// founded is when the demo's server, channels and players were made, which is before Discord was.
var founded = time.Date(2015, time.February, 1, 0, 0, 0, 0, time.UTC)

// Start returns a new sandbox and the page from [New]. Its server, channels and
// players have the same IDs every time, so a database from an earlier run fits them.
func Start() (*sandbox.Sandbox, http.Handler, error) {
	var running atomic.Bool
	defer running.Store(true)
	sb, err := sandbox.New(sandbox.Options{Now: func() time.Time {
		if running.Load() {
			return time.Now()
		}
		return founded
	}})
	if err != nil {
		return nil, nil, err
	}
	return sb, New(sb), nil
}

// Owns reports whether an ID is of something that [Start] makes.
func Owns(id string) bool {
	n, _ := strconv.ParseUint(id, 10, 64) // Zero is of another date.
	return sandbox.ID(n).Time().Equal(founded)
}

// New adds a server to sb, with a channel, a thread, two players and a
// moderator, who also share a group chat, and returns the page that plays them.
// Call it before the bot starts, which then offers user install.
func New(sb *sandbox.Sandbox) http.Handler {
	d := &demo{sb: sb, server: sb.NewServer("Sudoku Club"), forms: map[*sandbox.User]openForm{}}
	sb.AllowUserInstall()
	d.group = sb.NewGroup("friends")
	d.general = d.server.NewChannel("general")
	d.thread = d.general.NewThread("side-game")
	moderator := sb.NewUser("Moderator")
	d.server.SetPermissions(moderator, sandbox.Usual|sandbox.ManageMessages|sandbox.ManageServer)
	d.players = []*sandbox.User{sb.NewUser("Player 1"), sb.NewUser("Player 2"), moderator}
	d.names = map[sandbox.ID]string{d.general.ID(): d.general.Name(), d.thread.ID(): d.thread.Name(), sb.Bot().ID(): sb.Bot().Name()}
	for _, u := range d.players {
		d.names[u.ID()] = u.Name()
		u.InstallApp()
	}

	files, _ := fs.Sub(web, "web") // It fails only on a malformed name.
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	const seat = " /api/{player}/{channel}/"
	mux.Handle("GET"+seat+"events", d.seated(d.events))
	mux.Handle("GET"+seat+"files/{message}/{file}", d.seated(serveFile))
	mux.Handle("POST"+seat+"send-file", d.seated(d.sendWithFile))
	for name, act := range map[string]action{
		"send": d.send, "suggest": d.suggest, "use": d.use, "app": d.runOnMessage,
		"submit": d.submit, "dismiss": dismiss, "locale": setLocale,
	} {
		mux.Handle("POST"+seat+name, d.seated(d.acting(act)))
	}
	return guard(mux)
}

type seatHandler func(http.ResponseWriter, *http.Request, sandbox.Client)

// seated finds who is acting, and where, from the names in a request's path.
func (d *demo) seated(serve seatHandler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if i := slices.IndexFunc(d.players, func(u *sandbox.User) bool { return u.Name() == r.PathValue("player") }); i >= 0 {
			for _, p := range d.places(d.players[i]) {
				if p.Kind == r.PathValue("channel") {
					serve(w, r, d.players[i].In(p.channel))
					return
				}
			}
		}
		http.Error(w, "There is no such player or channel.", http.StatusNotFound)
	})
}

// Listen opens addr, such as "127.0.0.1:8080", and refuses one that other
// machines could reach.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("%w; give one such as 127.0.0.1:8080", err)
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("%s is not a loopback address, and the demo has no log-in; give one such as 127.0.0.1:%s", addr, port)
	}
	if host == "localhost" { // A resolver could say otherwise.
		host = "127.0.0.1"
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// Serve serves the page from [New] on l until ctx ends, and then returns nil.
func Serve(ctx context.Context, l net.Listener, page http.Handler) error {
	server := &http.Server{Handler: page, ReadHeaderTimeout: 10 * time.Second}
	// Shutdown would wait for ever on the open pages' event streams.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
