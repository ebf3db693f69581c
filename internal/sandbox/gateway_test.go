package sandbox_test

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func (r *rig) wantClose(code int) {
	r.t.Helper()
	var err error
	for err == nil {
		_, _, err = r.conn.ReadMessage()
	}
	if !websocket.IsCloseError(err, code) {
		r.t.Fatalf("gateway ended with %v, want close %d", err, code)
	}
}

func TestResumeCatchesUp(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.DropGateway()
	var ready struct {
		ID string `json:"session_id"`
	}
	must(t, r.WaitRestart(func() { must(t, json.Unmarshal(r.connect().D, &ready)) }))
	resume := func(seq int) {
		r.dial()
		r.write(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, r.Token(), ready.ID, seq)
	}
	seq := r.await("GUILD_CREATE").S
	r.RequestReconnect()
	equal(t, "op", r.next().Op, 7)
	_, err := r.one.Send(sandbox.Slash("/game board"))
	must(t, err)

	r.server.StartOutage()
	resume(seq)
	equal(t, "first", r.next().T, "INTERACTION_CREATE")
	contains(t, string(r.next().D), `"unavailable":true`)
	equal(t, "then", r.next().T, "RESUMED")
	must(t, r.WaitReady())
	equal(t, "identifies", r.Identifies(), 2)
	r.server.Restore()
	r.server.RemoveBot()
	equal(t, "removal", string(r.await("GUILD_DELETE").D), fmt.Sprintf(`{"id":"%v"}`, r.server.ID()))
	r.post(r.general, text).want(403, sandbox.MissingAccess)

	r.InvalidateSession()
	equal(t, "op", r.next().Op, 9)
	_, err = r.two.User.In(r.two.User.DM()).Send(sandbox.Slash("/game board"))
	equal(t, "error", err, sandbox.ErrOffline)
	resume(seq)
	equal(t, "op after a void resume", r.next().Op, 9)
}

func TestTheGatewayRefusesAnotherPathAndAnEmptyLogin(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.call("GET", "/../../gateway/elsewhere", "").want(404, none)
	r.dial()
	r.write(`{"op":2}`)
	r.wantClose(4002)
	r.wantViolations(2)
}

func TestCloseCodes(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	for code, frame := range map[int]string{4001: `{"op":3}`, 4002: `{`, 4005: `{"op":2,"d":{}}`} {
		r.connect()
		r.write("%s", frame)
		r.wantClose(code)
		r.wantViolations(1)
	}
	r.connect()
	r.CloseGateway(4014)
	r.wantClose(4014)

	r.RefuseSessions(4011)
	r.dial()
	r.write(`{"op":1,"d":null}`)
	equal(t, "heartbeat's answer", r.next().Op, 11)
	r.write(`{"op":2,"d":{"token":%q}}`, r.Token())
	r.wantClose(4011)

	r.RefuseSessions(0)
	r.connect()
	r.RevokeToken()
	r.wantClose(4004)
	r.call("GET", "/applications/@me", "").want(401, none)
	equal(t, "connected", r.Connected(), 0)
}

// An independent library must be able to read what the sandbox sends.
func TestDiscordgoReadsThePayloads(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	must(t, json.Unmarshal(r.await("GUILD_CREATE").D, new(discordgo.GuildCreate)))
	read := func(c sandbox.Client, a sandbox.Action) (turn, *discordgo.Interaction) {
		u, i := r.send(c, a), new(discordgo.Interaction)
		must(t, json.Unmarshal([]byte(u.payload), i))
		return u, i
	}
	r.server.SetLocale("zh-CN")
	r.one.User.SetLocale("zh-TW")
	_, board := r.board(r.one, 0)
	u, i := read(r.one, sandbox.Press(board, "Play"))
	equal(t, "locales", string(i.Locale)+string(*i.GuildLocale), "zh-TWzh-CN")
	equal(t, "permissions", i.Member.Permissions, int64(sandbox.Usual))
	equal(t, "button", i.MessageComponentData().CustomID, "play")
	u.respond(modal)
	var submit struct{ Message discordgo.Message } // The library does not know a form's labels.
	payload := r.send(r.one, sandbox.Submit(u.answer().Modal, "C5 7")).payload
	must(t, json.Unmarshal([]byte(payload), &submit))
	equal(t, "modal's message", submit.Message.ID, board.ID.String())
	contains(t, payload, `"value":"C5 7"`)
	_, i = read(r.two.User.In(r.two.User.DM()), sandbox.Slash("/game move C5 7"))
	equal(t, "option", i.ApplicationCommandData().Options[0].Options[0].StringValue(), "C5 7")
	equal(t, "a DM has only a user", i.Member == nil && i.GuildID == "" && i.User.ID == r.two.User.ID().String(), true)
}

