package game

// LeavesTrace reports whether a seat has learnt or done something that must follow its
// holder, should they be forgotten and come back to the same game as a newcomer.
func (s *State) LeavesTrace(seat Seat) bool {
	p := s.Player(seat)
	sawRace := !s.Mode.HasBoard() && s.Started()
	return p.TookHelp() || len(p.Removals) > 0 || p.Disqualified || p.LockedOut != 0 || p.Lane.Unranked || sawRace
}

// Returning is the first action of a newcomer who held the seat Former until they were forgotten.
// They keep the help that they took, their removals and any ban, and their second run in a race is unranked.
type Returning struct {
	Action
	Former Seat
}

func (a Returning) apply(t *turn) error {
	was := t.Player(a.Former)
	t.player.SawSolution, t.player.Told, t.player.Disqualified = was.SawSolution, was.Told, was.Disqualified
	t.player.Removals, t.player.LockedOut = was.Removals, was.LockedOut
	if was.TookHelp() && !t.player.TookHelp() {
		t.player.Checks = 1 // Their hints stay counted on the former seat, so that the game's total is right.
	}
	t.player.Lane = Lane{Unranked: true}
	return t.do(a.Action)
}
