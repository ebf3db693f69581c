package sandbox

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
)

const botName = "Sudokubot"

// Options adjust a sandbox. The zero value behaves as Discord does.
type Options struct {
	// Now is Discord's clock. It dates snowflakes, messages and signatures, and
	// ages tokens and nonces. The time to answer and the rate limit go by the
	// real clock. The default is [time.Now].
	Now func() time.Time

	// Validate, if set, sees each request first. Body is its JSON, or the
	// payload_json of an upload. An error is a violation and refuses the request.
	Validate func(route Route, query url.Values, body []byte) error

	// AnswerWithin is the time allowed for a first response: 3 s by default.
	AnswerWithin time.Duration

	// Patience bounds each wait of this package: 30 s by default.
	Patience time.Duration

	// Heartbeat is the interval that the gateway asks for: 41.25 s by default.
	Heartbeat time.Duration

	// History is how many messages a channel keeps: 1,000 by default. Past it,
	// private messages go first, oldest first.
	History int
}

// A Sandbox is one Discord with one bot application.
type Sandbox struct {
	opts     Options
	addr     string
	token    string
	key      ed25519.PrivateKey
	bot      *User
	server   *http.Server
	outbound *http.Client
	open     context.Context // until Close
	close    func()

	// mu guards all that follows, and all that changes in users, servers,
	// channels and interactions. It is never held across I/O.
	mu          sync.Mutex
	changed     chan struct{} // nil while nobody waits
	lastID      ID
	users       map[ID]*User
	servers     []*Server // in order of ID
	channels    map[ID]*Channel
	portal      object       // fields of the application that a test has set
	userInstall bool         // the portal allows it
	uploads     []Attachment // the latest files given to commands
	usages      []Usage
	commands    []Command
	entryPoints []Command // the portal's own: one if Activities are enabled
	receipts    receipts
	gateway     gateway
	endpoints   []string // where interactions go in place of the gateway
	traffic     traffic
}

// New starts a sandbox on a free loopback port.
func New(opts Options) (*Sandbox, error) {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	opts.AnswerWithin = cmp.Or(opts.AnswerWithin, 3*time.Second)
	opts.Patience = cmp.Or(opts.Patience, 30*time.Second)
	opts.Heartbeat = cmp.Or(opts.Heartbeat, 41250*time.Millisecond)
	opts.History = cmp.Or(opts.History, 1000)

	_, key, _ := ed25519.GenerateKey(nil) // The default source of randomness never fails.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("sandbox: %w", err)
	}
	s := &Sandbox{
		opts:     opts,
		addr:     listener.Addr().String(),
		key:      key,
		portal:   object{},
		users:    map[ID]*User{},
		channels: map[ID]*Channel{},
		receipts: receipts{secret: strings.Repeat(rand.Text(), 7), byID: map[ID]*receipt{}},
		gateway:  gateway{sockets: map[*socket]bool{}},
		traffic:  traffic{counts: map[Route]int{}},
	}
	s.open, s.close = context.WithCancel(context.Background())
	s.outbound = &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256},
		Timeout:       opts.AnswerWithin,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	s.bot = s.NewUser(botName)
	s.token = base64.RawURLEncoding.EncodeToString([]byte(s.bot.id.String())) + "." + rand.Text()[:6] + "." + rand.Text() + rand.Text()[:12]
	s.server = &http.Server{Handler: s.handler(), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.server.Serve(listener) }() // It ends only with Close.
	return s, nil
}

// Close drops every connection and ends every wait.
func (s *Sandbox) Close() {
	s.close()
	_ = s.server.Close()
	s.DropGateway()
	s.outbound.CloseIdleConnections()
}

// URL returns what stands for https://discord.com/api.
func (s *Sandbox) URL() string { return "http://" + s.addr + "/api" }

// Token returns the bot's token, without the "Bot " prefix.
func (s *Sandbox) Token() string { return s.token }

// PublicKey returns, in hex, the key that verifies interactions sent over HTTP.
func (s *Sandbox) PublicKey() string { return hex.EncodeToString(s.key[ed25519.SeedSize:]) }

// Bot returns the bot's user, whose ID is also the application's.
func (s *Sandbox) Bot() *User { return s.bot }

// unlock releases s.mu after a change, and wakes whoever waits for one.
func (s *Sandbox) unlock() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.mu.Unlock()
}

// read returns what get finds under the lock.
func read[T any](s *Sandbox, get func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return get()
}

// write makes a change under the lock.
func (s *Sandbox) write(change func()) {
	s.mu.Lock()
	defer s.unlock()
	change()
}
