package discord

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

// A Target is what the message that a message command was run on holds, along with any that it forwards.
type Target struct {
	Texts       []string // its content, then each text of its embeds and components
	Attachments []Attachment
	CustomIDs   []string // of its buttons
}

// A wireTarget is a message, or a component of any type: a row, a button, a text or a gallery.
type wireTarget struct {
	Content     string       `json:"content"`
	CustomID    string       `json:"custom_id"`
	Attachments []Attachment `json:"attachments"`
	Embeds      []struct {
		Description string `json:"description"`
		URL         string `json:"url"`
		Fields      []struct {
			Value string `json:"value"`
		} `json:"fields"`
		Image     Attachment `json:"image"`
		Thumbnail Attachment `json:"thumbnail"`
	} `json:"embeds"`
	Media Attachment `json:"media"` // of a gallery's item

	Items      []wireTarget `json:"items"`
	Components []wireTarget `json:"components"`
	Forwards   []wireTarget `json:"message_snapshots"`
	Forwarded  *wireTarget  `json:"message"`
}

func (t *Target) add(w wireTarget) {
	if w.Forwarded != nil {
		w = *w.Forwarded
	}
	if w.CustomID != "" {
		t.CustomIDs = append(t.CustomIDs, w.CustomID)
	}
	t.addText(w.Content)
	t.Attachments = append(t.Attachments, w.Attachments...)
	t.addPicture(w.Media)
	for _, e := range w.Embeds {
		t.addText(e.Description)
		for _, f := range e.Fields {
			t.addText(f.Value)
		}
		t.addText(e.URL)
		t.addPicture(e.Image)
		t.addPicture(e.Thumbnail)
	}
	for _, part := range slices.Concat(w.Items, w.Components, w.Forwards) {
		t.add(part)
	}
}

func (t *Target) addText(text string) {
	if text != "" {
		t.Texts = append(t.Texts, text)
	}
}

// addPicture adds a picture that a message shows, if it is an upload. Its author may have given any address.
func (t *Target) addPicture(picture Attachment) {
	u, err := url.Parse(picture.URL)
	if err != nil {
		return
	}
	if p := path.Clean(u.Path); strings.HasPrefix(p, "/attachments/") || strings.HasPrefix(p, "/ephemeral-attachments/") {
		t.Attachments = append(t.Attachments, picture)
	}
}
