package game

import (
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Key names a place that holds one game at a time.
type Key string

// ChannelKey holds a channel's shared game.
func ChannelKey(channel string) Key { return Key("channel/" + channel) }

// LobbyKey holds a channel's race.
func LobbyKey(channel string) Key { return Key("lobby/" + channel) }

// RaceKey holds one player's board in a channel's race.
func RaceKey(channel string, lobby ID, player string) Key {
	return Key(fmt.Sprintf("race/%s/%d/%s", channel, lobby, player))
}

// CardKey holds a server's card of a day.
func CardKey(server string, day Day) Key { return Key(fmt.Sprintf("card/%s/%v", server, day)) }

// ContestKey holds the card of a contest, whose ID it is.
func ContestKey(server string, id ID) Key { return Key(fmt.Sprintf("card/%s/%d", server, id)) }

// Public returns the key whose board the channel sees: a racer's lobby, or else
// k itself. It is also the key that a change to k locks.
func (k Key) Public() Key {
	if rest, ok := strings.CutPrefix(string(k), "race/"); ok {
		channel, _, _ := strings.Cut(rest, "/")
		return LobbyKey(channel)
	}
	return k
}

// Shown reports whether a change under k shows in a channel. One to a round's board never does, nor to a practice board.
func (k Key) Shown() bool { return k.Round() == Round{} && k.Technique() == "" }

const practicePrefix = "practice/"

// PracticeKey holds the board on which a player practises a technique.
func PracticeKey(t logic.Technique, player string) Key {
	return Key(practicePrefix + string(t) + "/" + player)
}

// Technique returns the technique that is practised under k, or "" if k is no [PracticeKey].
func (k Key) Technique() logic.Technique {
	rest, ok := strings.CutPrefix(string(k), practicePrefix)
	if !ok {
		return ""
	}
	t, _, _ := strings.Cut(rest, "/")
	return logic.Technique(t)
}
