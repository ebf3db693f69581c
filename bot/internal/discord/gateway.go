package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// Events says whom to tell of what the gateway brings.
// Each call but Connected's has a goroutine of its own, which nothing recovers or awaits.
type Events struct {
	Interaction func(*Interaction)
	Removed     func(guild ID) // the bot has left a server; an outage is not that
	Connected   func(bool)     // called in order, by Listen itself, so it must be quick
}

// Listen keeps a gateway connection until ctx ends, and then returns nil. It resumes
// a lost connection wherever Discord allows, which brings the events of the gap.
// It returns sooner only for a fault that reconnecting cannot mend, such as
// [ErrBadToken] or [ErrShardingRequired].
func (c *Client) Listen(ctx context.Context, events Events) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(c.revoked, stop)()

	// A login is rationed, so a run of them is spaced ever wider. Any other try is free.
	logins := backoff{first: c.timing.firstReconnect, last: c.timing.lastLogin}
	retries := backoff{first: c.timing.firstReconnect, last: c.timing.lastRetry}
	s := &session{Client: c, events: events}
	for {
		began := time.Now()
		wasReady, err := s.connect(ctx)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
			err = fmt.Errorf("the gateway closed with code %d: %w", closed.Code, fatalCloses[closed.Code])
			if errors.Is(err, ErrBadToken) {
				c.revoke()
			}
			return err
		}
		if c.revoked.Err() != nil {
			return ErrBadToken
		}
		if ctx.Err() != nil {
			return nil
		}
		if wasReady {
			retries.reset()
		}
		pace := &retries
		if s.loginSpent && !s.canResume(err) {
			if !s.loggedIn.IsZero() && time.Since(s.loggedIn) >= c.timing.stable {
				logins.reset()
			}
			s, pace = &session{Client: c, events: events}, &logins
		}
		wait := max(pace.next(), RetryAfter(err))
		c.log.Warn("lost the gateway; reconnecting", "err", c.redact(err.Error(), ""), "wait", wait)
		idle(ctx, max(wait, c.timing.firstReconnect-time.Since(began))) // A gateway may drop each connection as soon as it is ready.
	}
}

// fatalCloses are the close codes that reconnecting cannot mend, with what to tell the operator.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("invalid shard: check any proxy behind DISCORD_API_URL"),
	4011: ErrShardingRequired,
	4012: errors.New("this API version is no longer served: upgrade Sudokubot"),
	4013: errors.New("the intents are invalid: upgrade Sudokubot"),
	4014: errors.New("the intents are not allowed: upgrade Sudokubot"),
}

// A session is one login, with the connections that resume it.
type session struct {
	*Client
	events Events

	id, url, resumeURL string
	sequence           atomic.Int64 // the number of the last event
	loginSpent         bool         // an identify was sent
	loggedIn           time.Time    // when READY came; zero before that
	failedResumes      int          // since events last flowed
}

// connect logs in or resumes, and then serves that connection as [session.serve] does.
func (s *session) connect(ctx context.Context) (wasReady bool, err error) {
	var socket *websocket.Conn
	if s.loggedIn.IsZero() {
		s.url, err = s.gatewayAddress(ctx)
		if err != nil {
			return false, err
		}
	} else if s.resumeURL != "" {
		socket, _ = s.dial(ctx, s.resumeURL) // If that fails, Discord says to use the first URL.
	}
	if socket == nil {
		socket, err = s.dial(ctx, s.url)
		if err != nil {
			return false, err
		}
	}
	s.failedResumes++ // Until READY or RESUMED shows otherwise.
	return s.serve(ctx, socket)
}

func (s *session) dial(ctx context.Context, address string) (*websocket.Conn, error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: s.timing.try}
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	socket, resp, err := dialer.DialContext(ctx, address, http.Header{"User-Agent": {userAgent}}) //nolint:bodyclose // gorilla closes it.
	if err != nil && resp != nil {
		return nil, &Error{Op: "reach the gateway", Status: resp.StatusCode, Detail: err.Error(), RetryAfter: headerSeconds(resp.Header, "Retry-After")}
	}
	return socket, err
}

// canResume reports whether the session is worth resuming after a connection ended with err.
func (s *session) canResume(err error) bool {
	const (
		maxFailedResumes = 3

		notAuthenticated, badSequence, timedOut = 4003, 4007, 4009
	)
	over := errors.Is(err, errInvalidSession) || websocket.IsCloseError(err, notAuthenticated, badSequence, timedOut)
	return !over && !s.loggedIn.IsZero() && s.failedResumes < maxFailedResumes
}

// gatewayAddress asks where to connect, and waits if the day's logins are nearly
// spent: Discord resets the token of a bot that uses them all.
func (c *Client) gatewayAddress(ctx context.Context) (string, error) {
	const reserve = 5 // Another process may share the token.
	for {
		var gateway struct {
			URL    string `json:"url"`
			Logins struct {
				Total      int     `json:"total"`
				Remaining  int     `json:"remaining"`
				ResetAfter float64 `json:"reset_after"` // milliseconds
			} `json:"session_start_limit"`
		}
		if err := c.do(ctx, call{op: "find the gateway", method: http.MethodGet, path: "/gateway/bot", result: &gateway}); err != nil {
			return "", err
		}
		logins := gateway.Logins
		if logins.Total == 0 || logins.Remaining > min(reserve, logins.Total/2) {
			return gateway.URL, nil
		}
		wait := max(time.Duration(logins.ResetAfter)*time.Millisecond, c.timing.firstReconnect)
		c.log.Error("the day's gateway logins are nearly spent; waiting, so that Discord does not reset the token",
			"remaining", logins.Remaining, "wait", wait)
		idle(ctx, wait)
	}
}
