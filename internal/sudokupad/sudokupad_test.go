package sudokupad

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestFetchMakesOneBoundedRequest(t *testing.T) {
	var requests atomic.Int64
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		switch strings.TrimPrefix(r.RequestURI, "/api/puzzle/") {
		case "setter/packed":
			io.WriteString(w, "sclN4Ig\n")
		case "plain":
			io.WriteString(w, `{"cells":[]}`)
		case "moved":
			http.Redirect(w, r, "/api/puzzle/plain", http.StatusFound)
		case "page":
			io.WriteString(w, "<html>1 2 3</html>")
		case "endless":
			for _, err := io.WriteString(w, "scl"); err == nil; {
				_, err = w.Write(make([]byte, 1<<16))
			}
		case "silent":
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			http.NotFound(w, r)
		}
	}))
	defer standIn.Close()
	for _, c := range []struct {
		name, want, fault string
		requests          int64
	}{
		{"setter/packed", "https://sudokupad.app/sclN4Ig", "", 1},
		{"plain", `{"cells":[]}`, "", 1},
		{"moved", "", "HTTP 302", 1},
		{"missing", "", "HTTP 404", 1},
		{"page", "", "no puzzle", 1},
		{"endless", "", "too large", 1},
		{"silent", "", "deadline", 1},
		{"../plain", "", "name", 0},
		{"plain?x", "", "name", 0},
		{"", "", "name", 0},
	} {
		if deadline = time.Minute; c.name == "silent" {
			deadline = 300 * time.Millisecond
		}
		got, err := Site(standIn.URL).Fetch(t.Context(), c.name)
		if n := requests.Swap(0); got != c.want || n != c.requests || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%q: got %q and %v in %d requests, want %+v", c.name, got, err, n, c)
		}
	}
}
