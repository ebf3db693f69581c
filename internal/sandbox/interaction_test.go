package sandbox_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

func TestOnlyLegalCallbacksPass(t *testing.T) {
	r := newRig(t, sandbox.Options{Validate: sandboxtest.OpenAPI(t)})
	_, board := r.board(r.one, 0)
	submit := func(opener sandbox.Action) sandbox.Action {
		u := r.send(r.one, opener)
		u.respond(modal).want(200, none)
		return sandbox.Submit(u.answer().Modal, "C5 7")
	}
	bodies := map[int]string{
		1: `{"type":1}`, 4: hello, 5: `{"type":5}`, 6: `{"type":6}`, 7: `{"type":7,"data":{"content":"new"}}`,
		8: `{"type":8,"data":{"choices":[]}}`, 9: modal,
	}
	for _, tt := range []struct {
		action sandbox.Action
		legal  []int
	}{
		{sandbox.Slash("/game board"), []int{4, 5, 9}},
		{sandbox.Press(board, "Play"), []int{4, 5, 6, 7, 9}},
		{sandbox.Autocomplete("/game move"), []int{8}},
		{submit(sandbox.Slash("/game board")), []int{4, 5}},
		{submit(sandbox.Press(board, "play")), []int{4, 5, 6, 7}},
	} {
		for kind, body := range bodies {
			if res := r.send(r.one, tt.action).respond(body); slices.Contains(tt.legal, kind) {
				res.want(200, none)
			} else {
				res.want(400, sandbox.InvalidBody)
				r.wantViolations(1)
			}
		}
	}
}

func TestAnswerComesOnceAndInTime(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u := r.command()
	u.webhook("POST", "", `{"content":"early"}`).want(404, sandbox.UnknownWebhook)
	res := u.respond(hello).want(200, none)
	contains(t, res.body, fmt.Sprintf(`"response_message_id":"%v"`, u.answer().ID), `"content":"hello"`)
	u.respond(hello).want(400, sandbox.AlreadyAnswered)
	r.wantViolations(2)

	must(t, u.Replay())
	equal(t, "replayed payload", string(r.await("INTERACTION_CREATE").D), u.payload)
	u.respond(hello).want(400, sandbox.AlreadyAnswered)
	r.wantViolations(0)

	r = newRig(t, sandbox.Options{AnswerWithin: time.Millisecond})
	u = r.command()
	_, err := u.Wait()
	equal(t, "error", err, sandbox.ErrNoAnswer)
	u.original("GET", "").want(404, sandbox.UnknownWebhook)
	u.respond(hello).want(404, sandbox.UnknownInteraction)
	r.wantViolations(1)
}

func TestDeferredReplyKeepsItsVisibility(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u := r.command()
	u.respond(`{"type":5,"data":{"flags":4096}}`).want(400, sandbox.InvalidBody)
	u.respond(`{"type":5}`).want(200, none)
	must(t, u.WaitFirst())
	equal(t, "loading", r.general.Messages()[0].Loading(), true)
	u.webhook("POST", "", `{"content":"secret","flags":64}`).want(200, none)
	r.wantViolations(2)
	a := u.answer()
	if a.Kind != sandbox.Replied || !a.Deferred || a.Private() || a.Loading() || a.Edits != 0 || len(r.two.Sees()) != 1 {
		t.Errorf("the follow-up gave %+v, want the public placeholder filled", a)
	}
}

func TestDeferredUpdateWaitsForWhatFollows(t *testing.T) {
	r := newRig(t, sandbox.Options{Patience: time.Millisecond})
	_, board := r.board(r.one, 0)
	u := r.send(r.two, sandbox.Press(board, "Play"))
	u.respond(`{"type":6}`).want(200, none)
	equal(t, "kind when nothing follows", u.answer().Kind, sandbox.Acknowledged)
	equal(t, "content when nothing follows", u.answer().Content, "board")

	r = newRig(t, sandbox.Options{})
	first, board := r.board(r.one, 0)
	for _, tt := range []struct {
		kind    sandbox.Kind
		content string
		then    func(turn)
	}{
		{sandbox.Replied, "oops", func(u turn) { u.webhook("POST", "", `{"content":"oops","flags":64}`) }},
		{sandbox.Updated, "own", func(u turn) { u.original("PATCH", `{"content":"own"}`) }},
		{sandbox.Updated, "other", func(turn) { first.original("PATCH", `{"content":"other"}`) }},
		{sandbox.Deleted, "other", func(u turn) { u.original("DELETE", "") }},
	} {
		u := r.send(r.two, sandbox.Press(board, "Play"))
		u.respond(`{"type":6}`).want(200, none)
		tt.then(u)
		equal(t, "kind", u.answer().Kind, tt.kind)
		equal(t, "content", u.answer().Content, tt.content)
	}
}

