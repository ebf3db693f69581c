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

const maxInputBytes = 256 << 10

// An input is what the page sends with any action.
type input struct {
	Text   string   `json:"text"`   // typed text, a custom_id, a message command or a locale
	ID     string   `json:"id"`     // of a message or a form
	Values []string `json:"values"` // of a form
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
		out := act(c, in)
		if out.Menu == nil { // Typing changes nothing.
			out.View = new(d.view(c))
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(out) // A page that has gone needs no answer.
	}
}

func isCommand(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "/") }

func (d *demo) send(c sandbox.Client, in input) outcome {
	if isCommand(in.Text) {
		return d.interact(c, sandbox.Slash(in.Text))
	}
	_, err := c.Say(in.Text)
	return outcomeOf(err)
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

const maxFileBytes = 64 << 20

// attach keeps the file that a player is about to send.
func (d *demo) attach(w http.ResponseWriter, r *http.Request, c sandbox.Client) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxFileBytes))
	if err != nil {
		http.Error(w, "Not sent: a file may have 64 MiB at most.", http.StatusBadRequest)
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.attached[c.User] = sandbox.File(r.PathValue("name"), data)
}

// sendWithFile sends a message or a command with the file that the player has attached.
// In a command, the file fills the option that takes one.
func (d *demo) sendWithFile(c sandbox.Client, in input) outcome {
	d.mu.Lock()
	file, ok := d.attached[c.User]
	delete(d.attached, c.User)
	d.mu.Unlock()
	if !ok {
		return outcome{Stopped: "Not sent: attach the file again."}
	}
	if !isCommand(in.Text) {
		_, err := c.Say(in.Text, file)
		return outcomeOf(err)
	}
	line, _ := sandbox.ReadLine(c.Usages(), in.Text)
	for _, o := range line.Usage.Params {
		if o.Type == sandbox.AttachmentOption {
			return d.interact(c, sandbox.Slash(in.Text, sandbox.Upload(o.Name, file)))
		}
	}
	return outcome{Stopped: "Not sent: that command takes no file."}
}
