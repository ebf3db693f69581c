package discord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

func TestEachCallSendsWhatDiscordDocuments(t *testing.T) {
	const (
		callback = "POST /api/v10/interactions/7/click-secret/callback"
		hook     = " /api/v10/webhooks/42/click-secret"
		bare     = `"content":"hi","components":[],"attachments":[],"allowed_mentions":{"parse":[]}`
	)
	ctx, in := t.Context(), click()
	hi := Message{Content: "hi", Private: true, Silent: true}
	is99 := func(id ID, err error) error {
		if err == nil && id != "99" {
			return fmt.Errorf("got the ID %q, want 99", id)
		}
		return err
	}
	for _, tt := range []struct {
		line, body string
		call       func(*Client) error
	}{
		{callback + "?with_response=true", `{"type":4,"data":{` + bare + `,"flags":4160}}`, func(c *Client) error { return is99(c.Reply(ctx, in, hi)) }},
		{callback, `{"type":7,"data":{` + bare + `}}`, func(c *Client) error { return c.Update(ctx, in, hi) }},
		{callback, `{"type":5,"data":{"flags":64}}`, func(c *Client) error { return c.Defer(ctx, in) }},
		{callback, `{"type":6}`, func(c *Client) error { return c.DeferUpdate(ctx, in) }},
		{callback, `{"type":8,"data":{"choices":[]}}`, func(c *Client) error { return c.Suggest(ctx, in, nil) }},
		{callback, `{"type":8,"data":{"choices":[{"name":"n","value":"1"}]}}`, func(c *Client) error {
			return c.Suggest(ctx, in, []Choice{{Name: "n", Value: "1"}})
		}},
		{callback, `{"type":9,"data":{"custom_id":"f","title":"T","components":[{"type":18,"label":"A",
			"component":{"type":4,"custom_id":"a","value":"V","style":2,"required":false,"max_length":9}}]}}`, func(c *Client) error {
			return c.ShowForm(ctx, in, Form{CustomID: "f", Title: "T", Fields: []Field{{ID: "a", Label: "A", Value: "V", Long: true, MaxLength: 9}}})
		}},
		{"POST" + hook + "?wait=true", `{` + bare + `,"flags":4160}`, func(c *Client) error { return is99(c.FollowUp(ctx, in.Token, hi)) }},
		{"GET" + hook + "/messages/@original", "", func(c *Client) error { return is99(c.Original(ctx, in.Token)) }},
		{"PATCH" + hook + "/messages/@original", `{` + bare + `}`, func(c *Client) error { return c.Edit(ctx, Address{Token: in.Token}, hi) }},
		{"DELETE" + hook + "/messages/@original", "", func(c *Client) error { return c.Delete(ctx, Address{Token: in.Token}) }},
		{"PATCH" + hook + "/messages/2", `{` + bare + `}`, func(c *Client) error { return c.Edit(ctx, Address{Token: in.Token, Message: "2"}, hi) }},
		{"DELETE" + hook + "/messages/2", "", func(c *Client) error { return c.Delete(ctx, Address{Token: in.Token, Message: "2"}) }},
		{"POST /api/v10/channels/1/messages", `{` + bare + `,"nonce":"n","enforce_nonce":true}`, func(c *Client) error {
			return is99(c.Post(ctx, "1", Message{Content: "hi"}, "n"))
		}},
		{"PATCH /api/v10/channels/1/messages/2", `{"content":"","attachments":[],"allowed_mentions":{"parse":[]},"components":[
			{"type":1,"components":[{"type":2,"style":2,"label":"A","custom_id":"a"},{"type":2,"style":4,"label":"B","custom_id":"b","disabled":true}]},
			{"type":1,"components":[{"type":2,"style":1,"label":"C","custom_id":"c"}]}]}`, func(c *Client) error {
			return c.Edit(ctx, Address{Channel: "1", Message: "2"}, Message{Rows: []Row{
				{Buttons: []Button{{Label: "A", CustomID: "a"}, {Label: "B", CustomID: "b", Style: Danger, Disabled: true}}},
				{},
				{Buttons: []Button{{Label: "C", CustomID: "c", Style: Primary}}},
			}})
		}},
		{"DELETE /api/v10/channels/1/messages/2", "", func(c *Client) error { return c.Delete(ctx, Address{Channel: "1", Message: "2"}) }},
	} {
		m := newMock(t, say(200, `{"id":"99","resource":{"message":{"id":"99"}}}`))
		if err := tt.call(m.Client); err != nil {
			t.Errorf("%s: %v", tt.line, err)
		}
		got := m.wantRequests(t, 1)[0]
		wantAuth := "Bot " + botToken
		if strings.Contains(tt.line, clickToken) {
			wantAuth = ""
		}
		if auth := got.header.Get("Authorization"); got.line != tt.line || auth != wantAuth {
			t.Errorf("sent %s as %q, want %s as %q", got.line, auth, tt.line, wantAuth)
		}
		wantJSON(t, got.body, tt.body)
	}
}

