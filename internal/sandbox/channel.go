package sandbox

import (
	"cmp"
	"slices"
)

// A Channel is a server's text channel, a thread, a direct message or a group chat.
type Channel struct {
	sb        *Sandbox
	id        ID
	name      string
	server    *Server  // nil in a direct message or a group
	parent    *Channel // of a thread
	recipient *User    // of a direct message
	kind      ChannelKind

	messages         []*post // in order of ID
	permissions      map[*User]Permissions
	archived, locked bool
	deleted          bool
}

// A ChannelKind is Discord's number for a type of channel.
type ChannelKind int

// The sandbox tells the bot of the kinds that a test may name, and otherwise treats them as text channels.
const (
	Category ChannelKind = 4
	Stage    ChannelKind = 13
	Media    ChannelKind = 16

	textChannel   ChannelKind = 0
	directMessage ChannelKind = 1
	groupChat     ChannelKind = 3
	publicThread  ChannelKind = 11
)

// NewChannel adds a text channel.
func (g *Server) NewChannel(name string) *Channel { return g.NewChannelOf(textChannel, name) }

// NewChannelOf adds a channel of any kind.
func (g *Server) NewChannelOf(kind ChannelKind, name string) *Channel {
	return g.sb.add(&Channel{name: name, kind: kind, server: g})
}

// NewThread adds a public thread to a server's text channel.
func (c *Channel) NewThread(name string) *Channel {
	return c.sb.add(&Channel{name: name, kind: publicThread, server: c.server, parent: c})
}

func (s *Sandbox) add(c *Channel) *Channel {
	s.write(func() {
		c.sb, c.id, c.permissions = s, s.newID(), map[*User]Permissions{}
		s.channels[c.id] = c
	})
	return c
}

// ID returns the channel's ID.
func (c *Channel) ID() ID { return c.id }

// Name returns the channel's name; for a direct message, the bot's.
func (c *Channel) Name() string { return c.name }

// Archive archives a thread: nothing public in it can be edited and no command
// run, until a new message revives it.
func (c *Channel) Archive() { c.setThread(true, false) }

// Lock archives a thread so that a message revives it only with [ManageThreads].
func (c *Channel) Lock() { c.setThread(true, true) }

// Reopen undoes [Channel.Archive] and [Channel.Lock].
func (c *Channel) Reopen() { c.setThread(false, false) }

func (c *Channel) setThread(archived, locked bool) {
	c.sb.write(func() { c.archived, c.locked = archived, locked })
}

// Delete removes a server's channel with its threads, or one thread. The bot is not told.
func (c *Channel) Delete() {
	c.sb.write(func() {
		for id, other := range c.sb.channels {
			if other == c || other.parent == c {
				other.deleted, other.messages = true, nil
				delete(c.sb.channels, id)
			}
		}
	})
}

// Messages returns the channel's public messages, oldest first.
func (c *Channel) Messages() []Message {
	return read(c.sb, func() []Message { return c.seenBy(0) })
}

// Message returns the present state of a public or private message.
func (c *Channel) Message(id ID) (m Message, ok bool) {
	c.sb.mu.Lock()
	defer c.sb.mu.Unlock()
	if p := c.find(id); p != nil {
		return p.Message, true
	}
	return Message{}, false
}

// DeleteMessage removes a message, as a moderator would a public one or its
// owner a private one, and reports whether it was there. The bot is not told.
func (c *Channel) DeleteMessage(id ID) bool {
	c.sb.mu.Lock()
	defer c.sb.unlock()
	p := c.find(id)
	if p != nil {
		c.remove(p)
	}
	return p != nil
}

func (c *Channel) seenBy(user ID) []Message {
	var seen []Message
	for _, p := range c.messages {
		if !p.Private() || p.User == user {
			seen = append(seen, p.Message)
		}
	}
	return seen
}

func (c *Channel) find(id ID) *post {
	i, ok := slices.BinarySearchFunc(c.messages, id, func(p *post, id ID) int { return cmp.Compare(p.ID, id) })
	if !ok {
		return nil
	}
	return c.messages[i]
}

// append gives p its ID and puts it at the bottom of the channel.
func (c *Channel) append(p *post) {
	if len(c.messages) >= c.sb.opts.History {
		oldestPrivate := slices.IndexFunc(c.messages, (*post).Private)
		c.remove(c.messages[max(oldestPrivate, 0)])
	}
	p.ID, p.Channel = c.sb.newID(), c.id
	c.messages = append(c.messages, p)
	if !p.Private() {
		c.archived = false
	}
}

func (c *Channel) remove(p *post) {
	c.messages = slices.DeleteFunc(c.messages, func(other *post) bool { return other == p })
	p.answerWaiting(true)
}

// lockedFor reports whether a lock keeps u from writing in c.
func (c *Channel) lockedFor(u *User) bool { return c.locked && !c.allows(u).Has(ManageThreads) }
