package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Kind is what a user did to cause an interaction.
type Kind int

// The kinds of interaction, numbered as Discord numbers them.
const (
	ping         = Kind(discordgo.InteractionPing)
	SlashCommand = Kind(discordgo.InteractionApplicationCommand)
	Component    = Kind(discordgo.InteractionMessageComponent)
	Autocomplete = Kind(discordgo.InteractionApplicationCommandAutocomplete)
	FormSubmit   = Kind(discordgo.InteractionModalSubmit)
)

var kindNames = map[Kind]string{ping: "ping", SlashCommand: "command", Component: "component", Autocomplete: "autocomplete", FormSubmit: "form"}

// String returns a short name that suits a log or a metric's label.
func (k Kind) String() string { return kindNames[k] }

// An Interaction is a command, click, keystroke or form that awaits an answer.
// The first answer is due within three seconds. It prints and logs without its token.
type Interaction struct {
	ID    ID
	Token string // lets the bot edit and follow up its answer for 15 minutes
	Kind  Kind

	Guild   ID // empty in a direct message
	Channel ID
	Parent  ID // the channel that holds Channel, if that is a thread
	User    ID

	// UserName is the name that Discord shows for the user here: their nickname in
	// the server, or else their display name, or else their user name. It is their own text.
	UserName string
	// UserInstallOnly says that the user brought the app along, and the server has not added it.
	UserInstallOnly bool

	Permissions    Permissions // the user's, in Channel; none in a direct message
	AppPermissions Permissions // the bot's

	Locale, GuildLocale string

	Command       string                // with its subcommand, as in "sudoku move"
	Options       map[string]string     // a command's options by name, or a form's fields by ID
	Attachments   map[string]Attachment // the files among those options
	Target        *Target               // set for a message command
	NamesCategory bool                  // a channel among the options is a category

	CustomID         string // of the button or form
	MessageIsPrivate bool   // the message that was clicked is for the user alone

	Received time.Time

	onAnswered func() // if set, is called after each try at the first answer
}

// MayWrite reports whether the user may send messages in the channel.
func (in *Interaction) MayWrite() bool {
	needed := SendMessages
	if in.Parent != "" {
		needed = SendInThreads
	}
	return in.Guild == "" || in.Permissions.Has(needed)
}

// PrivateOnly reports whether Discord will make every answer private, whatever the bot asks:
// the user has brought the app to a server that does not let them show it.
func (in *Interaction) PrivateOnly() bool {
	return in.UserInstallOnly && in.Guild != "" && (!in.Permissions.Has(useExternalApps) || !in.MayWrite())
}

func (in *Interaction) markAnswered() {
	if in.onAnswered != nil {
		in.onAnswered()
	}
}

// LogValue gives the interaction's identity, without its token or the user's text.
func (in Interaction) LogValue() slog.Value {
	return slog.GroupValue(
		slog.String("id", string(in.ID)),
		slog.String("kind", in.Kind.String()),
		slog.String("command", in.Command),
		slog.String("custom_id", fmt.Sprintf("%.12s", in.CustomID)), // The rest may hold what was typed.
		slog.String("guild", string(in.Guild)),
		slog.String("channel", string(in.Channel)),
	)
}

// String returns what [Interaction.LogValue] holds.
func (in Interaction) String() string { return in.LogValue().String() }

