package sandbox

import (
	"net/http"
	"strconv"
	"time"
)

// A rateLimit is one bucket, counted apart for each channel and each interaction's token.
type rateLimit struct {
	name     string
	requests int
	per      time.Duration
	windows  map[string]*window
}

type window struct {
	ends time.Time
	used int
}

// SetRateLimit makes the routes share a bucket of so many requests in each period,
// for each channel or token. Their responses then carry the X-RateLimit headers.
func (s *Sandbox) SetRateLimit(requests int, per time.Duration, routes ...Route) {
	s.write(func() {
		if s.traffic.limits == nil {
			s.traffic.limits = map[Route]*rateLimit{}
		}
		limit := &rateLimit{s.newID().base64(), requests, per, map[string]*window{}}
		for _, route := range routes {
			s.traffic.limits[route] = limit
		}
	})
}

// BlockAddress refuses every request for a while, as Cloudflare does after too
// many invalid ones: with a 429 that has Retry-After, and none of Discord's fields.
func (s *Sandbox) BlockAddress(d time.Duration) {
	s.write(func() { s.traffic.blockedUntil = time.Now().Add(d) })
}

// Limited returns how many requests [Sandbox.SetRateLimit] and [Sandbox.BlockAddress] have refused.
func (s *Sandbox) Limited() int { return read(s, func() int { return s.traffic.limited }) }

// limit counts a request against its bucket, which it describes in h.
func (s *Sandbox) limit(r *request, h http.Header) *refusal {
	s.mu.Lock()
	defer s.mu.Unlock()
	now, limit := time.Now(), s.traffic.limits[r.route]
	if left := s.traffic.blockedUntil.Sub(now); left > 0 {
		s.traffic.limited++
		return &refusal{status: http.StatusTooManyRequests, retryAfter: left, blocked: true}
	}
	if limit == nil {
		return nil
	}
	resource := r.PathValue("channel_id") + r.token()
	w := limit.windows[resource]
	if w == nil || !now.Before(w.ends) {
		w = &window{ends: now.Add(limit.per)}
		limit.windows[resource] = w
	}
	w.used++
	h.Set("X-RateLimit-Bucket", limit.name)
	describeBucket(h, limit.requests, max(limit.requests-w.used, 0), w.ends.Sub(now))
	if w.used > limit.requests {
		s.traffic.limited++
		return &refusal{status: http.StatusTooManyRequests, retryAfter: w.ends.Sub(now)}
	}
	return nil
}

func describeBucket(h http.Header, limit, remaining int, resetAfter time.Duration) {
	resetAfter += time.Millisecond / 2 // So that it is rounded up.
	h.Set("X-RateLimit-Limit", strconv.Itoa(limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset-After", strconv.FormatFloat(resetAfter.Seconds(), 'f', 3, 64))
}

func wholeSeconds(d time.Duration) string {
	return strconv.Itoa(int((d + time.Second - 1) / time.Second))
}
