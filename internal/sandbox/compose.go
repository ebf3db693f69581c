package sandbox

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A writer writes one request's body into a channel.
type writer struct {
	*request
	channel *Channel
	ticket  *ticket // nil on the channel route
}

// create posts a new message.
func (w writer) create(b *body) (*post, *refusal) {
	allowed := flagNoEmbeds | flagSilent
	if w.ticket != nil {
		allowed |= flagPrivate
	}
	p := w.blank(b.Flags)
	m, no := w.compose(p.Message, b)
	if no = cmp.Or(b.checkFlags(allowed), no); no != nil {
		return nil, no
	}
	p.Message, p.nonce = m, b.nonce()
	return p, w.place(p)
}

func (w writer) blank(flags Flags) *post {
	p := &post{Message: Message{Author: w.channel.sb.bot.id, Flags: flags}}
	if t := w.ticket; t != nil {
		p.ticket, p.User, p.Command = t.id, t.client.User.id, t.command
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
	w.recordPings(p)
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
	if no != nil {
		return no
	}
	if b.Flags&flagPrivate != 0 && !p.Private() {
		s.violate(Violation{Route: w.route, Reason: "the ephemeral flag is ignored on a public message, so everyone sees this"})
	}
	if !m.Loading() {
		m.Edits++
		p.edited = s.newID()
	}
	m.Flags &^= flagLoading
	p.Message = m
	w.recordPings(p)
	p.answerWaiting(false)
	return nil
}

func (w writer) recordPings(p *post) {
	if t := &w.channel.sb.traffic; len(p.Pings) > 0 && len(t.pings) < maxKept {
		t.pings = append(t.pings, p.Message)
	}
}

// compose returns m with the body written over it.
func (w writer) compose(m Message, b *body) (Message, *refusal) {
	attachments, no := w.attach(m.Attachments, b.Attachments)
	no = cmp.Or(b.check(), no,
		w.requirePermission(len(w.files) > 0, AttachFiles, "Attach Files"),
		w.requirePermission(len(b.Embeds) > 0, EmbedLinks, "Embed Links"))
	if no != nil {
		return m, no
	}
	m.Attachments = attachments
	if b.Content.set {
		fallback := channelMentions
		if w.ticket != nil {
			fallback = tokenMentions
		}
		m.Content = strings.TrimSpace(b.Content.text)
		m.Pings = cmp.Or(b.Mentions, fallback).pings(m.Content)
	}
	if b.Rows != nil {
		m.Rows = b.Rows
	}
	if b.Embeds != nil {
		m.Embeds = b.Embeds
	}
	if len(m.Content)+len(m.Rows)+len(m.Embeds)+len(m.Attachments) == 0 {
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
	case w.ticket != nil && !w.ticket.appPermissions.Has(p):
		return refuse(MissingPermissions).asViolation("app_permissions lacked %s", name)
	}
	return refuse(MissingPermissions)
}

// attach returns a message's files after a request. Without a list, uploads are
// added to the old files. With one, only the old files that it names stay, and
// from v10 only the uploads that it names.
func (w writer) attach(old, named []Attachment) ([]Attachment, *refusal) {
	var files []Attachment
	if named == nil {
		files = slices.Clone(old)
	}
	uploads := slices.Clone(w.files)
	for i, want := range named {
		same := func(a Attachment) bool { return a.ID == want.ID }
		if j := slices.IndexFunc(old, same); j >= 0 {
			files = append(files, old[j])
			continue
		}
		j := slices.IndexFunc(uploads, same)
		if j < 0 {
			return nil, invalid("attachments."+strconv.Itoa(i), "ATTACHMENT_NOT_FOUND", "Attachment data not found")
		}
		file := uploads[j]
		file.Filename, file.Description = cmp.Or(want.Filename, file.Filename), want.Description
		files, uploads = append(files, w.channel.publish(messageFolder, file)), slices.Delete(uploads, j, j+1)
	}
	if named == nil || !w.v10 {
		for _, file := range uploads {
			files = append(files, w.channel.publish(messageFolder, file))
		}
	}
	return files, count("attachments", len(files), 0, 10)
}
