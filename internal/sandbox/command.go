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
	InDMs            *bool        `json:"dm_permission,omitempty"`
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
	Subcommand OptionType = 1 + iota
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	AttachmentOption OptionType = 11
)

// An Option is a command's parameter, or a subcommand.
type Option struct {
	Type OptionType `json:"type"`
	Naming
	Required     bool     `json:"required,omitempty"`
	Autocomplete bool     `json:"autocomplete,omitempty"`
	Choices      []Choice `json:"choices,omitempty"`
	Options      []Option `json:"options,omitempty"`
	ChannelTypes []int    `json:"channel_types,omitempty"`
	MinValue     *float64 `json:"min_value,omitempty"`
	MaxValue     *float64 `json:"max_value,omitempty"`
	MinLength    int      `json:"min_length,omitempty"`
	MaxLength    int      `json:"max_length,omitempty"`
}

func (o Option) isBranch() bool { return o.Type == Subcommand || o.Type == SubcommandGroup }

// A Choice is a value on offer, fixed or suggested.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value json.RawMessage   `json:"value"` // a string or a number; see [Choice.Text]
}

// Text returns the choice's value as a user would type it.
func (c Choice) Text() string {
	text, _ := c.text()
	return text
}

func (c Choice) text() (text string, isString bool) {
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value), false
	}
	return text, true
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

func (c Client) offers(cmd *Command) bool {
	if !c.installed(cmd) {
		return false
	}
	if c.Channel.group {
		return slices.Contains(cmd.Contexts, contextOtherDM)
	}
	if c.Channel.server == nil {
		if cmd.Contexts != nil {
			return slices.Contains(cmd.Contexts, contextDM)
		}
		return valueOr(cmd.InDMs, true)
	}
	if cmd.Contexts != nil && !slices.Contains(cmd.Contexts, contextServer) {
		return false
	}
	has := c.Channel.allows(c.User)
	if allowed, set := c.Channel.server.commandPermission(cmd.Name, c.User); set {
		return allowed || has.Has(Administrator)
	}
	return has.Has(cmp.Or(valueOr(cmd.Permissions, ViewChannel), Administrator)) // "0" means administrators only.
}

// flatten returns the usages at and under u.
func flatten(u Usage) []Usage {
	if !slices.ContainsFunc(u.Params, Option.isBranch) {
		return []Usage{u}
	}
	var all []Usage
	for _, o := range u.Params {
		all = append(all, flatten(Usage{u.Path + " " + o.Name, o.Naming, o.Options, u.command})...)
	}
	return all
}
