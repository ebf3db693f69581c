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
func Press(m Message, button string) Action {
	return Action{build: func(c Client, unchecked bool) (in preparedAction, err error) {
		found, ok := m.Component(button)
		switch {
		case m.Channel != c.Channel.id, m.Private() && m.User != c.User.id:
			return in, notSent("%s cannot see that message here", c.User.name)
		case unchecked:
		case !ok:
			return in, notSent("the message has no %q; its buttons are %q", button, m.Labels())
		case found.Disabled:
			return in, notSent("%q is disabled", button)
		case found.URL != "":
			return in, notSent("%q is a link", button)
		}
		return preparedAction{kind: componentUse, from: &m, data: wireData{CustomID: cmp.Or(found.CustomID, button), ComponentType: Button}}, nil
	}}
}

// Submit fills a modal's inputs in order and submits it. Inputs past the last
// value keep what the bot put in them.
func Submit(m *Modal, values ...string) Action {
	return Action{build: func(_ Client, unchecked bool) (preparedAction, error) {
		if m == nil || len(values) > len(m.Labels) {
			return preparedAction{}, notSent("no modal with %d inputs is open", len(values))
		}
		in := preparedAction{kind: modalSubmit, from: m.from, data: wireData{CustomID: m.CustomID}}
		for i, input := range m.Inputs() {
			if i < len(values) {
				input.Value = values[i]
			}
			least, most := 0, cmp.Or(input.MaxLength, maxInputLength)
			if valueOr(input.Required, true) {
				least = 1
			}
			if n := utf8.RuneCountInString(input.Value); !unchecked && (n < least || n > most) {
				return preparedAction{}, notSent("%q takes %d to %d characters", m.Labels[i].Label, least, most)
			}
			filled := object{"type": TextInput, "id": 2*i + 2, "custom_id": input.CustomID, "value": input.Value}
			in.data.Rows = append(in.data.Rows, object{"type": Label, "id": 2*i + 1, "component": filled})
		}
		return in, nil
	}}
}

// OnMessage runs a message command on a message, which the bot is sent as it now is.
func OnMessage(m Message, command string) Action {
	return Action{build: func(c Client, unchecked bool) (preparedAction, error) {
		s := c.User.sb
		i := slices.IndexFunc(s.commands, func(cmd Command) bool { return cmd.Type == messageCommand && cmd.Name == command })
		target := c.Channel.find(m.ID)
		switch {
		case i < 0:
			return preparedAction{}, notSent("there is no message command %q", command)
		case target == nil, target.Private() && target.User != c.User.id:
			return preparedAction{}, notSent("%s cannot see that message here", c.User.name)
		case !unchecked && !c.offers(&s.commands[i]):
			return preparedAction{}, notSent("%s cannot use %q here", c.User.name, command)
		}
		return preparedAction{kind: slashCommand, command: command, data: wireData{
			ID: s.commands[i].ID, Name: command, Type: messageCommand, Target: m.ID,
			Resolved: resolved{"messages": {m.ID.String(): s.wireMessage(target)}},
		}}, nil
	}}
}
