package discord

import (
	"net/url"
	"path"
	"strings"
)

// A Target is what the message that a message command was run on holds, along with any that it forwards.
type Target struct {
	Texts       []string // its content, then each text of its embeds and components
	Attachments []Attachment
	CustomIDs   []string // of its buttons
}

type wireTarget struct {
	Content     string       `json:"content"`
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
	Components []targetComponent `json:"components"`
	Forwards   []struct {
		Message wireTarget `json:"message"`
	} `json:"message_snapshots"`
}

// A targetComponent is a component of any type: a row, a button, a text or a gallery.
type targetComponent struct {
	CustomID string `json:"custom_id"`
	Content  string `json:"content"`
	Items    []struct {
		Media Attachment `json:"media"`
	} `json:"items"`
	Components []targetComponent `json:"components"`
}

func (t *Target) addMessage(m wireTarget) {
	t.addText(m.Content)
	t.Attachments = append(t.Attachments, m.Attachments...)
	for _, e := range m.Embeds {
		t.addText(e.Description)
		for _, f := range e.Fields {
			t.addText(f.Value)
		}
		t.addText(e.URL)
		t.addPicture(e.Image)
		t.addPicture(e.Thumbnail)
	}
	t.addComponents(m.Components)
	for _, f := range m.Forwards {
		t.addMessage(f.Message)
	}
}

func (t *Target) addComponents(components []targetComponent) {
	for _, c := range components {
		t.addText(c.Content)
		if c.CustomID != "" {
			t.CustomIDs = append(t.CustomIDs, c.CustomID)
		}
		for _, item := range c.Items {
			t.addPicture(item.Media)
		}
		t.addComponents(c.Components)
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
