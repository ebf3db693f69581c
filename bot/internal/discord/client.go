package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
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

// A Client is one bot's link to Discord. It is safe for concurrent use.
// Each call has a deadline and a bounded number of retries.
type Client struct {
	token     string
	api       string
	standIn   *url.URL // [Options.APIURL], if it is set
	log       *slog.Logger
	onError   func(status, code int)
	transport *http.Transport
	timing    timing

	app atomic.Pointer[Application]

	botRoutes, tokenRoutes *gate
	buckets                buckets

	revoked chan struct{}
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
		revoked:     make(chan struct{}),
	}
	if o.APIURL != "" {
		c.standIn, _ = url.Parse(o.APIURL) // If it is no URL, the first call says so.
	}
	c.revoke = sync.OnceFunc(func() { close(c.revoked) })
	return c
}

// Close drops the idle connections. The client stays usable.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Revoked returns a channel that is closed once Discord rejects the bot's token.
// From then on, calls that need that token fail with [ErrBadToken] and send nothing.
func (c *Client) Revoked() <-chan struct{} { return c.revoked }

// An Application is the bot as Discord's portal knows it.
type Application struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// EndpointURL is the portal's Interactions Endpoint URL.
	// While there is one, no interaction comes by the gateway.
	EndpointURL string `json:"interactions_endpoint_url"`
	// UserInstall says that the portal lets users add the app to their accounts.
	UserInstall bool `json:"-"`
}

// Identify checks the token and learns which application it belongs to.
// Registration and the calls that take an interaction's token depend on it.
// It keeps trying through an outage, until ctx ends.
func (c *Client) Identify(ctx context.Context) (Application, error) {
	var app Application
	err := c.retryUntilDone(ctx, func() error {
		portal, err := c.Portal(ctx)
		app = portal.Application
		return err
	})
	return app, err
}

func (c *Client) appID() string {
	if app := c.app.Load(); app != nil {
		return url.PathEscape(string(app.ID))
	}
	return ""
}

func (c *Client) userInstall() bool {
	app := c.app.Load()
	return app != nil && app.UserInstall
}

// UserInstallURL returns the link that adds the app to a user's account.
func (c *Client) UserInstallURL() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=applications.commands&integration_type=%d",
		c.appID(), installedOnUsers)
}

// InviteURL returns the link that adds the bot to a server with the permissions that it needs.
func (c *Client) InviteURL() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		c.appID(), Needed)
}

// Register replaces all of the application's global commands. They are offered
// to users who install the app only if [Client.Identify] found that the portal allows that.
// It keeps trying through an outage, until ctx ends.
func (c *Client) Register(ctx context.Context, commands []Command) error {
	return c.retryUntilDone(ctx, func() error {
		_, body, err := c.registered(ctx) // Discord refuses a list that leaves out the Entry Point.
		if err != nil {
			return err
		}
		for _, command := range commands {
			body = append(body, command.wire(c.userInstall()))
		}
		return c.do(ctx, call{op: "register commands", method: http.MethodPut, path: c.commandsPath(), body: body})
	})
}

func (c *Client) commandsPath() string { return "/applications/" + c.appID() + "/commands" }

// registered returns the commands that Discord has. The Entry Point, which the portal
// makes for an application with Activities, comes apart and just as Discord sent it.
func (c *Client) registered(ctx context.Context) (commands []wireCommand, entryPoint []any, err error) {
	const entryPointType = 4
	var list []json.RawMessage
	err = c.do(ctx, call{op: "list commands", method: http.MethodGet, path: c.commandsPath() + "?with_localizations=true", result: &list})
	entryPoint = []any{}
	for _, raw := range list {
		var command wireCommand
		_ = json.Unmarshal(raw, &command) // What does not fit is another program's, and shows as a difference.
		if command.Type == entryPointType {
			entryPoint = append(entryPoint, raw)
		} else {
			commands = append(commands, command)
		}
	}
	return commands, entryPoint, err
}

// Guilds returns every server that the bot is in, or an error: never a part of the list.
func (c *Client) Guilds(ctx context.Context) ([]ID, error) {
	const pageSize = 200
	var all []ID
	for after := ID("0"); ; {
		var page []entity
		path := fmt.Sprintf("/users/@me/guilds?limit=%d&after=%s", pageSize, url.QueryEscape(string(after)))
		if err := c.do(ctx, call{op: "list servers", method: http.MethodGet, path: path, result: &page}); err != nil {
			return nil, err
		}
		last := after
		for _, guild := range page {
			all = append(all, guild.ID)
			if last.Before(guild.ID) {
				last = guild.ID
			}
		}
		if len(page) < pageSize {
			return all, nil
		}
		if last == after {
			return nil, errors.New("list servers: the same page came twice")
		}
		after = last
	}
}

// IsMember reports whether the bot's user is in a server. A server can add the
// commands without it, and no field of an interaction tells the two apart.
func (c *Client) IsMember(ctx context.Context, guild ID) (bool, error) {
	id, err := strconv.ParseUint(string(guild), 10, 64)
	if err != nil {
		return false, fmt.Errorf("look for a server: %w", err)
	}
	// Asking for the server itself would earn a refusal, and Discord counts those against us.
	var next []entity
	err = c.do(ctx, call{op: "list servers", method: http.MethodGet, path: fmt.Sprintf("/users/@me/guilds?limit=1&after=%d", id-1), result: &next})
	return slices.Contains(next, entity{guild}), err
}
