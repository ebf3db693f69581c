package sandbox

import (
	"cmp"
	"regexp"
)

const maxContent = 2000

// A body is a message as the bot sends it, new or as an edit. In an edit, a field
// that is absent or null stays as it was, and only an empty one clears.
type body struct {
	Content      *string          `json:"content"`
	Flags        Flags            `json:"flags"`
	Rows         []Component      `json:"components"`
	Attachments  []Attachment     `json:"attachments"`
	Mentions     *allowedMentions `json:"allowed_mentions"`
	Nonce        string           `json:"nonce"`
	EnforceNonce bool             `json:"enforce_nonce"`
}

// check applies the limits that need no knowledge of the channel.
func (b *body) check() *refusal {
	return cmp.Or(
		length("content", valueOr(b.Content, ""), 0, maxContent),
		length("nonce", b.Nonce, 0, 25),
		checkRows(b.Rows),
		each("allowed_mentions.parse", valueOr(b.Mentions, allowedMentions{}).Parse, 0, 3, func(kind string) *refusal {
			return oneOf("", kind, channelMentions.Parse...)
		}),
	)
}

func (b *body) checkFlags(allowed Flags) *refusal {
	return unless(b.Flags&^allowed == 0, "flags", "Flags %d cannot be set here.", b.Flags&^allowed)
}

type allowedMentions struct {
	Parse []string `json:"parse"`
}

// What is allowed where a request does not say.
var (
	tokenMentions   = &allowedMentions{Parse: []string{"users"}}
	channelMentions = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}
)

var mentionsByKind = map[string]*regexp.Regexp{
	"users":    regexp.MustCompile(`<@!?\d+>`),
	"roles":    regexp.MustCompile(`<@&\d+>`),
	"everyone": regexp.MustCompile(`@everyone|@here`),
}

// pings returns the mentions in content that take effect. Discord does not
// promise that a code span or a backslash disarms one, so here neither does.
func (a *allowedMentions) pings(content string) (pings []string) {
	for _, kind := range a.Parse {
		pings = append(pings, mentionsByKind[kind].FindAllString(content, -1)...)
	}
	return pings
}
