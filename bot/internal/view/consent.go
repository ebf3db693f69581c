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
	}
	return p.confirmation(p.Say("consent.theirs"), yes)
}

// A Request is a player's request behind a button.
type Request game.Request

func (r *Request) code(c *codec) {
	number(c, &r.Seat, anyCount)
	number(c, &r.Stamp, anyCount)
}

// Request asks the channel to consent to the proposal of a seat that has been told [game.NeedsSecond].
func (p Painter) Request(g *game.Game, seat game.Seat) discord.Message {
	p = p.in(g)
	asker, asked, request := p.player(g.User(seat)), g.Player(seat).Proposal, Request(g.Request(seat))
	var ask, loss string
	answerers, decline := p.Say("end.who"), p.Say("button.decline")
	switch e, ends := endingOf(asked); {
	case ends:
		ask = e.words(p, "ask", "Player", asker)
	case asked.Verb == game.TookBack:
		target := p.player(g.User(asked.Target))
		ask, answerers = lines(p.Say("take_back.ask", "Player", asker, "Other", target), p.reopens(g)), p.Say("take_back.who", "Other", target)
		decline = p.Say("take_back.decline")
	default:
		ask = p.Say("consent.ask."+string(asked.Verb), "Player", asker,
			"Moves", shortList(p.Language, MoveNames(asked.Moves), 30), "Point", itoa(int(asked.Point)))
	}
	if n := len(asked.Removes); n > 0 && asked.Verb != game.GaveUp {
		loss = p.Say("consent.removes", "Count", itoa(n), "Moves", shortList(p.Language, MoveNames(asked.Removes), 30))
	}
	if asked.Unmarks > 0 && asked.Verb != game.GaveUp {
		loss = lines(loss, p.Say("consent.unmarks", "Count", itoa(asked.Unmarks)))
	}
	return message(lines(ask, loss, small(answerers)), row(
		styled(discord.Danger, button(p.Say("button.accept"), "accept", g.ID, &request)),
		button(decline, "turn-down", g.ID, &request),
	))
}

// latestRequest returns a line and a button for g's board, if a request stands.
// One made on the touch board has no other place in the channel.
func (p Painter) latestRequest(g *game.Game) (string, []discord.Button) {
	standing := g.Requests(p.Now)
	if len(standing) == 0 {
		return "", nil
	}
	latest := Request(slices.MaxFunc(standing, func(a, b game.Request) int { return g.Player(a.Seat).Asked.Compare(g.Player(b.Seat).Asked) }))
	return small(p.Say("consent.waiting", "Player", p.player(g.User(latest.Seat)))),
		[]discord.Button{button(p.Say("button.see_request"), "request", g.ID, &latest)}
}

// Accepted says what a request has done, now that a player has accepted it in the game with the ID former, leaving g.
func (p Painter) Accepted(g *game.Game, former game.ID, asked game.Proposal, by game.User) discord.Message {
	p = p.in(g)
	var m discord.Message
	if e, ends := endingOf(asked); ends {
		m = p.Ended(g, former, e)
	} else {
		m = message(p.Change(g), row(p.historyButton(g)))
	}
	m.Content = lines(m.Content, small(p.Say("end.accepted", "Player", p.player(by))))
	return m
}
