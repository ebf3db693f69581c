package sandbox

import (
	"net/http"
	"time"
)

const nonceLife = 2 * time.Minute // The documentation says "a few minutes".

func (s *Sandbox) getOriginal(r *request) (any, *refusal) {
	_, p, no := s.findMessage(r)
	if no != nil {
		return nil, no
	}
	return s.wireMessage(p), nil
}

func (s *Sandbox) editMessage(r *request, b *body) (*post, *refusal) {
	w, p, no := s.findMessage(r)
	if no != nil {
		return nil, no
	}
	return p, w.edit(p, b)
}

func (s *Sandbox) deleteMessage(r *request) (any, *refusal) {
	w, p, no := s.findMessage(r)
	if no == nil {
		no = w.requirePermission(p.Author != s.bot.id, ManageMessages, "Manage Messages")
	}
	if no == nil {
		w.channel.remove(p)
	}
	return nil, no
}

// withBody makes a handler of a change that takes a message and returns one.
func (s *Sandbox) withBody(change func(*request, *body) (*post, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		var b body
		if no := r.decode(&b); no != nil {
			return nil, no
		}
		p, no := change(r, &b)
		if no != nil {
			return nil, no
		}
		return s.wireMessage(p), nil
	}
}

func (s *Sandbox) postInChannel(r *request, b *body) (*post, *refusal) {
	w, no := s.channelWriter(r)
	if no != nil {
		return nil, no
	}
	if no := w.requirePermission(true, w.channel.sendPermission(), "Send Messages"); no != nil {
		return nil, no
	}
	if b.EnforceNonce && b.Nonce != "" {
		for _, p := range w.channel.messages {
			if p.nonce == b.Nonce && s.opts.Now().Sub(p.ID.Time()) < nonceLife {
				return p, nil
			}
		}
	}
	return w.create(b)
}

func (s *Sandbox) followUp(r *request, b *body) (*post, *refusal) {
	w, no := s.tokenWriter(r)
	if no != nil {
		return nil, no
	}
	t := w.receipt
	if p := w.channel.find(t.original); p != nil && p.Loading() {
		return p, w.edit(p, b)
	}
	t.followUps++
	if w.channel.lacksApp() && t.followUps > maxGuestFollowUps {
		return nil, refuse(TooManyFollowUps).asViolation("a user's install allows %d follow-ups", maxGuestFollowUps)
	}
	p, no := w.create(b)
	if no == nil && t.open != nil {
		t.open.finish(Replied, p.Message)
	}
	return p, no
}

// findMessage returns the message that a request names, and a writer for its channel.
func (s *Sandbox) findMessage(r *request) (writer, *post, *refusal) {
	reach := s.tokenWriter
	if r.route.takesBotToken() {
		reach = s.channelWriter
	}
	w, no := reach(r)
	if no != nil {
		return w, nil, no
	}
	id := r.id("message_id")
	if r.PathValue("message_id") == "" {
		id = w.receipt.original
	}
	p := w.channel.find(id)
	switch {
	case w.channel.deleted:
		no = refuse(UnknownChannel)
	case p == nil:
		no = refuse(UnknownMessage)
	case w.receipt == nil && p.Private():
		no = refuse(UnknownMessage).asViolation("the channel route does not reach an ephemeral message")
	case w.receipt != nil && p.ID != w.receipt.original && p.receipt != w.receipt.id:
		no = refuse(UnknownMessage).asViolation("the message is not this token's")
	}
	return w, p, no
}

func (s *Sandbox) channelWriter(r *request) (writer, *refusal) {
	switch c := s.channels[r.id("channel_id")]; {
	case c == nil:
		return writer{}, refuse(UnknownChannel)
	case c.kind == groupChat:
		return writer{}, refuse(MissingAccess).asViolation("no bot has access to a group chat")
	case c.server != nil && c.server.botAbsent, !c.allows(s.bot).Has(ViewChannel):
		return writer{}, refuse(MissingAccess)
	case c.server != nil && c.server.unavailable:
		return writer{}, refuseWith(http.StatusServiceUnavailable)
	default:
		return writer{request: r, channel: c}, nil
	}
}

func (s *Sandbox) tokenWriter(r *request) (writer, *refusal) {
	t := s.receipts.find(r.token())
	switch {
	case r.id("webhook_id") != s.bot.id:
		return writer{}, refuse(UnknownWebhook).asViolation("the webhook's ID is not the application's")
	case t == nil:
		return writer{}, refuse(InvalidWebhookToken)
	case s.opts.Now().Sub(t.id.Time()) > tokenLife:
		return writer{}, t.refuseDeadToken(InvalidWebhookToken)
	case t.answered && t.kind != autocompletion:
		return writer{r, t.client.Channel, t}, nil
	case !t.mayAnswerBadly && (r.Method == http.MethodPost || r.Method == http.MethodPatch) && t.open != nil:
		return writer{}, refuse(UnknownWebhook).asViolation("the interaction has no first response yet")
	case t.open != nil:
		return writer{}, refuse(UnknownWebhook)
	}
	return writer{}, t.refuseDeadToken(UnknownWebhook)
}
