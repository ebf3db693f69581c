package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// The ways in which an interaction that was sent can fail.
var (
	ErrOffline  = errors.New("the bot is offline")
	ErrNoAnswer = errors.New("the application did not respond")
)

// A Kind is what the bot did about an interaction.
type Kind string

// The kinds of [Answer].
const (
	Replied      Kind = "replied"      // with a new message
	Updated      Kind = "updated"      // the message whose component was used
	Deleted      Kind = "deleted"      // that message or its own placeholder, after deferring
	Acknowledged Kind = "acknowledged" // it deferred an update, and did no more
	Prompted     Kind = "prompted"     // with choices for an option, or a modal
)

// An Answer is what came of an interaction.
type Answer struct {
	Kind    Kind
	Message // as it was at that moment; zero with choices or a modal
	Choices []Choice
	Modal   *Modal

	Deferred    bool
	Took        time.Duration // from sending to this answer
	Interaction *Interaction
}

// An Interaction is an action on its way to the bot.
type Interaction struct {
	receipt  *receipt
	token    string
	payload  []byte
	from     *Message   // the copy whose component was used
	focus    OptionType // of the option being completed
	sent     time.Time
	timer    *time.Timer
	accepted bool

	first, done chan struct{}
	answer      Answer
	err         error
}

// Do takes an action and waits for its answer, as [Interaction.Wait] does.
func (c Client) Do(a Action) (Answer, error) {
	it, err := c.Send(a)
	if err != nil {
		return Answer{}, err
	}
	return it.Wait()
}

// Send takes an action without waiting, however slow the bot is. It fails with
// [ErrNotSent] or [ErrOffline]. The result may be dropped.
//
// The sandbox remembers the latest 100,000 interactions, and takes the token
// of an older one for expired.
func (c Client) Send(a Action) (*Interaction, error) {
	s := c.User.sb
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := c.checkAccess(); err != nil {
		return nil, err
	}
	in, err := a.build(c, a.unchecked)
	if err != nil {
		return nil, err
	}
	t := &receipt{id: s.newID(), kind: in.kind, client: c, command: in.command, appPermissions: c.Channel.allows(s.bot), installer: c.installer(in)}
	if c.Channel.lacksApp() && t.installer == 0 {
		return nil, notSent("the bot is not in the server")
	}
	it := &Interaction{
		receipt: t, token: s.receipts.add(t), from: in.from, focus: in.focus,
		sent: time.Now(), first: make(chan struct{}), done: make(chan struct{}),
	}
	it.payload = encode(it.wire(in))
	if err := s.deliver(it); err != nil {
		return nil, err
	}
	t.open = it
	it.timer = time.AfterFunc(s.opts.AnswerWithin, func() { s.write(func() { it.fail(ErrNoAnswer) }) })
	return it, nil
}

func (it *Interaction) wire(in preparedAction) wireInteraction {
	t := it.receipt
	user, c := t.client.User, t.client.Channel
	w := wireInteraction{
		ID: t.id, ApplicationID: c.sb.bot.id, Type: t.kind, Token: it.token, Version: 1, Data: in.data,
		ChannelID: c.id, Channel: c.wire(), Locale: user.locale, AppPermissions: t.appPermissions, SizeLimit: maxFileBytes,
		Context: c.context(), Owners: object{},
	}
	if t.installer != 0 {
		w.Owners["1"] = t.installer
	}
	if !c.lacksApp() {
		w.Owners["0"] = w.Channel.GuildID // It is 0 in the bot's direct messages.
	}
	if g := c.server; g != nil {
		w.GuildID, w.GuildLocale, w.Member = g.id, g.locale, c.member(user)
		w.Guild = object{"id": g.id, "locale": g.locale, "features": [0]string{}}
		w.Member.User, w.Channel.Permissions = user.wire(), w.Member.Permissions
	} else {
		w.User = user.wire()
	}
	if in.from != nil {
		t.clicked = in.from.ID
		p := c.find(t.clicked)
		if p == nil {
			p = &post{Message: *in.from}
		}
		w.Message = c.sb.wireMessage(p)
	}
	return w
}

