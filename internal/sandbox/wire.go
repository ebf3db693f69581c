package sandbox

import (
	"encoding/json"
	"net/http"
	"time"
)

// An object is JSON that is too rarely sent to deserve a type.
type object map[string]any

// encode marshals one of this package's own values, which cannot fail.
func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}

func sendJSON(w http.ResponseWriter, status int, v any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(encode(v)) // A bot that has hung up needs no answer.
}

// list keeps an empty slice from being sent as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// null is a field that Discord sends, and that is always null here. Fields that the bot
// never reads are sent all the same, so that it is measured on payloads of a real size.
type null = *struct{}

// orNull returns nil for empty text.
func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

type wireUser struct {
	ID            ID      `json:"id"`
	Username      string  `json:"username"`
	GlobalName    *string `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Bot           bool    `json:"bot,omitempty"`
	Avatar        string  `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
	Decoration    null    `json:"avatar_decoration_data"`
	Collectibles  null    `json:"collectibles"`
	PrimaryGuild  null    `json:"primary_guild"`
}

const imageHash = "8342729096ea3675442027381ff50dfe"

func (u *User) wire() *wireUser {
	return &wireUser{ID: u.id, Username: u.name, GlobalName: orNull(u.displayName), Discriminator: "0", Bot: u == u.sb.bot, Avatar: imageHash}
}

type wireMember struct {
	User          *wireUser   `json:"user,omitempty"`
	Nick          *string     `json:"nick"`
	Roles         [0]ID       `json:"roles"`
	JoinedAt      time.Time   `json:"joined_at"`
	Permissions   Permissions `json:"permissions"`
	Avatar        null        `json:"avatar"`
	Banner        null        `json:"banner"`
	PremiumSince  null        `json:"premium_since"`
	TimedOutUntil null        `json:"communication_disabled_until"`
	Deaf          bool        `json:"deaf"`
	Mute          bool        `json:"mute"`
	Pending       bool        `json:"pending"`
	Flags         int         `json:"flags"`
}

func (c *Channel) member(u *User) *wireMember {
	return &wireMember{Nick: orNull(c.server.nicknames[u]), JoinedAt: u.id.Time(), Permissions: c.allows(u)}
}

type wireChannel struct {
	ID       ID          `json:"id"`
	Type     ChannelKind `json:"type"`
	Name     string      `json:"name,omitempty"`
	GuildID  ID          `json:"guild_id,omitempty"`
	ParentID ID          `json:"parent_id,omitempty"`
	Thread   object      `json:"thread_metadata,omitempty"`

	Permissions Permissions `json:"permissions,omitempty"` // the user's, in an interaction
	Topic       null        `json:"topic"`
	LastMessage null        `json:"last_message_id"`
	Position    int         `json:"position"`
	SlowMode    int         `json:"rate_limit_per_user"`
	NSFW        bool        `json:"nsfw"`
	Flags       int         `json:"flags"`
}

func (c *Channel) wire() wireChannel {
	w := wireChannel{ID: c.id, Type: c.kind, Name: c.name}
	if c.server != nil {
		w.GuildID = c.server.id
	}
	if c.parent != nil {
		w.ParentID, w.Thread = c.parent.id, object{"archived": c.archived, "locked": c.locked}
	}
	return w
}

func (g *Server) wire() object {
	roles, emojis := []object{}, []object{}
	for i := 0; g.large && i < 250; i++ { // The most that Discord allows of either.
		id := g.id + ID(i)
		roles = append(roles, object{
			"id": id, "name": "Role " + id.String(), "color": 0, "colors": object{"primary_color": 0, "secondary_color": nil, "tertiary_color": nil},
			"hoist": false, "icon": nil, "unicode_emoji": nil, "position": i, "permissions": Usual, "managed": false, "mentionable": false, "flags": 0,
		})
		emojis = append(emojis, object{
			"id": id, "name": "emoji_" + id.String(), "roles": [0]ID{}, "require_colons": true, "managed": false, "animated": false, "available": true,
		})
	}
	return object{"id": g.id, "name": g.name, "preferred_locale": g.locale, "unavailable": false, "large": g.large, "roles": roles, "emojis": emojis}
}

type wireMessage struct {
	Message
	Type      int        `json:"type"`
	From      *wireUser  `json:"author"`
	Timestamp time.Time  `json:"timestamp"`
	Edited    *time.Time `json:"edited_timestamp"`
	WebhookID ID         `json:"webhook_id,omitempty"`
	Nonce     string     `json:"nonce,omitempty"`

	Mentions        [0]ID    `json:"mentions"`
	MentionRoles    [0]ID    `json:"mention_roles"`
	MentionEveryone bool     `json:"mention_everyone"`
	Pinned          bool     `json:"pinned"`
	TTS             bool     `json:"tts"`
	Interaction     object   `json:"interaction_metadata,omitempty"`
	Snapshots       []object `json:"message_snapshots,omitempty"`
}

func (s *Sandbox) wireMessage(p *post) *wireMessage {
	const commandReply = 20
	w := &wireMessage{Message: p.Message, From: s.users[p.Author].wire(), Timestamp: p.ID.Time(), Nonce: p.nonce}
	w.Rows, w.Embeds, w.Attachments = list(w.Rows), list(w.Embeds), list(w.Attachments)
	if m := p.Forwarded; m != nil {
		w.Snapshots = []object{{"message": object{
			"content": m.Content, "embeds": list(m.Embeds), "attachments": list(m.Attachments), "components": list(m.Rows),
		}}}
	}
	if p.Edits > 0 {
		w.Edited = new(s.opts.Now())
	}
	if p.User != 0 {
		w.WebhookID, w.Interaction = s.bot.id, object{"id": p.receipt, "user": s.users[p.User].wire()}
	}
	if p.Command != "" {
		w.Type = commandReply
	}
	return w
}

type wireInteraction struct {
	ID             ID              `json:"id"`
	ApplicationID  ID              `json:"application_id"`
	Type           interactionType `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Data           wireData        `json:"data"`
	GuildID        ID              `json:"guild_id,omitempty"`
	Guild          object          `json:"guild,omitempty"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	ChannelID      ID              `json:"channel_id"`
	Channel        wireChannel     `json:"channel"`
	Member         *wireMember     `json:"member,omitempty"`
	User           *wireUser       `json:"user,omitempty"`
	Locale         string          `json:"locale"`
	Message        *wireMessage    `json:"message,omitempty"`
	AppPermissions Permissions     `json:"app_permissions"`
	Context        int             `json:"context"`
	Owners         object          `json:"authorizing_integration_owners"` // by integration type
	Entitlements   [0]ID           `json:"entitlements"`
	SizeLimit      int             `json:"attachment_size_limit"`
}

// wireData is the data of any kind of interaction.
type wireData struct {
	ID       ID           `json:"id,omitempty"`
	Name     string       `json:"name,omitempty"`
	Type     int          `json:"type,omitempty"`
	Options  []wireOption `json:"options,omitempty"`
	Resolved resolved     `json:"resolved,omitempty"`
	Target   ID           `json:"target_id,omitempty"`

	CustomID      string        `json:"custom_id,omitempty"`
	ComponentType ComponentType `json:"component_type,omitempty"`
	Rows          []object      `json:"components,omitempty"`
}

type wireOption struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Options []wireOption    `json:"options,omitzero"`
	Focused bool            `json:"focused,omitempty"`
}

// resolved holds what a command's options name: by kind, such as "users", and then by ID.
type resolved map[string]object

func (r resolved) add(kind string, id ID, value any) {
	if r[kind] == nil {
		r[kind] = object{}
	}
	r[kind][id.String()] = value
}
