package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// Events says whom to tell of what the gateway brings. Any field may be nil.
// Each call but Connected's has a goroutine of its own, which nothing recovers or awaits.
type Events struct {
	Interaction func(*Interaction)
	Removed     func(guild ID) // the bot has left a server; an outage is not that
	Connected   func(bool)     // called in order, by Listen itself, so it must be quick
}

// Listen keeps a gateway connection until ctx ends, and then returns nil.
// It returns sooner only for a fault that reconnecting cannot mend, such as
// [ErrBadToken] or [ErrShardingRequired].
func (c *Client) Listen(ctx context.Context, events Events) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() {
		select {
		case <-c.revoked:
			stop(ErrBadToken)
		case <-ctx.Done():
		}
	}()

	var wait time.Duration
	for {
		lasted, err := c.connect(ctx, events)
		if fatal := fatalCause(errors.Join(context.Cause(ctx), err)); fatal != nil {
			if errors.Is(fatal, ErrBadToken) {
				c.revoke()
			}
			return fatal
		}
		if ctx.Err() != nil {
			return nil
		}
		if lasted >= c.timing.stable {
			wait = 0
		}
		c.log.Warn("lost the gateway; reconnecting", "err", c.redact(err.Error(), ""), "wait", wait)
		idle(ctx, wait)
		wait = min(max(2*wait, c.timing.firstReconnect), c.timing.lastReconnect)
	}
}

// idle waits for d, or until ctx ends.
func idle(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// fatalCause returns what to tell the operator if reconnecting cannot mend err, or else nil.
func fatalCause(err error) error {
	if errors.Is(err, ErrBadToken) {
		return ErrBadToken
	}
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	var cause error
	switch closed.Code {
	case 4004:
		cause = ErrBadToken
	case 4011:
		cause = ErrShardingRequired
	case 4010:
		cause = errors.New("invalid shard: check any proxy behind DISCORD_API_URL")
	case 4012:
		cause = errors.New("this API version is no longer served: upgrade Sudokubot")
	case 4013, 4014:
		cause = errors.New("the intents are invalid or not allowed: upgrade Sudokubot")
	default:
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %w", closed.Code, cause)
}

// connect logs in once and serves that session to its end. It returns how long it was up, and why it ended.
func (c *Client) connect(ctx context.Context, events Events) (time.Duration, error) {
	address, err := c.gatewayAddress(ctx)
	if err != nil {
		return 0, err
	}
	s := c.newSession(ctx, address, func(event string, data []byte) {
		if err := events.dispatch(event, data); err != nil {
			c.log.Warn("cannot use an event from the gateway", "event", event, "err", err)
		}
	})
	defer s.close()

	var lasted time.Duration
	for {
		if err := s.open(); err != nil {
			return lasted, err
		}
		c.log.Info("connected to the gateway")
		events.connected(true)
		start := time.Now()
		err := s.wait()
		events.connected(false)

		// Resuming replays the clicks of the gap and costs no login. A session that
		// is sent away again and again goes to the back-off like any other failure.
		up := time.Since(start)
		resume := errors.Is(err, errSentAway) && (lasted == 0 || up >= c.timing.stable)
		lasted += max(up, 1)
		if !resume {
			return lasted, err
		}
	}
}

// gatewayAddress asks where to connect, and waits if the day's logins are nearly
// spent: Discord resets the token of a bot that uses them all.
func (c *Client) gatewayAddress(ctx context.Context) (string, error) {
	const reserve = 5 // One attempt can cost two, and another process may share the token.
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

func (e Events) connected(up bool) {
	if e.Connected != nil {
		e.Connected(up)
	}
}

// dispatch runs on the gateway's reader, so it never blocks.
func (e Events) dispatch(event string, data []byte) error {
	switch {
	case event == "INTERACTION_CREATE" && e.Interaction != nil:
		in, err := decodeInteraction(data, time.Now())
		if err != nil || in.Kind == ping {
			return err
		}
		go e.Interaction(in)

	case event == "GUILD_DELETE" && e.Removed != nil:
		var guild struct {
			entity
			Unavailable bool `json:"unavailable"`
		}
		if err := json.Unmarshal(data, &guild); err != nil || guild.Unavailable || guild.ID == "" {
			return err
		}
		go e.Removed(guild.ID)
	}
	return nil
}