type wireInteraction struct {
	ID      ID     `json:"id"`
	Token   string `json:"token"`
	Kind    Kind   `json:"type"`
	GuildID ID     `json:"guild_id"`

	ChannelID ID          `json:"channel_id"`
	Channel   wireChannel `json:"channel"`

	Owners struct {
		Server ID `json:"0"`
		User   ID `json:"1"`
	} `json:"authorizing_integration_owners"`

	User   wireUser `json:"user"`
	Member struct {
		User        wireUser    `json:"user"`
		Nick        string      `json:"nick"`
		Permissions Permissions `json:"permissions"`
	} `json:"member"`
	AppPermissions Permissions `json:"app_permissions"`

	Locale      string `json:"locale"`
	GuildLocale string `json:"guild_locale"`

	Message struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`

	Data struct {
		Name     string        `json:"name"`
		Options  []givenOption `json:"options"`
		CustomID string        `json:"custom_id"`
		Labels   []struct {
			Input struct {
				CustomID string `json:"custom_id"`
				Value    string `json:"value"`
			} `json:"component"`
		} `json:"components"`
		Target   ID `json:"target_id"`
		Resolved struct {
			Attachments map[string]Attachment `json:"attachments"`
			Messages    map[ID]wireTarget     `json:"messages"`
			Channels    map[ID]wireChannel    `json:"channels"`
		} `json:"resolved"`
	} `json:"data"`
}

type wireChannel struct {
	ID     ID                    `json:"id"`
	Type   discordgo.ChannelType `json:"type"`
	Parent ID                    `json:"parent_id"`
}

type wireUser struct {
	ID         ID     `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

// An entity is any object of which only the ID matters.
type entity struct {
	ID ID `json:"id"`
}

type givenOption struct {
	Name    string        `json:"name"`
	Type    OptionType    `json:"type"`
	Value   scalar        `json:"value"`
	Options []givenOption `json:"options"`
}

// A scalar is a JSON string, number or boolean as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// decodeLoosely passes over fields of an unexpected type, so that a change on Discord's side does not lose a click.
func decodeLoosely(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil
	}
	return err
}

// decodeInteraction reads whatever can be answered.
func decodeInteraction(data []byte, received time.Time) (*Interaction, error) {
	var w wireInteraction
	if err := decodeLoosely(data, &w); err != nil {
		return nil, fmt.Errorf("read an interaction: %w", err)
	}
	return w.interaction(received)
}

func (w *wireInteraction) interaction(received time.Time) (*Interaction, error) {
	if kindNames[w.Kind] == "" {
		return nil, fmt.Errorf("read an interaction: unknown kind %d", w.Kind)
	}
	if w.Kind != ping && (w.ID == "" || w.Token == "") {
		return nil, errors.New("read an interaction: it lacks its ID or its token")
	}
	user := cmp.Or(w.Member.User, w.User)
	in := &Interaction{
		ID:               w.ID,
		Token:            w.Token,
		Kind:             w.Kind,
		Guild:            w.GuildID,
		Channel:          cmp.Or(w.ChannelID, w.Channel.ID),
		User:             user.ID,
		UserName:         cmp.Or(w.Member.Nick, user.GlobalName, user.Username),
		UserInstallOnly:  w.Owners.User != "" && w.Owners.Server == "",
		Permissions:      w.Member.Permissions,
		AppPermissions:   w.AppPermissions,
		Locale:           w.Locale,
		GuildLocale:      w.GuildLocale,
		Command:          w.Data.Name,
		Options:          make(map[string]string),
		CustomID:         w.Data.CustomID,
		MessageIsPrivate: w.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		Received:         received,
	}
	if slices.Contains(threadTypes, w.Channel.Type) { // Any other channel's parent is a category.
		in.Parent = w.Channel.Parent
	}
	if w.Data.Target != "" {
		in.Target = new(Target)
		in.Target.add(w.Data.Resolved.Messages[w.Data.Target])
	}
	for _, c := range w.Data.Resolved.Channels {
		in.NamesCategory = in.NamesCategory || c.Type == discordgo.ChannelTypeGuildCategory
	}
	in.addOptions(w.Data.Options, w.Data.Resolved.Attachments)
	for _, label := range w.Data.Labels {
		if label.Input.CustomID != "" {
			in.Options[label.Input.CustomID] = label.Input.Value
		}
	}
	return in, nil
}

func (in *Interaction) addOptions(options []givenOption, files map[string]Attachment) {
	for _, o := range options {
		switch o.Type {
		case Subcommand:
			in.Command += " " + o.Name
			in.addOptions(o.Options, files)
		case AttachmentOption:
			if in.Attachments == nil {
				in.Attachments = make(map[string]Attachment)
			}
			in.Attachments[o.Name] = files[string(o.Value)]
		default:
			in.Options[o.Name] = string(o.Value)
		}
	}
}