func TestIdentifyThenRegister(t *testing.T) {
	m := newMock(t, say(200, `{"id":"5","name":"Bot","interactions_endpoint_url":null}`), say(200, `[]`))
	app, err := m.Identify(t.Context())
	if err != nil || app.ID != "5" || app.Name != "Bot" || app.HasEndpoint() || app.UserInstall() {
		t.Fatalf("got %v, %v", app, err)
	}
	if got := app.InviteURL(); !strings.Contains(got, "client_id=5&") || !strings.HasSuffix(got, "permissions=274877959168") {
		t.Errorf("the invite is %s", got)
	}
	zh := map[string]string{"zh-CN": "字"}
	err = m.Register(t.Context(), []Command{
		{Name: "a", Description: "A", Descriptions: zh, Options: []Option{{Type: Subcommand, Name: "s", Description: "S", Options: []Option{
			{Name: "t", Description: "T", Required: true, Autocomplete: true},
			{Type: IntegerOption, Name: "i", Description: "I", Max: 23},
			{Name: "j", Description: "J", Choices: []Choice{{Name: "one", Value: "1", Names: zh}}},
		}}}},
		{Name: "b", Description: "B", Permissions: ManageServer, ServersOnly: true, Options: []Option{
			{Type: ChannelOption, Name: "c", Description: "C"},
			{Type: ChannelOption, Name: "f", Description: "F", Forums: true},
		}},
	})
	got := m.wantRequests(t, 3)[2]
	if err != nil || got.line != "PUT /api/v10/applications/5/commands" {
		t.Fatalf("%s: %v", got.line, err)
	}
	wantJSON(t, got.body, `[
		{"type":1,"name":"a","description":"A","description_localizations":{"zh-CN":"字"},"contexts":[0,1],"integration_types":[0],"options":[
			{"type":1,"name":"s","description":"S","options":[
				{"type":3,"name":"t","description":"T","required":true,"autocomplete":true},
				{"type":4,"name":"i","description":"I","min_value":0,"max_value":23},
				{"type":3,"name":"j","description":"J","choices":[{"name":"one","value":"1","name_localizations":{"zh-CN":"字"}}]}]}]},
		{"type":1,"name":"b","description":"B","default_member_permissions":32,"contexts":[0],"integration_types":[0],"options":[
			{"type":7,"name":"c","description":"C","channel_types":[0,2,5,13,10,11,12]},
			{"type":7,"name":"f","description":"F"}]}]`)
}

func TestIdentifyNoticesAServerThatIsNotDiscord(t *testing.T) {
	for _, answer := range []string{"<html>", "{}"} {
		if _, err := newMock(t, say(200, answer)).Identify(t.Context()); err == nil || !strings.Contains(err.Error(), "DISCORD_API_URL") {
			t.Errorf("%s: got %v", answer, err)
		}
	}
}

