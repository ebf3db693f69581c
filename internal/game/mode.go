package game

// A Mode says what kind of game a [State] is. Code outside a mode's own files asks
// its methods, and not for its name. The names are stored.
type Mode string

// The modes.
const (
	Shared      Mode = "channel"      // Everyone in a channel, on one board.
	Daily       Mode = "daily"        // One player, on the day's puzzle.
	Race        Mode = "race"         // One racer's board.
	Practice    Mode = "practice"     // One player, at a position where a technique is the next step.
	Lobby       Mode = "lobby"        // The race itself: its puzzle, clock and racers.
	Card        Mode = "card"         // A server's public card of one day's dailies.
	Contest     Mode = "contest"      // One player, on a contest's puzzle.
	ContestCard Mode = "contest-card" // The contest itself: its puzzle and its close.
)

type traits struct{ board, solo, earns, round bool }

func (m Mode) traits() traits {
	switch m {
	case Shared:
		return traits{board: true, earns: true}
	case Daily, Contest:
		return traits{board: true, solo: true, earns: true, round: true}
	case Race:
		return traits{board: true, solo: true, earns: true}
	case Practice:
		return traits{board: true, solo: true}
	}
	return traits{}
}

// HasBoard reports whether digits are placed in the game. A game without a board is a public message about those that have one.
func (m Mode) HasBoard() bool { return m.traits().board }

// Solo reports whether the board is one player's. Nobody else sees it, and its clock never pauses.
func (m Mode) Solo() bool { return m.traits().solo }

// Together reports whether the board is open to a whole channel.
func (m Mode) Together() bool { return m.HasBoard() && !m.Solo() }

// Earns reports whether ending a game of a generated puzzle gives results.
func (m Mode) Earns() bool { return m.traits().earns }

// InRound reports whether the game is one player's board of a [Round].
func (m Mode) InRound() bool { return m.traits().round }

// Competitive reports whether the board's time is compared with those of others, so that help makes it assisted.
func (m Mode) Competitive() bool { return m.Solo() && m.Earns() }
