package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

var (
	answered = say(400, `{"code":40060}`)
	limited  = say(429, `{"retry_after":0.001}`)
	made     = say(200, `{"id":"99"}`)
)

func TestPassingFaultsAreRetriedAndCounted(t *testing.T) {
	m := newMock(t, limited, say(503, "<html>"), hangUp, say(500, `{"code":0}`), made)
	var statuses []int
	m.onError = func(status, _ int) { statuses = append(statuses, status) }
	if id, err := m.Post(t.Context(), "1", Message{}, ""); id != "99" || err != nil {
		t.Errorf("got %q, %v", id, err)
	}
	if want := []int{429, 503, 0, 500}; !slices.Equal(statuses, want) {
		t.Errorf("OnError heard %v, want %v", statuses, want)
	}
}

func TestEachRefusalHasOneMeaning(t *testing.T) {
	meanings := map[string]func(error) bool{
		"gone": IsGone, "channel": IsUnknownChannel, "dead": IsTokenDead,
		"forbidden": IsForbidden, "archived": IsArchived, "transient": IsTransient,
	}
	for _, tt := range []struct {
		status, code int
		want         string
	}{
		{404, 10008, "gone"}, {404, 10003, "channel"}, {404, 10015, "dead"}, {404, 10062, "dead"}, {401, 50027, "dead"}, {401, 0, "dead"},
		{400, 40060, ""}, {403, 50001, "forbidden"}, {403, 50013, "forbidden"}, {400, 50083, "archived"}, {403, 160005, "archived"},
		{400, 30046, "transient"}, {429, 30046, "transient"}, {429, 0, "transient"}, {504, 0, "transient"}, {400, 50035, ""}, {307, 0, ""},
	} {
		m := newMock(t, say(tt.status, fmt.Sprintf(`{"code":%d,"retry_after":0.001}`, tt.code), "Location", "/elsewhere"))
		err := m.Delete(t.Context(), Address{Token: clickToken})
		if err == nil || errors.Is(err, ErrBadToken) {
			t.Fatalf("%v: got %v", tt, err)
		}
		for name, is := range meanings {
			if is(fmt.Errorf("wrapped: %w", err)) != (name == tt.want) || is(nil) {
				t.Errorf("%v: wrong about %q", tt, name)
			}
		}
		if tt.want == "transient" {
			m.wantRequests(t, maxTries)
		} else {
			m.wantRequests(t, 1)
		}
	}
}

