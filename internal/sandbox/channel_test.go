package sandbox_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

const text = `{"content":"x"}`

func TestAttachmentsOnEdits(t *testing.T) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 2))))
	r := newRig(t, sandbox.Options{})
	u := r.command()
	u.respond(`{"type":4,"data":{"content":"x","attachments":[{"id":"0","description":"alt"}]}}`, picture.String()).want(200, none)
	first := u.answer().Attachments[0]
	equal(t, "picture", fmt.Sprintf("%s %s %dx%d", first.Description, first.ContentType, first.Width, first.Height), "alt image/png 3x2")
	keep := fmt.Sprintf(`{"attachments":[{"id":"%v"}]}`, first.ID)
	for _, step := range []struct {
		body  string
		files []string
		want  int
	}{
		{text, nil, 1},
		{text, []string{"b"}, 2},
		{`{"attachments":null}`, nil, 2},
		{keep, []string{"c"}, 1},
		{`{"attachments":[{"id":0}]}`, []string{"d"}, 1},
		{`{"attachments":[]}`, nil, 0},
	} {
		equal(t, step.body, len(u.original("PATCH", step.body, step.files...).message().Attachments), step.want)
	}
	u.original("PATCH", keep).want(400, sandbox.InvalidBody)
	r.wantViolations(1)
}

func TestAPingIsAViolation(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for _, mention := range []string{"<@1>", "<@!2>", "`<@&3>`", "@everyone", "@here"} {
		content := `"content":"hi ` + mention + `"`
		for allowed, pings := range map[string]bool{`null`: true, `{"parse":["users","roles","everyone"]}`: true, `{"parse":[]}`: false, `{}`: false} {
			res := r.command().respond(`{"type":4,"data":{` + content + `,"allowed_mentions":` + allowed + `}}`)
			equal(t, mention+allowed, res.status == 400, pings)
		}
		r.wantViolations(2)
	}
	u := r.command()
	u.respond(`{"type":4,"data":{"content":"<@1>","allowed_mentions":{"parse":[]}}}`).want(200, none)
	u.original("PATCH", `{"content":"<@1>"}`).want(400, sandbox.InvalidBody) // An edit inherits nothing.
	r.post(r.general, `{"content":"<@1>"}`).want(400, sandbox.InvalidBody)
	r.wantViolations(2)
}

func TestBotPermissions(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	thread := r.general.NewThread("side")
	before, board := r.board(r.one, 0)

	r.server.SetPermissions(r.Bot(), sandbox.Usual&^sandbox.AttachFiles)
	before.original("PATCH", text, "file").want(403, sandbox.MissingPermissions)
	r.wantViolations(0)
	r.command().respond(hello, "file").want(403, sandbox.MissingPermissions)
	r.wantViolations(1)

	r.general.SetPermissions(r.Bot(), sandbox.Usual&^sandbox.SendMessages)
	r.post(r.general, text).want(403, sandbox.MissingPermissions)
	r.onMessage("PATCH", board, text).want(200, none)
	r.post(thread, text, "file").want(200, none)
	contains(t, r.command().payload, fmt.Sprintf(`"app_permissions":"%d"`, sandbox.ViewChannel|sandbox.SendInThreads|sandbox.UseExternalApps))

	r.general.SetPermissions(r.Bot(), sandbox.Usual&^sandbox.ViewChannel)
	r.onMessage("PATCH", board, text).want(403, sandbox.MissingAccess)
	r.post(thread, text).want(403, sandbox.MissingAccess)
	before.original("PATCH", text).want(200, none)
}

func TestUsersMessagesAreNotTheBots(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	said, err := r.one.Say("hi")
	must(t, err)
	r.onMessage("DELETE", said, "").want(403, sandbox.MissingPermissions)
	r.onMessage("PATCH", said, text).want(403, sandbox.NotOwnMessage)
	r.wantViolations(1)
}

