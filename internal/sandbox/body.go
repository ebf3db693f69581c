package sandbox

import (
	"cmp"
	"encoding/json"
	"regexp"
)

const maxContent = 2000

// A body is a message as the bot sends it, new or as an edit. In an edit, a field
// that is absent stays as it was. So does a list that is null: only an empty one clears.
type body struct {
	Content      optionalText `json:"content"`
	Flags        Flags        `json:"flags"`
	Rows         []Component  `json:"components"`
	Attachments  []Attachment `json:"attachments"`
	Nonce        string       `json:"nonce"`
	EnforceNonce bool         `json:"enforce_nonce"`
	Mentions     *struct {
		Parse []string `json:"parse"`
	} `json:"allowed_mentions"`
}

// optionalText tells a field that is absent from one that is null, which is empty.
type optionalText struct {
	given bool
	text  string
}

func (t *optionalText) UnmarshalJSON(data []byte) error {
	t.given = true
	return json.Unmarshal(data, &t.text)
}

// Discord does not promise that a code span or a backslash disarms a mention, so here neither does.
var mention = regexp.MustCompile(`@everyone|@here|<@[!&]?\d+>`)

// check applies the limits that need no knowledge of the channel. It also refuses what Discord
// would take, but could ping someone. An edit inherits no allowed_mentions.
func (b *body) check() *refusal {
	return cmp.Or(
		length("content", b.Content.text, 0, maxContent),
		length("nonce", b.Nonce, 0, 25),
		checkRows(b.Rows),
		unless(b.Mentions != nil || !mention.MatchString(b.Content.text), "allowed_mentions", "Without it, the mentions in the content ping."),
		unless(b.Mentions == nil || len(b.Mentions.Parse) == 0, "allowed_mentions.parse", "The bot pings nobody."),
	)
}

func (b *body) checkFlags(allowed Flags) *refusal {
	return unless(b.Flags&^allowed == 0, "flags", "Flags %d cannot be set here.", b.Flags&^allowed)
}