func TestPrivateMessagesStayPrivate(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u, pad := r.board(r.one, 64)
	equal(t, "owner sees", len(r.one.Sees()), 1)
	equal(t, "others see", len(r.two.Sees())+len(r.general.Messages()), 0)
	_, err := r.two.Send(sandbox.Press(pad, "Play").Unchecked())
	equal(t, "another's press is stopped", errors.Is(err, sandbox.ErrNotSent), true)
	equal(t, "still private", u.original("PATCH", `{"content":"x","flags":0}`).message().Private(), true)
	r.onMessage("PATCH", pad, `{"content":"x"}`).want(404, sandbox.UnknownMessage)
	r.post(r.general, `{"content":"x","flags":64}`).want(400, sandbox.InvalidBody)
	r.wantViolations(2)
}

func TestTokenLastsFifteenMinutesAndReachesItsOwnMessages(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	_, other := r.board(r.two, 0)
	u, board := r.board(r.one, 4096)
	equal(t, "silent", board.Silent(), true)
	more := u.webhook("POST", "", `{"content":"more"}`).message()
	u.webhook("DELETE", "/messages/"+more.ID.String(), "").want(204, none)
	u.webhook("PATCH", "/messages/"+more.ID.String(), text).want(404, sandbox.UnknownMessage)
	u.webhook("PATCH", "/messages/"+other.ID.String(), text).want(404, sandbox.UnknownMessage)
	r.wantViolations(1)

	r.clock.Advance(14 * time.Minute)
	u.original("PATCH", `{"content":"later"}`).want(200, none)
	r.clock.Advance(time.Minute)
	for range 10 {
		u.original("PATCH", `{"content":"late"}`).want(401, sandbox.InvalidWebhookToken)
	}
	r.wantViolations(0)
	u.original("GET", "")
	r.wantViolations(1)
	equal(t, "rows kept by an edit", len(r.onMessage("PATCH", board, `{"content":"late"}`).message().Rows), 2)
	equal(t, "age by snowflake", r.command().ID().Time().Sub(board.ID.Time()) >= 15*time.Minute, true)
}

func TestStaleCopyCanBePressed(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	u, stale := r.board(r.one, 0)
	u.original("PATCH", `{"content":"fresh","components":[]}`).want(200, none)
	contains(t, r.send(r.two, sandbox.Press(stale, "Play")).payload, `"custom_id":"play"`, `"content":"fresh"`)
	equal(t, "deleted", r.general.DeleteMessage(stale.ID), true)
	r.send(r.two, sandbox.Press(stale, "Play")).respond(`{"type":7,"data":{"content":"x"}}`).want(404, sandbox.UnknownMessage)
}

func TestHistoryDropsPrivateMessagesFirst(t *testing.T) {
	r := newRig(t, sandbox.Options{History: 3})
	_, board := r.board(r.one, 0)
	for range 5 {
		r.board(r.one, 64)
	}
	equal(t, "kept", len(r.one.Sees()), 3)
	equal(t, "oldest", r.one.Sees()[0].ID, board.ID)
}

func TestWaitsEnd(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	go r.post(r.general, `{"content":"daily"}`)
	equal(t, "author", sandboxtest.Join(t, r.one.User, r.general).AwaitText("daily").Author, r.Bot().ID())
	go r.Close()
	equal(t, "on closing", r.Until(func() bool { return false }), sandbox.ErrClosed)
	r = newRig(t, sandbox.Options{Patience: time.Millisecond})
	equal(t, "out of patience", r.Until(func() bool { return false }), sandbox.ErrTimeout)
}

func TestDirectAnswerIsThereWithTheFirstResponse(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for range 200 {
		u := r.command()
		found := make(chan bool)
		go func() {
			err := u.WaitFirst()
			a, ok := u.Answer()
			found <- err == nil && ok && a.Modal != nil
		}()
		u.respond(modal).want(200, none)
		equal(t, "modal found", <-found, true)
	}
}