func TestThreads(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	thread := r.general.NewThread("side")
	in := r.one.User.In(thread)
	u, board := r.board(in, 0)
	contains(t, u.payload, fmt.Sprintf(`"parent_id":"%v"`, r.general.ID()))
	_, pad := r.board(in, 64)

	thread.Archive()
	_, err := in.Send(sandbox.Slash("/game board"))
	equal(t, "command is stopped", errors.Is(err, sandbox.ErrNotSent), true)
	u.original("PATCH", text).want(400, sandbox.ThreadArchived)
	r.send(in, sandbox.Press(pad, "Play")).respond(`{"type":7,"data":{"content":"x"}}`).want(200, none)
	r.post(thread, text).want(200, none)
	u.original("PATCH", text).want(200, none)

	thread.Lock()
	r.post(thread, text).want(403, sandbox.ThreadLocked)
	r.onMessage("DELETE", board, "").want(204, none)
	thread.Reopen()
	r.post(thread, text).want(200, none)

	r.general.Delete()
	r.post(thread, text).want(404, sandbox.UnknownChannel)
}

func TestNonceStopsARepeatedPost(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	const daily = `{"content":"daily","nonce":"n","enforce_nonce":true}`
	r.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.PostInChannel}, LoseResponse: true})
	r.post(r.general, daily).want(0, none)
	equal(t, "same message", r.post(r.general, daily).message().ID, r.general.Messages()[0].ID)
	r.clock.Advance(10 * time.Minute)
	r.post(r.general, daily)
	r.post(r.general, `{"content":"daily","nonce":"n"}`)
	equal(t, "messages", len(r.general.Messages()), 3)
	equal(t, "requests", r.Requests(sandbox.PostInChannel), 4)
}

func TestFaults(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	callback := []sandbox.Route{sandbox.Callback}
	r.Inject(sandbox.Fault{Routes: callback, Status: 429, RetryAfter: 1500 * time.Millisecond})
	r.Inject(sandbox.Fault{Routes: callback, Status: 502, Times: 2})
	r.Inject(sandbox.Fault{Routes: callback, LoseResponse: true, Delay: time.Millisecond})
	r.post(r.general, text).want(200, none)
	u := r.command()
	limited := u.respond(hello).want(429, none)
	contains(t, limited.body, `"retry_after":1.5`)
	equal(t, "Retry-After", limited.header.Get("Retry-After"), "2")
	u.respond(hello).want(502, none)
	u.respond(hello).want(502, none)
	u.respond(hello).want(0, none)
	u.respond(hello).want(400, sandbox.AlreadyAnswered)

	release := make(chan struct{})
	r.Inject(sandbox.Fault{Hold: release})
	held := make(chan result)
	go func() { held <- r.post(r.general, `{"content":"held"}`) }()
	must(t, r.Until(func() bool { return r.Faults() == 0 }))
	overtaker := r.post(r.general, text).message()
	close(release)
	equal(t, "held post comes later", (<-held).message().ID > overtaker.ID, true)

	r.Inject(sandbox.Fault{Code: sandbox.BlockedByAutoMod, Times: sandbox.Always})
	r.post(r.general, text).want(400, sandbox.BlockedByAutoMod)
	r.post(r.general, text).want(400, sandbox.BlockedByAutoMod)
	r.Heal()
	r.post(r.general, text).want(200, none)
}

func TestBotTokenGetsFiftyRequestsASecond(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u, _ := r.board(r.one, 0)
	for range 120 {
		u.original("GET", "").want(200, none)
	}
	passed := 2 // The rig registered the commands, and asked for the gateway.
	res := r.call("GET", "/applications/@me", "")
	for ; res.status == 200 && passed < 5000; res = r.call("GET", "/applications/@me", "") {
		passed++
	}
	contains(t, res.want(429, none).body, `"global":true`)
	equal(t, "at least 50 passed", passed >= 50, true)
	r.wantViolations(1)
}

func TestServersArePaged(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	var last *sandbox.Server
	for range 202 {
		last = r.NewServer("more")
	}
	last.RemoveBot()
	r.server.StartOutage()
	var page []struct{ ID sandbox.ID }
	r.call("GET", "/users/@me/guilds", "").into(&page)
	equal(t, "first page", len(page), 200)
	r.call("GET", "/users/@me/guilds?limit=200&after="+page[199].ID.String(), "").into(&page)
	equal(t, "second page", len(page), 2)
}
