package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// Confirm asks before an action changes other players' digits, which theirs is the refusal of.
func (p Painter) Confirm(g *game.Game, user game.User, a game.Action, theirs error) discord.Message {
	var yes discord.Button
	back := func(to game.Point) discord.Button {
		return button(p.Say("button.yes_go_back"), "go-back", g.ID, &GoBack{To: to, Confirmed: true})
	}
	switch a := a.(type) {
	case game.Enter:
		return p.ConfirmEntry(g, user, a, theirs)
	case game.Undo:
		yes = button(p.Say("button.yes_undo"), "reverse", g.ID, &Reverse{confirmed: true})
	case game.Redo:
		yes = button(p.Say("button.yes_redo"), "reverse", g.ID, &Reverse{redo: true, confirmed: true})
	case game.GoBack:
		yes = back(a.To)
	case game.BackToCheckpoint:
		yes = back(g.Checkpoint)
	case game.Rewind:
		yes = back(g.Cleared - 1)
	}
	return p.confirmation(p.Say("consent.theirs"), yes)
}

// A Request is a player's request behind a button.
type Request game.Request

func (r *Request) code(c *codec) {
	number(c, &r.Seat, anyCount)
	number(c, &r.Stamp, anyCount)
}

// Request asks the channel to consent to the wish of a seat that has been told [game.NeedsSecond].
// A wish for another game takes [Painter.EndingRequest], whose buttons say which.
func (p Painter) Request(g *game.Game, seat game.Seat) discord.Message {
	p = p.in(g)
	asker, wish, request := g.User(seat), g.Player(seat).Wish, Request(g.Request(seat))
	var ask string
	switch wish.Verb {
	case game.Restarted:
		ask = p.Say("end.restart.ask", "Player", p.player(asker))
	case game.GaveUp:
		ask = p.Say("end.reveal.ask", "Player", p.player(asker))
	default:
		ask = p.Say("consent.ask."+string(wish.Verb), "Player", p.player(asker),
			"Moves", shortList(p.Language, MoveNames(wish.Moves), 30), "Point", itoa(int(wish.Point)))
	}
	return message(lines(ask, small(p.Say("end.who"))), row(
		styled(discord.Danger, button(p.Say("button.accept"), "accept", g.ID, &request)),
		button(p.Say("button.decline"), "turn-down", g.ID, &request),
	))
}

// latestRequest returns a line and a button for g's board, if a request stands.
// One made on the touch board has no other place in the channel.
func (p Painter) latestRequest(g *game.Game) (string, []discord.Button) {
	// Only its own message can accept a request for another game, since that holds what the game is to be.
	standing := slices.DeleteFunc(g.Requests(p.Now), func(r game.Request) bool { return g.Player(r.Seat).Wish.Action() == nil })
	if len(standing) == 0 {
		return "", nil
	}
	latest := Request(slices.MaxFunc(standing, func(a, b game.Request) int { return g.Player(a.Seat).Asked.Compare(g.Player(b.Seat).Asked) }))
	return small(p.Say("consent.waiting", "Player", p.player(g.User(latest.Seat)))),
		[]discord.Button{button(p.Say("button.see_request"), "request", g.ID, &latest)}
}

// Accepted says what a request has changed, now that a player has accepted it.
func (p Painter) Accepted(g *game.Game, by game.User) discord.Message {
	p = p.in(g)
	return message(lines(p.Change(g), small(p.Say("end.accepted", "Player", p.player(by)))), row(p.historyButton(g)))
}
