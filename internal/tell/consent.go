package tell

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
)

// Ending returns the words for one step of an ending: "confirm", "yes", "ask" or "done".
func Ending(l locale.Language, e game.Ending, step string, pairs ...string) string {
	kind := map[game.Verb]string{game.Replaced: "new", game.Restarted: "restart", game.GaveUp: "reveal"}[e.Verb]
	if e.Order.Former != 0 {
		kind = "restore"
	}
	return l.Say("end."+kind+"."+step, pairs...)
}

// Request says what a seat asks the others to consent to, and what that would take off the board. Name writes a player's name.
func Request(l locale.Language, g *game.Game, seat game.Seat, name func(game.User) string) (ask, loss string) {
	const namedMoves = 30
	asker, p := name(g.User(seat)), g.Player(seat).Proposal
	switch a := p.Action().(type) {
	case game.Ending:
		ask = Ending(l, a, "ask", "Player", asker)
	case game.TakeBack:
		ask = l.Say("take_back.ask", "Player", asker, "Other", name(g.User(a.Seat)))
	default:
		ask = l.Say("consent.ask."+string(p.Verb), "Player", asker, "Moves", l.ShortList(MoveNames(p.Moves), namedMoves), "Point", strconv.Itoa(int(p.Point)))
	}
	if p.Verb == game.GaveUp { // That ends the game, so what it takes off the board is beside the point.
		return ask, ""
	}
	if len(p.Removes) > 0 {
		loss = l.Say("consent.removes", "Count", strconv.Itoa(len(p.Removes)), "Moves", l.ShortList(MoveNames(p.Removes), namedMoves))
	}
	if p.Unmarks > 0 {
		loss += "\n" + l.Say("consent.unmarks", "Count", strconv.Itoa(p.Unmarks))
	}
	return ask, strings.TrimSpace(loss)
}
