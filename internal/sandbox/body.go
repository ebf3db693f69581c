package sandbox

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const maxContent = 2000

// A body is a message as the bot sends it, new or as an edit. In an edit, a
// list that is absent or null stays as it was, and only an empty one clears.
type body struct {
	Content      nullableText     `json:"content"`
	Flags        Flags            `json:"flags"`
	Rows         []Component      `json:"components"`
	Embeds       []Embed          `json:"embeds"`
	Attachments  []Attachment     `json:"attachments"`
	Mentions     *allowedMentions `json:"allowed_mentions"`
	Nonce        json.RawMessage  `json:"nonce"`
	EnforceNonce bool             `json:"enforce_nonce"`
}

// nullableText tells a field that is absent from one that is null.
type nullableText struct {
	set  bool
	text string
}

func (n *nullableText) UnmarshalJSON(data []byte) error {
	n.set = true
	return json.Unmarshal(data, &n.text)
}

func (b *body) nonce() string {
	if string(b.Nonce) == "null" {
		return ""
	}
	return strings.Trim(string(b.Nonce), `"`)
}

// check applies the limits that need no knowledge of the channel.
func (b *body) check() *refusal {
	return cmp.Or(
		length("content", b.Content.text, 0, maxContent),
		length("nonce", b.nonce(), 0, 25),
		checkRows(b.Rows, Button, Select),
		checkEmbeds(b.Embeds),
		each("attachments", b.Attachments, 0, 10, func(a Attachment) *refusal {
			return cmp.Or(length("filename", a.Filename, 0, 1024), length("description", a.Description, 0, 1024))
		}),
		b.Mentions.check().within("allowed_mentions"),
	)
}

func (b *body) checkFlags(allowed Flags) *refusal {
	if b.Flags&^allowed != 0 {
		return invalid("flags", "MESSAGE_FLAGS_INVALID", "Flags %d cannot be set here.", b.Flags&^allowed)
	}
	return nil
}

func checkEmbeds(embeds []Embed) *refusal {
	total := 0
	text := func(field, s string, least, most int) *refusal {
		total += utf8.RuneCountInString(s)
		return length(field, s, least, most)
	}
	no := each("embeds", embeds, 0, 10, func(e Embed) *refusal {
		no := count("fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			no = cmp.Or(no, text("fields.name", f.Name, 1, 256), text("fields.value", f.Value, 1, 1024))
		}
		return cmp.Or(no,
			text("title", e.Title, 0, 256),
			text("description", e.Description, 0, 4096),
			text("footer.text", e.Footer.Text, 0, 2048),
			text("author.name", e.Author.Name, 0, 256),
		)
	})
	if no == nil && total > 6000 {
		return invalid("embeds", "MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000")
	}
	return no
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

// What is allowed where a request does not say.
var (
	tokenMentions   = &allowedMentions{Parse: []string{"users"}}
	channelMentions = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}
)

func (a *allowedMentions) check() *refusal {
	if a == nil {
		return nil
	}
	return cmp.Or(
		count("users", len(a.Users), 0, 100),
		count("roles", len(a.Roles), 0, 100),
		each("parse", a.Parse, 0, 3, func(kind string) *refusal {
			switch {
			case !slices.Contains(channelMentions.Parse, kind):
				return invalid("", "ENUM_TYPE_COERCE", "Value %q is not a valid enum value.", kind)
			case kind == "users" && len(a.Users) > 0, kind == "roles" && len(a.Roles) > 0:
				return invalid("", "MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE", "parse:[%q] and %s: [ids...] are mutually exclusive.", kind, kind)
			}
			return nil
		}),
	)
}

var mention = regexp.MustCompile(`@everyone|@here|<@([!&]?)(\d+)>`)

// pings returns the mentions in content that take effect. Discord does not
// promise that a code span or a backslash disarms one, so here neither does.
func (a *allowedMentions) pings(content string) []string {
	if len(a.Parse)+len(a.Users)+len(a.Roles) == 0 {
		return nil
	}
	var pings []string
	for _, m := range mention.FindAllStringSubmatch(content, -1) {
		kind, listed := "users", a.Users
		switch {
		case m[2] == "":
			kind, listed = "everyone", nil
		case m[1] == "&":
			kind, listed = "roles", a.Roles
		}
		ping := strings.Replace(m[0], "!", "", 1)
		if (slices.Contains(a.Parse, kind) || slices.Contains(listed, parseID(m[2]))) && !slices.Contains(pings, ping) {
			pings = append(pings, ping)
		}
	}
	return pings
}
