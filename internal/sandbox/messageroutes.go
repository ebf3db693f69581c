package sandbox

import (
	"net/http"
	"time"
)

const nonceLife = 2 * time.Minute // The documentation says "a few minutes".

// A finder returns the message that a request names, and a writer for its channel.
type finder func(*request) (writer, *post, *refusal)

func (s *Sandbox) getMessage(find finder) handler {
	return func(r *request) (any, *refusal) {
		s.mu.Lock()
		defer s.mu.Unlock()
		_, p, no := find(r)
		if no != nil {
			return nil, no
		}
		return s.wireMessage(p), nil
	}
}

func (s *Sandbox) editMessage(find finder) handler {
	return s.withBody(func(r *request, b *body) (*post, *refusal) {
		w, p, no := find(r)
		if no != nil {
			return nil, no
		}
		return p, w.edit(p, b)
	})
}

func (s *Sandbox) deleteMessage(find finder) handler {
	return func(r *request) (any, *refusal) {
		s.mu.Lock()
		defer s.unlock()
		w, p, no := find(r)
		if no == nil {
			no = w.requirePermission(p.Author != s.bot.id, ManageMessages, "Manage Messages")
		}
		if no == nil {
			w.channel.remove(p)
		}
		return nil, no
	}
}

// withBody makes a handler of a change that takes a message and returns one.
func (s *Sandbox) withBody(change func(*request, *body) (*post, *refusal)) handler {
	return func(r *request) (any, *refusal) {
		var b body
		if no := r.decode(&b); no != nil {
			return nil, no
		}
		s.mu.Lock()
		defer s.unlock()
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
	if nonce := b.nonce(); b.EnforceNonce && nonce != "" {
		for _, p := range w.channel.messages {
			if p.nonce == nonce && s.opts.Now().Sub(p.ID.Time()) < nonceLife {
				return p, nil
			}
		}
	}
	return w.create(b)
}

func (s *Sandbox) channelWriter(r *request) (writer, *refusal) {
	switch c := s.channels[r.id("channel_id")]; {
	case c == nil:
		return writer{}, refuse(UnknownChannel)
	case c.group:
		return writer{}, refuse(MissingAccess).asViolation("no bot has access to a group chat")
	case c.server != nil && c.server.botAbsent, !c.allows(s.bot).Has(ViewChannel):
		return writer{}, refuse(MissingAccess)
	case c.server != nil && c.server.unavailable:
		return writer{}, &refusal{status: http.StatusServiceUnavailable}
	default:
		return writer{request: r, channel: c}, nil
	}
}

func (s *Sandbox) byChannel(r *request) (writer, *post, *refusal) {
	w, no := s.channelWriter(r)
	if no != nil {
		return w, nil, no
	}
	switch p := w.channel.find(r.id("message_id")); {
	case p == nil:
		return w, nil, refuse(UnknownMessage)
	case p.Private():
		return w, nil, refuse(UnknownMessage).asViolation("the channel route does not reach an ephemeral message")
	default:
		return w, p, nil
	}
}

func (s *Sandbox) followUp(r *request, b *body) (*post, *refusal) {
	w, no := s.tokenWriter(r)
	if no != nil {
		return nil, no
	}
	t := w.ticket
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

func (s *Sandbox) tokenWriter(r *request) (writer, *refusal) {
	t := s.tickets.find(r.token())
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

func (s *Sandbox) byToken(r *request) (writer, *post, *refusal) {
	w, no := s.tokenWriter(r)
	if no != nil {
		return w, nil, no
	}
	id := w.ticket.original
	if r.PathValue("message_id") != "" {
		id = r.id("message_id")
	}
	switch p := w.channel.find(id); {
	case w.channel.deleted:
		return w, nil, refuse(UnknownChannel)
	case p == nil:
		return w, nil, refuse(UnknownMessage)
	case p.ID != w.ticket.original && p.ticket != w.ticket.id:
		return w, nil, refuse(UnknownMessage).asViolation("the message is not this token's")
	default:
		return w, p, nil
	}
}
