package demo

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

const (
	maxInputBytes = 256 << 10
	maxFileBytes  = 64 << 20
)

// An input is what the page sends with any action.
type input struct {
	Text   string   `json:"text"`   // typed text, a custom_id, a message command or a locale
	ID     string   `json:"id"`     // of a message or a form
	Values []string `json:"values"` // of a form
	files  []sandbox.Attachment
}

// An outcome is what the acting player learns.
type outcome struct {
	Stopped string    `json:"stopped,omitempty"` // why nothing was sent
	Failed  bool      `json:"failed,omitempty"`  // it was sent, and not answered
	Form    *openForm `json:"form,omitempty"`
	Menu    *menu     `json:"menu,omitempty"`

	// View comes along so that a button is never ready again before the message
	// that it changed is redrawn.
	View *view `json:"view,omitempty"`
}

type openForm struct {
	ID sandbox.ID `json:"id"`
	*sandbox.Modal
}

type action func(sandbox.Client, input) outcome

func (d *demo) acting(act action) seatHandler {
	return func(w http.ResponseWriter, r *http.Request, c sandbox.Client) {
		var in input
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxInputBytes)).Decode(&in); err != nil {
			http.Error(w, "The request is too long, or is not JSON.", http.StatusBadRequest)
			return
		}
		d.respond(w, c, act(c, in))
	}
}

func (d *demo) respond(w http.ResponseWriter, c sandbox.Client, out outcome) {
	if out.Menu == nil { // Typing changes nothing.
		out.View = new(d.view(c))
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(out) // A page that has gone needs no answer.
}

// sendWithFile takes the file as the request's body, with its name and the text in the query.
func (d *demo) sendWithFile(w http.ResponseWriter, r *http.Request, c sandbox.Client) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxFileBytes))
	if err != nil {
		http.Error(w, "Not sent: a file may have 64 MiB at most.", http.StatusBadRequest)
		return
	}
	query := r.URL.Query()
	d.respond(w, c, d.send(c, input{Text: query.Get("text"), files: []sandbox.Attachment{sandbox.File(query.Get("name"), data)}}))
}

// send sends a message or a command. In a command, a file fills the option that takes one.
func (d *demo) send(c sandbox.Client, in input) outcome {
	if !strings.HasPrefix(strings.TrimSpace(in.Text), "/") {
		_, err := c.Say(in.Text, in.files...)
		return outcomeOf(err)
	}
	if in.files == nil {
		return d.interact(c, sandbox.Slash(in.Text))
	}
	line, _ := sandbox.ReadLine(c.Usages(), in.Text)
	for _, o := range line.Usage.Params {
		if o.Type == sandbox.AttachmentOption {
			return d.interact(c, sandbox.Slash(in.Text, sandbox.Upload(o.Name, in.files[0])))
		}
	}
	return outcome{Stopped: "Not sent: that command takes no file."}
}

func (d *demo) use(c sandbox.Client, in input) outcome {
	m, ok := inSight(c, in.ID)
	if !ok {
		return outcome{Stopped: "That message is gone."}
	}
	return d.interact(c, sandbox.Press(m, in.Text))
}

func (d *demo) runOnMessage(c sandbox.Client, in input) outcome {
	m, _ := inSight(c, in.ID) // The sandbox refuses one that is gone.
	return d.interact(c, sandbox.OnMessage(m, in.Text))
}

func (d *demo) submit(c sandbox.Client, in input) outcome {
	d.mu.Lock()
	form := d.forms[c.User]
	d.mu.Unlock()
	if form.Modal == nil || form.ID.String() != in.ID {
		return outcome{Stopped: "That form is no longer open."}
	}
	return d.interact(c, sandbox.Submit(form.Modal, in.Values...))
}

// interact waits as long as Discord's client shows a spinner: to the first response.
func (d *demo) interact(c sandbox.Client, a sandbox.Action) outcome {
	it, err := c.Send(a)
	if err == nil {
		err = it.WaitFirst()
	}
	if err != nil {
		return outcomeOf(err)
	}
	answer, done := it.Answer()
	if !done || answer.Modal == nil {
		return outcome{}
	}
	form := openForm{it.ID(), answer.Modal}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.forms[c.User] = form
	return outcome{Form: &form}
}

func outcomeOf(err error) outcome {
	if !errors.Is(err, sandbox.ErrNotSent) {
		return outcome{Failed: err != nil}
	}
	return outcome{Stopped: "Not sent" + strings.TrimPrefix(err.Error(), sandbox.ErrNotSent.Error()) + "."}
}

func dismiss(c sandbox.Client, in input) outcome {
	if m, ok := inSight(c, in.ID); ok && m.Private() {
		c.Channel.DeleteMessage(m.ID)
	}
	return outcome{}
}

func setLocale(c sandbox.Client, in input) outcome {
	if !slices.Contains(locales, in.Text) {
		return outcome{Stopped: "The language must be one of " + strings.Join(locales, ", ") + "."}
	}
	c.User.SetLocale(in.Text)
	return outcome{}
}
