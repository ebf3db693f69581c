package sandbox

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// nextEndpoints returns the endpoints, if there are any, starting with the one whose turn it is.
func (s *Sandbox) nextEndpoints() []string {
	endpoints := s.endpoints
	if endpoints != nil {
		s.endpoints = slices.Concat(endpoints[1:], endpoints[:1])
	}
	return endpoints
}

// SetEndpoints sends interactions as signed HTTP requests to loopback URLs, and
// no longer over the gateway. Several take turns as if behind a load balancer,
// which skips one that refuses the connection. With none, the gateway is back.
func (s *Sandbox) SetEndpoints(urls ...string) error {
	for _, raw := range urls {
		if u, err := url.Parse(raw); err != nil || !net.ParseIP(u.Hostname()).IsLoopback() {
			return fmt.Errorf("sandbox: endpoint %s is not on loopback", raw)
		}
	}
	s.write(func() { s.endpoints = slices.Concat(urls) })
	return nil
}

// deliver starts an interaction on its way.
func (s *Sandbox) deliver(it *Interaction) error {
	if endpoints := s.nextEndpoints(); endpoints != nil {
		go func() {
			if err := s.post(it, endpoints); err != nil {
				s.write(func() {
					// An endpoint that is merely slow is as much at fault as on the gateway.
					if timeout, ok := errors.AsType[net.Error](err); !it.receipt.answered && (!ok || !timeout.Timeout()) {
						it.receipt.mayAnswerBadly = true
					}
					it.fail(fmt.Errorf("%w: %w", ErrNoAnswer, err))
				})
			}
		}()
		return nil
	}
	switch live := s.gateway.live(0); {
	case live == 0 && !s.gateway.awaitsResume():
		return ErrOffline
	case live != 1:
		it.receipt.mayAnswerBadly = true
	}
	s.gateway.dispatch(0, "INTERACTION_CREATE", it.payload)
	return nil
}

// post sends an interaction to the first endpoint that takes the connection.
// That must answer by a callback: the sandbox takes no answer inline.
func (s *Sandbox) post(it *Interaction, endpoints []string) error {
	status, _, err := s.postSigned(endpoints[0], it.payload, s.key)
	switch op, ok := errors.AsType[*net.OpError](err); {
	case ok && op.Op == "dial" && len(endpoints) > 1:
		return s.post(it, endpoints[1:])
	case err != nil:
		return err
	case status != http.StatusAccepted:
		return fmt.Errorf("the endpoint answered %d", status)
	}
	s.write(func() { it.accepted = true })
	return nil
}

// postSigned posts a signed payload, and returns the status, and the body if it is JSON.
func (s *Sandbox) postSigned(endpoint string, payload []byte, key ed25519.PrivateKey) (status int, body []byte, err error) {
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
	if strings.HasPrefix(resp.Header.Get("Content-Type"), "application/json") {
		body, err = io.ReadAll(resp.Body)
	}
	return resp.StatusCode, body, err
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
	probe := func(key ed25519.PrivateKey) (int, []byte, error) {
		id := read(s, s.newID)
		return s.postSigned(endpoint, encode(object{"id": id, "application_id": s.bot.id, "type": ping, "token": tokenPrefix, "version": 1}), key)
	}
	status, body, err := probe(s.key)
	if err != nil {
		return err
	}
	var pong response
	if status != http.StatusOK || json.Unmarshal(body, &pong) != nil || pong.Type != 1 {
		return fmt.Errorf("a ping got %d, and not a pong in JSON", status)
	}
	status, _, err = probe(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	if err == nil && status != http.StatusUnauthorized {
		return fmt.Errorf("a bad signature got %d, not 401", status)
	}
	return err
}
