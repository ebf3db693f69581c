package demo

import (
	"io"
	"net/http"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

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
