package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func sandboxClient(t *testing.T) (*sandbox.Sandbox, *Client, ID) {
	t.Parallel()
	sb := sandboxtest.New(t, sandbox.Options{})
	channel := sb.NewServer("Club").NewChannel("general")
	return sb, NewClient(Options{Token: sb.Token(), APIURL: sb.URL()}), ID(channel.ID().String())
}

func TestRateLimitHeadersPreventEvery429(t *testing.T) {
	sb, c, channel := sandboxClient(t)
	sb.SetRateLimit(4, 400*time.Millisecond, sandbox.PostInChannel, sandbox.EditInChannel)
	hi := Message{Content: "hi"}
	id, err := c.Post(t.Context(), channel, hi, "")
	sandboxtest.Must(t, errors.Join(err, c.Edit(t.Context(), channel, id, hi)))
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			_, err := c.Post(t.Context(), channel, hi, "")
			if err = errors.Join(err, c.Edit(t.Context(), channel, id, hi)); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if n := sb.Limited(); n > 0 {
		t.Errorf("%d requests were refused", n)
	}
}

func TestAnEmptyBucketHoldsOnlyItsOwnChannelAndRoute(t *testing.T) {
	sb, c, channel := sandboxClient(t)
	other := ID(sb.NewServer("Other").NewChannel("general").ID().String())
	sb.SetRateLimit(1, time.Hour, sandbox.PostInChannel)
	hi := Message{Content: "hi"}
	id, err := c.Post(t.Context(), channel, hi, "")
	sandboxtest.Must(t, errors.Join(err, c.Edit(t.Context(), channel, id, hi)))
	_, err = c.Post(t.Context(), other, hi, "")
	sandboxtest.Must(t, err)

	_, err = c.Post(t.Context(), channel, hi, "")
	if !IsTransient(err) || retryAfter(err) < 59*time.Minute || sb.Limited() > 0 {
		t.Errorf("got %v with a wait of %v, and %d refusals", err, retryAfter(err), sb.Limited())
	}
}

func TestABlockedAddressHoldsEveryRoute(t *testing.T) {
	sb, c, channel := sandboxClient(t)
	sb.BlockAddress(2 * time.Hour)
	for _, err := range []error{
		c.DeferUpdate(t.Context(), click()), c.Delete(t.Context(), channel, "2"), c.DeleteOriginal(t.Context(), clickToken),
	} {
		if !IsTransient(err) || retryAfter(err) < 119*time.Minute {
			t.Errorf("got %v with a wait of %v", err, retryAfter(err))
		}
	}
	if n := sb.Requests(); n != 1 {
		t.Errorf("sent %d requests, want only the one that learnt of the block", n)
	}
}

func TestALongRetryAfterIsWaitedOut(t *testing.T) {
	for name, start := range map[string]func(context.Context, *Client){
		"the gateway's address": func(ctx context.Context, c *Client) { c.Listen(ctx, Events{}) },
		"the token's check":     func(ctx context.Context, c *Client) { c.Identify(ctx) },
		"registration":          func(ctx context.Context, c *Client) { c.Register(ctx, nil) },
	} {
		m := newMock(t, say(429, `{"retry_after":600}`))
		ctx, stop := context.WithCancel(t.Context())
		var wg sync.WaitGroup
		wg.Go(func() { start(ctx, m.Client) })
		m.awaitLog(t, "wait=10m0s")
		stop()
		wg.Wait()
		if n := len(m.received()); n != 1 {
			t.Errorf("%s: %d requests", name, n)
		}
	}
}

func TestBucketsAreForgottenAfterTheirReset(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b buckets
		header := http.Header{}
		header.Set("X-RateLimit-Remaining", "4")
		header.Set("X-RateLimit-Reset-After", "2")
		for i := range 1000 {
			b.update(call{op: "delete", resource: string(rune(i))}, header)
			time.Sleep(time.Second)
		}
		if len(b.quotas) > 20 {
			t.Errorf("%d buckets are kept", len(b.quotas))
		}
	})
}