func TestACallEndsAtItsDeadline(t *testing.T) {
	m := newMock(t, stall)
	m.timing.call = 30 * time.Millisecond
	if err := m.Delete(t.Context(), Address{Channel: "1", Message: "2"}); !IsTransient(err) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAStalledTryIsRetried(t *testing.T) {
	t.Parallel()
	m := newMock(t, stall, made)
	m.timing.try = 500 * time.Millisecond
	if id, err := m.Original(t.Context(), clickToken); id != "99" || err != nil {
		t.Errorf("got %q, %v", id, err)
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	for name, first := range map[string]http.HandlerFunc{
		"body":   say(429, `{"retry_after":0.05}`, "Retry-After", "3600"),
		"header": say(429, "<html>", "Retry-After", "0.05"),
		"absent": say(429, `{}`),
	} {
		if name == "absent" && testing.Short() {
			continue // It waits a second.
		}
		m := newMock(t, first, made)
		if err := m.Delete(t.Context(), Address{Channel: "1", Message: "2"}); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if sent := m.wantRequests(t, 2); sent[1].at.Sub(sent[0].at) < 50*time.Millisecond {
			t.Errorf("%s: retried too soon", name)
		}
	}
}

func TestAGlobalLimitHoldsOtherBotRoutesButNoAnswer(t *testing.T) {
	m := newMock(t, say(429, `{"retry_after":600,"global":true}`), made)
	if e, ok := errors.AsType[*Error](m.Delete(t.Context(), Address{Channel: "1", Message: "2"})); !ok || e.RetryAfter != 10*time.Minute {
		t.Fatalf("got %v", e)
	}
	if err := m.Edit(t.Context(), Address{Channel: "3", Message: "4"}, Message{}); !IsTransient(err) {
		t.Errorf("another bot route: got %v", err)
	}
	if err := m.DeferUpdate(t.Context(), click()); err != nil {
		t.Errorf("an answer: got %v", err)
	}
	m.wantRequests(t, 2)
}

func TestAnAnswerIsRetriedOnlyWithinItsWindow(t *testing.T) {
	for name, refusal := range map[string]http.HandlerFunc{"late": say(500, ""), "long wait": say(429, `{"retry_after":4}`)} {
		m, in := newMock(t, refusal), click()
		if in.Received = time.Now(); name == "late" {
			in.Received = in.Received.Add(-discordgo.InteractionDeadline)
		}
		if err := m.DeferUpdate(t.Context(), in); !IsTransient(err) {
			t.Errorf("%s: got %v", name, err)
		}
		m.wantRequests(t, 1)
	}
}

func TestAnAnswerThatLandedUnheardIsASuccess(t *testing.T) {
	for _, tt := range []struct {
		name   string
		script []http.HandlerFunc
		id     ID
		repeat bool
	}{
		{"lost", []http.HandlerFunc{hangUp, answered, made}, "99", false},
		{"5xx, then 429", []http.HandlerFunc{say(502, ""), limited, answered, made}, "99", false},
		{"lost, with no ID to be had", []http.HandlerFunc{hangUp, answered, say(500, "")}, "", false},
		{"no body", []http.HandlerFunc{say(204, "")}, "", false},
		{"another's answer", []http.HandlerFunc{answered}, "", true},
		{"another's answer after a 429", []http.HandlerFunc{limited, answered}, "", true},
	} {
		id, err := newMock(t, tt.script...).Reply(t.Context(), click(), Message{})
		if id != tt.id || hasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) != tt.repeat || (err != nil) != tt.repeat {
			t.Errorf("Reply, %s: got %q, %v", tt.name, id, err)
		}
		if err := newMock(t, tt.script...).DeferUpdate(t.Context(), click()); (err != nil) != tt.repeat {
			t.Errorf("DeferUpdate, %s: got %v", tt.name, err)
		}
	}
}

func TestADeletionThatLandedUnheardIsASuccess(t *testing.T) {
	if err := newMock(t, hangUp, say(404, `{"code":10008}`)).Delete(t.Context(), Address{Channel: "1", Message: "2"}); err != nil {
		t.Error(err)
	}
}

func TestAFollowUpIsRepeatedOnlyIfItCannotHaveArrived(t *testing.T) {
	for _, fault := range []http.HandlerFunc{hangUp, say(502, "")} {
		m := newMock(t, limited, fault, made)
		if _, err := m.FollowUp(t.Context(), clickToken, Message{}); !IsTransient(err) {
			t.Errorf("got %v", err)
		}
		m.wantRequests(t, 2)
	}

	m := newMock(t, made)
	var dials atomic.Int32
	m.transport.DialContext = func(_ context.Context, network, address string) (net.Conn, error) {
		if dials.Add(1) == 1 {
			return nil, &net.OpError{Op: "dial", Err: errors.New("refused")}
		}
		return net.Dial(network, address)
	}
	if id, err := m.FollowUp(t.Context(), clickToken, Message{}); id != "99" || err != nil {
		t.Errorf("after a failed dial: got %q, %v", id, err)
	}
}

func TestARevokedTokenIsNotSentAgain(t *testing.T) {
	m := newMock(t, say(401, `{"code":0}`), made)
	for range 3 {
		if err := m.Delete(t.Context(), Address{Channel: "1", Message: "2"}); !errors.Is(err, ErrBadToken) || IsTokenDead(err) || !strings.Contains(err.Error(), "Reset Token") {
			t.Errorf("got %v", err)
		}
	}
	receive(t, m.Revoked())
	m.wantRequests(t, 1)
	if err := m.DeferUpdate(t.Context(), click()); err != nil {
		t.Errorf("an answer needs no bot token, but got %v", err)
	}
}

func TestAnEmptyTokenIsDeadWithoutAsking(t *testing.T) {
	m := newMock(t, made)
	if _, err := m.Original(t.Context(), ""); !IsTokenDead(err) {
		t.Errorf("got %v", err)
	}
	m.wantRequests(t, 0)
}

func TestNoErrorHoldsAToken(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		quote := r.RequestURI + r.Header.Get("Authorization")
		say(400, fmt.Sprintf(`{"message":%q,"errors":{"field":%[1]q}}`, quote))(w, r)
	}
	garble := func(w http.ResponseWriter, r *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		fmt.Fprintf(conn, "%s\r\n\r\n", r.RequestURI)
		conn.Close()
	}
	for _, fault := range []http.HandlerFunc{echo, garble, hangUp, limited} {
		m := newMock(t, fault)
		for _, err := range []error{m.DeferUpdate(t.Context(), click()), m.Delete(t.Context(), Address{Channel: "1", Message: "2"})} {
			wantNoToken(t, fmt.Sprintf("%s %+v %v", err.Error(), err, errors.Unwrap(err)))
		}
	}
}

