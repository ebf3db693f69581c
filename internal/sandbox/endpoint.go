package sandbox

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"time"
)

// delivery is where interactions go in place of the gateway.
type delivery struct {
	endpoints []string
	turn      int
}

// next returns the endpoints, starting with the one whose turn it is.
func (d *delivery) next() []string {
	if len(d.endpoints) == 0 {
		return nil
	}
	first := d.turn % len(d.endpoints)
	d.turn++
	return slices.Concat(d.endpoints[first:], d.endpoints[:first])
}

func newOutbound(timeout time.Duration) *http.Client {
	return &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 256},
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// SetEndpoints sends interactions as signed HTTP requests to loopback URLs, and
// no longer over the gateway. Several take turns as if behind a load balancer,
// which skips one that refuses the connection. With none, the gateway is back.
func (s *Sandbox) SetEndpoints(urls ...string) error {
	for _, raw := range urls {
		u, err := url.Parse(raw)
		if err != nil {
			return fmt.Errorf("sandbox: %w", err)
		}
		if ip, _ := netip.ParseAddr(u.Hostname()); !ip.IsLoopback() && u.Hostname() != "localhost" {
			return fmt.Errorf("sandbox: endpoint %s is not on loopback", raw)
		}
	}
	s.write(func() { s.delivery = delivery{endpoints: slices.Clone(urls)} })
	return nil
}

// deliver starts an interaction on its way.
func (s *Sandbox) deliver(it *Interaction) error {
	if endpoints := s.delivery.next(); endpoints != nil {
		go func() {
			if err := s.post(it, endpoints); err != nil {
				s.write(func() {
					// An endpoint that is merely slow is as much at fault as on the gateway.
					if timeout, ok := errors.AsType[net.Error](err); !it.ticket.answered && (!ok || !timeout.Timeout()) {
						it.ticket.mayAnswerBadly = true
					}
					it.fail(fmt.Errorf("%w: %w", ErrNoAnswer, err))
				})
			}
		}()
		return nil
	}
	switch live := s.gateway.live(); {
	case live == 0 && !s.gateway.awaitsResume():
		return ErrOffline
	case live != 1:
		it.ticket.mayAnswerBadly = true
	}
	s.gateway.dispatch(0, "INTERACTION_CREATE", it.payload)
	return nil
}

// post sends an interaction to the first endpoint that takes the connection,
// and treats an inline answer as its callback.
func (s *Sandbox) post(it *Interaction, endpoints []string) error {
	status, r, err := s.postSigned(endpoints[0], it.payload, s.key)
	switch {
	case unreachable(err) && len(endpoints) > 1:
		return s.post(it, endpoints[1:])
	case err != nil:
		return err
	case status == http.StatusAccepted:
		s.write(func() { it.accepted = true })
		return nil
	case status != http.StatusOK:
		return fmt.Errorf("the endpoint answered %d", status)
	}
	var res response
	no := r.decode(&res)
	if no == nil {
		no = s.validate(r)
	}
	s.write(func() {
		if no == nil {
			_, no = s.respond(writer{r, it.ticket.client.Channel, it.ticket}, &res)
		}
		s.record(Callback, no)
	})
	return nil
}

func unreachable(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Op == "dial"
}

// postSigned posts a signed payload, and returns the response as if it were a callback.
func (s *Sandbox) postSigned(endpoint string, payload []byte, key ed25519.PrivateKey) (int, *request, error) {
	req, err := http.NewRequest(http.MethodPost, endpoint, bytes.NewReader(payload))
	if err != nil {
		return 0, nil, err
	}
	stamp := strconv.FormatInt(s.opts.Now().Unix(), 10)
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("X-Signature-Timestamp", stamp)
	req.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(key, append([]byte(stamp), payload...))))
	resp, err := s.outbound.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer resp.Body.Close()
	r := &request{Request: req, route: Callback}
	_ = r.readBody(resp.Header.Get("Content-Type"), resp.Body) // What is unreadable leaves no payload to decode.
	return resp.StatusCode, r, nil
}

// waitEndpoints waits for each endpoint to pass Discord's test. Nothing
// announces that a port has opened, so this wait has to poll.
func (s *Sandbox) waitEndpoints(endpoints []string) error {
	deadline := time.Now().Add(s.opts.Patience)
	for _, endpoint := range endpoints {
		for err := s.verify(endpoint); err != nil; err = s.verify(endpoint) {
			if _, transient := errors.AsType[*url.Error](err); !transient || time.Now().After(deadline) {
				return fmt.Errorf("sandbox: endpoint %s: %w", endpoint, err)
			}
			if err := s.await(nil, time.After(10*time.Millisecond)); errors.Is(err, ErrClosed) {
				return err
			}
		}
	}
	return nil
}

// verify tests an endpoint as Discord does before accepting it.
func (s *Sandbox) verify(endpoint string) error {
	probe := func(key ed25519.PrivateKey) (int, *request, error) {
		id := read(s, s.newID)
		return s.postSigned(endpoint, encode(object{"id": id, "application_id": s.bot.id, "type": ping, "token": tokenPrefix, "version": 1}), key)
	}
	status, r, err := probe(s.key)
	if err != nil {
		return err
	}
	var pong response
	if status != http.StatusOK || r.decode(&pong) != nil || pong.Type != 1 {
		return fmt.Errorf("a ping got %d, and not a pong in JSON", status)
	}
	status, _, err = probe(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	if err == nil && status != http.StatusUnauthorized {
		return fmt.Errorf("a bad signature got %d, not 401", status)
	}
	return err
}
