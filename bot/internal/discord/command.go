package discord

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// A Command is the definition of a slash command or of a message command.
type Command struct {
	Name         string            `json:"name"`
	Names        map[string]string `json:"name_localizations,omitempty"` // by locale
	Description  string            `json:"description,omitempty"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`  // by locale
	Permissions  Permissions       `json:"default_member_permissions,omitempty"` // what a member needs, until the server decides otherwise

	OnMessages  bool     `json:"-"` // it is in a message's menu, and has no description or options
	ServersOnly bool     `json:"-"` // hides it in direct messages, and in servers that have not added the app
	Options     []Option `json:"-"`
}

// An Option is an argument or a subcommand. Required ones come first.
type Option struct {
	Type         OptionType        `json:"type"` // a string if zero
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"` // by locale
	Required     bool              `json:"required,omitempty"`
	Autocomplete bool              `json:"autocomplete,omitempty"`

	Choices  []Choice `json:"-"` // for a string or an integer
	Min, Max int      `json:"-"` // the range of an integer without choices
	Forums   bool     `json:"-"` // offer forums and media channels too, which take no message, and with them categories
	Options  []Option `json:"-"` // a subcommand's own
}

// A Choice is shown by its Name and comes back as its Value.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"` // by locale
	Value string            `json:"value"`
}

// An OptionType is what an [Option] holds.
type OptionType int

// The types of option. A ChannelOption offers every channel that has a chat, and threads.
const (
	Subcommand       = OptionType(discordgo.ApplicationCommandOptionSubCommand)
	IntegerOption    = OptionType(discordgo.ApplicationCommandOptionInteger)
	UserOption       = OptionType(discordgo.ApplicationCommandOptionUser)
	ChannelOption    = OptionType(discordgo.ApplicationCommandOptionChannel)
	AttachmentOption = OptionType(discordgo.ApplicationCommandOptionAttachment)
	BooleanOption    = OptionType(discordgo.ApplicationCommandOptionBoolean)
)

// The contexts in which a command may be offered.
const (
	inServer  = 0
	inBotDM   = 1 // the user's direct message with the bot
	inOtherDM = 2 // a direct message or group that the bot is not in
)

var (
	textTypes = []discordgo.ChannelType{
		discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildStageVoice,
	}
	threadTypes = []discordgo.ChannelType{
		discordgo.ChannelTypeGuildNewsThread, discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
	}
)

type wireCommand struct {
	Command
	Type             discordgo.ApplicationCommandType `json:"type"`
	Contexts         []int                            `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
	Options          []wireOption                     `json:"options,omitempty"`
}

type wireOption struct {
	Option
	Choices      []wireChoice            `json:"choices,omitempty"`
	MinValue     *float64                `json:"min_value,omitempty"`
	MaxValue     float64                 `json:"max_value,omitempty"`
	ChannelTypes []discordgo.ChannelType `json:"channel_types,omitempty"`
	Options      []wireOption            `json:"options,omitempty"`
}

type wireChoice struct {
	Choice
	Value any `json:"value"`
}

// wire returns the command for an app that the portal does or does not let users install.
// Discord refuses a command that offers what the portal does not.
func (c Command) wire(userInstall bool) wireCommand {
	w := wireCommand{
		Command: c, Type: discordgo.ChatApplicationCommand, Contexts: []int{inServer},
		IntegrationTypes: []int{installedOnServers}, // Left unset, this follows the portal, where it may be "on users".
	}
	if c.OnMessages {
		w.Type = discordgo.MessageApplicationCommand
	}
	if !c.ServersOnly {
		w.Contexts = append(w.Contexts, inBotDM)
	}
	if !c.ServersOnly && userInstall {
		w.Contexts = append(w.Contexts, inOtherDM)
		w.IntegrationTypes = append(w.IntegrationTypes, installedOnUsers)
	}
	for _, o := range c.Options {
		w.Options = append(w.Options, o.wire())
	}
	return w
}

func (o Option) wire() wireOption {
	w := wireOption{Option: o}
	w.Type = cmp.Or(o.Type, OptionType(discordgo.ApplicationCommandOptionString))
	for _, c := range o.Choices {
		choice := wireChoice{c, c.Value}
		if o.Type == IntegerOption {
			choice.Value = json.Number(c.Value)
		}
		w.Choices = append(w.Choices, choice)
	}
	if o.Type == IntegerOption && o.Choices == nil {
		w.MinValue, w.MaxValue = new(float64(o.Min)), float64(o.Max)
	}
	if o.Type == ChannelOption && !o.Forums { // Discord's OpenAPI file lacks the type of media channels, so those are offered by naming no type.
		w.ChannelTypes = slices.Concat(textTypes, threadTypes)
	}
	for _, inner := range o.Options {
		w.Options = append(w.Options, inner.wire())
	}
	return w
}
