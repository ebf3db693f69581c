package sandbox

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// An Action is something that a user does, given to [Client.Do] or
// [Client.Send]. It is checked first as Discord's client would check it.
type Action struct {
	build     func(c Client, unchecked bool) (preparedAction, error)
	unchecked bool
}

// A preparedAction is an action made ready for the wire.
type preparedAction struct {
	kind    interactionType
	data    wireData
	command string
	from    *Message
	focus   OptionType
}

// Unchecked returns the action without the client's checks, as an outdated or
// altered client might send it: any text in any option, a missing or unknown
// option, a command that the user may not run, a disabled button, or a custom_id
// that the message does not have.
func (a Action) Unchecked() Action {
	a.unchecked = true
	return a
}

// Press presses a button, named as for [Message.Component]. The copy m may be
// stale, and the message even deleted: the button is taken from the copy, while
// the bot is sent the message as it now is.
func Press(m Message, button string) Action { return useComponent(m, Button, button, nil) }

// Pick chooses options, each by value or label, from a select named as for
// [Message.Component]. An empty name means the message's first select.
func Pick(m Message, menu string, options ...string) Action {
	all := m.Components()
	if i := slices.IndexFunc(all, func(c Component) bool { return c.Type == Select }); menu == "" && i >= 0 {
		menu = all[i].CustomID
	}
	return useComponent(m, Select, menu, options)
}

func useComponent(m Message, kind ComponentType, name string, picks []string) Action {
	return Action{build: func(c Client, unchecked bool) (in preparedAction, err error) {
		found, ok := m.Component(name)
		switch {
		case m.Channel != c.Channel.id, m.Private() && m.User != c.User.id:
			return in, notSent("%s cannot see that message here", c.User.name)
		case unchecked:
		case !ok || found.Type != kind:
			return in, notSent("the message has no %q; its buttons are %q", name, m.Labels())
		case found.Disabled:
			return in, notSent("%q is disabled", name)
		case found.URL != "":
			return in, notSent("%q is a link", name)
		}
		in = preparedAction{kind: componentUse, from: &m, data: wireData{CustomID: cmp.Or(found.CustomID, name), ComponentType: kind}}
		if kind == Select {
			in.data.Values, err = found.values(picks, unchecked)
		}
		return in, err
	}}
}

func (c Component) values(picks []string, unchecked bool) ([]string, error) {
	values := []string{}
	for _, pick := range picks {
		i := slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Value == pick })
		if i < 0 {
			i = slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Label == pick })
		}
		if i >= 0 {
			pick = c.Options[i].Value
		} else if !unchecked {
			return nil, notSent("the select has no option %q", pick)
		}
		values = append(values, pick)
	}
	if least, most := valueOr(c.MinValues, 1), valueOr(c.MaxValues, 1); !unchecked && (len(values) < least || len(values) > most) {
		return nil, notSent("the select takes %d to %d options", least, most)
	}
	return values, nil
}

// Submit fills a modal's inputs in order and submits it. Inputs past the last
// value keep what the bot put in them.
func Submit(m *Modal, values ...string) Action {
	return Action{build: func(_ Client, unchecked bool) (preparedAction, error) {
		if m == nil || len(values) > len(m.Rows) {
			return preparedAction{}, notSent("no modal with %d inputs is open", len(values))
		}
		in := preparedAction{kind: modalSubmit, from: m.from, data: wireData{CustomID: m.CustomID}}
		for i, input := range m.Inputs() {
			if i < len(values) {
				input.Value = values[i]
			}
			least, most := max(input.MinLength, 1), cmp.Or(input.MaxLength, maxInputLength)
			n := utf8.RuneCountInString(input.Value)
			if skipped := n == 0 && !valueOr(input.Required, true); !unchecked && !skipped && (n < least || n > most) {
				return preparedAction{}, notSent("%q takes %d to %d characters", input.Label, least, most)
			}
			filled := object{"type": TextInput, "id": 2*i + 2, "custom_id": input.CustomID, "value": input.Value}
			holder := object{"type": Label, "id": 2*i + 1, "component": filled}
			if m.Rows[i].Type == Row {
				holder = object{"type": Row, "id": 2*i + 1, "components": []object{filled}}
			}
			in.data.Rows = append(in.data.Rows, holder)
		}
		return in, nil
	}}
}
