package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

type wireAnswer struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// Reply answers with a new message and returns its ID.
// The ID is empty if the message was made but Discord did not name it.
func (c *Client) Reply(ctx context.Context, in *Interaction, m Message) (ID, error) {
	var made struct {
		Interaction struct {
			Message ID `json:"response_message_id"`
		} `json:"interaction"`
		Resource struct {
			Message entity `json:"message"`
		} `json:"resource"`
	}
	r := callback(in, wireAnswer{discordgo.InteractionResponseChannelMessageWithSource, m.asNew()}, m.File)
	r.path, r.result = r.path+"?with_response=true", &made
	err := c.do(ctx, r)
	in.markAnswered()
	if doneByLostTry(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
		id, _ := c.Original(ctx, in.Token) // The reply stands, whether or not we learn its ID.
		return id, nil
	}
	return cmp.Or(made.Resource.Message.ID, made.Interaction.Message), err
}

// Update answers a click by replacing the message that was clicked.
func (c *Client) Update(ctx context.Context, in *Interaction, m Message) error {
	return c.answer(ctx, in, wireAnswer{discordgo.InteractionResponseUpdateMessage, m.asEdit()}, m.File)
}

// Defer answers with a private placeholder for [Client.EditOriginal] to fill.
func (c *Client) Defer(ctx context.Context, in *Interaction) error {
	return c.answer(ctx, in, wireAnswer{discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}}, nil)
}

// DeferUpdate answers a click with no visible change. The clicked message becomes the original.
func (c *Client) DeferUpdate(ctx context.Context, in *Interaction) error {
	return c.answer(ctx, in, wireAnswer{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil)
}

// Suggest answers the autocomplete of a string option with up to 25 choices, or none.
func (c *Client) Suggest(ctx context.Context, in *Interaction, choices []Choice) error {
	choices = append([]Choice{}, choices...) // Discord refuses null.
	return c.answer(ctx, in, wireAnswer{discordgo.InteractionApplicationCommandAutocompleteResult, map[string][]Choice{"choices": choices}}, nil)
}

// ShowForm answers a command or a click by opening a form.
func (c *Client) ShowForm(ctx context.Context, in *Interaction, f Form) error {
	return c.answer(ctx, in, wireAnswer{discordgo.InteractionResponseModal, f.wire()}, nil)
}

func (c *Client) answer(ctx context.Context, in *Interaction, a wireAnswer, file *File) error {
	defer in.markAnswered()
	if err := c.do(ctx, callback(in, a, file)); !doneByLostTry(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
		return err
	}
	return nil
}

func callback(in *Interaction, a wireAnswer, file *File) call {
	return call{
		op:     "answer an interaction",
		method: http.MethodPost,
		path:   "/interactions/" + in.ID.inPath() + "/" + url.PathEscape(in.Token) + "/callback",
		body:   a, file: file, byToken: true, token: in.Token,
		retryUntil: cmp.Or(in.Received, time.Now()).Add(discordgo.InteractionDeadline),
	}
}

// FollowUp sends a further message after the first answer. Discord cannot tell a
// repeat from a new one, so it is not retried where it may have arrived.
func (c *Client) FollowUp(ctx context.Context, token string, m Message) (ID, error) {
	r := c.webhook("follow up an answer", http.MethodPost, token, "?wait=true")
	r.body, r.file, r.once = m.asNew(), m.File, true
	return c.messageID(ctx, r)
}

const original = "/messages/@original"

// ErrPrivate says that an interaction was answered with a private message.
var ErrPrivate = errors.New("the answer was private")

// Original returns the ID of the message that an interaction was answered with,
// along with [ErrPrivate] if only its user can see it.
func (c *Client) Original(ctx context.Context, token string) (ID, error) {
	var message struct {
		entity
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r := c.webhook("find an answer", http.MethodGet, token, original)
	r.result = &message
	err := c.do(ctx, r)
	if err == nil && message.Flags&discordgo.MessageFlagsEphemeral != 0 {
		err = ErrPrivate
	}
	return message.ID, err
}

// EditOriginal replaces the message that an interaction was answered with, and returns its ID.
func (c *Client) EditOriginal(ctx context.Context, token string, m Message) (ID, error) {
	r := c.webhook("edit an answer", http.MethodPatch, token, original)
	r.body, r.file = m.asEdit(), m.File
	return c.messageID(ctx, r)
}

// DeleteOriginal deletes the message that an interaction was answered with.
func (c *Client) DeleteOriginal(ctx context.Context, token string) error {
	return c.remove(ctx, c.webhook("delete an answer", http.MethodDelete, token, original))
}

func (c *Client) webhook(op, method, token, tail string) call {
	return call{op: op, method: method, path: "/webhooks/" + c.app.Load().ID.inPath() + "/" + url.PathEscape(token) + tail, byToken: true, token: token}
}

// EditFollowUp replaces a message that [Client.FollowUp] sent with the same token.
func (c *Client) EditFollowUp(ctx context.Context, token string, message ID, m Message) error {
	r := c.webhook("edit a follow-up", http.MethodPatch, token, "/messages/"+message.inPath())
	r.body, r.file = m.asEdit(), m.File
	return c.do(ctx, r)
}

// DeleteFollowUp deletes a message that [Client.FollowUp] sent with the same token.
func (c *Client) DeleteFollowUp(ctx context.Context, token string, message ID) error {
	return c.remove(ctx, c.webhook("delete a follow-up", http.MethodDelete, token, "/messages/"+message.inPath()))
}
