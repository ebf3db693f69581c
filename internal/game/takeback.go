package game

import "time"

// TakeBack makes the game what it would be had a seat never played: its digits, marks and checkpoint,
// and in play again if that seat ended or replaced it. The seat is then locked out of the game.
//
// Anyone who has played may ask. It takes the consent of a moderator or of a third
// player. Where no third is playing, it is enough that the asker came first.
type TakeBack struct{ Seat Seat }

func (a TakeBack) apply(t *turn) error {
	if a.Seat == t.seat || !t.CanTakeBack(a.Seat, t.now) {
		return Refusal{Reason: NoActions}
	}
	e := t.retold(TookBack, a.Seat)
	if t.accepter == 0 && !t.moderator {
		if !t.HasPlayed(t.seat) {
			return Refusal{Reason: NotPlayed}
		}
		if third := func(s Seat) bool { return t.isThird(s, t.seat, a.Seat) }; t.others(third) || !t.cameBefore(a.Seat) {
			return t.ask(Proposal{Verb: TookBack, Target: a.Seat}, e.Changes)
		}
	}
	t.reopen()
	t.closeRequest(a.Seat)
	if their := &t.Players[a.Seat-1]; their.LockedOut == 0 {
		their.LockedOut = t.Latest + 1
		t.Uncounted += t.past.leftOut[a.Seat]
	}
	t.Checkpoint = t.past.Checkpoint
	return t.record(e)
}

// PutBack is a moderator's reversal of [TakeBack]: it puts a seat's work back, and lets them in again.
type PutBack struct{ Seat Seat }

func (a PutBack) apply(t *turn) error {
	if !t.moderator {
		return Refusal{Reason: NotAModerator}
	}
	if !t.lockedOut(a.Seat) {
		return Refusal{Reason: NoChange}
	}
	t.Players[a.Seat-1].LockedOut, t.Checkpoint = 0, t.past.Checkpoint
	return t.record(t.retold(LetIn, a.Seat))
}

// retold returns the event that makes the board that of the turn's replay, less any digit that would clash.
func (t *turn) retold(verb Verb, other Seat) Event {
	e, sheet := Event{Verb: verb, Other: other}, t.past.Sheet
	for {
		e.Changes = t.changesTo(sheet)
		r, found := t.firstClash(e.Changes)
		if !found {
			return e
		}
		sheet[r.Cell] = sheet[r.Cell].with(0, 0)
		e.Skipped = append(e.Skipped, Move{r.Cell, r.Digit})
	}
}

// reopen puts the game in play again. An ending has shown everyone the solution, so the cells that are left earn nothing.
func (t *turn) reopen() {
	if t.Over() {
		t.HelpShared = true
		for c := range t.Squares {
			t.Squares[c].Found = t.Squares[c].Found || t.Givens[c] == 0 && t.Solution[c] != 0
		}
	}
	t.Status, t.EndedBy, t.EndedAt = "", 0, time.Time{}
}

// CanTakeBack reports whether a seat has done anything to take back. Of a game
// that is not in play, that is only whoever ended or replaced it, and for a day.
func (s *State) CanTakeBack(seat Seat, now time.Time) bool {
	switch {
	case !s.Mode.Together():
		return false
	case s.Over() || s.EndedBy != 0:
		return seat != 0 && seat == s.EndedBy && now.Sub(s.EndedAt) <= RestoreFor
	}
	return !s.Player(seat).Arrived.IsZero() && !s.lockedOut(seat)
}

// HasPlayed reports whether a seat started the game or has ever written in it, and still counts.
func (s *State) HasPlayed(seat Seat) bool {
	p := s.Player(seat)
	return !p.Arrived.IsZero() && !p.Disqualified && p.LockedOut == 0
}

// TakesBack reports whether a is a [TakeBack], or answers a request for one. Only these reach a game that is not in play.
func (s *State) TakesBack(a Action) bool {
	switch a := a.(type) {
	case TakeBack:
		return true
	case Accept:
		return s.Player(a.Seat).Proposal.Verb == TookBack
	case Decline:
		return s.Player(a.Seat).Proposal.Verb == TookBack
	}
	return false
}

func (t *turn) isThird(seat, asker, target Seat) bool {
	return seat != asker && seat != target && t.playing(seat)
}

// cameBefore reports whether the player began to play before another seat did, if it ever has.
func (t *turn) cameBefore(seat Seat) bool {
	own, their := t.player.Arrived, t.Player(seat).Arrived
	return their.IsZero() || own.Before(their) || own.Equal(their) && t.seat < seat
}

func (s *State) lockedOut(seat Seat) bool {
	return seat >= 1 && int(seat) <= len(s.Players) && s.Players[seat-1].LockedOut != 0
}

// keepsOut reports whether a lock-out stops the player from doing a. It leaves them what
// changes no board and, so that an abandoned game cannot hold the channel, replacing one that nobody is playing.
func (t *turn) keepsOut(a Action) bool {
	if t.player.LockedOut == 0 || t.moderator {
		return false
	}
	switch a := a.(type) {
	case Sit, SeeSolution:
		return false
	case Ending:
		return a.Verb != Replaced || t.others(t.playing)
	}
	return true
}

// YieldsTo reports whether g, the channel's game, may be set aside for one that a user's [TakeBack] or [Accept] has just
// reopened. It may not while others have work in it, nor if the target was playing it before the asker came.
// A target who has been forgotten could be anyone, so then one other is not enough.
func (g *Game) YieldsTo(reopened *Game, user string, now time.Time) bool {
	e := reopened.Log[len(reopened.Log)-1]
	target, working := reopened.User(e.Other).ID, 0
	for i, u := range g.Users {
		switch seat := Seat(i + 1); u.ID {
		case "", user, reopened.User(e.Seat).ID:
		case target:
			if !g.Over() && g.HasPlayed(seat) && g.Player(seat).Arrived.Before(reopened.Player(e.Seat).Arrived) {
				return false
			}
		default:
			if g.HasProgress() && g.Playing(seat, now) {
				working++
			}
		}
	}
	return working == 0 || working == 1 && target == ""
}
