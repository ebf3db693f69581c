package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// limit makes each channel's requests of the given methods share a bucket of so many in each period. It counts those that it refuses.
func limit(requests int, per time.Duration, refused *atomic.Int32, methods ...string) http.HandlerFunc {
	var mu sync.Mutex
	ends, used := map[string]time.Time{}, map[string]int{}
	return func(w http.ResponseWriter, r *http.Request) {
		if !slices.Contains(methods, r.Method) {
			made(w, r)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		channel, _, _ := strings.Cut(r.URL.Path, "/messages")
		if !time.Now().Before(ends[channel]) {
			ends[channel], used[channel] = time.Now().Add(per), 0
		}
		used[channel]++
		status := http.StatusOK
		if used[channel] > requests {
			status = http.StatusTooManyRequests
			refused.Add(1)
		}
		say(status, `{"id":"99"}`, "X-RateLimit-Bucket", "shared", "X-RateLimit-Limit", fmt.Sprint(requests),
			"X-RateLimit-Remaining", fmt.Sprint(max(requests-used[channel], 0)),
			"X-RateLimit-Reset-After", fmt.Sprintf("%.3f", (time.Until(ends[channel])+time.Millisecond/2).Seconds()))(w, r)
	}
}

// inMemory is a Discord that needs no network, and so can run on synctest's clock.
type inMemory http.HandlerFunc

func (h inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	time.Sleep(10 * time.Millisecond)
	return serve(http.HandlerFunc(h), r).Result(), nil
}

func TestRateLimitHeadersPreventEvery429(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var refused atomic.Int32
		c := NewClient(Options{APIURL: "memory://discord.invalid"})
		c.transport.RegisterProtocol("memory", inMemory(limit(4, 400*time.Millisecond, &refused, "POST", "PATCH")))
		postAndEdit := func() {
			id, err := c.Post(t.Context(), "1", Message{Content: "hi"}, "")
			if err = errors.Join(err, c.Edit(t.Context(), Address{Channel: "1", Message: id}, Message{Content: "hi"})); err != nil {
				t.Error(err)
			}
		}
		postAndEdit()
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(postAndEdit)
		}
		wg.Wait()
		if n := refused.Load(); n > 0 {
			t.Errorf("%d requests were refused", n)
		}
	})
}

func TestAnEmptyBucketHoldsOnlyItsOwnChannelAndRoute(t *testing.T) {
	var refused atomic.Int32
	c, channel, other := newMock(t, limit(1, time.Hour, &refused, "POST")), ID("1"), ID("2")
	hi := Message{Content: "hi"}
	id, err := c.Post(t.Context(), channel, hi, "")
	sandboxtest.Must(t, errors.Join(err, c.Edit(t.Context(), Address{Channel: channel, Message: id}, hi)))
	_, err = c.Post(t.Context(), other, hi, "")
	sandboxtest.Must(t, err)

	_, err = c.Post(t.Context(), channel, hi, "")
	if !IsTransient(err) || RetryAfter(err) < 59*time.Minute || refused.Load() > 0 {
		t.Errorf("got %v with a wait of %v, and %d refusals", err, RetryAfter(err), refused.Load())
	}
}

func TestABlockedAddressHoldsEveryRoute(t *testing.T) {
	c, channel := newMock(t, say(429, "error code: 1015", "Retry-After", "7200")), ID("1") // As Cloudflare answers.
	for _, err := range []error{
		c.DeferUpdate(t.Context(), click()), c.Delete(t.Context(), Address{Channel: channel, Message: "2"}), c.Delete(t.Context(), Address{Token: clickToken}),
	} {
		if !IsTransient(err) || RetryAfter(err) < 119*time.Minute {
			t.Errorf("got %v with a wait of %v", err, RetryAfter(err))
		}
	}
	if n := len(c.received()); n != 1 {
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
			b.update(call{op: "delete", token: string(rune(i))}, header)
			time.Sleep(time.Second)
		}
		if len(b.quotas) > 20 {
			t.Errorf("%d buckets are kept", len(b.quotas))
		}
	})
}
