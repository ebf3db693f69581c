package web

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
)

// do calls the use case that a page's action stands for.
func (v *visit) do(ctx context.Context, caller play.Caller, m *incoming) (r reply, err error) {
	id, a := m.Game, m.Action
	if !v.offers(a) {
		return r, errUnreadable
	}
	switch a.Do {
	case "next", "accept", "take-back", "rematch": // Each may bring a game that has no public board yet.
		caller.Message = v.Announce(v.ticket)
	}
	switch a.Do {
	case "check", "hint":
		return v.help(ctx, caller, id, a)
	case "history":
		return v.history(ctx, caller, id, a.Point)
	case "targets":
		return v.targets(ctx, caller)
	case "take-back":
		return v.takeBack(ctx, caller, a)
	case "finish":
		return v.finish(ctx, caller, id)
	case "kinds":
		return v.kinds(ctx, caller, id)
	case "review":
		return v.review(ctx, caller, id)
	case "share":
		return v.share(ctx, caller, id)
	case "daily":
		v.sendTo(0, game.Round{Day: v.key.Round().Day, Name: a.Round})
		return r, nil
	case "practise":
		return r, v.practise(ctx, caller, a.Technique)
	case "rematch":
		return r, v.rematch(ctx, caller, id)
	case "join":
		_, err = v.Play.ActInLobby(ctx, caller, v.ticket.Game, game.Join{})
		return r, err
	case "start":
		_, _, err = v.Play.StartRace(ctx, caller, id)
		return r, err
	case "next":
		g, err := v.next(ctx, caller, id, a)
		return v.outcome(&g, a, err)
	}
	move := a.decode(m.Seen)
	if move == nil {
		return r, errUnreadable
	}
	verdict, err := v.judge(ctx, caller, id, move)
	if err != nil {
		return r, err
	}
	if a.Request != nil && v.inChannel() {
		id = cmp.Or(a.Request.Game, id)
	}
	g, err := v.Play.ActAt(ctx, caller, v.key, id, move)
	if err == nil && verdict != nil {
		return reply{Panel: verdict}, nil
	}
	return v.outcome(&g, a, err)
}

// offers reports whether a belongs on the visit's kind of board, so that a link leads to no game that its page does not.
func (v *visit) offers(a action) bool {
	switch a.Do {
	case "next", "kinds", "targets", "take-back":
		return v.inChannel()
	case "join", "start", "rematch":
		return v.key.InRace()
	case "daily":
		return slices.ContainsFunc(game.Dailies(v.key.Round().Day), func(r game.Round) bool { return r.Name == a.Round })
	}
	return true
}

// inChannel reports whether the visit's room is that of its channel's game.
func (v *visit) inChannel() bool { return v.key == game.ChannelKey(v.ticket.Caller.Channel) }

// outcome answers an action that has left g and err. Where it lacks consent, that is sought.
func (v *visit) outcome(g *game.Game, a action, err error) (reply, error) {
	switch {
	case game.RefusedFor(err, game.Theirs):
		return v.confirmation(g, a, err), nil
	case game.RefusedFor(err, game.Unconfirmed):
		return a.ask(v.Text("confirm."+a.Do), v.Text("confirm.yes_"+a.Do)), nil
	case game.RefusedFor(err, game.NeedsSecond):
		return reply{Text: v.Text("asked")}, nil // The request shows on every page, and on the channel's board.
	case game.RefusedFor(err, game.NoChange), game.RefusedFor(err, game.AlreadyYours), game.RefusedFor(err, game.AlreadyEmpty):
		return reply{}, nil // The board is as the player wants it.
	case err == nil && (a.Do == "undo" || a.Do == "redo"):
		return v.skipped(g.Log[len(g.Log)-1]), nil
	}
	return reply{}, err
}

// ask puts a question, with a button that confirms a.
func (a action) ask(question, yes string) reply {
	a.Confirmed = true
	return reply{Panel: &panel{Text: question, Buttons: []button{{yes, a}}}}
}

