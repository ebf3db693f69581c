package discord

import (
	"context"
	"encoding/hex"
	"errors"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// The sandbox holds each request to Discord's rules and, where it is at hand, to its OpenAPI file.
func TestEveryCallPassesTheSandbox(t *testing.T) {
	for _, mode := range []string{"gateway", "endpoint"} {
		t.Run(mode, func(t *testing.T) {
			ctx, sb := t.Context(), sandboxtest.New(t, sandbox.Options{AnswerWithin: time.Minute})
			must := func(err error) { t.Helper(); sandboxtest.Must(t, err) }
			channel := sb.NewServer("Club").NewChannel("general")
			player := sandboxtest.Join(t, sb.NewUser("Player"), channel)

			c := NewClient(Options{Token: sb.Token(), APIURL: sb.URL()})
			_, err := c.Identify(ctx)
			must(errors.Join(err, c.Register(ctx, tourCommands)))
			handled := make(chan *Interaction, 1)
			handle := func(in *Interaction) {
				if err := answerTour(ctx, c, in); err != nil {
					t.Errorf("%v: %v", in, err)
				}
				handled <- in
			}
			if mode == "gateway" {
				done := make(chan error)
				go func() { done <- c.Listen(ctx, onlyInteractions(handle)) }()
				t.Cleanup(func() { must(receive(t, done)) })
				must(sb.WaitReady())
			} else {
				key, _ := hex.DecodeString(sb.PublicKey())
				server := httptest.NewServer(Endpoint(key, handle, nil))
				defer server.Close()
				must(sb.SetEndpoints(server.URL))
			}

			suggested := player.Autocomplete("/tour show text:ab")
			receive(t, handled)
			shown := player.Run("/tour show text:ab")
			in := receive(t, handled)
			updated := player.Press(shown.Message, "Update")
			receive(t, handled)
			form := player.Press(updated.Message, "Form")
			receive(t, handled)
			echoed := player.Submit(form.Modal, "typed")
			receive(t, handled)
			if len(suggested) != 1 || shown.Content != "ab" || updated.Content != "updated" || len(updated.Attachments) != 1 ||
				echoed.Content != "typed" || !echoed.Private() {
				t.Errorf("got %v, %+v, %+v and %+v", suggested, shown.Message, updated.Message, echoed.Message)
			}

			if link, _ := updated.Component("Open"); link.URL != "https://bot.invalid/board" {
				t.Errorf("the link button is %+v", link)
			}

			id, err := c.Post(ctx, in.Channel, tourMessage("posted"), "")
			must(errors.Join(err, c.Edit(ctx, Address{Channel: in.Channel, Message: id}, Message{Content: "edited"}), c.Delete(ctx, Address{Channel: in.Channel, Message: id})))
			_, err = c.FollowUp(ctx, in.Token, tourMessage("more"))
			must(errors.Join(err, c.Delete(ctx, Address{Token: in.Token})))
			if _, err := c.Original(ctx, in.Token); !IsGone(err) {
				t.Errorf("after the deletion: got %v", err)
			}
			if guilds, err := c.Guilds(ctx); err != nil || !slices.Equal(guilds, []string{string(in.Guild)}) {
				t.Errorf("got the servers %v and %v", guilds, err)
			}
		})
	}
}

var tourCommands = []Command{
	{Name: "tour", Description: "D", Descriptions: map[string]string{"zh-TW": "字"}, Options: []Option{
		{Type: Subcommand, Name: "show", Description: "D", Options: []Option{{Name: "text", Description: "D", Autocomplete: true}}},
	}},
	{Name: "admin", Description: "D", Permissions: ManageServer, ServersOnly: true, Options: []Option{
		{Type: IntegerOption, Name: "hour", Description: "D", Max: 23},
		{Name: "size", Description: "D", Choices: []Choice{{Name: "one", Value: "1"}}},
		{Type: UserOption, Name: "who", Description: "D"},
		{Type: ChannelOption, Name: "where", Description: "D", Forums: true},
	}},
}

func tourMessage(text string) Message {
	return Message{Content: text, Silent: true, File: &File{Name: "board.png", Description: "D", Data: []byte("pixels")}, Rows: []Row{
		{Buttons: []Button{{Label: "Form", CustomID: "form"}, {Label: "Open", URL: "https://bot.invalid/board"}}},
		{Buttons: []Button{{Label: "Update", CustomID: "update"}}},
	}}
}

func answerTour(ctx context.Context, c *Client, in *Interaction) (err error) {
	switch {
	case in.Kind == Autocomplete:
		return c.Suggest(ctx, in, []Choice{{Name: in.Options["text"], Value: "v"}})
	case in.Kind == SlashCommand:
		_, err = c.Reply(ctx, in, tourMessage(in.Options["text"]))
	case in.Kind == FormSubmit:
		if err = c.Defer(ctx, in); err == nil {
			err = c.Edit(ctx, Address{Token: in.Token}, Message{Content: in.Options["field"]})
		}
	case in.CustomID == "update":
		return c.Update(ctx, in, tourMessage("updated"))
	default:
		return c.ShowForm(ctx, in, Form{CustomID: "f", Title: "T", Fields: []Field{{ID: "field", Label: "L", Required: true}}})
	}
	return err
}

func TestAServerWithoutTheBotsUserStillSendsInteractions(t *testing.T) {
	ctx, sb := t.Context(), sandboxtest.New(t, sandbox.Options{AnswerWithin: time.Minute})
	before, bare, after := sb.NewServer("Before"), sb.NewServerWithoutBot("Bare"), sb.NewServer("After")
	user := sb.NewUser("player")
	c := NewClient(Options{Token: sb.Token(), APIURL: sb.URL()})
	_, err := c.Identify(ctx)
	sandboxtest.Must(t, errors.Join(err, c.Register(ctx, tourCommands)))
	handled := make(chan *Interaction, 1)
	go c.Listen(ctx, onlyInteractions(func(in *Interaction) { answerTour(ctx, c, in); handled <- in }))
	sandboxtest.Must(t, sb.WaitReady())

	for server, want := range map[*sandbox.Server]bool{before: true, bare: false, after: true} {
		if got, err := c.IsMember(ctx, ID(server.ID().String())); got != want || err != nil {
			t.Errorf("IsMember(%s) = %v, %v", server.Name(), got, err)
		}
	}
	player := sandboxtest.Join(t, user, bare.NewChannel("general"))
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "player"},
		{func() { user.SetDisplayName("Display") }, "Display"},
		{func() { bare.SetNickname(user, "Nick") }, "Nick"},
	} {
		step.change()
		player.Run("/tour show text:ab")
		in := receive(t, handled)
		if in.UserName != step.want || in.UserInstallOnly || in.Guild != ID(bare.ID().String()) {
			t.Errorf("got %#v, want the name %q", in, step.want)
		}
		if _, err := c.Post(ctx, in.Channel, Message{Content: "hi"}, ""); !IsForbidden(err) {
			t.Errorf("a post got %v", err)
		}
	}
	bare.RemoveBot()
	user.InstallApp()
	player.Must(sandbox.Slash("/tour show text:ab").Unchecked())
	if in := receive(t, handled); !in.UserInstallOnly {
		t.Errorf("got %#v, want a user's install alone", in)
	}
}