func TestAFileIsSentAndNamedAsTheOnlyAttachment(t *testing.T) {
	m := newMock(t, say(502, ""), say(204, ""))
	if err := m.Update(t.Context(), click(), Message{File: &File{Name: "board.png", Description: "D", Data: []byte("pixels")}}); err != nil {
		t.Fatal(err)
	}
	retry := m.wantRequests(t, 2)[1]
	_, params, _ := mime.ParseMediaType(retry.header.Get("Content-Type"))
	form, err := multipart.NewReader(bytes.NewReader(retry.body), params["boundary"]).ReadForm(1 << 20)
	if err != nil {
		t.Fatal(err)
	}
	wantJSON(t, []byte(form.Value["payload_json"][0]), `{"type":7,"data":{"content":"","components":[],"allowed_mentions":{"parse":[]},
		"attachments":[{"id":"0","filename":"board.png","description":"D"}]}}`)
	part := form.File["files[0]"][0]
	file, _ := part.Open()
	if data, _ := io.ReadAll(file); string(data) != "pixels" || part.Filename != "board.png" || part.Header.Get("Content-Type") != "image/png" {
		t.Errorf("sent %q with %v", data, part.Header)
	}
}

func TestPostKeepsOneShortNonceAcrossRetries(t *testing.T) {
	seen := make(map[string]bool)
	for _, nonce := range []string{"", "", strings.Repeat("x", 30) + "1", strings.Repeat("x", 30) + "2"} {
		m := newMock(t, hangUp, say(200, `{"id":"99"}`))
		if _, err := m.Post(t.Context(), "1", Message{Content: "hi"}, nonce); err != nil {
			t.Fatal(err)
		}
		sent := m.wantRequests(t, 2)
		var body struct{ Nonce string }
		json.Unmarshal(sent[0].body, &body)
		if !bytes.Equal(sent[0].body, sent[1].body) || body.Nonce == "" || len(body.Nonce) > 25 || seen[body.Nonce] {
			t.Errorf("nonce %q: sent %s, then %s", nonce, sent[0].body, sent[1].body)
		}
		seen[body.Nonce] = true
	}
}

func TestAPrivateMessageIsNeverPosted(t *testing.T) {
	m := newMock(t, say(200, `{}`))
	if _, err := m.Post(t.Context(), "1", Message{Content: "the solution", Private: true}, ""); err == nil {
		t.Error("got no error")
	}
	m.wantRequests(t, 0)
}

func TestGuildsReadsEveryPageOrFails(t *testing.T) {
	pages := func(w http.ResponseWriter, r *http.Request) {
		after, _ := strconv.Atoi(r.URL.Query().Get("after"))
		page := []entity{}
		for id := after + 1; id <= min(after+200, 400); id++ {
			page = append(page, entity{ID(strconv.Itoa(id))})
		}
		json.NewEncoder(w).Encode(page)
	}
	if got, err := newMock(t, pages).Guilds(t.Context()); err != nil || len(got) != 400 || got[399] != "400" {
		t.Errorf("got %d servers and %v, want 400", len(got), err)
	}
	if got, err := newMock(t, pages, say(500, "")).Guilds(t.Context()); err == nil || got != nil {
		t.Errorf("with a failed page: got %d servers and %v", len(got), err)
	}
	stuck := say(200, "["+strings.Repeat(`{"id":"1"},`, 199)+`{"id":"1"}]`)
	if _, err := newMock(t, stuck).Guilds(t.Context()); err == nil {
		t.Error("with a repeating page: got no error")
	}
}

func TestACommandWithoutItsTranslationsIsOutOfDate(t *testing.T) {
	const registered = `[{"id":"1","version":"2","type":1,"name":"a","description":"A","description_localizations":null,"contexts":[0,1],"integration_types":[0]}]`
	for changed, descriptions := range []map[string]string{nil, {"zh-CN": "字"}} {
		diff, err := newMock(t, say(200, registered)).CompareCommands(t.Context(), []Command{{Name: "a", Description: "A", Descriptions: descriptions}})
		if err != nil || len(diff.Changed) != changed || len(diff.Missing)+len(diff.Extra) > 0 {
			t.Errorf("with %v: got %+v, %v", descriptions, diff, err)
		}
	}
}
