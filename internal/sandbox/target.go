package sandbox

import "slices"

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
			Resolved: &wireResolved{Messages: map[ID]*wireMessage{m.ID: s.wireMessage(target)}},
		}}, nil
	}}
}

// MessageCommands returns what the user's client offers in a message's menu.
func (c Client) MessageCommands() []Command {
	return read(c.User.sb, func() []Command {
		return slices.DeleteFunc(slices.Clone(c.User.sb.commands), func(cmd Command) bool { return cmd.Type != messageCommand || !c.offers(&cmd) })
	})
}
