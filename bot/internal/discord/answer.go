package discord

import (
	"cmp"
	"context"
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
		Resource struct {
			Message entity `json:"message"`
		} `json:"resource"`
	}
	r := callback(in, wireAnswer{discordgo.InteractionResponseChannelMessageWithSource, m.asNew()}, m.File)
	r.path, r.result = r.path+"?with_response=true", &made
	err := c.do(ctx, r)
	in.markAnswered()
	id := made.Resource.Message.ID
	if err == nil && id == "" {
		id, _ = c.Original(ctx, in.Token) // The reply stands, whether or not we learn its ID.
	}
	return id, err
}

// Update answers a click by replacing the message that was clicked.
func (c *Client) Update(ctx context.Context, in *Interaction, m Message) error {
	return c.answer(ctx, in, wireAnswer{discordgo.InteractionResponseUpdateMessage, m.asEdit()}, m.File)
}

// Defer answers with a private placeholder for [Client.Edit] to fill.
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
	return c.do(ctx, callback(in, a, file))
}

func callback(in *Interaction, a wireAnswer, file *File) call {
	return call{
		op:     "answer an interaction",
		method: http.MethodPost,
		path:   "/interactions/" + in.ID.inPath() + "/" + url.PathEscape(in.Token) + "/callback",
		body:   a, file: file, byToken: true, token: in.Token,
		repeated:   discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged,
		retryUntil: cmp.Or(in.Received, time.Now()).Add(discordgo.InteractionDeadline),
	}
}
