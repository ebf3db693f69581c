package sandbox

import (
	"cmp"
	"strings"
)

// A ComponentType is the kind of a [Component].
type ComponentType int

// The components that the sandbox knows.
const (
	Row       ComponentType = 1
	Button    ComponentType = 2
	TextInput ComponentType = 4
	Label     ComponentType = 18
)

// A Component is a row, a button, a text input or a label.
type Component struct {
	Type        ComponentType `json:"type"`
	Components  []Component   `json:"components,omitempty"` // of a row
	Component   *Component    `json:"component,omitempty"`  // of a label
	CustomID    string        `json:"custom_id,omitempty"`
	Style       int           `json:"style,omitempty"`
	Label       string        `json:"label,omitempty"`
	URL         string        `json:"url,omitempty"`
	Disabled    bool          `json:"disabled,omitempty"`
	Placeholder string        `json:"placeholder,omitempty"`
	Value       string        `json:"value,omitempty"`    // what a text input holds at first
	Required    *bool         `json:"required,omitempty"` // true if nil
	MaxLength   int           `json:"max_length,omitempty"`
}

// A Modal is a form that the bot has opened.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Labels   []Component `json:"components"` // each holds one text input

	from *Message // whose button opened it; nil after a command
}

const (
	styleLink      = 5
	maxInputLength = 4000
)

// Inputs returns the modal's text inputs in order.
func (m *Modal) Inputs() (inputs []Component) {
	for _, label := range m.Labels {
		inputs = append(inputs, *label.Component)
	}
	return inputs
}

func (m *Modal) check() *refusal {
	ids := set[string]{}
	return cmp.Or(
		length("custom_id", m.CustomID, 1, 100),
		length("title", m.Title, 1, 45),
		each("components", m.Labels, 1, 5, func(c Component) *refusal {
			return cmp.Or(
				oneOf("type", c.Type, Label),
				length("label", c.Label, 1, 45),
				valueOr(c.Component, Component{}).checkInput(ids).within("component"),
			)
		}),
	)
}

func (c Component) checkInput(ids set[string]) *refusal {
	longest := cmp.Or(c.MaxLength, maxInputLength)
	return cmp.Or(
		oneOf("type", c.Type, TextInput),
		length("custom_id", c.CustomID, 1, 100),
		ids.add("custom_id", c.CustomID),
		between("style", c.Style, 1, 2),
		unless(c.Label == "", "label", "A text input in a label cannot have a label of its own"),
		length("placeholder", c.Placeholder, 0, 100),
		between("max_length", longest, 1, maxInputLength),
		length("value", c.Value, 0, longest),
	)
}

// checkRows checks the layout of a message, and each button in it.
func checkRows(rows []Component) *refusal {
	ids := set[string]{}
	return each("components", rows, 0, 5, func(row Component) *refusal {
		return cmp.Or(
			oneOf("type", row.Type, Row),
			each("components", row.Components, 1, 5, func(c Component) *refusal { return c.checkButton(ids) }),
		)
	})
}

func (c Component) checkButton(ids set[string]) *refusal {
	no := cmp.Or(
		oneOf("type", c.Type, Button),
		between("style", c.Style, 1, styleLink),
		length("label", c.Label, 1, 80),
		unless(c.URL == "" || c.CustomID == "", "custom_id", "A custom id and url cannot both be specified"),
	)
	if c.Style == styleLink {
		return cmp.Or(no, length("url", c.URL, 1, 512), unless(!strings.HasPrefix(c.URL, "http://localhost"), "url", "Not a well formed URL."))
	}
	return cmp.Or(no, length("custom_id", c.CustomID, 1, 100), ids.add("custom_id", c.CustomID))
}