// ID returns the interaction's ID.
func (it *Interaction) ID() ID { return it.receipt.id }

// Token returns the interaction's token, so that a test can search logs for it.
func (it *Interaction) Token() string { return it.token }

// Accepted reports whether an endpoint has answered the interaction's delivery with 202.
func (it *Interaction) Accepted() bool {
	return read(it.receipt.client.User.sb, func() bool { return it.accepted })
}

// Wait returns the bot's answer, or [ErrNoAnswer] once the time for it is up.
//
// After a deferred reply it waits for the placeholder to be filled. A deferred
// update promises nothing more, so it waits for a follow-up or for any change to
// the message, and gives [Acknowledged] if neither comes within another 3 s.
func (it *Interaction) Wait() (Answer, error) {
	if err := it.await(it.done); err != nil {
		return Answer{Interaction: it}, err
	}
	return it.answer, nil
}

// WaitFirst waits only for the first response, which may be a deferral.
func (it *Interaction) WaitFirst() error { return it.await(it.first) }

// Answer returns the answer if it has come, without waiting.
func (it *Interaction) Answer() (a Answer, ok bool) {
	select {
	case <-it.done:
		return it.answer, it.err == nil
	default:
		return Answer{}, false
	}
}

func (it *Interaction) await(event <-chan struct{}) error {
	s := it.receipt.client.User.sb
	patience := time.NewTimer(s.opts.AnswerWithin + s.opts.Patience)
	defer patience.Stop()
	if err := s.await(event, patience.C); err != nil {
		return fmt.Errorf("%w for a deferred answer", err)
	}
	return it.err
}

// Replay delivers the interaction again, byte for byte. Over HTTP it goes to
// the next endpoint, and Replay returns the error if that refuses it. A second
// response gets [AlreadyAnswered], which is then no violation.
func (it *Interaction) Replay() (err error) {
	s := it.receipt.client.User.sb
	var endpoints []string
	s.write(func() {
		it.receipt.mayAnswerBadly = true
		if endpoints = s.nextEndpoints(); endpoints == nil {
			err = s.deliver(it)
		}
	})
	if endpoints != nil {
		return s.post(it, endpoints)
	}
	return err
}

// responded records the first response, which concerns p if it concerns a message.
func (it *Interaction) responded(how callbackType, p *post) {
	it.timer.Stop()
	it.answer.Deferred = how == deferReply || how == deferUpdate
	defer close(it.first) // Last, so that whoever wakes finds the answer if there is one.
	switch how {
	case reply:
		it.finish(Replied, p.Message)
	case update:
		it.finish(Updated, p.Message)
	case suggest, openModal:
		it.finish(Prompted, Message{})
	case deferReply:
		p.waiting = append(p.waiting, it)
	case deferUpdate:
		it.awaitUpdate(p)
	}
}

// awaitUpdate gives a deferred update of p, which may be gone, a while to show itself.
func (it *Interaction) awaitUpdate(p *post) {
	if p == nil {
		p = &post{Message: *it.from}
	}
	p.waiting = append(p.waiting, it)
	s := it.receipt.client.User.sb
	it.timer = time.AfterFunc(min(s.opts.AnswerWithin, s.opts.Patience), func() {
		s.write(func() {
			it.finish(Acknowledged, p.Message)
			p.waiting = slices.DeleteFunc(p.waiting, func(other *Interaction) bool { return other.receipt.open == nil })
		})
	})
}

func (it *Interaction) finish(kind Kind, m Message) {
	if it.receipt.open == nil {
		return
	}
	it.receipt.open = nil
	it.answer.Kind, it.answer.Message, it.answer.Took, it.answer.Interaction = kind, m, time.Since(it.sent), it
	close(it.done)
}

// fail ends an interaction that has had no first response.
func (it *Interaction) fail(err error) {
	if it.receipt.open == nil || it.receipt.answered {
		return
	}
	it.timer.Stop()
	it.receipt.open, it.err = nil, err
	close(it.done)
	close(it.first)
}