// endpoint answers by a callback that holds its name. One with no name answers inline.
func (r *rig) endpoint(name string, verify bool) *httptest.Server {
	key, _ := hex.DecodeString(r.PublicKey())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if verify && !discordgo.VerifyInteraction(req, ed25519.PublicKey(key)) {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		var i discordgo.Interaction
		_ = json.NewDecoder(req.Body).Decode(&i)
		w.Header().Set("Content-Type", "application/json")
		switch {
		case i.Type == discordgo.InteractionPing:
			_, _ = io.WriteString(w, `{"type":1}`)
		case name == "":
			_, _ = io.WriteString(w, hello)
		default:
			r.call("POST", "/interactions/"+i.ID+"/"+i.Token+"/callback", fmt.Sprintf(`{"type":4,"data":{"content":%q}}`, name))
			w.WriteHeader(http.StatusAccepted)
		}
	}))
	r.t.Cleanup(server.Close)
	return server
}

func TestDeliveryOverHTTP(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.DropGateway()
	first, second := r.endpoint("first", true), r.endpoint("second", true)
	must(t, r.SetEndpoints(first.URL, second.URL))
	must(t, r.WaitReady())
	run := func(want string) sandbox.Answer {
		a, err := r.one.Do(sandbox.Slash("/game board"))
		must(t, err)
		equal(t, "answer", a.Content, want)
		return a
	}
	run("first")
	must(t, run("second").Interaction.Replay())
	equal(t, "messages", len(r.general.Messages()), 2)

	must(t, r.SetEndpoints(r.endpoint("careless", false).URL))
	contains(t, fmt.Sprint(r.WaitReady()), "a bad signature got 200")

	// The near end of a connection is a port that is ours, and that nothing listens on.
	held, err := net.Dial("tcp", first.Listener.Addr().String())
	must(t, err)
	defer held.Close()
	must(t, r.SetEndpoints("http://"+held.LocalAddr().String(), first.URL))
	run("first")
	run("first")

	contains(t, fmt.Sprint(r.SetEndpoints("http://bot.invalid/interactions")), "not on loopback")

	refusing := httptest.NewServer(http.NotFoundHandler())
	defer refusing.Close()
	for _, endpoint := range []string{refusing.URL, r.endpoint("", true).URL} {
		must(t, r.SetEndpoints(endpoint))
		_, err = r.one.Do(sandbox.Slash("/game board"))
		equal(t, "no answer", errors.Is(err, sandbox.ErrNoAnswer), true)
	}
}

// BenchmarkMove measures a slash command, its answer and the deletion of the
// board before it, with the client's side of each included.
func BenchmarkMove(b *testing.B) {
	r := newRig(b, sandbox.Options{})
	last, _ := r.board(r.one, 0)
	b.ReportAllocs()
	for b.Loop() {
		u, _ := r.board(r.one, 0)
		last.original("DELETE", "").want(204, none)
		last = u
	}
}

func TestALargeServerIsAnnouncedInFull(t *testing.T) {
	r := newRig(t, sandbox.Options{})
	r.server.Enlarge()
	r.connect()
	payload := r.await("GUILD_CREATE").D
	must(t, json.Unmarshal(payload, new(discordgo.GuildCreate)))
	equal(t, "over 90 KB", len(payload) > 90_000, true)
}
