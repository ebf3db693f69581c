package discord

import (
	"context"
	"net/http"
	"net/url"
)

// EditFollowUp replaces a message that [Client.FollowUp] sent with the same token.
func (c *Client) EditFollowUp(ctx context.Context, token string, message ID, m Message) error {
	r := c.webhook("edit a follow-up", http.MethodPatch, token, "/messages/"+url.PathEscape(string(message)))
	r.body, r.file = m.asEdit(), m.File
	return c.do(ctx, r)
}

// DeleteFollowUp deletes a message that [Client.FollowUp] sent with the same token.
func (c *Client) DeleteFollowUp(ctx context.Context, token string, message ID) error {
	return c.remove(ctx, c.webhook("delete a follow-up", http.MethodDelete, token, "/messages/"+url.PathEscape(string(message))))
}
