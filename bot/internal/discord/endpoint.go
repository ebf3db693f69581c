package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxInteraction = 256 << 10       // bytes; several times the largest form or clicked message
	maxSkew        = 2 * time.Minute // between a request's timestamp and our clock, either way
	acceptWithin   = time.Second     // for the 202, which Discord wants within three
)

// Endpoint returns the handler for the portal's Interactions Endpoint URL.
//
// It refuses what Discord has not signed just now, and what it has seen before.
// For the rest it calls handle, in a goroutine that nothing recovers or awaits. It
// sends 202 once handle has answered through a [Client], or after a second at most.
// The log may be nil. The server must set its own timeouts.
func Endpoint(publicKey ed25519.PublicKey, handle func(*Interaction), log *slog.Logger) http.Handler {
	return &endpoint{key: publicKey, handle: handle, log: cmp.Or(log, slog.New(slog.DiscardHandler))}
}

type endpoint struct {
	key    ed25519.PublicKey
	handle func(*Interaction)
	log    *slog.Logger
	seen   recentIDs
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	now := time.Now()
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "interactions come by POST", http.StatusMethodNotAllowed)
		return
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteraction))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		http.Error(w, "the body is too large", http.StatusRequestEntityTooLarge)
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err != nil || len(e.key) != ed25519.PublicKeySize || !discordgo.VerifyInteraction(r, e.key) { // It would panic on a short key.
		http.Error(w, "bad signature", http.StatusUnauthorized)
		return
	}
	timestamp := r.Header.Get("X-Signature-Timestamp")
	if unix, err := strconv.ParseInt(timestamp, 10, 64); err != nil || now.Sub(time.Unix(unix, 0)).Abs() > maxSkew {
		e.log.Warn("refused a signed interaction that is not fresh; if this keeps on, set this machine's clock", "timestamp", timestamp)
		http.Error(w, "the timestamp is not fresh", http.StatusUnauthorized)
		return
	}

	in, err := decodeInteraction(body, now)
	switch {
	case err != nil:
		e.log.Warn("cannot answer an interaction", "err", err)
		http.Error(w, "not an interaction", http.StatusBadRequest)
	case in.Kind == ping:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`)
	case !e.seen.add(in.ID.number(), now):
		http.Error(w, "this interaction came before", http.StatusConflict)
	default:
		e.handleUntilAnswered(in)
		w.WriteHeader(http.StatusAccepted)
	}
}

// handleUntilAnswered starts the handler, and waits only for its first answer: what
// it does after that, such as deleting old boards, must not hold back the 202.
func (e *endpoint) handleUntilAnswered(in *Interaction) {
	waiting, answered := context.WithTimeout(context.Background(), acceptWithin)
	in.onAnswered = answered
	go func() {
		defer answered()
		e.handle(in)
	}()
	<-waiting.Done()
}

// recentIDs remembers each ID for as long as its timestamp could pass for fresh.
// It holds numbers, which are small and give the collector nothing to trace.
type recentIDs struct {
	mu         sync.Mutex
	young, old map[uint64]bool
	rotateAt   time.Time
}

// add reports whether id is new.
func (r *recentIDs) add(id uint64, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.After(r.rotateAt) {
		r.young, r.old, r.rotateAt = make(map[uint64]bool), r.young, now.Add(2*maxSkew)
	}
	seen := r.young[id] || r.old[id]
	r.young[id] = true
	return !seen
}