// decode returns a as the rules know it, or nil. Seen is the revision that the player was looking at.
func (a action) decode(seen int) game.Action {
	if a.Seen != 0 {
		seen = a.Seen
	}
	switch a.Do {
	case "digit":
		enter := game.Enter{Seen: seen, Confirmed: a.Confirmed}
		for _, c := range a.Cells {
			enter.Moves = append(enter.Moves, game.Move{Cell: c, Digit: a.Digit})
		}
		return enter
	case "corner", "centre", "out", "clear":
		return a.note()
	case "colour":
		return game.Paint{Cells: a.Cells, Colour: game.Colour(a.Digit)}
	case "eliminate":
		var eliminate game.Eliminate
		for _, mark := range a.Marks {
			eliminate = append(eliminate, game.Move{Cell: sudoku.Cell(mark[0]), Digit: sudoku.Digit(mark[1])})
		}
		return eliminate
	case "reopen":
		return game.Reopen(a.Cells)
	case "fill":
		return game.FillNotes{Seen: seen}
	case "undo":
		return game.Undo{Confirmed: a.Confirmed}
	case "redo":
		return game.Redo{Confirmed: a.Confirmed}
	case "checkpoint":
		return game.SaveCheckpoint{}
	case "back":
		return game.BackToCheckpoint{Confirmed: a.Confirmed}
	case "restart":
		return game.Ending{Verb: game.Restarted, Confirmed: a.Confirmed}
	}
	switch {
	case a.Do == "go-back" && a.Point != nil:
		return game.GoBack{To: *a.Point, Confirmed: a.Confirmed}
	case a.Request == nil:
	case a.Do == "accept":
		return game.Accept{Seat: a.Request.Seat, Stamp: a.Request.Stamp}
	case a.Do == "decline":
		return game.Decline{Seat: a.Request.Seat, Stamp: a.Request.Stamp}
	}
	return nil
}

// note returns a change of marks. It adds or removes, and never toggles, so that two players who mean the same agree.
func (a action) note() (note game.Note) {
	digit := sudoku.DigitsOf(a.Digit) & sudoku.AllDigits
	m := game.Marks{Place: game.Centre}
	if a.Do == "corner" {
		m.Place = game.Corner
	}
	switch {
	case a.Do == "clear":
		m.Clear = true
	case a.Do == "out" && a.Off:
		m.Allow = digit
	case a.Do == "out":
		m.RuleOut = digit
	case a.Off:
		m.Remove = digit
	default:
		m.Add = digit
	}
	for _, m.Cell = range a.Cells {
		note = append(note, m)
	}
	return note
}

// confirmation asks whether an action may change other players' digits, as they stand in g.
func (v *visit) confirmation(g *game.Game, a action, refusal error) reply {
	r, _ := errors.AsType[game.Refusal](refusal)
	id := "theirs_several"
	if len(a.Cells) == 1 {
		id = "theirs"
	}
	a.Seen = g.Revision
	_, pairs, _ := tell.Refusal(v.Language, r, v.name)
	question := a.ask(v.fill(id, pairs), v.Text("yes"))
	question.Refused, question.Text, question.Cells = true, v.Text("unconfirmed"), cells{r.Cell}
	return question
}

// skipped names the digits that an undo or a redo could not put back, if there are any.
func (v *visit) skipped(e game.Event) reply {
	var skipped []sudoku.Cell
	for _, m := range e.Skipped {
		skipped = append(skipped, m.Cell)
	}
	if len(skipped) == 0 {
		return reply{}
	}
	return reply{Text: v.Language.Say("web.skipped", "Cells", v.list(skipped)), Cells: skipped}
}

// cellsOfRefusal returns the cells that a refusal speaks of.
func cellsOfRefusal(err error) cells {
	r, _ := errors.AsType[game.Refusal](err)
	switch r.Reason {
	case game.ClashGiven, game.ClashEntry, game.ClashMoves, game.WouldClash:
		return cells{r.Cell, r.Other}
	case game.BreaksClue, game.WouldBreak:
		return r.Breach.Cells
	case game.IsGiven, game.IsFilled, game.Mistake, game.Unseen:
		return cells{r.Cell}
	}
	return nil
}
