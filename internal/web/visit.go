package web

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

// A visit is one page's stay, from signing in until its socket closes.
type visit struct {
	*Server
	*socket
	*words
	ticket play.Ticket
	person string       // Its player's key on pages.
	key    game.Key     // Of its room.
	behind atomic.Bool  // The channel's board cannot be kept current.
	game   atomic.Int64 // The ID of the game that it was last sent, which is the only one that it may act in.

	reopeningsStale atomic.Bool // [Server.sendReopenings] has yet to look for it.

	// Only [Server.followRaces] uses these.
	lobbyShown lobbyVersion
	race       race // As it was last sent.

	// The hub's lock guards these.
	shown     int // The revision of the game that it was last sent.
	selection cells
}

// run serves the socket until it closes, and returns why.
func (v *visit) run() error {
	hello, err := v.read()
	if err != nil {
		return err
	}
	if err := v.work(func(ctx context.Context) error { return v.signIn(ctx, hello) }); err != nil {
		return v.closingFor(err)
	}
	if err := v.hub.join(v); err != nil {
		return err
	}
	defer v.hub.leave(v)
	if err := v.work(v.greet); err != nil { // After joining, so that no change falls between the two.
		return v.closingFor(err)
	}
	if err := v.expectPongs(); err != nil {
		return err
	}
	stay, leave := context.WithCancel(context.Background())
	defer leave()
	v.pulse(stay)
	for {
		m, err := v.read()
		switch {
		case err != nil:
			return err
		case m.Type == "select":
			v.hub.selectCells(v, m.Cells)
		case m.Type != "act":
			return errUnreadable
		default:
			if err := v.answer(m); err != nil {
				return err
			}
		}
	}
}

// signIn finds out who the page plays as, and in which room.
func (v *visit) signIn(ctx context.Context, hello *incoming) (err error) {
	language, _ := locale.Match(hello.Language)
	v.words = wordsIn(language)
	v.ticket, err = v.Links.Enter(hello.Link)
	if err != nil {
		return err
	}
	v.ticket.Caller.Locale = string(language)
	caller, err := v.Play.AdmitTicket(ctx, v.ticket, "")
	if err != nil {
		return err
	}
	v.person = keyOf(caller.User)
	v.key, err = v.Play.TicketKey(ctx, v.ticket)
	return err
}

// greet sends the page its game.
func (v *visit) greet(ctx context.Context) error {
	g, err := v.Play.Present(ctx, v.key)
	switch {
	case err == nil:
		v.hub.show(&g)
	case !errors.Is(err, play.ErrNoGame):
		return err
	case !v.key.InRace(): // A racer is about to be told of their lobby.
		v.hub.showNothing(v)
	}
	return nil
}

// closingFor turns an error that bars a player from the board into a [closing]. It logs any other.
func (s *Server) closingFor(err error) error {
	_, wrongChannel := errors.AsType[play.WrongChannel](err)
	switch {
	case errors.Is(err, play.ErrBadTicket):
		return errLink
	case errors.Is(err, play.ErrBlocked):
		return errBlocked
	case errors.Is(err, play.ErrOldGame):
		return errGone
	case wrongChannel:
		return errChannel
	}
	s.Log.Warn("could not admit a page", "err", err)
	return err
}

// pulse sends signs of life until ctx ends. Each visit has its own timer, so that they do not all write at once.
func (v *visit) pulse(ctx context.Context) {
	time.AfterFunc(pulseGap, func() {
		if ctx.Err() == nil {
			v.sendPulse()
			v.pulse(ctx)
		}
	})
}

func (v *visit) sendPulse() {
	v.send(pulseTopic, encode(object{"type": "pulse", "behind": v.behind.Load()}))
}

// answer does a page's action, and replies. It returns an error only to end the visit.
func (v *visit) answer(m *incoming) error {
	var r reply
	err := v.work(func(ctx context.Context) error {
		caller, err := v.Play.AdmitTicket(ctx, v.ticket, fmt.Sprintf("page/%x/%s", v.ticket.Pass, m.ID))
		if err != nil {
			return err
		}
		// A racer who has no board names their lobby.
		inLobby := m.Action.Do == "join" || m.Action.Do == "start" || m.Action.Do == "rematch"
		if m.Game != game.ID(v.game.Load()) && !inLobby {
			return play.ErrOldGame
		}
		r, err = v.do(ctx, caller, m)
		if errors.Is(err, play.ErrRepeated) { // Perhaps by another replica, whose change has not yet been heard of here.
			if stale := v.greet(ctx); stale != nil || !errors.Is(err, play.ErrRefusedBefore) {
				return stale
			}
		}
		return err
	})
	switch text, refused := v.refusal(err); {
	case err == nil:
	case errors.Is(err, errUnreadable):
		return err
	case errors.Is(err, play.ErrBadTicket), errors.Is(err, play.ErrBlocked):
		return v.closingFor(err)
	case errors.Is(err, play.ErrSlowDown), errors.Is(err, play.ErrBusy) && m.Action.isMove():
		r = reply{Retry: true}
	case errors.Is(err, play.ErrRefusedBefore):
		r = reply{Refused: true, Text: v.Text("refused_before")}
	case refused:
		r = reply{Refused: true, Text: text, Cells: cellsOfRefusal(err)}
	case m.Action.isMove() && !errors.Is(err, task.ErrPanic): // Such as a lost database. The page keeps the move for as long as that lasts.
		v.Log.Warn("could not save a page's action yet", "err", err)
		r = reply{Retry: true, Text: v.Text("unsaved")}
	default:
		v.Log.Error("a page's action failed", "err", err)
		r = reply{Refused: true, Text: v.Text("refusal.internal")}
	}
	r.Type, r.ID = "reply", m.ID
	v.reply(encode(r))
	return nil
}
