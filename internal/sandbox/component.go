package sandbox

import (
	"cmp"
	"slices"
	"strings"
)

// A ComponentType is the kind of a [Component].
type ComponentType int

// The components that the sandbox knows.
const (
	Row ComponentType = 1 + iota
	Button
	Select
	TextInput
	Label ComponentType = 18
)

// A Component is a row, a button, a string select, a text input or a label.
type Component struct {
	Type        ComponentType  `json:"type"`
	Components  []Component    `json:"components,omitempty"`  // of a row
	Component   *Component     `json:"component,omitempty"`   // of a label
	Description string         `json:"description,omitempty"` // of a label
	CustomID    string         `json:"custom_id,omitempty"`
	Style       int            `json:"style,omitempty"`
	Label       string         `json:"label,omitempty"`
	Emoji       *Emoji         `json:"emoji,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"` // 1 if nil
	MaxValues   *int           `json:"max_values,omitempty"` // 1 if nil
	Value       string         `json:"value,omitempty"`      // what a text input holds at first
	Required    *bool          `json:"required,omitempty"`   // true if nil
	MinLength   int            `json:"min_length,omitempty"`
	MaxLength   int            `json:"max_length,omitempty"`
}

// An Emoji adorns a button or an option.
type Emoji struct {
	ID   ID     `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

// A SelectOption is one line of a select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// A Modal is a form that the bot has opened.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Rows     []Component `json:"components"` // labels, or the deprecated rows; each holds one text input

	from *Message // whose component opened it; nil after a command
}

const (
	styleLink      = 5
	maxInputLength = 4000
)

func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

func (m *Modal) check() *refusal {
	return cmp.Or(
		length("custom_id", m.CustomID, 1, 100),
		length("title", m.Title, 1, 45),
		each("components", m.Rows, 1, 5, Component.checkLabel),
		checkRows(m.asRows(), TextInput),
	)
}

// Inputs returns the modal's text inputs in order, each with its label.
func (m *Modal) Inputs() []Component { return Message{Rows: m.asRows()}.Components() }

// asRows returns the modal with each label rewritten as a row, which has the same limits.
func (m *Modal) asRows() []Component {
	rows := slices.Clone(m.Rows)
	for i, c := range rows {
		if c.Type == Label && c.Component != nil {
			input := *c.Component
			input.Label = c.Label
			rows[i] = Component{Type: Row, Components: []Component{input}}
		}
	}
	return rows
}

func (c Component) checkLabel() *refusal {
	switch {
	case c.Type != Label:
		return nil
	case c.Component == nil:
		return invalid("component", "BASE_TYPE_REQUIRED", "This field is required")
	case c.Component.Label != "":
		return invalid("component.label", "COMPONENT_VALIDATION_FAILED", "A text input in a label cannot have a label of its own")
	}
	return cmp.Or(length("label", c.Label, 1, 45), length("description", c.Description, 0, 100))
}

// checkRows checks the layout of a message or a modal, and each thing in it.
func checkRows(rows []Component, allowed ...ComponentType) *refusal {
	var ids []string
	inRow := func(c Component, neighbours int) *refusal {
		switch {
		case !slices.Contains(allowed, c.Type):
			return invalid("type", "UNION_TYPE_CHOICES", "Value of field \"type\" must be one of %v.", allowed)
		case c.Type != Button && neighbours > 0:
			return invalid("", "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "The specified component exceeds the maximum width")
		case c.CustomID != "" && slices.Contains(ids, c.CustomID):
			return invalid("custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", "Component custom id cannot be duplicated")
		}
		ids = append(ids, c.CustomID)
		return c.check()
	}
	return each("components", rows, 0, 5, func(row Component) *refusal {
		if row.Type != Row {
			return invalid("type", "UNION_TYPE_CHOICES", "Value of field \"type\" must be one of [1].")
		}
		return each("components", row.Components, 1, 5, func(c Component) *refusal {
			return inRow(c, len(row.Components)-1)
		})
	})
}

func (c Component) check() *refusal {
	switch c.Type {
	case Button:
		return c.checkButton()
	case Select:
		return c.checkSelect()
	default:
		longest := cmp.Or(c.MaxLength, maxInputLength)
		return cmp.Or(
			length("custom_id", c.CustomID, 1, 100),
			between("style", c.Style, 1, 2),
			length("label", c.Label, 1, 45),
			length("placeholder", c.Placeholder, 0, 100),
			between("max_length", longest, 1, maxInputLength),
			between("min_length", c.MinLength, 0, longest),
			length("value", c.Value, 0, longest),
		)
	}
}

func (c Component) checkButton() *refusal {
	var target *refusal
	switch {
	case c.URL != "" && c.CustomID != "":
		target = invalid("custom_id", "BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE", "A custom id and url cannot both be specified")
	case strings.HasPrefix(c.URL, "http://localhost"):
		target = invalid("url", "URL_TYPE_INVALID_URL", "Not a well formed URL.")
	case c.Style == styleLink:
		target = length("url", c.URL, 1, 512)
	default:
		target = length("custom_id", c.CustomID, 1, 100)
	}
	shortest := 1
	if c.Emoji != nil {
		shortest = 0
	}
	return cmp.Or(between("style", c.Style, 1, styleLink), target, length("label", c.Label, shortest, 80), c.Emoji.check())
}

func (c Component) checkSelect() *refusal {
	var values []string
	most := valueOr(c.MaxValues, 1)
	return cmp.Or(
		length("custom_id", c.CustomID, 1, 100),
		length("placeholder", c.Placeholder, 0, 150),
		each("options", c.Options, 1, 25, func(o SelectOption) *refusal {
			if slices.Contains(values, o.Value) {
				return invalid("value", "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", "The specified option value is already used")
			}
			values = append(values, o.Value)
			return cmp.Or(
				length("label", o.Label, 1, 100),
				length("value", o.Value, 1, 100),
				length("description", o.Description, 0, 100),
				o.Emoji.check(),
			)
		}),
		between("max_values", most, 1, len(c.Options)),
		between("min_values", valueOr(c.MinValues, 1), 0, most),
	)
}

// check catches an empty emoji and a name such as ":smile:". It does not know
// which other characters are emoji.
func (e *Emoji) check() *refusal {
	if e == nil || e.ID != 0 || slices.ContainsFunc([]byte(e.Name), func(b byte) bool { return b >= 0x80 }) {
		return nil
	}
	return invalid("emoji.name", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
}
