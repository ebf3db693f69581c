package demo_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"testing"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/demo"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

var must = sandboxtest.Must

const altText = "Row A: 1, blank"

const board = "```\n  1 2 3   4 5 6   7 8 9\nA 1 . . | 2 . . | . . .\nB . . . | . 3 7 | 9 . .\nC . . 5 | .[4]. | . 7 3\n```"

type (
	option    = discordgo.ApplicationCommandOption
	data      = discordgo.InteractionResponseData
	component = discordgo.MessageComponent
)

var commands = []*discordgo.ApplicationCommand{
	{Name: "sudoku", Description: "Play", Options: []*option{
		{Type: 1, Name: "new", Description: "Start a game", DescriptionLocalizations: map[discordgo.Locale]string{"zh-CN": "开始"}, Options: []*option{
			{Type: 3, Name: "level", Description: "How hard", Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "Easy", Value: "easy"}, {Name: "Hard", Value: "hard"}}},
			{Type: 6, Name: "with", Description: "A partner"},
		}},
		{Type: 1, Name: "move", Description: "Place digits", Options: []*option{{Type: 3, Name: "moves", Description: "Such as C5 7", Required: true, Autocomplete: true}}},
	}},
	{Name: "sudoku-admin", Description: "Settings", DefaultMemberPermissions: new(int64(sandbox.ManageServer))},
}

// start serves the demo, with a stand-in bot behind it, and returns its address.
func start(t *testing.T) (*sandbox.Sandbox, string) {
	t.Helper()
	sb := sandboxtest.New(t, sandbox.Options{BotName: "Sudokubot"})
	api, err := url.Parse(sb.URL())
	must(t, err)
	session, err := discordgo.New("Bot " + sb.Token())
	must(t, err)
	session.Client.Transport, session.ShouldReconnectOnError = redirect{api.Host}, false
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		kind, d := answer(i.Interaction)
		d.AllowedMentions = &discordgo.MessageAllowedMentions{}
		described := struct { // The library's attachment has no description.
			*data
			Attachments []sandbox.Attachment `json:"attachments,omitempty"`
		}{data: d}
		for _, file := range d.Files {
			described.Attachments = append(described.Attachments, sandbox.Attachment{Filename: file.Name, Description: altText})
		}
		contentType, body, _ := discordgo.MultipartBodyWithJSON(map[string]any{"type": kind, "data": described}, d.Files)
		callback := discordgo.EndpointInteractionResponse(i.ID, i.Token)
		s.RequestWithLockedBucket("POST", callback, contentType, body, s.Ratelimiter.LockBucket(callback), 0) // The sandbox keeps what it refuses.
	})
	_, err = session.ApplicationCommandBulkOverwrite(sb.Bot().ID().String(), "", commands)
	must(t, err)
	must(t, session.Open())
	must(t, sb.WaitReady())

	listener, err := demo.Listen("localhost:0")
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	page := demo.New(sb)
	go func() { served <- demo.Serve(ctx, listener, page) }()
	t.Cleanup(func() {
		stop()
		must(t, <-served)
	})
	return sb, "http://" + listener.Addr().String()
}

type redirect struct{ host string }

func (to redirect) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = "http", to.host, to.host
	return http.DefaultTransport.RoundTrip(r)
}

func row(components ...component) component { return discordgo.ActionsRow{Components: components} }

func button(label string, style discordgo.ButtonStyle) component {
	return discordgo.Button{Label: label, CustomID: label, Style: style, Disabled: label == "Undo"}
}

func answer(i *discordgo.Interaction) (discordgo.InteractionResponseType, *data) {
	switch d := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		if sub := d.Options[0]; sub.Name == "move" {
			text := sub.Options[0].StringValue()
			if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
				return 8, &data{Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "Read as " + text, Value: text + "!"}}}
			}
			return 4, &data{Content: fmt.Sprintf("Moved %s in %s", text, string(i.Locale))}
		}
		return 4, &data{Content: fmt.Sprintf("**Easy** · begun <t:1700000000:R> by <@%s>\n%s\n-# 45 cells left", i.Member.User.ID, board), Components: []component{
			row(button("Play", 1), button("Picture", 2), button("Undo", 2)),
			row(discordgo.SelectMenu{CustomID: "more", Placeholder: "More", Options: []discordgo.SelectMenuOption{{Label: "Check", Value: "check"}}}),
		}}
	case discordgo.ModalSubmitInteractionData:
		return 7, &data{Content: "Typed " + d.Components[0].(*discordgo.ActionsRow).Components[0].(*discordgo.TextInput).Value}
	}
	switch d := i.MessageComponentData(); d.CustomID {
	case "Play":
		return 4, &data{Content: "Your pad", Flags: 64, Components: []component{row(button("1", 2), button("2", 2), button("3", 3), button("Erase", 4), button("Type", 1))}}
	case "Type":
		return 9, &data{CustomID: "typed", Title: "Type moves", Components: []component{row(discordgo.TextInput{CustomID: "moves", Label: "Moves", Style: 1, Required: true})}}
	case "Picture":
		var picture bytes.Buffer
		_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 200)))
		return 4, &data{Flags: 64, Files: []*discordgo.File{{Name: "board.png", Reader: &picture}}}
	default:
		return 7, &data{Content: fmt.Sprint("Used ", d.CustomID, d.Values)}
	}
}
