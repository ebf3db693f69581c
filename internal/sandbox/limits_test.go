package sandbox_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func row(items string) string { return `{"type":1,"components":[` + items + `]}` }

// Each limit passes at its value, and is a violation one past it.
func TestLimits(t *testing.T) {
	const (
		button = `{"type":2,"style":1,"label":"x","custom_id":"#"}`
		input  = `{"type":18,"label":"x","component":{"type":4,"style":1,"custom_id":"#"}}`
	)
	type send func(*rig, string) result
	message := func(r *rig, s string) result { return r.command().respond(`{"type":4,"data":{` + s + `}}`) }
	inRow := func(r *rig, s string) result { return message(r, `"components":[`+row(s)+`]`) }
	form := func(r *rig, s string) result {
		return r.command().respond(`{"type":9,"data":{"custom_id":"x",` + s + `}}`)
	}
	choices := func(r *rig, s string) result {
		return r.send(r.one, sandbox.Autocomplete("/game move")).respond(`{"type":8,"data":{"choices":[` + s + `]}}`)
	}
	register := func(r *rig, s string) result { return r.call("PUT", r.commandsPath(), "["+s+"]") }
	for _, tt := range []struct {
		field  string
		limit  int
		send   send
		format string
		item   string // what to repeat; a character if empty
	}{
		{"data.content", 2000, message, `"content":"%s"`, ""},
		{"data.components", 5, message, `"components":[%s]`, row(button)},
		{"data.components.0.components", 5, inRow, `%s`, button},
		{"0.label", 80, inRow, `{"type":2,"style":1,"custom_id":"x","label":"%s"}`, ""},
		{"0.custom_id", 100, inRow, `{"type":2,"style":1,"label":"x","custom_id":"%s"}`, ""},
		{"0.custom_id", 1, message, `"components":[%s]`, row(`{"type":2,"style":1,"label":"x","custom_id":"same"}`)},
		{"data.title", 45, form, `"title":"%s","components":[` + input + `]`, ""},
		{"data.components", 5, form, `"title":"x","components":[%s]`, input},
		{"0.label", 45, form, `"title":"x","components":[{"type":18,"label":"%s","component":{"type":4,"style":1,"custom_id":"x"}}]`, ""},
		{"data.choices", 25, choices, `%s`, `{"name":"x","value":"#"}`},
		{"0.name", 100, choices, `{"name":"%s","value":"x"}`, ""},
		{"0.value", 100, choices, `{"name":"x","value":"%s"}`, ""},
		{"", 100, register, `%s`, `{"name":"c#","description":"x"}`},
		{"0.name", 32, register, `{"name":"%s","description":"x"}`, ""},
		{"description_localizations.zh-TW", 100, register, `{"name":"x","description":"x","description_localizations":{"zh-TW":"%s"}}`, ""},
		{"0.options", 25, register, `{"name":"x","description":"x","options":[%s]}`, `{"type":3,"name":"o#","description":"x"}`},
		{"0", 15, register, `{"name":"x","description":"x","options":[%s]}`, `{"type":3,"name":"o#","description":"x","choices":[` +
			repeat(`{"name":"x","value":"`+strings.Repeat("v", 99)+`"}`, 5) + `]}`},
	} {
		t.Run(fmt.Sprint(tt.field, tt.limit), func(t *testing.T) {
			r := newRig(t, sandbox.Options{})
			sized := func(n int) string {
				if tt.item == "" {
					return fmt.Sprintf(tt.format, strings.Repeat("宫", n))
				}
				return fmt.Sprintf(tt.format, repeat(tt.item, n))
			}
			tt.send(r, sized(tt.limit)).want(200, none)
			contains(t, tt.send(r, sized(tt.limit+1)).want(400, sandbox.InvalidBody).body, `"_errors"`)
			if v := r.wantViolations(1)[0]; !strings.HasSuffix(v.Field, tt.field) {
				t.Errorf("violation is %q, want it at %s", v, tt.field)
			}
		})
	}
}

func TestMalformedCommandsAreRefused(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	const a, b = `"name":"a","description":"x"`, `"name":"b","description":"x"`
	for _, options := range []string{
		`{"type":3,"name":"Upper","description":"x"}`,
		`{"type":3,"name":"a b","description":"x"}`,
		`{"type":3,"name":"a"}`,
		`{"type":3,` + a + `,"name_localizations":{"zh":"宫"}}`,
		`{"type":3,` + a + `},{"type":3,` + b + `,"name_localizations":{"ja":"a"}}`,
		`{"type":3,` + a + `},{"type":3,` + b + `,"required":true}`,
		`{"type":3,` + a + `},{"type":1,` + b + `}`,
		`{"type":1,` + a + `,"options":[{"type":1,` + b + `}]}`,
		`{"type":3,` + a + `,"autocomplete":true,"choices":[{"name":"x","value":"x"}]}`,
		`{"type":4,` + a + `,"choices":[{"name":"x","value":"1"}]}`,
		`{"type":4,` + a + `,"choices":[{"name":"x","value":null}]}`,
		`{"type":3,` + a + `,"choices":[{"name":"x","value":null}]}`,
		`{"type":3,` + a + `,"max_length":6001}`,
	} {
		r.call("PUT", r.commandsPath(), `[{`+a+`,"options":[`+options+`]}]`).want(400, sandbox.InvalidBody)
		r.wantViolations(1)
	}
	id := r.Commands()[0].ID
	r.call("PUT", r.commandsPath(), commands).want(200, none)
	equal(t, "ID after registering again", r.Commands()[0].ID, id)
}

