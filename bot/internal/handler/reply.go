package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// A reply is a handler's answer, and what follows it.
type reply struct {
	discord.Message
	delivery delivery
	form     discord.Form
	// changed is the key of a game that the request has changed, if the channel shows it.
	changed  game.Key
	repost   bool             // That game's board should be posted anew at the foot of the channel.
	followUp *discord.Message // A public message to send next.
	// then runs last, once the reply has been delivered. It may wait for as long as its context lasts.
	then func(context.Context)
	// undo runs instead if the reply could not be delivered.
	undo func(context.Context) error
}

// A delivery is how a reply reaches Discord.
type delivery uint8

const (
	asMessage delivery = iota // A new message.
	asBoard                   // A new message that becomes the live board.
	asEdit                    // In place of the message that was clicked.
	asForm
)

// private answers with a message for the player alone.
func private(m discord.Message) reply {
	m.Private = true
	return reply{Message: m}
}

// public answers with a message for the channel.
func public(m discord.Message) reply {
	m.Silent = true
	return reply{Message: m}
}

// edit answers in place of the message that was clicked.
func edit(m discord.Message) reply { return reply{Message: m, delivery: asEdit} }

// next answers in place of the private message that was clicked, or else with a new one.
func (r *request) next(m discord.Message) reply {
	rep := private(m)
	if r.MessageIsPrivate {
		rep.delivery = asEdit
	}
	return rep
}

// share answers with a message that the player chose to show the channel. Discord
// would let it through even where they may not write, such as under a daily post.
func (r *request) share(m discord.Message) (reply, error) {
	if !r.MayWrite() {
		return reply{}, view.Complain("refusal.read_only")
	}
	if r.PrivateOnly() {
		return reply{}, errPrivateOnly
	}
	return public(m), nil
}

// errPrivateOnly refuses what is meant for the channel, where Discord would show it to the player alone.
var errPrivateOnly = view.Complain("refusal.private_only")

// withBoard makes a change, and answers it with a fresh public board. The board
// is recorded in the change's own transaction, so that a crash cannot leave it untracked.
// It also returns the game that change returned, which comes with a refusal too.
func (r *request) withBoard(change func(play.Caller) (game.Game, error)) (reply, game.Game, error) {
	if r.PrivateOnly() {
		return reply{}, game.Game{}, errPrivateOnly
	}
	caller := r.caller
	caller.Message = r.place.Encode()
	g, err := change(caller)
	if err != nil {
		return reply{}, g, err
	}
	rep := public(r.publicView().Board(&g))
	rep.delivery, rep.changed = asBoard, g.Key
	return rep, g, nil
}

// changing records that the reply comes with a change to g.
func (rep reply) changing(g *game.Game) reply {
	if g.Key.Shown() {
		rep.changed = g.Key.Public()
	}
	return rep
}
