package tell

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
)

// namedCells is how many of an event's cells its line names.
const namedCells = 4

// Event puts one of g's events into a line, as a board's log shows it. Name writes a player's name.
func Event(l locale.Language, g *game.Game, e game.Event, name func(game.User) string) string {
	return describe(l, g, e, name, e.Verb == game.Undid || e.Verb == game.Redid)
}

// EventInDetail is [Event] for the history, and says how each cell that it names changed.
func EventInDetail(l locale.Language, g *game.Game, e game.Event, name func(game.User) string) string {
	return describe(l, g, e, name, true)
}

func describe(l locale.Language, g *game.Game, e game.Event, name func(game.User) string, inDetail bool) string {
	if e.Seat == 0 { // A snapshot from before the history does not say who it was.
		return l.Say("event.earlier." + string(e.Verb))
	}
	named := min(len(e.Changes), namedCells)
	e.Changes, e.More = e.Changes[:named], e.More+len(e.Changes)-named
	cells := MoveNames(e.Moves())
	if e.Verb != game.Placed {
		for i, ch := range e.Changes {
			cells[i] = ch.Cell.String()
			if how := difference(l, ch); inDetail && how != "" {
				cells[i] += " (" + how + ")"
			}
		}
	}
	cells = append(cells, make([]string, e.More)...) // The list only counts these.
	line := l.Say("event."+string(e.Verb), "Player", name(g.User(e.Seat)), "Other", name(g.User(e.Other)),
		"Moves", l.ShortList(cells, named), "Point", strconv.Itoa(int(e.Target)))
	if len(e.Skipped) > 0 {
		return l.Say("event.skipped", "Event", line, "Moves", l.ShortList(MoveNames(e.Skipped), 2))
	}
	return line
}

// difference says how a cell changed: "4 → blank" for its digit, and for its marks
// "+1" for one added, "−2" for one removed and "≠8" for a digit ruled out.
func difference(l locale.Language, ch game.Change) string {
	was, is := ch.Before, ch.After
	if was.Digit != is.Digit {
		return digitName(l, was.Digit) + " → " + digitName(l, is.Digit)
	}
	added, ruledOut := is.Centre&^was.Centre|is.Corner&^was.Corner, is.RuledOut&^was.RuledOut
	removed, allowed := (was.Centre&^is.Centre|was.Corner&^is.Corner)&^ruledOut, was.RuledOut&^is.RuledOut&^added
	var parts []string
	for i, digits := range [...]sudoku.Digits{added, removed, ruledOut} {
		if digits != 0 {
			parts = append(parts, [...]string{"+", "−", "≠"}[i]+digits.String())
		}
	}
	if allowed != 0 {
		parts = append(parts, l.Say("event.allowed", "Digits", allowed.String()))
	}
	if was.Colour != is.Colour {
		parts = append(parts, l.Say("event.colour"))
	}
	return strings.Join(parts, " ")
}

func digitName(l locale.Language, d sudoku.Digit) string {
	if d == 0 {
		return l.Say("event.blank")
	}
	return d.String()
}

// MoveNames writes moves as "C5 = 7", or erasures as "C5". They read back as they are.
func MoveNames(moves []game.Move) []string {
	all := make([]string, len(moves))
	for i, m := range moves {
		if all[i] = m.Cell.String(); m.Digit != 0 {
			all[i] += " = " + m.Digit.String()
		}
	}
	return all
}
