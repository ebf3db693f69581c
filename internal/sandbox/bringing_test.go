package sandbox_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

const guestCommands = `[
{"name":"game","description":"Play","integration_types":[0,1],"contexts":[0,1,2],"options":[
  {"type":1,"name":"board","description":"Board","options":[{"type":11,"name":"file","description":"File"}]}]},
{"name":"home","description":"Servers only","integration_types":[0],"contexts":[0]},
{"type":3,"name":"Look at this","integration_types":[0,1],"contexts":[0,1,2]}]`

func newGuestRig(t *testing.T) *rig {
	r := newRig(t, sandbox.Options{})
	r.AllowUserInstall()
	r.call("PUT", r.commandsPath(), guestCommands).want(200, none)
	return r
}

func wantNotSent(t *testing.T, c sandbox.Client, a sandbox.Action) {
	t.Helper()
	if _, err := c.Send(a); !errors.Is(err, sandbox.ErrNotSent) {
		t.Errorf("got %v, want the action not to be sent", err)
	}
}

func TestRegistrationOfMessageCommandsAndUserInstall(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for _, refused := range []string{
		guestCommands,
		`[{"name":"a","description":"A","contexts":[2]}]`,
		`[{"type":3,"name":"A","description":"A"}]`,
		`[{"type":3,"name":"A","options":[{"type":3,"name":"a","description":"A"}]}]`,
		"[" + repeat(`{"type":3,"name":"A #"}`, 16) + "]",
	} {
		r.call("PUT", r.commandsPath(), refused).want(400, sandbox.InvalidBody)
		r.wantViolations(1)
	}
}

func TestAFileIsServedOnlyByItsSignedLink(t *testing.T) {
	r := newGuestRig(t)
	get := func(link string) (string, error) {
		resp, err := http.Get(link)
		must(t, err)
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return resp.Status, nil
		}
		data, err := io.ReadAll(resp.Body)
		return string(data), err
	}
	want := func(link, text string) {
		t.Helper()
		got, err := get(link)
		must(t, err)
		equal(t, link, got, text)
	}
	file := sandbox.File("my puzzle #1.txt", []byte("data"))
	contains(t, r.send(r.one, sandbox.Slash("/game board", sandbox.Upload("file", file))).payload, `"type":11`, "/ephemeral-attachments/")
	wantNotSent(t, r.one, sandbox.Slash("/game board file:text"))

	m, err := r.one.Say("", file)
	must(t, err)
	link := m.Attachments[0].URL
	want(link, "data")
	r.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.Download}, LoseResponse: true})
	if _, err := get(link); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a download that was cut off ended with %v", err)
	}
	unsigned, _, _ := strings.Cut(link, "?")
	want(unsigned, "404 Not Found")
	r.wantViolations(1)
	r.clock.Advance(25 * time.Hour)
	want(link, "404 Not Found")
}

func TestAMessageCommandCarriesItsTarget(t *testing.T) {
	r := newGuestRig(t)
	said, err := r.two.Say("original")
	must(t, err)
	forward, err := r.two.Forward(said)
	must(t, err)
	contains(t, r.send(r.one, sandbox.OnMessage(forward, "Look at this")).payload,
		`"target_id":"`+forward.ID.String(), `"message_snapshots"`, `"content":"original"`)
	_, private := r.board(r.two, 64)
	wantNotSent(t, r.one, sandbox.OnMessage(private, "Look at this"))
}

func TestTheLimitsOfUserInstall(t *testing.T) {
	r := newGuestRig(t)
	group := r.NewGroup("friends")
	guest, other := r.one.User.In(group), r.two.User.In(group)
	guest.User.InstallApp()
	wantNotSent(t, other, sandbox.Slash("/game board"))

	u, board := r.board(guest, 0)
	contains(t, u.payload, `"context":2`)
	contains(t, r.send(other, sandbox.Press(board, "Play")).payload, `"authorizing_integration_owners":{"1":"`+guest.User.ID().String())
	for range 5 {
		u.webhook("POST", "", `{"content":"more"}`).want(200, none)
	}
	u.webhook("POST", "", `{"content":"more"}`).want(400, sandbox.TooManyFollowUps)
	r.post(group, `{"content":"hi"}`).want(403, sandbox.MissingAccess)
	r.wantViolations(2)

	server := r.NewServerWithoutApp("Elsewhere")
	guest = guest.User.In(server.NewChannel("general"))
	wantNotSent(t, guest, sandbox.Slash("/home"))
	for permissions, private := range map[sandbox.Permissions]bool{
		sandbox.Usual: false, sandbox.Usual &^ sandbox.UseExternalApps: true, sandbox.Usual &^ sandbox.SendMessages: true,
	} {
		server.SetPermissions(guest.User, permissions)
		_, board = r.board(guest, 0)
		equal(t, "the answer is private", board.Private(), private)
	}
}
