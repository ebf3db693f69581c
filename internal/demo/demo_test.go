package demo_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/demo"
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		equal(t, text+" has "+part, strings.Contains(text, part), true)
	}
}

func request(t *testing.T, method, url, body string, headers ...string) *http.Response {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	resp, err := http.DefaultClient.Do(r)
	must(t, err)
	t.Cleanup(func() { resp.Body.Close() })
	return resp
}

type outcome struct {
	Stopped string
	Menu    struct {
		Items []struct{ Text, Detail string }
	}
}

func act(t *testing.T, url, id, text string) (out outcome) {
	t.Helper()
	must(t, json.NewDecoder(request(t, "POST", url, fmt.Sprintf(`{"id":%q,"text":%q}`, id, text)).Body).Decode(&out))
	return out
}

type message struct {
	ID          string
	Attachments []struct{ ID string }
}

func messages(t *testing.T, seat string) []message {
	t.Helper()
	events := bufio.NewScanner(request(t, "GET", seat+"events", "").Body)
	events.Scan() // The first line sets the time between retries.
	events.Scan()
	var view struct{ Messages []message }
	must(t, json.Unmarshal(events.Bytes()[len("data:"):], &view))
	return view.Messages
}

func TestListenTakesOnlyLoopback(t *testing.T) {
	for _, addr := range []string{":0", "0.0.0.0:0", "[::]:0", "8080"} {
		l, err := demo.Listen(addr)
		if err == nil {
			l.Close()
		}
		contains(t, fmt.Sprint(err), "such as 127.0.0.1:")
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	_, url := start(t)
	const send, events = "/api/Player 1/channel/send", "/api/Player 1/channel/events"
	for _, tt := range []struct {
		method, path string
		headers      []string
		want         int
	}{
		{"GET", "/", nil, 200},
		{"GET", "/", []string{"Host", "localhost:1"}, 200},
		{"GET", "/", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, 200},
		{"POST", send, []string{"Origin", url, "Sec-Fetch-Site", "same-origin"}, 200},
		{"GET", "/", []string{"Host", "rebound.example"}, 403},
		{"GET", "/", []string{"Host", "127.0.0.1.example"}, 403},
		{"GET", "/", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "iframe"}, 403},
		{"GET", events, []string{"Sec-Fetch-Site", "same-site"}, 403},
		{"POST", send, []string{"Origin", "http://127.0.0.1:1"}, 403},
		{"POST", send, []string{"Origin", "null"}, 403},
		{"POST", "/api/Nobody/channel/send", nil, 404},
	} {
		resp := request(t, tt.method, url+tt.path, `{"text":"hi"}`, tt.headers...)
		equal(t, fmt.Sprint(tt), resp.StatusCode, tt.want)
		contains(t, resp.Header.Get("Content-Security-Policy"), "default-src 'none'")
	}
	equal(t, "messages that got through", len(messages(t, url+"/api/Player 1/channel/")), 1)
	equal(t, "a huge body", request(t, "POST", url+send, `{"text":"`+strings.Repeat("x", 300<<10)+`"}`).StatusCode, 400)
}

func TestPrivateMessagesReachOnlyTheirOwner(t *testing.T) {
	_, url := start(t)
	one, two := url+"/api/Player 1/channel/", url+"/api/Player 2/channel/"
	act(t, one+"send", "", "/sudoku new")
	board := messages(t, one)[0]
	act(t, one+"use", board.ID, "Picture")
	private := messages(t, one)[1]
	file := "files/" + private.ID + "/" + private.Attachments[0].ID

	equal(t, "others' messages", len(messages(t, two)), 1)
	equal(t, "others' file", request(t, "GET", two+file, "").StatusCode, 404)
	equal(t, "others' press", act(t, two+"use", private.ID, "Play").Stopped, "That message is gone.")
	act(t, two+"dismiss", private.ID, "")
	act(t, one+"dismiss", board.ID, "")
	equal(t, "messages left", len(messages(t, one)), 2)
	equal(t, "owner's file", request(t, "GET", one+file, "").Header.Get("Content-Type"), "image/png")
}

func TestSuggestions(t *testing.T) {
	_, url := start(t)
	seat := url + "/api/Player 1/channel/"
	for typed, want := range map[string]string{
		"/":                     "/sudoku new |/sudoku move |",
		"/sud m":                "/sudoku move |",
		"/sudoku new ":          "/sudoku new level:easy |/sudoku new level:hard |/sudoku new with:|",
		"/sudoku new h":         "/sudoku new hard |",
		"/sudoku new hard ":     "/sudoku new hard with:|",
		"/sudoku new with:@mod": "/sudoku new with:@Moderator |",
		"/sudoku move C5 7":     "/sudoku move C5 7! |",
		"/nothing":              "",
	} {
		var got strings.Builder
		for _, item := range act(t, seat+"suggest", "", typed).Menu.Items {
			got.WriteString(item.Text + "|")
		}
		equal(t, typed, got.String(), want)
	}
	equal(t, "a moderator's commands", len(act(t, url+"/api/Moderator/channel/suggest", "", "/").Menu.Items), 3)
	act(t, seat+"locale", "", "zh-CN")
	equal(t, "description", act(t, seat+"suggest", "", "/new").Menu.Items[0].Detail, "开始")
}
