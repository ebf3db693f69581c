package game

import (
	"maps"
	"slices"
)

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

// traits are what a mode is. Each has a method of [Mode], which says what it means.
type traits struct{ board, solo, earns, round, dated, card bool }

var modes = map[Mode]traits{
	Shared:      {board: true, earns: true},
	Daily:       {board: true, solo: true, earns: true, round: true, dated: true},
	Contest:     {board: true, solo: true, earns: true, round: true},
	Race:        {board: true, solo: true, earns: true},
	Practice:    {board: true, solo: true},
	Lobby:       {},
	Card:        {card: true},
	ContestCard: {card: true},
}

// HasBoard reports whether digits are placed in the game. A game without a board is a public message about those that have one.
func (m Mode) HasBoard() bool { return modes[m].board }

// Solo reports whether the board is one player's. Nobody else sees it, and its clock never pauses.
func (m Mode) Solo() bool { return modes[m].solo }

// Together reports whether the board is open to a whole channel.
func (m Mode) Together() bool { return m.HasBoard() && !m.Solo() }

// Earns reports whether ending a game of a generated puzzle gives results.
func (m Mode) Earns() bool { return modes[m].earns }

// Competitive reports whether the board's time is compared with those of others, so that help makes it assisted.
func (m Mode) Competitive() bool { return m.Solo() && m.Earns() }

// InRound reports whether the game is one player's board of a [Round].
func (m Mode) InRound() bool { return modes[m].round }

// Dated reports whether the board's puzzle is that of a date, in every server. Such boards keep a streak, and can be shared.
func (m Mode) Dated() bool { return modes[m].dated }

// IsCard reports whether the game lists the finishers of rounds, for a whole server.
func (m Mode) IsCard() bool { return modes[m].card }

// Modes returns all the modes, in a fixed order.
func Modes() []Mode { return slices.Sorted(maps.Keys(modes)) }
