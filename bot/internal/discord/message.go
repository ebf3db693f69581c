package discord

import (
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A Message is all that the bot shows in one post. It never pings anyone, and
// an edit replaces the content, the rows and the file together.
type Message struct {
	Content string
	Rows    []Row
	File    *File

	// These two are fixed when a message is made; edits ignore them.
	Private bool // only the user who caused the interaction sees it
	Silent  bool // it causes no notification
}

// A Row holds up to five buttons. An empty row is left out.
type Row struct {
	Buttons []Button
}

// A Button sends its CustomID when clicked. One with a URL opens that instead, and has no CustomID or Style.
type Button struct {
	Label, CustomID string
	URL             string // of 512 characters at most
	Style           Style
	Disabled        bool
}

// A Style is a button's colour.
type Style int

// The styles: grey, blue, green and red.
const (
	Secondary Style = iota
	Primary
	Success
	Danger
)

// A File is an attachment. Screen readers say its Description.
type File struct {
	Name, Description string
	Data              []byte
}

// A Form is a dialog of up to five fields.
type Form struct {
	CustomID, Title string
	Fields          []Field
}

// A Field takes one line of text, or several if it is Long.
type Field struct {
	ID, Label, Placeholder string
	Description            string // shown with the label
	Value                  string // what the field holds when the form opens
	Long, Required         bool
	MaxLength              int // 0 for Discord's own limit
}

// labelComponent wraps a form's input. discordgo does not know it.
const labelComponent discordgo.ComponentType = 18

var buttonStyles = [...]discordgo.ButtonStyle{
	Primary: discordgo.PrimaryButton, Secondary: discordgo.SecondaryButton, Success: discordgo.SuccessButton, Danger: discordgo.DangerButton,
}

// The wire types below are our own, since discordgo's send empty fields that Discord reads as orders.

// In a wireMessage no list is ever nil: to Discord, null means "keep" or "the default".
type wireMessage struct {
	Content     string           `json:"content"`
	Components  []wireComponent  `json:"components"`
	Attachments []wireAttachment `json:"attachments"`
	Mentions    struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type wireAttachment struct {
	ID          ID     `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type wireComponent struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []wireComponent         `json:"components,omitempty"`
	Component   *wireComponent          `json:"component,omitempty"`
	Description string                  `json:"description,omitempty"`
	Value       string                  `json:"value,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
}

type wireForm struct {
	CustomID   string          `json:"custom_id"`
	Title      string          `json:"title"`
	Components []wireComponent `json:"components"`
}

func (m Message) asEdit() wireMessage {
	w := wireMessage{Content: m.Content, Components: make([]wireComponent, 0, len(m.Rows)), Attachments: []wireAttachment{}}
	if strings.HasSuffix(w.Content, "```") { // No message ends on a code fence. Discord would trim a plain space.
		w.Content += "\n\u200b"
	}
	for _, row := range m.Rows {
		if items := row.items(); len(items) > 0 {
			w.Components = append(w.Components, wireComponent{Type: discordgo.ActionsRowComponent, Components: items})
		}
	}
	if m.File != nil {
		w.Attachments = append(w.Attachments, wireAttachment{ID: "0", Name: m.File.Name, Description: m.File.Description})
	}
	return w
}

func (m Message) asNew() wireMessage {
	w := m.asEdit()
	if m.Private {
		w.Flags |= discordgo.MessageFlagsEphemeral
	}
	if m.Silent {
		w.Flags |= discordgo.MessageFlagsSuppressNotifications
	}
	return w
}

func (r Row) items() []wireComponent {
	items := make([]wireComponent, 0, len(r.Buttons))
	for _, b := range r.Buttons {
		item := wireComponent{Type: discordgo.ButtonComponent, CustomID: b.CustomID, Label: b.Label, Style: int(buttonStyles[b.Style]), Disabled: b.Disabled}
		if b.URL != "" {
			item.URL, item.CustomID, item.Style = b.URL, "", int(discordgo.LinkButton)
		}
		items = append(items, item)
	}
	return items
}

func (f Form) wire() wireForm {
	w := wireForm{CustomID: f.CustomID, Title: f.Title}
	for _, field := range f.Fields {
		input := wireComponent{
			Type: discordgo.TextInputComponent, CustomID: field.ID, Value: field.Value, Style: int(discordgo.TextInputShort),
			Placeholder: field.Placeholder, Required: &field.Required, MaxLength: field.MaxLength,
		}
		if field.Long {
			input.Style = int(discordgo.TextInputParagraph)
		}
		w.Components = append(w.Components, wireComponent{Type: labelComponent, Label: field.Label, Description: field.Description, Component: &input})
	}
	return w
}
