package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
)

// Confirm asks before an action changes other players' digits, which theirs is the refusal of.
func (p Painter) Confirm(g *game.Game, a game.Action, theirs error) discord.Message {
	question, yes := p.Say("consent.theirs"), p.Say("button.yes_go_back")
	switch asked := a.(type) {
	case game.Enter:
		question, yes = p.overwriteQuestion(g, asked.Moves, theirs)
		a = confirmed(g, asked.Moves)
	case game.Undo:
		a, yes = game.Undo{Confirmed: true}, p.Say("button.yes_undo")
	case game.Redo:
		a, yes = game.Redo{Confirmed: true}, p.Say("button.yes_redo")
	case game.GoBack:
		a = game.GoBack{To: asked.To, Confirmed: true}
	case game.BackToCheckpoint:
		a = game.GoBack{To: g.Checkpoint, Confirmed: true}
	}
	return p.confirmation(question, actButton(yes, g, a))
}

// confirmed returns moves that may replace the digits that g has now, but not one that is placed later.
func confirmed(g *game.Game, moves []game.Move) game.Enter {
	return game.Enter{Moves: moves, Seen: g.Revision, Confirmed: true}
}

// Request asks the channel to consent to the proposal of a seat that has been told [game.NeedsSecond].
func (p Painter) Request(g *game.Game, seat game.Seat) discord.Message {
	p = p.in(g)
	ask, loss := tell.Request(p.Language, g, seat, p.player)
	request, answerers, decline := g.Request(seat), p.Say("end.who"), p.Say("button.decline")
	if asked := g.Player(seat).Proposal; asked.Verb == game.TookBack {
		ask, answerers = lines(ask, p.reopens(g)), p.Say("take_back.who", "Other", p.player(g.User(asked.Target)))
		decline = p.Say("take_back.decline")
	}
	return message(lines(ask, loss, small(answerers)), row(
		styled(discord.Danger, button(p.Say("button.accept"), "accept", g.ID, request)),
		button(decline, "turn-down", g.ID, request),
	))
}

// latestRequest returns a line and a button for g's board, if a request stands.
// One made on the touch board has no other place in the channel.
func (p Painter) latestRequest(g *game.Game) (string, discord.Button) {
	standing := g.Requests(p.Now)
	if len(standing) == 0 {
		return "", discord.Button{}
	}
	latest := slices.MaxFunc(standing, func(a, b game.Request) int { return g.Player(a.Seat).Asked.Compare(g.Player(b.Seat).Asked) })
	return small(p.Say("consent.waiting", "Player", p.player(g.User(latest.Seat)))),
		button(p.Say("button.see_request"), "request", g.ID, latest)
}

// Accepted says what a request has done, now that a player has accepted it in the game with the ID former, leaving g.
func (p Painter) Accepted(g *game.Game, former game.ID, asked game.Proposal) discord.Message {
	p = p.in(g)
	var m discord.Message
	if e, ends := asked.Action().(game.Ending); ends {
		m = p.Ended(g, former, e)
	} else {
		m = message(p.Change(g), row(p.historyButton(g)))
	}
	m.Content = lines(m.Content, small(p.Say("end.accepted", "Player", p.player(p.User))))
	return m
}

// How many targets are offered: in four rows of buttons, of which earlier games may take half.
const offeredTargets, offeredEarlier = 16, 8

// Targets asks whose actions to take back.
func (p Painter) Targets(targets []play.Target) discord.Message {
	text := []string{p.Say("take_back.whose")}
	var buttons []discord.Button
	for _, t := range targets {
		if len(buttons) == offeredTargets || !t.Game.Present && len(buttons) >= offeredEarlier {
			continue
		}
		number, user, about := itoa(len(buttons)+1), t.Game.User(t.Seat), ""
		if t.LockedOut() {
			about = p.Say("take_back.locked_out")
		} else if t.Game.EndedBy != 0 {
			about = p.Say("take_back.ended", "Time", relative(t.Game.EndedAt))
		}
		text = append(text, facts("**"+number+".** "+p.player(user), about))
		buttons = append(buttons, button(joined(". ", number, prefix(user.Name, 12)), "take-back", t.Game.ID, t.Seat))
	}
	return message(lines(text...), append(inRows(4, buttons), row(p.cancelButton()))...)
}

// ConfirmTakeBack asks whether to take back a target's actions or, if that has been done, to put them back.
func (p Painter) ConfirmTakeBack(t play.Target) discord.Message {
	name := p.player(t.Game.User(t.Seat))
	question, yes := lines(p.Say("take_back.confirm", "Player", name), p.reopens(t.Game)), p.Say("button.yes_take_back")
	act := Act{game.TakeBack{Seat: t.Seat}}
	if t.LockedOut() {
		question, yes, act = p.Say("take_back.put_back", "Player", name), p.Say("button.yes_put_back"), Act{game.PutBack{Seat: t.Seat}}
	}
	return p.confirmation(question, button(yes, "take-back-yes", t.Game.ID, act))
}

// reopens says that taking back would reopen g, if it would.
func (p Painter) reopens(g *game.Game) string {
	return when(g.EndedBy != 0, p.Say("take_back.reopens", "Time", relative(g.EndedAt)))
}
