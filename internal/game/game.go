package game

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// An ID names a game for good. It is random rather than counted, so that not
// even a restored backup hands an old button's ID to a new game.
type ID int64

// NewID returns an ID for a new game. It is never zero.
func NewID() ID { return ID(rand.Int64N(math.MaxInt64) + 1) }

// A User is a person, as a front end knows them. The zero User has been forgotten.
type User struct {
	ID   string
	Name string // Their display name, as they wrote it. Empty if it is not known.
}

// A Game is a state, with where it is played and who holds its seats.
type Game struct {
	State
	ID      ID
	Key     Key
	Server  string // Empty in a direct message.
	Present bool   // False once another game has taken its key.
	Users   []User // The holder of each seat, in order.
}

// User returns who holds a seat, or the zero User.
func (g *Game) User(seat Seat) User {
	if seat < 1 || int(seat) > len(g.Users) {
		return User{}
	}
	return g.Users[seat-1]
}

// Seat returns the seat of the user with an ID, or else the next free one.
func (g *Game) Seat(user string) Seat {
	if i := slices.IndexFunc(g.Users, func(u User) bool { return u.ID == user }); i >= 0 {
		return Seat(i + 1)
	}
	return Seat(len(g.Users) + 1)
}

// Seats reports whether the user with an ID has a seat.
func (g *Game) Seats(user string) bool { return int(g.Seat(user)) <= len(g.Users) }

// PlayerOf returns what the game knows of the user with an ID.
func (g *Game) PlayerOf(user string) Player { return g.Player(g.Seat(user)) }

// Apply returns the game after the user does a, as [State.Apply] does, with the
// user's name brought up to date. A refusal that speaks of a seat also names its holder.
func (g Game) Apply(user User, now time.Time, a Action) (Game, error) {
	var err error
	seat := g.Seat(user.ID)
	g.State, err = g.State.Apply(seat, now, a)
	if len(g.Players) > len(g.Users) {
		g.Users = append(slices.Clip(g.Users), user)
	} else if known := g.User(seat); known.ID != "" && user.Name != "" && user != known {
		g.Users = slices.Clone(g.Users)
		g.Users[seat-1] = user
	}
	if r, refused := errors.AsType[Refusal](err); refused {
		r.User = g.User(r.Seat)
		err = r
	}
	return g, err
}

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

// InRace reports whether k is a [RaceKey].
func (k Key) InRace() bool { return k != k.Public() }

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
