package sandbox

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	requestsPerSecond = 50
	maxViolations     = 1000
)

// traffic is what the sandbox knows of the bot's requests.
type traffic struct {
	counts     map[Route]int
	violations []Violation
	faults     []*Fault
	revoked    bool
	window     time.Time // when the present second of the rate limit began
	inWindow   int
}

// A Violation is something that the bot should have known not to send.
type Violation struct {
	Route  Route  // or "gateway"
	Code   Code   // zero if Discord gives none, or lets the request pass
	Field  string // of an invalid body, such as "data.components.0"
	Reason string
}

// String puts the violation on one line.
func (v Violation) String() string {
	where := string(v.Route)
	if v.Code.Number != 0 {
		where += fmt.Sprintf(": %d %s", v.Code.Number, v.Code.message)
	}
	if v.Field != "" {
		where += ": " + v.Field
	}
	return where + ": " + v.Reason
}

// Violations returns the first 1,000 violations. A sound bot has none.
func (s *Sandbox) Violations() []Violation {
	return read(s, func() []Violation { return slices.Clone(s.traffic.violations) })
}

// TakeViolations returns the violations and forgets them, for a test that
// provokes some.
func (s *Sandbox) TakeViolations() (taken []Violation) {
	s.write(func() { taken, s.traffic.violations = s.traffic.violations, nil })
	return taken
}

// Requests returns how many requests the routes have served or refused, or with
// no route, how many all have.
func (s *Sandbox) Requests(routes ...Route) int {
	return read(s, func() (total int) {
		for route, n := range s.traffic.counts {
			if len(routes) == 0 || slices.Contains(routes, route) {
				total += n
			}
		}
		return total
	})
}

// RevokeToken makes the bot's token worthless: its requests get 401, and the
// gateway closes with 4004. Interactions' tokens go on working.
func (s *Sandbox) RevokeToken() {
	s.write(func() { s.traffic.revoked = true })
	s.CloseGateway(closeBadToken)
}

// record keeps a refusal that is the bot's fault.
func (s *Sandbox) record(route Route, no *refusal) {
	if no != nil && no.violation != "" {
		s.violate(Violation{route, no.Code, no.field, no.violation})
	}
}

func (s *Sandbox) violate(v Violation) {
	if len(s.traffic.violations) < maxViolations {
		s.traffic.violations = append(s.traffic.violations, v)
	}
}

// checkCaller checks who is calling, and how often.
func (s *Sandbox) checkCaller(r *request) *refusal {
	if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		s.violate(Violation{Route: r.route, Reason: "User-Agent must be \"DiscordBot (URL, version)\""})
	}
	if !r.route.takesBotToken() {
		return nil
	}
	t := &s.traffic
	token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bot ")
	switch {
	case !ok:
		return refuseWith(http.StatusUnauthorized).asViolation("Authorization must be \"Bot TOKEN\"")
	case token != s.token || t.revoked:
		return refuseWith(http.StatusUnauthorized)
	}
	now := time.Now()
	if now.Sub(t.window) >= time.Second {
		t.window, t.inWindow = now, 0
	}
	if t.inWindow++; t.inWindow > requestsPerSecond {
		no := &refusal{Code: Code{status: http.StatusTooManyRequests}, global: true, retryAfter: time.Second - now.Sub(t.window)}
		return no.asViolation("over %d requests in a second", requestsPerSecond)
	}
	return nil
}
