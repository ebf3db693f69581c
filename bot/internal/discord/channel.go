package discord

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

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
	return c.messageID(ctx, call{op: "post a message", method: http.MethodPost, path: messagesPath(channel), channel: channel, body: body, file: m.File})
}

// Edit replaces a public message of the bot's, however old.
func (c *Client) Edit(ctx context.Context, channel, message ID, m Message) error {
	return c.do(ctx, call{op: "edit a message", method: http.MethodPatch, path: messagePath(channel, message), channel: channel, body: m.asEdit(), file: m.File})
}

// Delete deletes a public message of the bot's, however old.
func (c *Client) Delete(ctx context.Context, channel, message ID) error {
	return c.remove(ctx, call{op: "delete a message", method: http.MethodDelete, path: messagePath(channel, message), channel: channel})
}

func messagesPath(channel ID) string {
	return "/channels/" + channel.inPath() + "/messages"
}

func messagePath(channel, message ID) string {
	return messagesPath(channel) + "/" + message.inPath()
}

// messageID makes a call that Discord answers with a message.
func (c *Client) messageID(ctx context.Context, r call) (ID, error) {
	var message entity
	r.result = &message
	err := c.do(ctx, r)
	return message.ID, err
}

// remove makes a call that deletes a message.
func (c *Client) remove(ctx context.Context, r call) error {
	if err := c.do(ctx, r); !doneByLostTry(err, discordgo.ErrCodeUnknownMessage) {
		return err
	}
	return nil
}
