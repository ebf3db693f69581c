package sandbox_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

const commands = `[
{"name":"game","description":"Play","options":[
  {"type":1,"name":"new","description":"Start","options":[
    {"type":3,"name":"level","description":"Level","choices":[{"name":"Easy","value":"easy"},{"name":"Hard","name_localizations":{"zh-CN":"困难"},"value":"hard"}]},
    {"type":3,"name":"puzzle","description":"Puzzle"}]},
  {"type":1,"name":"move","description":"Move","options":[{"type":3,"name":"moves","description":"Moves","required":true,"autocomplete":true}]},
  {"type":1,"name":"board","description":"Board"}]},
{"name":"admin","description":"Set up","default_member_permissions":32,"contexts":[0],"options":[
  {"type":1,"name":"daily","description":"Daily","options":[
    {"type":4,"name":"hour","description":"Hour","min_value":0,"max_value":23},
    {"type":5,"name":"loud","description":"Loud"},
    {"type":6,"name":"who","description":"Who"},
    {"type":7,"name":"where","description":"Where","channel_types":[0]}]}]}]`

const (
	hello   = `{"type":4,"data":{"content":"hello"}}`
	buttons = `[{"type":1,"components":[{"type":2,"style":1,"label":"Play","custom_id":"play"},{"type":2,"style":2,"label":"Off","custom_id":"off","disabled":true}]},
		{"type":1,"components":[{"type":2,"style":2,"label":"Check","custom_id":"check"}]}]`
	modal = `{"type":9,"data":{"custom_id":"form","title":"Type","components":[{"type":18,"label":"Moves","component":{"type":4,"custom_id":"moves","style":1,"max_length":5}}]}}`
)

var (
	must = sandboxtest.Must
	none sandbox.Code
)

// A rig is a sandbox with the test in the bot's place, writing raw JSON.
type rig struct {
	*sandbox.Sandbox
	t       testing.TB
	clock   *sandboxtest.Clock
	conn    *websocket.Conn
	server  *sandbox.Server
	general *sandbox.Channel
	one     sandbox.Client
	two     sandbox.Client
}

// newRig leaves out the OpenAPI check unless asked, to test the sandbox's own.
func newRig(tb testing.TB, opts sandbox.Options) *rig {
	tb.Helper()
	r := &rig{t: tb, clock: new(sandboxtest.Clock)}
	opts.Now, opts.AnswerWithin = r.clock.Now, cmp.Or(opts.AnswerWithin, time.Minute)
	var err error
	r.Sandbox, err = sandbox.New(opts)
	must(tb, err)
	tb.Cleanup(func() {
		r.Close()
		r.wantViolations(0)
	})
	r.server = r.NewServer("Club")
	r.general = r.server.NewChannel("general")
	r.one, r.two = r.NewUser("Player 1").In(r.general), r.NewUser("Player 2").In(r.general)
	r.call("PUT", r.commandsPath(), commands).want(200, none)
	r.connect()
	return r
}

func (r *rig) commandsPath() string { return fmt.Sprintf("/applications/%v/commands", r.Bot().ID()) }

func (r *rig) dial() {
	r.t.Helper()
	var gateway struct{ URL string }
	r.call("GET", "/gateway/bot", "").into(&gateway)
	conn, resp, err := websocket.DefaultDialer.Dial(gateway.URL+"?v=9&encoding=json", nil)
	must(r.t, err)
	must(r.t, resp.Body.Close())
	r.t.Cleanup(func() { _ = conn.Close() })
	r.conn = conn
	if e := r.next(); e.Op != 10 {
		r.t.Fatalf("first frame is op %d, want hello", e.Op)
	}
}

func (r *rig) connect() (ready event) {
	r.t.Helper()
	r.dial()
	r.write(`{"op":2,"d":{"token":%q,"intents":1}}`, r.Token())
	return r.await("READY")
}

func (r *rig) write(format string, args ...any) {
	r.t.Helper()
	must(r.t, r.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...)))
}

type event struct {
	Op int
	S  int
	T  string
	D  json.RawMessage
}

func (r *rig) next() (e event) {
	r.t.Helper()
	must(r.t, r.conn.ReadJSON(&e))
	return e
}

func (r *rig) await(name string) event {
	r.t.Helper()
	for {
		if e := r.next(); e.T == name {
			return e
		}
	}
}

