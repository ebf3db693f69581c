package web

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Links sign players in. A link carries a ticket and its signature in its fragment, which the page sends first on its socket.
type Links struct {
	PublicURL string // Where browsers reach the parent of [Path]. Sockets from any other origin are refused.
	Secret    []byte // The same on every replica.
}

// ticketFormat lays out a ticket: its [ticketWords] with slashes between them, then its other fields.
// The player's name follows on a line of its own, since it may hold anything.
const ticketFormat = "%s %t %x %x %x %x"

// ticketWords returns the fields of t that are text without spaces or slashes.
func ticketWords(t *play.Ticket) []*string {
	return []*string{&t.Caller.User.ID, &t.Caller.Server, &t.Caller.Channel, &t.Caller.Parent, &t.Round.Name, &t.ChannelLocale}
}

// URL returns the address of the page for a ticket. Browsers keep its fragment out of requests and referrers.
func (l Links) URL(t play.Ticket, language locale.Language) string {
	t.ChannelLocale = cmp.Or(t.ChannelLocale, string(language))
	var words []string
	for _, word := range ticketWords(&t) {
		words = append(words, *word)
	}
	fields := fmt.Sprintf(ticketFormat, strings.Join(words, "/"), t.Caller.ReadOnly, t.Game, int(t.Round.Day), t.Pass, t.Expires.Unix())
	body := base64.RawURLEncoding.EncodeToString([]byte(fields + "\n" + t.Caller.User.Name))
	return fmt.Sprintf("%s%s?lang=%s#%s.%s", l.PublicURL, Path, language, body, l.sign(body))
}

// Enter returns the ticket in a link's fragment, if this bot signed it, or else [play.ErrBadTicket].
func (l Links) Enter(fragment string) (t play.Ticket, err error) {
	body, signature, _ := strings.Cut(fragment, ".")
	text, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil || !hmac.Equal([]byte(signature), []byte(l.sign(body))) {
		return t, play.ErrBadTicket
	}
	var (
		words   string
		expires int64
	)
	fields, name, _ := strings.Cut(string(text), "\n")
	if _, err := fmt.Sscanf(fields, ticketFormat, &words, &t.Caller.ReadOnly, &t.Game, &t.Round.Day, &t.Pass, &expires); err != nil {
		return play.Ticket{}, play.ErrBadTicket
	}
	for _, word := range ticketWords(&t) {
		*word, words, _ = strings.Cut(words, "/")
	}
	t.Caller.User.Name, t.Expires = name, time.Unix(expires, 0)
	return t, nil
}

// sign returns half of an HMAC, which is plenty, since a link button holds only 512 characters.
func (l Links) sign(body string) string {
	mac := hmac.New(sha256.New, l.Secret)
	mac.Write([]byte(body))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:sha256.Size/2])
}
