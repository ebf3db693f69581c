package sandbox

import (
	"cmp"
	"slices"
	"strconv"
)

type interactionType int

const (
	ping interactionType = 1 + iota
	slashCommand
	componentUse
	autocompletion
	modalSubmit
)

type callbackType int

const (
	reply callbackType = 4 + iota
	deferReply
	deferUpdate
	update
	suggest
	openModal
)

// legal returns the callbacks that may answer the interaction.
func (t *receipt) legal() []callbackType {
	switch {
	case t.kind == slashCommand:
		return []callbackType{reply, deferReply, openModal}
	case t.kind == componentUse:
		return []callbackType{reply, deferReply, deferUpdate, update, openModal}
	case t.kind == autocompletion:
		return []callbackType{suggest}
	case t.clicked != 0:
		return []callbackType{reply, deferReply, deferUpdate, update}
	}
	return []callbackType{reply, deferReply}
}

// A response is the body of a callback of any type.
type response struct {
	Type callbackType `json:"type"`
	Data struct {
		body
		CustomID string   `json:"custom_id"`
		Title    string   `json:"title"`
		Choices  []Choice `json:"choices"`
	} `json:"data"`
}

func (s *Sandbox) callback(r *request) (any, *refusal) {
	var res response
	if no := r.decode(&res); no != nil {
		return nil, no
	}
	t := s.receipts.find(r.token())
	if t == nil || t.id != r.id("interaction_id") {
		return nil, refuse(UnknownInteraction).asViolation("no interaction has this ID and token")
	}
	p, no := s.respond(writer{r, t.client.Channel, t}, &res)
	if wanted, _ := strconv.ParseBool(r.URL.Query().Get("with_response")); no != nil || !wanted {
		return nil, no
	}
	interaction, resource := object{"id": t.id, "type": t.kind}, object{"type": res.Type}
	if p != nil {
		interaction["response_message_id"] = p.ID
	}
	if res.Type == reply || res.Type == update { // Only these two are documented to bring the message.
		resource["message"] = s.wireMessage(p)
	}
	return object{"interaction": interaction, "resource": resource}, nil
}

// respond takes an interaction's first response. A refused one may be tried again.
func (s *Sandbox) respond(w writer, res *response) (*post, *refusal) {
	t, it := w.receipt, w.receipt.open
	switch {
	case t.answered:
		return nil, t.refuseCallback(AlreadyAnswered, "the interaction was answered twice")
	case it == nil:
		return nil, t.refuseCallback(UnknownInteraction, "the first response came after "+s.opts.AnswerWithin.String())
	case !slices.Contains(t.legal(), res.Type):
		return nil, oneOf("type", res.Type, t.legal()...)
	}
	p, no := w.apply(res, it)
	if no != nil {
		return nil, no.within("data")
	}
	t.answered = true
	if p != nil {
		t.original = p.ID
	}
	it.responded(res.Type, p)
	return p, nil
}

// apply does what a response asks, and returns the message that it concerns.
func (w writer) apply(res *response, it *Interaction) (*post, *refusal) {
	data := &res.Data
	switch res.Type {
	case reply:
		return w.create(&data.body)
	case deferReply:
		if no := data.checkFlags(flagPrivate); no != nil {
			return nil, no
		}
		p := w.blank(data.Flags | flagLoading)
		return p, w.place(p)
	case deferUpdate:
		return w.channel.find(w.receipt.clicked), nil
	case update:
		p := w.channel.find(w.receipt.clicked)
		if p == nil {
			return nil, refuse(UnknownMessage)
		}
		return p, w.edit(p, &data.body)
	case suggest:
		no := cmp.Or(unless(data.Choices != nil, "choices", "This field is required"), checkChoices(data.Choices, it.focus))
		if no == nil {
			it.answer.Choices = data.Choices
		}
		return nil, no
	default:
		modal := &Modal{CustomID: data.CustomID, Title: data.Title, Labels: data.Rows, from: it.from}
		no := modal.check()
		if no == nil {
			it.answer.Modal = modal
		}
		return nil, no
	}
}
