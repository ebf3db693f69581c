package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
)

// A Command is a slash or message command as the bot registered it.
type Command struct {
	ID   ID  `json:"id"`
	Type int `json:"type"`
	Naming
	Options          []Option     `json:"options,omitempty"`
	Permissions      *Permissions `json:"default_member_permissions"`
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
	Handler          int          `json:"handler,omitempty"` // of an Entry Point
}

// Naming is what a command or an option is called, with translations by locale.
type Naming struct {
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
}

// An OptionType is the kind of an [Option].
type OptionType int

// The options that a user can fill in the sandbox.
const (
	Subcommand       OptionType = 1
	StringOption     OptionType = 3
	IntegerOption    OptionType = 4
	BooleanOption    OptionType = 5
	UserOption       OptionType = 6
	ChannelOption    OptionType = 7
	AttachmentOption OptionType = 11
)

// An Option is a command's parameter, or a subcommand.
type Option struct {
	Type OptionType `json:"type"`
	Naming
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelTypes []ChannelKind `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
}

// A Choice is a value on offer, fixed or suggested.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value json.RawMessage   `json:"value"` // a string or a number; see [Choice.Text]
}

// Text returns the choice's value as a user would type it.
func (c Choice) Text() (text string) {
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

// A Usage is something that can be run: a subcommand, or a command without any.
type Usage struct {
	Path   string // such as "sudoku move"
	Naming        // of the path's last word
	Params []Option

	command *Command
}

const (
	contextServer  = 0
	contextDM      = 1
	contextOtherDM = 2
)

// Commands returns what the bot has registered.
func (s *Sandbox) Commands() []Command { return read(s, func() []Command { return s.commands }) }

// Usages returns what the user's client offers in the channel.
func (c Client) Usages() []Usage {
	return read(c.User.sb, func() []Usage {
		return slices.DeleteFunc(slices.Clone(c.User.sb.usages), func(u Usage) bool { return !c.offers(u.command) })
	})
}

// MessageCommands returns what the user's client offers in a message's menu.
func (c Client) MessageCommands() []Command {
	return read(c.User.sb, func() []Command {
		return slices.DeleteFunc(slices.Clone(c.User.sb.commands), func(cmd Command) bool { return cmd.Type != messageCommand || !c.offers(&cmd) })
	})
}

// A grant lets a user run a command.
type grant struct {
	command string
	user    *User
}

// AllowCommand lets u run a command, such as "sudoku-admin", as Server Settings > Integrations does.
// It overrides the command's default_member_permissions, and leaves no trace in an interaction.
func (g *Server) AllowCommand(command string, u *User) {
	g.sb.write(func() { g.grants[grant{command, u}] = true })
}

func (c Client) offers(cmd *Command) bool {
	switch g := c.Channel.server; {
	case !c.installed(cmd), cmd.Contexts != nil && !slices.Contains(cmd.Contexts, c.Channel.context()):
		return false
	case g == nil, g.grants[grant{cmd.Name, c.User}]:
		return true
	}
	needed := cmp.Or(valueOr(cmd.Permissions, ViewChannel), Administrator) // "0" means administrators only.
	return c.Channel.allows(c.User).Has(needed)
}

func (c *Channel) context() int {
	switch c.kind {
	case directMessage:
		return contextDM
	case groupChat:
		return contextOtherDM
	}
	return contextServer
}

// usages returns a slash command's subcommands or, if it has none, the command itself.
func (c *Command) usages() (all []Usage) {
	if len(c.Options) == 0 || c.Options[0].Type != Subcommand {
		return []Usage{{c.Name, c.Naming, c.Options, c}}
	}
	for _, o := range c.Options {
		all = append(all, Usage{c.Name + " " + o.Name, o.Naming, o.Options, c})
	}
	return all
}
