package sandbox

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Slash runs a command, typed as [ReadLine] reads it. Any args are added
// verbatim, which suits text that a line could not carry. A user or a channel is
// given by its name, its ID or a mention.
func Slash(line string, args ...Arg) Action { return typeCommand(slashCommand, line, args) }

// Autocomplete asks for suggestions for the last option given or, with none
// given, for the first that has autocomplete.
func Autocomplete(line string, args ...Arg) Action { return typeCommand(autocompletion, line, args) }

func typeCommand(kind interactionType, text string, args []Arg) Action {
	return Action{build: func(c Client, unchecked bool) (preparedAction, error) {
		line, ok := ReadLine(c.User.sb.usages, text)
		switch {
		case !ok:
			return preparedAction{}, notSent("there is no command like %.40q", text)
		case unchecked:
		case !c.offers(line.Usage.command):
			return preparedAction{}, notSent("%s cannot use /%s here", c.User.name, line.Usage.Path)
		case c.Channel.archived:
			return preparedAction{}, notSent("the thread is archived")
		}
		line.Args = append(line.Args, args...)
		f := filler{Client: c, unchecked: unchecked}
		in := preparedAction{kind: kind, command: line.Usage.Path}
		var err error
		if kind == autocompletion {
			in.focus, err = f.fillSoFar(line)
		} else {
			err = f.fill(line)
		}
		in.data = f.data(line.Usage)
		return in, err
	}}
}

// A filler turns typed text into the values of options.
type filler struct {
	Client
	unchecked bool
	options   []wireOption
	resolved  *wireResolved
}

func (f *filler) fill(line Line) error {
	for _, arg := range line.Args {
		if err := f.add(line, arg); err != nil {
			return err
		}
	}
	for _, o := range line.Usage.Params {
		if o.Required && !f.unchecked && !line.has(o.Name) {
			return notSent("the option %s is required", o.Name)
		}
	}
	return nil
}

// fillSoFar sends the last option as raw text, and the others if they are sound.
func (f *filler) fillSoFar(line Line) (OptionType, error) {
	if len(line.Args) == 0 {
		i := slices.IndexFunc(line.Usage.Params, func(o Option) bool { return o.Autocomplete })
		if i < 0 {
			return 0, notSent("/%s has no autocomplete", line.Usage.Path)
		}
		line.Args = []Arg{{Name: line.Usage.Params[i].Name}}
	}
	last := line.Args[len(line.Args)-1]
	o, _ := line.Option(last.Name)
	if !o.Autocomplete && !f.unchecked {
		return 0, notSent("the option %s has no autocomplete", last.Name)
	}
	for _, arg := range line.Args[:len(line.Args)-1] {
		_ = f.add(line, arg)
	}
	kind := cmp.Or(o.Type, StringOption)
	f.options = append(f.options, wireOption{Name: last.Name, Type: kind, Value: encode(last.Value), Focused: true})
	return kind, nil
}

func (f *filler) add(line Line, arg Arg) error {
	o, known := line.Option(arg.Name)
	value, err := f.value(o, arg)
	switch {
	case f.unchecked && (!known || err != nil):
		value = encode(arg.Value)
	case !known:
		return notSent("/%s has no option for %.40q", line.Usage.Path, cmp.Or(arg.Name, arg.Value))
	case err != nil:
		return err
	}
	f.options = append(f.options, wireOption{Name: arg.Name, Type: cmp.Or(o.Type, StringOption), Value: value})
	return nil
}

func (f *filler) value(o Option, arg Arg) (json.RawMessage, error) {
	text := arg.Value
	if len(o.Choices) > 0 {
		if c := o.choose(text); c != nil {
			return c.Value, nil
		}
		var names []string
		for _, c := range o.Choices {
			names = append(names, c.Text())
		}
		return nil, notSent("%s must be one of %s", o.Name, strings.Join(names, ", "))
	}
	switch o.Type {
	case IntegerOption:
		n, err := strconv.ParseInt(text, 10, 54)
		if err != nil || float64(n) < valueOr(o.MinValue, math.Inf(-1)) || float64(n) > valueOr(o.MaxValue, math.Inf(1)) {
			return nil, notSent("%s must be a whole number in its range", o.Name)
		}
		return encode(n), nil
	case BooleanOption:
		b, err := strconv.ParseBool(text)
		if err != nil {
			return nil, notSent("%s must be true or false", o.Name)
		}
		return encode(b), nil
	case UserOption:
		return f.user(o, strings.Trim(text, "<@!>"))
	case AttachmentOption:
		if arg.file == nil {
			return nil, notSent("%s must be an attached file", o.Name)
		}
		file := f.Channel.publish(commandFolder, *arg.file)
		f.resolve().Attachments[file.ID] = file
		return encode(file.ID), nil
	case ChannelOption:
		return f.channel(o, strings.Trim(text, "<#>"))
	default:
		least, most := max(o.MinLength, 1), cmp.Or(o.MaxLength, maxOptionLength)
		if n := utf8.RuneCountInString(text); n < least || n > most {
			return nil, notSent("%s takes %d to %d characters", o.Name, least, most)
		}
		return encode(text), nil
	}
}

func (f *filler) user(o Option, name string) (json.RawMessage, error) {
	for id, u := range f.User.sb.users {
		if id == parseID(name) || strings.EqualFold(u.name, name) {
			f.resolve().Users[id] = u.wire()
			if f.Channel.server != nil {
				f.resolved.Members[id] = f.Channel.member(u)
			}
			return encode(id), nil
		}
	}
	return nil, notSent("%s must be a user", o.Name)
}

func (f *filler) channel(o Option, name string) (json.RawMessage, error) {
	if g := f.Channel.server; g != nil {
		for _, c := range g.channels {
			fits := o.ChannelTypes == nil || slices.Contains(o.ChannelTypes, c.wire().Type)
			if fits && (c.id == parseID(name) || strings.EqualFold(c.name, name)) {
				f.resolve().Channels[c.id] = c.wire()
				return encode(c.id), nil
			}
		}
	}
	return nil, notSent("%s must be a channel of this server, of a kind that it takes", o.Name)
}

func (f *filler) resolve() *wireResolved {
	if f.resolved == nil {
		f.resolved = &wireResolved{
			Users: map[ID]*wireUser{}, Members: map[ID]*wireMember{}, Channels: map[ID]wireChannel{}, Attachments: map[ID]Attachment{},
		}
	}
	return f.resolved
}

// data nests the options under the usage's subcommand and group.
func (f *filler) data(u Usage) wireData {
	options, kind := f.options, Subcommand
	for _, name := range slices.Backward(strings.Fields(u.Path)[1:]) {
		options, kind = []wireOption{{Name: name, Type: kind, Options: list(options)}}, SubcommandGroup
	}
	return wireData{ID: u.command.ID, Name: u.command.Name, Type: chatInput, Options: options, Resolved: f.resolved}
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
