package view

import (
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// namedCells is how many of an event's cells its line names.
const namedCells = 4

// Change says what the action that has just returned g changed.
func (p Painter) Change(g *game.Game) string { return p.event(g, g.Log[len(g.Log)-1]) }

// event puts an event into one line, as a board's log shows it.
func (p Painter) event(g *game.Game, e game.Event) string {
	return p.describe(g, e, e.Verb == game.Undid || e.Verb == game.Redid)
}

// describe puts an event into one line. In detail, it says how each cell that it names changed.
func (p Painter) describe(g *game.Game, e game.Event, inDetail bool) string {
	named := min(len(e.Changes), namedCells)
	e.Changes, e.More = e.Changes[:named], e.More+len(e.Changes)-named
	cells := names(e.Cells())
	if e.Verb == game.Placed {
		cells = MoveNames(e.Moves())
	} else if inDetail {
		for i, ch := range e.Changes {
			if how := p.difference(ch); how != "" {
				cells[i] += " (" + how + ")"
			}
		}
	}
	what := list(p.Language, cells)
	if e.More > 0 {
		what = p.Say("and_more", "Items", what, "Count", itoa(e.More))
	}
	line := p.Say("event."+string(e.Verb),
		"Player", p.player(g.User(e.Seat)), "Moves", what, "Point", itoa(int(e.Target)), "Other", p.player(g.User(e.Other)))
	switch {
	case e.Seat == 0: // A snapshot from before the history does not say who it was.
		return p.Say("event.earlier." + string(e.Verb))
	case len(e.Skipped) > 0:
		return p.Say("event.skipped", "Event", line, "Moves", shortList(p.Language, MoveNames(e.Skipped), 2))
	}
	return line
}

// difference says how a cell changed: "4 → blank" for its digit, and for its marks
// "+1" for one added, "−2" for one removed and "≠8" for a digit ruled out.
func (p Painter) difference(ch game.Change) string {
	was, is := ch.Before, ch.After
	if was.Digit != is.Digit {
		return p.digitName(was.Digit) + " → " + p.digitName(is.Digit)
	}
	var parts []string
	signed := func(sign string, digits sudoku.Digits) {
		if digits != 0 {
			parts = append(parts, sign+digits.String())
		}
	}
	added, ruledOut := is.Centre&^was.Centre|is.Corner&^was.Corner, is.RuledOut&^was.RuledOut
	signed("+", added)
	signed("−", (was.Centre&^is.Centre|was.Corner&^is.Corner)&^ruledOut)
	signed("≠", ruledOut)
	if allowed := was.RuledOut &^ is.RuledOut &^ added; allowed != 0 {
		parts = append(parts, p.Say("event.allowed", "Digits", allowed.String()))
	}
	if was.Colour != is.Colour {
		parts = append(parts, p.Say("event.colour"))
	}
	return strings.Join(parts, " ")
}

func (p Painter) digitName(d sudoku.Digit) string {
	if d == 0 {
		return p.Say("event.blank")
	}
	return d.String()
}
