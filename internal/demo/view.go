package demo

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// A view is all that the page shows to one player in one channel.
type view struct {
	Serial   int                   `json:"serial"` // greater in a later view, however each travels
	Server   string                `json:"server"`
	Me       sandbox.ID            `json:"me"`
	Bot      sandbox.ID            `json:"bot"`
	Locale   string                `json:"locale"`
	Players  []string              `json:"players"`
	Places   []place               `json:"places"`
	Names    map[sandbox.ID]string `json:"names"`
	Messages []message             `json:"messages"`
	Apps     []sandbox.Command     `json:"apps"` // the message commands on offer
}

// A place is a channel in the page's list.
type place struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	channel *sandbox.Channel
}

type message struct {
	sandbox.Message
	From    sandbox.ID `json:"from"`
	For     sandbox.ID `json:"for"`
	Command string     `json:"command"`
	Time    time.Time  `json:"time"`
	Edited  bool       `json:"edited"`
	Private bool       `json:"private"`
	Loading bool       `json:"loading"`
}

func (d *demo) places(u *sandbox.User) []place {
	return []place{
		{"channel", d.general.Name(), d.general}, {"thread", d.thread.Name(), d.thread},
		{"dm", u.DM().Name(), u.DM()}, {"group", d.group.Name(), d.group},
	}
}

func (d *demo) view(c sandbox.Client) view {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.views++
	v := view{
		Serial: d.views,
		Server: d.server.Name(), Me: c.User.ID(), Bot: d.sb.Bot().ID(), Locale: c.User.Locale(),
		Places: d.places(c.User), Names: d.names, Messages: []message{}, Apps: c.MessageCommands(),
	}
	for _, u := range d.players {
		v.Players = append(v.Players, u.Name())
	}
	for _, m := range c.Sees() {
		v.Messages = append(v.Messages, message{
			Message: m, From: m.Author, For: m.User, Command: m.Command, Time: m.ID.Time(),
			Edited: m.Edits > 0, Private: m.Private(), Loading: m.Loading(),
		})
	}
	return v
}

// events streams the whole view each time that it changes.
func (d *demo) events(w http.ResponseWriter, r *http.Request, c sandbox.Client) {
	w.Header().Set("Content-Type", "text/event-stream")
	var sent view
	for {
		changed := d.sb.Changed()
		v := d.view(c)
		if sent.Serial = v.Serial; !reflect.DeepEqual(v, sent) {
			sent = v
			data, _ := json.Marshal(v) // A view always encodes.
			fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", data)
			if http.NewResponseController(w).Flush() != nil {
				return
			}
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func serveFile(w http.ResponseWriter, r *http.Request, c sandbox.Client) {
	m, _ := inSight(c, r.PathValue("message"))
	for _, file := range m.Attachments {
		if file.ID.String() != r.PathValue("file") {
			continue
		}
		// Only a picture may be shown from this origin; all else is a download.
		w.Header().Set("Content-Type", "application/octet-stream")
		if file.Width > 0 {
			w.Header().Set("Content-Type", file.ContentType)
		}
		w.Header().Set("Cache-Control", "private, max-age=3600")
		_, _ = w.Write(file.Data)
		return
	}
	http.NotFound(w, r)
}

func inSight(c sandbox.Client, id string) (sandbox.Message, bool) {
	for _, m := range c.Sees() {
		if m.ID.String() == id {
			return m, true
		}
	}
	return sandbox.Message{}, false
}
