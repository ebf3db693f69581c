package sandbox

import (
	"cmp"
	"slices"
	"strings"
)

// A writer writes one request's body into a channel.
type writer struct {
	*request
	channel *Channel
	receipt *receipt // nil on the channel route
}

// create posts a new message.
func (w writer) create(b *body) (*post, *refusal) {
	allowed := flagSilent
	if w.receipt != nil {
		allowed |= flagPrivate
	}
	p := w.blank(b.Flags)
	m, no := w.compose(p.Message, b)
	if no = cmp.Or(b.checkFlags(allowed), no); no != nil {
		return nil, no
	}
	p.Message, p.nonce = m, b.Nonce
	return p, w.place(p)
}

func (w writer) blank(flags Flags) *post {
	p := &post{Message: Message{Author: w.channel.sb.bot.id, Flags: flags}}
	if t := w.receipt; t != nil {
		p.receipt, p.User, p.Command = t.id, t.client.User.id, t.command
		p.installer = t.installer
		if t.client.forcesPrivate() {
			p.Flags |= flagPrivate
		}
	}
	return p
}

func (w writer) place(p *post) *refusal {
	switch c := w.channel; {
	case c.deleted:
		return refuse(UnknownChannel)
	case !p.Private() && c.lockedFor(c.sb.bot):
		return refuse(ThreadLocked)
	}
	w.channel.append(p)
	return nil
}

// edit changes a message, or fills in a deferred one.
func (w writer) edit(p *post, b *body) *refusal {
	s := w.channel.sb
	switch {
	case p.Author != s.bot.id:
		return refuse(NotOwnMessage).asViolation("the message is a user's")
	case !p.Private() && w.channel.archived:
		return refuse(ThreadArchived)
	}
	m, no := w.compose(p.Message, b)
	if no = cmp.Or(b.checkFlags(flagPrivate|flagSilent), no); no != nil {
		return no
	}
	if b.Flags&flagPrivate != 0 && !p.Private() {
		s.violate(Violation{Route: w.route, Reason: "the ephemeral flag is ignored on a public message, so everyone sees this"})
	}
	if !m.Loading() {
		m.Edits++
	}
	m.Flags &^= flagLoading
	p.Message = m
	p.answerWaiting(false)
	return nil
}

// compose returns m with the body written over it.
func (w writer) compose(m Message, b *body) (Message, *refusal) {
	attachments, no := w.attach(m.Attachments, b.Attachments)
	no = cmp.Or(b.check(), no, w.requirePermission(len(w.files) > 0, AttachFiles, "Attach Files"))
	if no != nil {
		return m, no
	}
	m.Attachments = attachments
	if b.Content.given {
		m.Content = strings.TrimSpace(b.Content.text)
	}
	if b.Rows != nil {
		m.Rows = b.Rows
	}
	if len(m.Content)+len(m.Rows)+len(m.Attachments) == 0 {
		return m, refuse(EmptyMessage).asViolation("the message has nothing in it")
	}
	return m, nil
}

// requirePermission refuses a use of a permission that the bot lacks. That is its fault
// only if the interaction told it so.
func (w writer) requirePermission(used bool, p Permissions, name string) *refusal {
	switch {
	case !used || w.channel.allows(w.channel.sb.bot).Has(p):
		return nil
	case w.receipt != nil && !w.receipt.appPermissions.Has(p):
		return refuse(MissingPermissions).asViolation("app_permissions lacked %s", name)
	}
	return refuse(MissingPermissions)
}

// attach returns a message's files after a request. Without a list, uploads are added
// to the old files. With one, only the old files and the uploads that it names stay.
func (w writer) attach(old, named []Attachment) (files []Attachment, no *refusal) {
	if named == nil {
		named = slices.Concat(old, w.files)
	}
	ids := set[ID]{}
	no = each("attachments", named, 0, 10, func(want Attachment) *refusal {
		same := func(a Attachment) bool { return a.ID == want.ID }
		if i := slices.IndexFunc(old, same); i >= 0 {
			files = append(files, old[i])
		} else if i := slices.IndexFunc(w.files, same); i >= 0 {
			file := w.files[i]
			file.Filename, file.Description = cmp.Or(want.Filename, file.Filename), want.Description
			files = append(files, w.channel.publish(messageFolder, file))
		} else {
			return invalid("", "Attachment data not found")
		}
		return cmp.Or(ids.add("id", want.ID), length("filename", want.Filename, 0, 1024), length("description", want.Description, 0, 1024))
	})
	return files, no
}
