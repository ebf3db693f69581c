package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net"
	"net/http"
	"net/textproto"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxTries  = 5
	maxAnswer = 8 << 20
	userAgent = "DiscordBot (https://github.com/sudokubot/sudokubot, 1)"
)

// A call is one thing asked of Discord, however many requests it takes.
type call struct {
	op, method, path string // op also stands for the route in rate limits, so each route has its own
	body             any    // sent as JSON, unless nil
	file             *File
	result           any          // filled from the answer, unless nil
	header           *http.Header // likewise

	// byToken marks a route that an interaction's token authorises, in place of the bot's.
	byToken bool
	// Discord limits each token and each channel apart.
	token   string
	channel ID

	retryUntil time.Time // if set, no retry starts later than this
	once       bool      // a repeat could double the effect
	repeated   int       // the code, if any, that a repeat gets once the call has taken effect
}

// do makes the call, retrying while that is safe and could help.
func (c *Client) do(ctx context.Context, r call) error {
	if r.byToken && r.token == "" {
		return &Error{Op: r.op, Status: http.StatusUnauthorized, Code: discordgo.ErrCodeInvalidWebhookTokenProvided, Detail: "the interaction has no token"}
	}
	if strings.HasPrefix(r.path, messagesPath(NoChannel)) {
		return &Error{Op: r.op, Status: http.StatusForbidden, Code: discordgo.ErrCodeMissingAccess, Detail: "the bot is not in that place"}
	}
	req, err := c.newRequest(r)
	if err != nil {
		return fmt.Errorf("%s: %w", r.op, err)
	}
	ctx, cancel := context.WithTimeout(ctx, c.timing.call)
	defer cancel()

	inDoubt, unanswered := false, false // The first says that some try may have taken effect.
	for try := 1; ; try++ {
		if err := c.waitForTurn(ctx, r); err != nil {
			err.unanswered = unanswered
			return err
		}
		failure := c.send(ctx, r, req)
		if failure == nil {
			return nil
		}
		unanswered = unanswered || failure.Status == 0 && !failure.unsent
		failure.unanswered = unanswered
		c.recordFailure(r, failure)
		if inDoubt && r.repeated != 0 && failure.Code == r.repeated {
			return nil
		}
		inDoubt = inDoubt || unanswered || failure.Status >= http.StatusInternalServerError

		wait := max(failure.RetryAfter, jitter(c.timing.firstRetry<<(try-1)))
		tooLate := !r.retryUntil.IsZero() && time.Until(r.retryUntil) < wait
		if !IsTransient(failure) || try == maxTries || r.once && inDoubt || tooLate || sleep(ctx, wait) != nil {
			return failure
		}
	}
}

func (c *Client) gateFor(r call) *gate {
	if r.byToken {
		return c.tokenRoutes
	}
	return c.botRoutes
}

// waitForTurn waits until a request for r may be sent.
func (c *Client) waitForTurn(ctx context.Context, r call) *Error {
	wait, err := c.buckets.wait(ctx, r)
	if err == nil {
		err = c.gateFor(r).pass(ctx)
	}
	if c.revoked.Err() != nil && !r.byToken {
		return &Error{Op: r.op, Status: http.StatusUnauthorized, Detail: ErrBadToken.Error(), cause: ErrBadToken}
	}
	if err != nil {
		wait = max(wait, c.gateFor(r).pauseLeft())
		return &Error{Op: r.op, Detail: "the request could not be sent in time: " + err.Error(), RetryAfter: wait, cause: err, unsent: true}
	}
	return nil
}

// recordFailure completes a failure and reports it. A rejected token stops all other calls that need it.
func (c *Client) recordFailure(r call, failure *Error) {
	if failure.Status == http.StatusUnauthorized && !r.byToken {
		failure.Detail, failure.cause = ErrBadToken.Error(), ErrBadToken
		c.revoke()
	}
	failure.Op, failure.Detail = r.op, c.redact(failure.Detail, r.token)
	c.log.Debug("a request to Discord failed", "err", failure)
	if c.onError != nil {
		c.onError(failure.Status, failure.Code)
	}
}

// redact makes foreign text fit for a log. Proxies like to quote the request back.
func (c *Client) redact(text, interactionToken string) string {
	for _, secret := range []string{c.token, interactionToken, url.PathEscape(interactionToken)} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return fmt.Sprintf("%.2000s", text)
}

