package discord

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// Options configure a [Client]. Only Token is required.
type Options struct {
	Token  string // without "Bot "
	APIURL string // without the version; by default https://discord.com/api
	Log    *slog.Logger
	// OnError hears of each failed try at a call. The status is 0 where no answer came.
	OnError func(status, code int)
}

// A Client is how one bot reaches Discord. It is safe for concurrent use.
// Each call has a deadline and a bounded number of retries.
type Client struct {
	token     string
	api       string
	log       *slog.Logger
	onError   func(status, code int)
	transport *http.Transport
	timing    timing

	app atomic.Pointer[Application] // zero until [Client.Identify]

	botRoutes, tokenRoutes *gate
	buckets                buckets

	revoked context.Context // ends when Discord rejects the token
	revoke  func()
}

// timing holds every wait, so that tests can shorten them.
type timing struct {
	call, try  time.Duration // deadlines for a call with its retries, and for one request
	firstRetry time.Duration // each later retry waits twice as long

	connect time.Duration // from reaching the gateway to its READY or RESUMED
	ack     time.Duration // for any frame at all after a heartbeat
	stable  time.Duration // how long a session must last to clear the back-off between logins

	firstReconnect time.Duration // where each back-off starts
	lastRetry      time.Duration // where it ends for tries that cost no login
	lastLogin      time.Duration // and for logins: longer than the 86 s that 1,000 a day allow
}

// NewClient returns a client that has sent nothing yet. Call [Client.Identify] first.
func NewClient(o Options) *Client {
	c := &Client{
		token:   o.Token,
		api:     strings.TrimRight(cmp.Or(o.APIURL, "https://discord.com/api"), "/") + "/v10",
		log:     cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		onError: o.OnError,
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: 5 * time.Second}).DialContext,
			TLSHandshakeTimeout: 5 * time.Second,
			MaxIdleConnsPerHost: 512,
			MaxConnsPerHost:     512, // Under HTTP/1, thousands of answers after a stall would each open one.
			IdleConnTimeout:     90 * time.Second,
			ForceAttemptHTTP2:   true,
			DisableCompression:  true, // Answers are small, and cheaper to read as they are.
			// Under HTTP/2 one dead connection would swallow every call.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		},
		timing: timing{
			call: 15 * time.Second, try: 6 * time.Second, firstRetry: 100 * time.Millisecond,
			connect: 15 * time.Second, ack: 10 * time.Second, stable: 2 * time.Minute,
			firstReconnect: time.Second, lastRetry: 5 * time.Second, lastLogin: 2 * time.Minute,
		},
		botRoutes:   newPacedGate(),
		tokenRoutes: new(gate),
	}
	c.app.Store(new(Application))
	c.revoked, c.revoke = context.WithCancel(context.Background())
	return c
}

// Close drops the idle connections. The client stays usable.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Revoked returns a channel that is closed once Discord rejects the bot's token.
// From then on, calls that need that token fail with [ErrBadToken] and send nothing.
func (c *Client) Revoked() <-chan struct{} { return c.revoked.Done() }