func TestBotRoutesStayUnderFiftyInAnySecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, passed := newPacedGate(), make([]time.Time, 400)
		var wg sync.WaitGroup
		for i := range passed {
			wg.Go(func() {
				if err := g.pass(t.Context()); err != nil {
					t.Error(err)
				}
				passed[i] = time.Now()
			})
		}
		time.Sleep(2 * time.Second)
		g.pause(3 * time.Second) // The queue must not leave all at once afterwards.
		wg.Wait()
		slices.SortFunc(passed, time.Time.Compare)
		for i := range len(passed) - 47 {
			if passed[i+47].Sub(passed[i]) <= time.Second {
				t.Fatalf("48 requests left within a second, from number %d", i)
			}
		}
		if took := passed[len(passed)-1].Sub(passed[0]); took < 12*time.Second || took > 13*time.Second {
			t.Errorf("took %v, want 3 s of pause and 40 a second otherwise", took)
		}
	})
}

func TestAnswersRunSideBySideOnKeptConnections(t *testing.T) {
	const width = 100
	var (
		arrived sync.WaitGroup
		peers   sync.Map
		opened  atomic.Int32
	)
	m := newMock(t, func(w http.ResponseWriter, r *http.Request) {
		if _, known := peers.LoadOrStore(r.RemoteAddr, true); !known {
			opened.Add(1)
		}
		arrived.Done()
		arrived.Wait()
		made(w, r)
	})
	for range 3 {
		arrived.Add(width)
		var wg sync.WaitGroup
		for range width {
			wg.Go(func() {
				if err := m.Edit(t.Context(), Address{Token: clickToken}, Message{}); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
	}
	if opened.Load() != width {
		t.Errorf("opened %d connections, want %d", opened.Load(), width)
	}
}

// BenchmarkMove is the traffic of one move, a reply and a deletion, with the server's share included.
func BenchmarkMove(b *testing.B) {
	server := httptest.NewServer(say(200, `{"resource":{"message":{"id":"99"}}}`))
	defer server.Close()
	c := NewClient(Options{Token: botToken, APIURL: server.URL})
	board := Message{Content: strings.Repeat("1 . . | ", 60), Rows: []Row{{Buttons: slices.Repeat([]Button{{Label: "Hint", CustomID: "hint/1"}}, 5)}}}
	b.ReportAllocs()
	for b.Loop() {
		in, err := decodeInteraction([]byte(moveJSON), time.Now())
		if err == nil {
			_, err = c.Reply(b.Context(), in, board)
		}
		if err = errors.Join(err, c.Delete(b.Context(), Address{Token: clickToken})); err != nil {
			b.Fatal(err)
		}
	}
}

func TestOneSilentTryLeavesACallUnanswered(t *testing.T) {
	down := say(503, "<html>")
	if _, err := newMock(t, hangUp, down).Post(t.Context(), "1", Message{}, ""); !IsUnanswered(err) {
		t.Errorf("a hang-up, then refusals: got %v", err)
	}
	if _, err := newMock(t, down).Post(t.Context(), "1", Message{}, ""); err == nil || IsUnanswered(err) {
		t.Errorf("refusals alone: got %v", err)
	}
}

func TestOriginalTellsOfAPrivateAnswer(t *testing.T) {
	m := newMock(t, say(200, `{"id":"99","flags":64}`))
	if id, err := m.Original(t.Context(), clickToken); id != "99" || !errors.Is(err, errPrivate) {
		t.Errorf("got %q, %v", id, err)
	}
}

var addresses = []Address{{Token: clickToken}, {Token: clickToken, Message: "2"}, {Channel: "1", Message: "2"}}

func TestAMessageAtAnyAddressIsRetriedWithoutShowingAToken(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		say(500, fmt.Sprintf(`{"message":%q}`, r.RequestURI+r.Header.Get("Authorization")))(w, r)
	}
	for _, at := range addresses {
		m := newMock(t, limited, echo, hangUp, made, limited, echo, hangUp, say(404, `{"code":10008}`))
		if err := errors.Join(m.Edit(t.Context(), at, Message{}), m.Delete(t.Context(), at)); err != nil {
			t.Errorf("%v: %v", at, err)
		}
		m.wantRequests(t, 8)
	}
}

func TestEachKindOfAddressKeepsItsOwnBucket(t *testing.T) {
	m := newMock(t, func(w http.ResponseWriter, r *http.Request) {
		say(200, `{}`, "X-RateLimit-Bucket", r.URL.Path, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "3600")(w, r)
	})
	for _, empty := range []bool{false, true} {
		for _, at := range addresses {
			if err := m.Edit(t.Context(), at, Message{}); (err != nil) != empty {
				t.Errorf("%v: got %v", at, err)
			}
		}
	}
	m.wantRequests(t, len(addresses))
}

// An address with a token and no message is that of the first answer.
func TestAFollowUpWithoutAnIDIsAnError(t *testing.T) {
	if _, err := newMock(t, say(204, "")).FollowUp(t.Context(), clickToken, Message{}); err == nil {
		t.Error("got no error")
	}
}