func (c *Client) newRequest(r call) (*http.Request, error) {
	body, contentType, err := r.encode()
	if err != nil {
		return nil, err
	}
	req, err := http.NewRequest(r.method, c.api+r.path, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("DISCORD_API_URL is not a valid URL") // The parser's error would quote a token.
	}
	req.Header.Set("User-Agent", userAgent)
	if body != nil {
		req.Header.Set("Content-Type", contentType)
	}
	if !r.byToken {
		req.Header.Set("Authorization", "Bot "+c.token)
	}
	return req, nil
}

// send makes one try. It follows no redirect, which would take the token elsewhere.
func (c *Client) send(ctx context.Context, r call, req *http.Request) *Error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.try)
	defer cancel()
	req = req.WithContext(ctx)
	req.Body, _ = req.GetBody() // It rewinds bytes in memory, which cannot fail.
	resp, err := c.transport.RoundTrip(req)
	if err != nil {
		return networkError(err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusTooManyRequests {
		c.buckets.update(r, resp.Header)
	}
	if r.header != nil {
		*r.header = resp.Header
	}
	answer, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswer))
	switch {
	case resp.StatusCode >= http.StatusMultipleChoices:
		return c.refused(r, resp, answer)
	case err != nil:
		return networkError(err)
	case r.result != nil && resp.StatusCode != http.StatusNoContent:
		if err := json.Unmarshal(answer, r.result); err != nil {
			return &Error{Status: resp.StatusCode, Detail: "the answer is not Discord's; check DISCORD_API_URL: " + err.Error()}
		}
	}
	return nil
}

func networkError(err error) *Error {
	op, ok := errors.AsType[*net.OpError](err)
	return &Error{Detail: err.Error(), cause: err, unsent: ok && op.Op == "dial"}
}

// refused reads an error response. After a 429 it holds back the calls that the limit covers.
func (c *Client) refused(r call, resp *http.Response, answer []byte) *Error {
	var w struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	_ = json.Unmarshal(answer, &w) // Proxies answer in HTML, and then the status and headers are all that we have.
	e := &Error{Status: resp.StatusCode, Code: w.Code, Detail: cmp.Or(w.Message, http.StatusText(resp.StatusCode))}
	if len(w.Errors) > 0 {
		e.Detail += " " + string(w.Errors)
	}

	// The body's figure has fractions, while the header's is rounded up.
	e.RetryAfter = cmp.Or(seconds(w.RetryAfter), headerSeconds(resp.Header, "Retry-After"))
	if resp.StatusCode != http.StatusTooManyRequests {
		return e
	}
	e.RetryAfter = cmp.Or(e.RetryAfter, time.Second)
	switch scope := resp.Header.Get("X-Ratelimit-Scope"); {
	case w.Global, scope == "global", resp.Header.Get("X-Ratelimit-Global") == "true":
		c.gateFor(r).pause(e.RetryAfter)
	case w.RetryAfter > 0, w.Code != 0, scope != "", resp.Header.Get("X-Ratelimit-Remaining") != "":
		c.buckets.hold(r, e.RetryAfter)
	default: // Discord's own limits always name themselves, so this is Cloudflare's.
		c.botRoutes.pause(e.RetryAfter)
		c.tokenRoutes.pause(e.RetryAfter)
		c.log.Error("Discord has blocked this machine's IP address; sending nothing until that ends. Do other bots share the address?", "wait", e.RetryAfter)
	}
	return e
}

func (r call) encode() (body []byte, contentType string, err error) {
	if r.body == nil {
		return nil, "", nil
	}
	payload, err := json.Marshal(r.body)
	if err != nil || r.file == nil {
		return payload, "application/json", err
	}
	var buf bytes.Buffer
	form := multipart.NewWriter(&buf)
	fileType := cmp.Or(mime.TypeByExtension(path.Ext(r.file.Name)), "application/octet-stream")
	err = errors.Join(
		writePart(form, `form-data; name="payload_json"`, "application/json", payload),
		writePart(form, multipart.FileContentDisposition("files[0]", r.file.Name), fileType, r.file.Data),
		form.Close(),
	)
	return buf.Bytes(), form.FormDataContentType(), err
}

func writePart(form *multipart.Writer, disposition, contentType string, data []byte) error {
	part, err := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
	if err == nil {
		_, err = part.Write(data)
	}
	return err
}
