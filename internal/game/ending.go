package game

import "time"

// RestoreFor is how long a replaced game can be brought back.
const RestoreFor = 24 * time.Hour

// Consent is the agreement that a player has gathered for ending a game.
type Consent struct {
	Confirmed bool    // The player has confirmed it in private.
	Answers   Request // If not zero, the request that the player is accepting.
}

// mayEnd refuses an ending until the player has confirmed it and, if any other seat has a say, a second has accepted.
func (t *turn) mayEnd(verb Verb, c Consent, hasSay func(Seat) bool) error {
	switch {
	case t.accepter != 0:
		return nil
	case c.Answers != Request{}:
		return t.accept(c.Answers, verb)
	case !c.Confirmed:
		return Refusal{Reason: Unconfirmed}
	case !t.moderator && t.others(hasSay):
		return t.ask(Wish{Verb: verb})
	}
	return nil
}

// SetAside makes way for another game, and leaves this one as it stands.
type SetAside Consent

func (a SetAside) apply(t *turn) error {
	// An empty board is free to go, unless it was emptied without the consent that starting over takes.
	free := !t.HasProgress() && (!t.others(t.playing) || t.Cleared == t.Latest)
	if free && a.Answers == (Request{}) {
		return nil
	}
	return t.mayEnd(Replaced, Consent(a), t.playing)
}

// Reveal ends the game by showing everyone the solution. Nothing brings it back.
type Reveal Consent

func (a Reveal) apply(t *turn) error {
	if free := t.Latest == 0 && !t.others(t.interested); !free || a.Answers != (Request{}) {
		if err := t.mayEnd(GaveUp, Consent(a), t.interested); err != nil {
			return err
		}
	}
	err := t.record(Event{Verb: GaveUp})
	t.Status = Revealed
	return err
}

// Restart clears the board. It stays the same game, so that cells already
// found, hints taken and solutions seen still count.
type Restart Consent

func (a Restart) apply(t *turn) error {
	if !t.HasProgress() {
		return Refusal{Reason: NoChange}
	}
	if err := t.mayEnd(Restarted, Consent(a), t.playing); err != nil {
		return err
	}
	t.Cleared = t.Latest + 1
	return t.commit(Event{Verb: Restarted, Changes: t.changesTo(Sheet{})})
}