func TestMalformedRequestsAreRefused(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.post(r.general, `{"content":" \n"}`).want(400, sandbox.EmptyMessage)
	r.post(r.general, `{"content":`).want(400, sandbox.InvalidJSON)
	r.post(r.general, `{"content":7}`).want(400, sandbox.InvalidBody)
	r.post(r.general, `{"content":"x","nonce":"12345678901234567890123456"}`).want(400, sandbox.InvalidBody)
	r.post(r.general, `{"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}}`).want(400, sandbox.InvalidBody)
	r.post(r.general, `{}`, strings.Repeat("x", 10<<20+1)).want(413, sandbox.TooLarge)
	r.post(r.general, `{}`, strings.Split("abcdefghijk", "")...).want(400, sandbox.InvalidBody)
	r.send(r.one, sandbox.Autocomplete("/game move")).respond(`{"type":8,"data":{}}`).want(400, sandbox.InvalidBody)
	r.wantViolations(8)
	r.call("GET", "/webhooks/1/secret/nowhere", "").want(404, none)
	equal(t, "route without its token", r.wantViolations(1)[0].Route, "GET /api/v10/webhooks/1")
}

func TestNothingMayFollowTheJSON(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for _, tail := range []string{"}", "]", "{}", "x"} {
		r.post(r.general, text+tail).want(400, sandbox.InvalidJSON)
		r.wantViolations(1)
	}
	r.post(r.general, text+"\n").want(200, none)
}

func TestAnEditWithNullContentClearsIt(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u, _ := r.board(r.one, 0)
	equal(t, "absent", u.original("PATCH", `{}`).message().Content, "board")
	equal(t, "null", u.original("PATCH", `{"content":null}`).message().Content, "")
	u.original("PATCH", text).want(200, none)
	u.original("PATCH", `{"content":null,"components":[]}`).want(400, sandbox.EmptyMessage)
	r.wantViolations(1)
}

func TestAnEditTakesNoFlagThatIsNotModelled(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u, _ := r.board(r.one, 0)
	u.original("PATCH", `{"content":"x","flags":32768}`).want(400, sandbox.InvalidBody)
	r.wantViolations(1)
}

// Discord takes each of these, but the sandbox could not check it.
func TestWhatIsNotModelledIsRefused(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for _, res := range []result{
		r.post(r.general, `{"embeds":[{"title":"x"}]}`),
		r.post(r.general, `{"content":"x","tts":true}`),
		r.post(r.general, `{"content":"x","allowed_mentions":{"users":["1"]}}`),
		r.post(r.general, `{"components":[`+row(`{"type":3,"custom_id":"x","options":[{"label":"x","value":"x"}]}`)+`]}`),
		r.post(r.general, `{"components":[`+row(`{"type":5,"custom_id":"x"}`)+`]}`),
		r.post(r.general, `{"components":[`+row(`{"type":2,"style":1,"custom_id":"x","emoji":{"name":"😀"}}`)+`]}`),
		r.command().respond(`{"type":9,"data":{"custom_id":"x","title":"x","components":[` + row(`{"type":4,"style":1,"label":"x","custom_id":"x"}`) + `]}}`),
		r.call("PUT", r.commandsPath(), `[{"name":"x","description":"x","options":[{"type":2,"name":"x","description":"x"}]}]`),
		r.call("GET", "/users/@me/guilds?before=1", ""),
	} {
		res.want(400, sandbox.InvalidBody)
	}
	r.call("GET", "/users/@me", "").want(404, none)
	r.call("GET", "/../v9/applications/@me", "").want(404, none)
	r.wantViolations(11)
}

func TestOpenAPICatchesWhatTheSandboxLetsPass(t *testing.T) {
	if os.Getenv("SUDOKU_PUBLIC_DATA") == "" {
		t.Skip("SUDOKU_PUBLIC_DATA is not set")
	}
	r := newRig(t, sandbox.Options{Validate: sandboxtest.OpenAPI(t)})
	u, board := r.board(r.one, 0)
	u.original("PATCH", `{"attachments":[{"id":"0","description":"alt"}]}`, "data").want(200, none)
	u.webhook("POST", "?wait=true", `{"content":"x"}`).want(200, none)
	r.onMessage("PATCH", board, `{"content":"x"}`).want(200, none)
	r.post(r.general, `{"components":[`+row(`{"type":2,"style":5,"label":"x","url":"x","custom_id":""}`)+`]}`).want(400, sandbox.InvalidBody)
	r.call("GET", "/users/@me/guilds?page=2", "").want(400, sandbox.InvalidBody)
	r.wantViolations(2)
}
