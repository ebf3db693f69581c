package demo_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/internal/demo"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

var must = sandboxtest.Must

const altText = "Row A: 1, blank"

const board = "```\n  1 2 3   4 5 6   7 8 9\nA 1 . . | 2 . . | . . .\nB . . . | . 3 7 | 9 . .\nC . . 5 | .[4]. | . 7 3\n```"

const commands = `[
{"name":"sudoku","description":"Play","options":[
  {"type":1,"name":"new","description":"Start a game","description_localizations":{"zh-CN":"开始"},"options":[
    {"type":3,"name":"level","description":"How hard","choices":[{"name":"Easy","value":"easy"},{"name":"Hard","value":"hard"}]},
    {"type":6,"name":"with","description":"A partner"}]},
  {"type":1,"name":"move","description":"Place digits","options":[
    {"type":3,"name":"moves","description":"Such as C5 7","required":true,"autocomplete":true}]}]},
{"name":"sudoku-admin","description":"Settings","default_member_permissions":32}]`

type object = map[string]any

// start serves the demo, with a stand-in bot behind it, and returns its address.
func start(t *testing.T) (*sandbox.Sandbox, string) {
	t.Helper()
	sb := sandboxtest.New(t, sandbox.Options{AnswerWithin: time.Minute})
	call := func(method, path string, body any, files ...*discordgo.File) { // The sandbox keeps what it refuses.
		contentType, data, _ := discordgo.MultipartBodyWithJSON(body, files)
		r, _ := http.NewRequest(method, sb.URL()+"/v10"+path, bytes.NewReader(data))
		r.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bot " + sb.Token()}, "User-Agent": {"DiscordBot (test, 1)"}}
		if resp, err := http.DefaultClient.Do(r); err == nil {
			resp.Body.Close()
		}
	}
	call("PUT", fmt.Sprintf("/applications/%v/commands", sb.Bot().ID()), json.RawMessage(commands))
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var in interaction
		json.NewDecoder(r.Body).Decode(&in)
		kind, data, files := in.answer()
		if kind == 4 {
			data["allowed_mentions"] = object{}
		}
		call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback", object{"type": kind, "data": data}, files...)
		w.WriteHeader(http.StatusAccepted)
	}))
	t.Cleanup(bot.Close)
	must(t, sb.SetEndpoints(bot.URL))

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

type interaction struct {
	ID, Token, Locale string
	Type              int
	Member            struct{ User struct{ ID string } }
	Data              struct {
		CustomID   string `json:"custom_id"`
		Components []struct{ Component struct{ Value string } }
		Options    []struct {
			Name    string
			Options []struct{ Value string }
		}
	}
}

func row(buttons ...object) object { return object{"type": 1, "components": buttons} }

func button(label string, style int) object {
	return object{"type": 2, "label": label, "custom_id": label, "style": style, "disabled": label == "Undo"}
}

func (in interaction) answer() (kind int, data object, files []*discordgo.File) {
	const autocomplete = 4
	switch d := in.Data; {
	case in.Type == autocomplete:
		text := d.Options[0].Options[0].Value
		return 8, object{"choices": []object{{"name": "Read as " + text, "value": text + "!"}}}, nil
	case d.Options != nil && d.Options[0].Name == "move":
		return 4, object{"content": fmt.Sprintf("Moved %s in %s", d.Options[0].Options[0].Value, in.Locale)}, nil
	case d.Options != nil:
		return 4, object{
			"content":    fmt.Sprintf("**Easy** · begun <t:1700000000:R> by <@%s>\n%s\n-# 45 cells left", in.Member.User.ID, board),
			"components": []object{row(button("Play", 1), button("Picture", 2), button("Undo", 2)), row(button("Check", 2))},
		}, nil
	case d.CustomID == "typed":
		return 7, object{"content": "Typed " + d.Components[0].Component.Value}, nil
	case d.CustomID == "Play":
		pad := row(button("1", 2), button("2", 2), button("3", 3), button("Erase", 4), button("Type", 1))
		return 4, object{"content": "Your pad", "flags": 64, "components": []object{pad}}, nil
	case d.CustomID == "Type":
		field := object{"type": 18, "label": "Moves", "component": object{"type": 4, "custom_id": "moves", "style": 1}}
		return 9, object{"custom_id": "typed", "title": "Type moves", "components": []object{field}}, nil
	case d.CustomID == "Picture":
		var picture bytes.Buffer
		_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 200)))
		return 4, object{"flags": 64, "attachments": []object{{"id": "0", "description": altText}}}, []*discordgo.File{{Name: "board.png", Reader: &picture}}
	}
	return 7, object{"content": "Used " + in.Data.CustomID}, nil
}
