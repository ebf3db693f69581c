package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"
)

// An Address says how to reach one of the bot's messages. With a token, it is a follow-up
// of that interaction or, if it has no Message, the answer itself. Without one, it is a
// public message in Channel, however old.
type Address struct {
	Token            string
	Channel, Message ID
}

// callOn returns a call on the message. The verb says what it does, as in "edit".
func (c *Client) callOn(verb, method string, at Address) call {
	switch {
	case at.Token == "":
		return call{op: verb + " a message", method: method, path: messagesPath(at.Channel) + "/" + at.Message.inPath(), channel: at.Channel}
	case at.Message == "":
		return c.webhook(verb+" an answer", method, at.Token, "/messages/@original")
	}
	return c.webhook(verb+" a follow-up", method, at.Token, "/messages/"+at.Message.inPath())
}

func messagesPath(channel ID) string { return "/channels/" + channel.inPath() + "/messages" }

func (c *Client) webhook(op, method, token, tail string) call {
	return call{op: op, method: method, path: "/webhooks/" + c.app.Load().ID.inPath() + "/" + url.PathEscape(token) + tail, byToken: true, token: token}
}

// NoChannel stands for a channel that the bot is known to have no access to.
// A call on it fails as Discord would fail it, and sends nothing.
const NoChannel ID = ""

// Post sends a message to a channel. For a few minutes, another post with the
// same nonce returns the first one's ID instead. The nonce may be empty, or of any length.
func (c *Client) Post(ctx context.Context, channel ID, m Message, nonce string) (ID, error) {
	if m.Private {
		return "", errors.New("post a message: only the answer to an interaction can be private")
	}
	const maxNonce = 25
	body := m.asNew()
	body.Nonce, body.EnforceNonce = cmp.Or(nonce, rand.Text()), true // With a nonce, our own retries are safe.
	if len(body.Nonce) > maxNonce {
		body.Nonce = fmt.Sprintf("%x", sha256.Sum256([]byte(body.Nonce)))[:maxNonce]
	}
	return c.create(ctx, call{op: "post a message", method: http.MethodPost, path: messagesPath(channel), channel: channel, body: body, file: m.File})
}

// FollowUp sends a further message after the first answer. Discord cannot tell a
// repeat from a new one, so it is not retried where it may have arrived.
func (c *Client) FollowUp(ctx context.Context, token string, m Message) (ID, error) {
	r := c.webhook("follow up an answer", http.MethodPost, token, "?wait=true")
	r.body, r.file, r.once = m.asNew(), m.File, true
	return c.create(ctx, r)
}

// create makes a call that sends a new message. It never succeeds without the ID, since an [Address] without one means another message.
func (c *Client) create(ctx context.Context, r call) (ID, error) {
	var made entity
	r.result = &made
	if err := c.do(ctx, r); err != nil || made.ID != "" {
		return made.ID, err
	}
	return "", fmt.Errorf("%s: the answer names no message", r.op)
}

var errPrivate = errors.New("the answer was private")

// Original returns the ID of the message that an interaction was answered with,
// along with an error if only its user can see it.
func (c *Client) Original(ctx context.Context, token string) (ID, error) {
	var message struct {
		entity
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r := c.webhook("find an answer", http.MethodGet, token, "/messages/@original")
	r.result = &message
	err := c.do(ctx, r)
	if err == nil && message.Flags&discordgo.MessageFlagsEphemeral != 0 {
		err = errPrivate
	}
	return message.ID, err
}

// Edit replaces a message.
func (c *Client) Edit(ctx context.Context, at Address, m Message) error {
	r := c.callOn("edit", http.MethodPatch, at)
	r.body, r.file = m.asEdit(), m.File
	return c.do(ctx, r)
}

// Delete deletes a message.
func (c *Client) Delete(ctx context.Context, at Address) error {
	r := c.callOn("delete", http.MethodDelete, at)
	r.repeated = discordgo.ErrCodeUnknownMessage
	return c.do(ctx, r)
}
