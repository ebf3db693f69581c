package discord

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

const (
	botToken   = "bot-secret"
	clickToken = "click-secret"

	patience = time.Minute // for what must happen, on any machine
)

// A request is what the mock received.
type request struct {
	line   string // the method and the URL
	header http.Header
	body   []byte
	at     time.Time
}

// A mock is a Discord that answers from a script, repeating its last line.
type mock struct {
	*Client

	mu       sync.Mutex
	requests []request
	logged   bytes.Buffer
}

// newMock returns a mock and a client of it with short waits. The test fails if a token is logged.
func newMock(t *testing.T, script ...http.HandlerFunc) *mock {
	t.Helper()
	m := new(mock)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		m.mu.Lock()
		step := script[min(len(m.requests), len(script)-1)]
		m.requests = append(m.requests, request{r.Method + " " + r.RequestURI, r.Header, body, time.Now()})
		m.mu.Unlock()
		step(w, r)
	}))
	log := slog.New(slog.NewTextHandler(m, &slog.HandlerOptions{Level: slog.LevelDebug}))
	m.Client = NewClient(Options{Token: botToken, APIURL: server.URL + "/api/", Log: log})
	m.app.Store(&Application{ID: "42"})
	m.timing.call, m.timing.try, m.timing.connect, m.timing.ack = patience, patience, patience, patience
	m.timing.firstRetry = time.Millisecond
	m.timing.firstReconnect = time.Millisecond
	t.Cleanup(func() {
		server.Close()
		wantNoToken(t, m.logText())
	})
	return m
}

func (m *mock) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.logged.Write(p)
}

func (m *mock) logText() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.logged.String()
}

func (m *mock) awaitLog(t *testing.T, text string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !strings.Contains(m.logText(), text); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("want %q in the log:\n%s", text, m.logText())
		}
	}
}

func (m *mock) received() []request {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

func (m *mock) wantRequests(t *testing.T, want int) []request {
	t.Helper()
	got := m.received()
	if len(got) != want {
		t.Fatalf("Discord got %d requests, want %d", len(got), want)
	}
	return got
}

// say answers with a status, a body and pairs of a header's name and value.
func say(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		w.WriteHeader(status)
		io.WriteString(w, body)
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func stall(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// click returns an interaction whose window no loaded machine can outlast.
func click() *Interaction {
	return &Interaction{ID: "7", Token: clickToken, Received: time.Now().Add(time.Minute)}
}

func wantNoToken(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, botToken) || strings.Contains(text, clickToken) {
		t.Errorf("a token shows in %s", text)
	}
}

func wantJSON(t *testing.T, got []byte, want string) {
	t.Helper()
	var g, w any
	json.Unmarshal(got, &g)
	if err := json.Unmarshal([]byte(want), &w); err != nil && want != "" {
		t.Fatalf("%v in %s", err, want)
	}
	if !reflect.DeepEqual(g, w) {
		t.Errorf("sent %s\nwant %s", got, want)
	}
}

func receive[T any](t *testing.T, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(patience):
		t.Fatalf("no %T came", value)
	}
	return value
}

func TestMain(m *testing.M) { sandboxtest.RunSideBySide(m) }