// A turn is an interaction that the test has to answer.
type turn struct {
	*sandbox.Interaction
	r       *rig
	payload string
}

func (r *rig) send(c sandbox.Client, a sandbox.Action) turn {
	r.t.Helper()
	it, err := c.Send(a)
	must(r.t, err)
	return turn{it, r, string(r.await("INTERACTION_CREATE").D)}
}

func (r *rig) command() turn { return r.send(r.one, sandbox.Slash("/game board")) }

// board posts a message with components in answer to a command.
func (r *rig) board(c sandbox.Client, flags int) (turn, sandbox.Message) {
	r.t.Helper()
	u := r.send(c, sandbox.Slash("/game board"))
	u.respond(fmt.Sprintf(`{"type":4,"data":{"content":"board","flags":%d,"components":%s}}`, flags, buttons)).want(200, none)
	return u, u.answer().Message
}

func (u turn) respond(body string, files ...string) result {
	u.r.t.Helper()
	return u.r.call("POST", fmt.Sprintf("/interactions/%v/%s/callback?with_response=true", u.ID(), u.Token()), body, files...)
}

func (u turn) webhook(method, path, body string, files ...string) result {
	u.r.t.Helper()
	return u.r.call(method, fmt.Sprintf("/webhooks/%v/%s%s", u.r.Bot().ID(), u.Token(), path), body, files...)
}

func (u turn) original(method, body string, files ...string) result {
	u.r.t.Helper()
	return u.webhook(method, "/messages/@original", body, files...)
}

func (u turn) answer() sandbox.Answer {
	u.r.t.Helper()
	a, err := u.Wait()
	must(u.r.t, err)
	return a
}

func (r *rig) post(c *sandbox.Channel, body string, files ...string) result {
	r.t.Helper()
	return r.call("POST", fmt.Sprintf("/channels/%v/messages", c.ID()), body, files...)
}

func (r *rig) onMessage(method string, m sandbox.Message, body string, files ...string) result {
	r.t.Helper()
	return r.call(method, fmt.Sprintf("/channels/%v/messages/%v", m.Channel, m.ID), body, files...)
}

// A result has status 0 if no response came.
type result struct {
	t      testing.TB
	status int
	header http.Header
	body   string
}

func (r *rig) call(method, path, body string, files ...string) result {
	r.t.Helper()
	contentType := "application/json"
	if files != nil {
		contentType, body = form(body, files)
	}
	req, err := http.NewRequestWithContext(r.t.Context(), method, r.URL()+"/v10"+path, strings.NewReader(body))
	must(r.t, err)
	req.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bot " + r.Token()}, "User-Agent": {"DiscordBot (test, 1)"}}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return result{t: r.t, body: err.Error()}
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	return result{r.t, resp.StatusCode, resp.Header, string(data)}
}

func form(payload string, files []string) (contentType, body string) {
	var b bytes.Buffer
	w := multipart.NewWriter(&b)
	_ = w.WriteField("payload_json", payload)
	for i, data := range files {
		part, _ := w.CreateFormFile(fmt.Sprintf("files[%d]", i), "board.png")
		_, _ = io.WriteString(part, data)
	}
	_ = w.Close()
	return w.FormDataContentType(), b.String()
}

func (res result) want(status int, code sandbox.Code) result {
	res.t.Helper()
	var got struct{ Code int }
	_ = json.Unmarshal([]byte(res.body), &got) // A list or plain text has no code.
	if res.status != status || got.Code != code.Number {
		res.t.Fatalf("got %d %.300s, want %d with code %d", res.status, res.body, status, code.Number)
	}
	return res
}

func (res result) into(v any) {
	res.t.Helper()
	must(res.t, json.Unmarshal([]byte(res.want(200, none).body), v))
}

func (res result) message() (m sandbox.Message) {
	res.t.Helper()
	res.into(&m)
	return m
}

func (r *rig) wantViolations(n int) []sandbox.Violation {
	r.t.Helper()
	got := r.TakeViolations()
	if len(got) != n {
		r.t.Fatalf("violations: %v, want %d", got, n)
	}
	return got
}

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("%s\nlacks %s", text, part)
		}
	}
}

// repeat joins n copies of item, each with its number in place of #.
func repeat(item string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}
