package sandbox

import (
	"errors"
	"fmt"
	"strings"
)

// A User is a person, or the bot.
type User struct {
	sb   *Sandbox
	id   ID
	name string
	dm   *Channel

	locale      string
	displayName string
	hasApp      bool
}

// NewUser adds a person who reads US English and has the [Usual] permissions.
func (s *Sandbox) NewUser(name string) *User {
	u := &User{sb: s, name: name, locale: "en-US"}
	s.write(func() {
		u.id = s.newID()
		s.users[u.id] = u
	})
	u.dm = s.add(&Channel{name: botName, kind: directMessage, recipient: u})
	return u
}

// ID returns the user's ID.
func (u *User) ID() ID { return u.id }

// Name returns the user's name.
func (u *User) Name() string { return u.name }

// Mention returns the user as a message names them.
func (u *User) Mention() string { return "<@" + u.id.String() + ">" }

// Locale returns the language of the user's client.
func (u *User) Locale() string { return read(u.sb, func() string { return u.locale }) }

// SetLocale sets the language of the user's client, such as "zh-TW".
func (u *User) SetLocale(locale string) { u.sb.write(func() { u.locale = locale }) }

// SetDisplayName sets the name that Discord shows in place of the user name.
func (u *User) SetDisplayName(name string) { u.sb.write(func() { u.displayName = name }) }

// DM returns the user's direct message with the bot.
func (u *User) DM() *Channel { return u.dm }

// A Client is a user with a channel open.
type Client struct {
	User    *User
	Channel *Channel
}

// In opens a channel.
func (u *User) In(c *Channel) Client { return Client{u, c} }

// ErrNotSent marks an action that Discord's client would not let a user take.
var ErrNotSent = errors.New("not sent")

func notSent(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrNotSent, fmt.Sprintf(format, args...))
}

// Sees returns the public messages and the user's private ones, oldest first.
func (c Client) Sees() []Message {
	return read(c.User.sb, func() []Message {
		if c.checkAccess() != nil {
			return nil
		}
		return c.Channel.seenBy(c.User.id)
	})
}

// WaitFor returns the newest message in sight that matches, once there is one.
func (c Client) WaitFor(match func(Message) bool) (found Message, err error) {
	err = c.User.sb.Until(func() bool {
		for _, m := range c.Sees() {
			if match(m) {
				found = m
			}
		}
		return found.ID != 0
	})
	return found, err
}

// Say posts an ordinary message, of which the bot hears nothing.
func (c Client) Say(text string, files ...Attachment) (Message, error) {
	return c.Post(Message{Content: text, Attachments: files})
}

// Forward posts a copy of a message from any channel.
func (c Client) Forward(m Message) (Message, error) { return c.Post(Message{Forwarded: &m}) }

// Post is [Client.Say] for a draft's content, attachments, embeds and forwarded message.
func (c Client) Post(draft Message) (Message, error) {
	c.User.sb.mu.Lock()
	defer c.User.sb.unlock()
	if err := c.checkAccess(); err != nil {
		return Message{}, err
	}
	text := strings.TrimSpace(draft.Content)
	textAlone := len(draft.Attachments)+len(draft.Embeds) == 0 && draft.Forwarded == nil
	switch {
	case c.Channel.lockedFor(c.User), !c.Channel.allows(c.User).Has(c.Channel.sendPermission()):
		return Message{}, notSent("%s may not write here", c.User.name)
	case length("content", text, 0, maxContent) != nil, text == "" && textAlone:
		return Message{}, notSent("a message has 1 to %d characters", maxContent)
	}
	p := &post{Message: Message{Author: c.User.id, Content: text, Embeds: draft.Embeds, Forwarded: draft.Forwarded}}
	for _, file := range draft.Attachments {
		p.Attachments = append(p.Attachments, c.Channel.publish(messageFolder, file))
	}
	c.Channel.append(p)
	return p.Message, nil
}

// checkAccess says why the user cannot be looking at the channel.
func (c Client) checkAccess() error {
	switch ch := c.Channel; {
	case ch.deleted:
		return notSent("the channel is deleted")
	case ch.server != nil && ch.server.unavailable:
		return notSent("the server is unavailable")
	case !ch.allows(c.User).Has(ViewChannel):
		return notSent("%s cannot see the channel", c.User.name)
	}
	return nil
}
