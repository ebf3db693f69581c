package sandbox

import "slices"

// A Message is a copy of one as it was at some moment: later edits leave it as
// it is. Its slices are shared, and must not be changed.
type Message struct {
	ID          ID           `json:"id"`
	Channel     ID           `json:"channel_id"`
	Content     string       `json:"content"`
	Flags       Flags        `json:"flags"`
	Rows        []Component  `json:"components"`
	Embeds      []Embed      `json:"embeds"` // only a draft for [Client.Post] has any
	Attachments []Attachment `json:"attachments"`

	Author  ID     `json:"-"`
	User    ID     `json:"-"` // whose interaction it answers, if any
	Command string `json:"-"` // the command that it answers, such as "sudoku move"
	Edits   int    `json:"-"` // filling in a deferred answer is not an edit

	Forwarded *Message `json:"-"` // the message that it is a forward of
	installer ID       // the user whose install of the app made it, if any
}

// Flags are a message's flag bits.
type Flags uint32

const (
	flagPrivate Flags = 1 << 6
	flagLoading Flags = 1 << 7
	flagSilent  Flags = 1 << 12
)

// Private reports whether the message is ephemeral: only its User sees it.
func (m Message) Private() bool { return m.Flags&flagPrivate != 0 }

// Silent reports whether the message was sent without a notification.
func (m Message) Silent() bool { return m.Flags&flagSilent != 0 }

// Loading reports whether the message still shows that the bot is thinking.
func (m Message) Loading() bool { return m.Flags&flagLoading != 0 }

// Components returns the message's buttons in reading order.
func (m Message) Components() []Component {
	var all []Component
	for _, row := range m.Rows {
		all = append(all, row.Components...)
	}
	return all
}

// Component finds a button by its custom_id or, failing that, the
// first with name as its label.
func (m Message) Component(name string) (Component, bool) {
	all := m.Components()
	i := slices.IndexFunc(all, func(c Component) bool { return c.CustomID == name })
	if i < 0 {
		i = slices.IndexFunc(all, func(c Component) bool { return c.Label == name })
	}
	if i < 0 {
		return Component{}, false
	}
	return all[i], true
}

// Labels returns the labels of the message's buttons in reading order.
func (m Message) Labels() []string {
	var labels []string
	for _, c := range m.Components() {
		labels = append(labels, c.Label)
	}
	return labels
}

// An Attachment is an uploaded file.
type Attachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"` // a picture's alt text
	ContentType string `json:"content_type"`          // as found from the data
	Size        int    `json:"size"`
	Width       int    `json:"width,omitempty"` // of a picture
	Height      int    `json:"height,omitempty"`
	URL         string `json:"url,omitempty"`
	Data        []byte `json:"-"`
}

// An Embed holds the parts of an embed in which a puzzle may come.
type Embed struct {
	Description string `json:"description,omitempty"`
	Image       struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

// A post is a message as its channel keeps it.
type post struct {
	Message
	receipt ID // the interaction whose token made it
	nonce   string
	waiting []*Interaction // deferred, and answered by the next change
}

// answerWaiting answers the interactions that were waiting for p to change.
func (p *post) answerWaiting(deleted bool) {
	for _, it := range p.waiting {
		switch {
		case deleted:
			it.finish(Deleted, p.Message)
		case it.receipt.id == p.receipt:
			it.finish(Replied, p.Message)
		default:
			it.finish(Updated, p.Message)
		}
	}
	p.waiting = nil
}
