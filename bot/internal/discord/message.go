package discord

import (
	"cmp"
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
	Label    string `json:"label"`
	CustomID string `json:"custom_id,omitempty"`
	URL      string `json:"url,omitempty"` // of 512 characters at most
	Style    Style  `json:"-"`
	Disabled bool   `json:"disabled,omitempty"`
}

// A Style is a button's colour.
type Style int

// The styles: grey, blue, green and red. All but the default are numbered as Discord numbers them.
const (
	Secondary Style = 0
	Primary         = Style(discordgo.PrimaryButton)
	Success         = Style(discordgo.SuccessButton)
	Danger          = Style(discordgo.DangerButton)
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
	ID          string `json:"custom_id"`
	Label       string `json:"-"`
	Placeholder string `json:"placeholder,omitempty"`
	Value       string `json:"value,omitempty"` // what the field holds when the form opens
	Long        bool   `json:"-"`
	Required    bool   `json:"required"`
	MaxLength   int    `json:"max_length,omitempty"` // 0 for Discord's own limit
}

// labelComponent wraps a form's input. discordgo does not know it.
const labelComponent discordgo.ComponentType = 18

// The wire types below are our own, since discordgo's send empty fields that Discord reads as orders.

// In a wireMessage no list is ever nil: to Discord, null means "keep" or "the default".
type wireMessage struct {
	Content     string           `json:"content"`
	Components  []wireRow        `json:"components"`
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

type wireRow struct {
	Type    discordgo.ComponentType `json:"type"`
	Buttons []wireButton            `json:"components"`
}

type wireButton struct {
	Button
	Type  discordgo.ComponentType `json:"type"`
	Style discordgo.ButtonStyle   `json:"style"`
}

type wireField struct {
	Field
	Type  discordgo.ComponentType  `json:"type"`
	Style discordgo.TextInputStyle `json:"style"`
}

func (m Message) asEdit() wireMessage {
	w := wireMessage{Content: m.Content, Components: make([]wireRow, 0, len(m.Rows)), Attachments: []wireAttachment{}}
	if strings.HasSuffix(w.Content, "```") { // No message ends on a code fence. Discord would trim a plain space.
		w.Content += "\n\u200b"
	}
	for _, row := range m.Rows {
		if len(row.Buttons) > 0 {
			w.Components = append(w.Components, row.wire())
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

func (r Row) wire() wireRow {
	w := wireRow{discordgo.ActionsRowComponent, make([]wireButton, len(r.Buttons))}
	for i, b := range r.Buttons {
		style := cmp.Or(discordgo.ButtonStyle(b.Style), discordgo.SecondaryButton)
		if b.URL != "" {
			b.CustomID, style = "", discordgo.LinkButton
		}
		w.Buttons[i] = wireButton{b, discordgo.ButtonComponent, style}
	}
	return w
}

func (f Form) wire() map[string]any {
	var labels []any
	for _, field := range f.Fields {
		input := wireField{field, discordgo.TextInputComponent, discordgo.TextInputShort}
		if field.Long {
			input.Style = discordgo.TextInputParagraph
		}
		labels = append(labels, map[string]any{"type": labelComponent, "label": field.Label, "component": input})
	}
	return map[string]any{"custom_id": f.CustomID, "title": f.Title, "components": labels}
}
