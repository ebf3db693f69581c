package discord

import (
	"crypto/ed25519"
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var (
	privateKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	publicKey  = privateKey.Public().(ed25519.PublicKey)
)

func stamp(offset time.Duration) string { return strconv.FormatInt(time.Now().Add(offset).Unix(), 10) }

func signed(timestamp, body string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/interactions", strings.NewReader(body))
	r.Header.Set("X-Signature-Timestamp", timestamp)
	r.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(privateKey, []byte(timestamp+body))))
	return r
}

func serve(h http.Handler, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func TestEndpointHandlesOnlyWhatIsSignedAndFresh(t *testing.T) {
	with := func(header, value string) *http.Request {
		r := signed(stamp(0), moveJSON)
		r.Header.Set(header, value)
		return r
	}
	for name, tt := range map[string]struct {
		request *http.Request
		want    int
	}{
		"good":              {signed(stamp(0), moveJSON), 202},
		"a minute old":      {signed(stamp(-time.Minute), moveJSON), 202},
		"no signature":      {with("X-Signature-Ed25519", ""), 401},
		"not hexadecimal":   {with("X-Signature-Ed25519", "zz"), 401},
		"another's body":    {with("X-Signature-Ed25519", signed(stamp(0), "{}").Header.Get("X-Signature-Ed25519")), 401},
		"changed timestamp": {with("X-Signature-Timestamp", stamp(-time.Minute)), 401},
		"unsigned ping":     {httptest.NewRequest(http.MethodPost, "/", strings.NewReader(`{"type":1}`)), 401},
		"unsigned rubbish":  {httptest.NewRequest(http.MethodPost, "/", strings.NewReader(`{`)), 401},
		"old":               {signed(stamp(-time.Hour), moveJSON), 401},
		"future":            {signed(stamp(time.Hour), moveJSON), 401},
		"the end of time":   {signed("9223372036854775807", moveJSON), 401},
		"not a time":        {signed("now", moveJSON), 401},
		"too large":         {signed(stamp(0), moveJSON+strings.Repeat(" ", maxInteraction)), 413},
		"signed rubbish":    {signed(stamp(0), `{`), 400},
		"GET":               {httptest.NewRequest(http.MethodGet, "/", nil), 405},
	} {
		handled := false
		w := serve(Endpoint(publicKey, func(in *Interaction) { handled = in.Command == "sudoku move" }, nil), tt.request)
		if w.Code != tt.want || handled != (tt.want == 202) || handled && w.Body.Len() > 0 {
			t.Errorf("%s: got %d %q, handled %v; want %d", name, w.Code, w.Body, handled, tt.want)
		}
	}
}

func TestEndpointAnswersEveryPing(t *testing.T) {
	h := Endpoint(publicKey, nil, nil)
	for range 2 {
		w := serve(h, signed(stamp(0), `{"id":"1","type":1}`))
		if w.Code != 200 || w.Body.String() != `{"type":1}` || w.Header().Get("Content-Type") != "application/json" {
			t.Errorf("got %d %q %v", w.Code, w.Body, w.Header())
		}
	}
}

func TestEndpointWithABrokenKeyRefusesAll(t *testing.T) {
	if w := serve(Endpoint(publicKey[:5], nil, nil), signed(stamp(0), moveJSON)); w.Code != 401 {
		t.Errorf("got %d", w.Code)
	}
}

func TestEndpointNeverHandlesARequestTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handled := make(map[ID]int)
		h := Endpoint(publicKey, func(in *Interaction) { handled[in.ID]++ }, nil)
		var timestamps []string
		for range 40 {
			timestamps = append(timestamps, stamp(maxSkew)) // This one stays fresh for longest.
			for _, at := range timestamps[max(0, len(timestamps)-12):] {
				serve(h, signed(at, `{"type":2,"token":"t","id":"`+at+`"}`))
			}
			time.Sleep(maxSkew / 4)
		}
		for _, at := range timestamps {
			if n := handled[ID(at)]; n != 1 {
				t.Errorf("handled the request stamped %s %d times", at, n)
			}
		}
		if seen := &h.(*endpoint).seen; len(seen.young)+len(seen.old) >= len(timestamps) {
			t.Error("no ID was ever forgotten")
		}
	})
}

func TestEndpointAcceptsOnceAnsweredOrAfterASecond(t *testing.T) {
	for answerAfter, want := range map[time.Duration]time.Duration{time.Millisecond: time.Millisecond, time.Minute: acceptWithin} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			w := serve(Endpoint(publicKey, func(in *Interaction) {
				time.Sleep(answerAfter)
				in.markAnswered()
				time.Sleep(time.Minute)
			}, nil), signed(stamp(0), moveJSON))
			if took := time.Since(start); w.Code != 202 || took != want {
				t.Errorf("got %d after %v, want 202 after %v", w.Code, took, want)
			}
			time.Sleep(time.Hour)
		})
	}
}
