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
		f := filler{Client: c, unchecked: unchecked, resolved: resolved{}}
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
	resolved  resolved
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
		f.resolved.add("attachments", file.ID, file)
		return encode(file.ID), nil
	case ChannelOption:
		return f.channel(o, strings.Trim(text, "<#>"))
	default:
		if n := utf8.RuneCountInString(text); n < 1 || n > maxOptionLength {
			return nil, notSent("%s takes 1 to %d characters", o.Name, maxOptionLength)
		}
		return encode(text), nil
	}
}

func (f *filler) user(o Option, name string) (json.RawMessage, error) {
	for id, u := range f.User.sb.users {
		if id == parseID(name) || strings.EqualFold(u.name, name) {
			f.resolved.add("users", id, u.wire())
			if f.Channel.server != nil {
				f.resolved.add("members", id, f.Channel.member(u))
			}
			return encode(id), nil
		}
	}
	return nil, notSent("%s must be a user", o.Name)
}

func (f *filler) channel(o Option, name string) (json.RawMessage, error) {
	for id, c := range f.User.sb.channels {
		fits := c.server != nil && c.server == f.Channel.server && (o.ChannelTypes == nil || slices.Contains(o.ChannelTypes, c.kind))
		if fits && (id == parseID(name) || strings.EqualFold(c.name, name)) {
			f.resolved.add("channels", id, c.wire())
			return encode(id), nil
		}
	}
	return nil, notSent("%s must be a channel of this server, of a kind that it takes", o.Name)
}

// data nests the options under the usage's subcommand, if it is one.
func (f *filler) data(u Usage) wireData {
	options := f.options
	if u.Path != u.command.Name {
		options = []wireOption{{Name: u.Name, Type: Subcommand, Options: list(options)}}
	}
	return wireData{ID: u.command.ID, Name: u.command.Name, Type: chatInput, Options: options, Resolved: f.resolved}
}
