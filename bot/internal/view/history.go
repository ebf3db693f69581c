package view

import (
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/render"
)

const (
	// HistoryPage is how many events a page of history lists.
	HistoryPage = 8
	historyLeap = 100 // How many events the outer buttons of a long history pass over.
	// historyLineWidth keeps a page within a message, even if each event changed many marks.
	historyLineWidth = 190
)

func (p Painter) historyButton(g *game.Game) discord.Button {
	return button(p.Say("button.history"), "history", g.ID, game.Point(0))
}

// checkpointButtons save g's checkpoint, and go back to it.
func (p Painter) checkpointButtons(g *game.Game) discord.Row {
	return row(
		disabledIf(g.Over(), button(p.Say("button.save_checkpoint"), "checkpoint", g.ID, nil)),
		disabledIf(g.Over() || g.Checkpoint == 0, actButton(p.Say("button.to_checkpoint"), g, game.BackToCheckpoint{})),
	)
}

// checkpoint says that g has a checkpoint, if it has.
func (p Painter) checkpoint(g *game.Game) string {
	return when(g.Checkpoint != 0, p.Say("board.checkpoint", "Point", itoa(int(g.Checkpoint))))
}

// History lists a page of events, newest first, each with a button that previews the board after it.
func (p Painter) History(g *game.Game, events []game.Event) discord.Message {
	text := []string{facts(p.Say("history.heading"), p.title(g), p.checkpoint(g))}
	takeBack := row(when(!g.Mode.Solo(), button(p.Say("button.take_back"), "take-back", g.ID, game.Seat(0))))
	if len(events) == 0 {
		return message(lines(text[0], p.Say("history.empty")), p.checkpointButtons(g), takeBack)
	}
	var points []discord.Button
	for _, e := range slices.Backward(events) {
		text = append(text, p.historyLine(g, e))
		points = append(points, button(fmt.Sprint("#", e.Point), "preview", g.ID, e.Point))
	}
	rows := append(inRows(4, points), p.historyPaging(g, events[len(events)-1].Point), p.checkpointButtons(g), takeBack)
	return message(lines(append(text, small(p.Say("history.how")))...), rows...)
}

func (p Painter) historyLine(g *game.Game, e game.Event) string {
	return facts(fmt.Sprintf("**#%d** %s", e.Point, prefix(tell.EventInDetail(p.Language, g, e, p.player), historyLineWidth)), when(!e.At.IsZero(), relative(e.At)))
}

// historyPaging returns the buttons that lead on from the page whose newest event is top.
func (p Painter) historyPaging(g *game.Game, top game.Point) discord.Row {
	if g.Latest <= HistoryPage {
		return row()
	}
	turn := func(label string, by game.Point) discord.Button {
		to := min(max(top+by, HistoryPage), g.Latest)
		atEnd := by < 0 && top <= HistoryPage || by > 0 && top == g.Latest
		return disabledIf(atEnd, button(label, "history", g.ID, to))
	}
	older, newer := turn(p.Say("button.older"), -HistoryPage), turn(p.Say("button.newer"), HistoryPage)
	if g.Latest <= historyLeap {
		return row(older, newer)
	}
	return row(turn("−"+itoa(historyLeap), -historyLeap), older, newer, turn("+"+itoa(historyLeap), historyLeap))
}

// Preview shows the board at a point of the history, and offers to go back to it.
func (p Painter) Preview(pre *play.Preview) discord.Message {
	g, at := &pre.Game, pre.Event.Point
	p = p.in(g)
	v := render.View{Rules: g.Rules, Givens: g.Givens, Entries: pre.Then.Entries(), Notes: pre.Then.Notes(), MarkEntries: true}
	above, below := p.Say("history.start"), ""
	if at > 0 {
		above, v.Last = p.historyLine(g, pre.Event), lastCells(pre.Event)
	}
	if pre.Event.Verb == game.Noted {
		below = p.marksAround(v, pre.Event.Changes[0].Cell)
	}
	same := pre.Then.Sheet() == g.Sheet()
	if !same && !g.Over() {
		below = lines(below, p.costOfGoingBack(pre, g.Seat(p.User.ID)))
	}
	return p.paint(lines(p.Say("history.preview"), above), v, below,
		row(
			disabledIf(at == 0, button(p.Say("button.earlier"), "preview", g.ID, max(0, at-1))),
			disabledIf(at == g.Latest, button(p.Say("button.later"), "preview", g.ID, at+1)),
			button(p.Say("button.history"), "history", g.ID, max(at, HistoryPage)),
		),
		row(disabledIf(same || g.Over(), styled(discord.Danger, actButton(p.Say("button.yes_go_back"), g, game.GoBack{To: at, Confirmed: true})))),
	)
}

// costOfGoingBack says how many digits going back to a preview would remove, and how many of them are not a seat's own.
func (p Painter) costOfGoingBack(pre *play.Preview, seat game.Seat) string {
	removed, theirs := 0, 0
	for c, q := range pre.Game.Squares {
		if q.Digit != 0 && q.Digit != pre.Then.Squares[c].Digit {
			removed++
			if q.By != seat {
				theirs++
			}
		}
	}
	switch {
	case theirs > 0:
		return p.Say("history.removes_theirs", "Count", itoa(removed), "Theirs", itoa(theirs))
	case removed > 0:
		return p.Say("history.removes", "Count", itoa(removed))
	}
	return p.Say("history.removes_none")
}

// Change says what the action that has just returned g changed.
func (p Painter) Change(g *game.Game) string { return p.event(g, g.Log[len(g.Log)-1]) }

func (p Painter) event(g *game.Game, e game.Event) string {
	return tell.Event(p.Language, g, e, p.player)
}
