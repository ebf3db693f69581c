package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Round is a puzzle that many play, each on a private board and their own clock, for one order of times: a daily or a contest.
type Round struct {
	Day Day // A daily's date, or the server's date when a contest opened.
	// Name tells a day's rounds apart. It is a classic daily's level, [MiniDaily], [VariantDaily] or the ID of a contest's card.
	Name string
}

// The kinds of daily. There is a classic one for each level.
const (
	ClassicDaily = "classic"
	MiniDaily    = "mini"
	VariantDaily = "variant"
)

// DailyKinds returns the kinds of daily.
func DailyKinds() []string { return []string{ClassicDaily, MiniDaily, VariantDaily} }

// Dailies returns all of a day's dailies, in the order in which they are listed.
func Dailies(day Day) (rounds []Round) {
	for _, level := range logic.Levels() {
		rounds = append(rounds, Round{day, level.String()})
	}
	return append(rounds, Round{day, MiniDaily}, Round{day, VariantDaily})
}

// Recipe returns the kind and the level of a daily's puzzle. The mini grows harder through the week, and the variants take turns.
func (r Round) Recipe() (generate.Kind, logic.Level) {
	switch r.Name {
	case MiniDaily:
		return generate.Kind{Size: 6}.Filled(), logic.Easy + logic.Level((r.Day-r.Day.Monday())/3)
	case VariantDaily:
		variants := generate.Variants()[1:]
		return generate.Kind{Variant: variants[int(r.Day)%len(variants)]}.Filled(), logic.Medium
	}
	return generate.Kind{}.Filled(), r.Level()
}

// Round returns the round that g is a board of, or the contest whose card it is. For any other game it returns the zero Round.
func (g *Game) Round() Round {
	if g.Key == ContestKey(g.Server, g.ID) {
		return Round{g.Day, strconv.FormatInt(int64(g.ID), 10)}
	}
	return g.Key.Round()
}

// DailyOf reports whether r is one of a day's dailies.
func (r Round) DailyOf(day Day) bool { return slices.Contains(Dailies(day), r) }

// Level returns the level of a classic daily, and zero for any other round.
func (r Round) Level() logic.Level {
	level, _ := logic.ParseLevel(r.Name)
	return level
}

// Kind returns the kind of a daily.
func (r Round) Kind() string {
	if r.Level() != 0 {
		return ClassicDaily
	}
	return r.Name
}

// Contest returns the ID of a contest's card, and zero for a daily.
func (r Round) Contest() ID {
	id, _ := strconv.ParseInt(r.Name, 10, 64)
	return ID(id)
}

// Mode returns the mode of the round's boards.
func (r Round) Mode() Mode {
	if r.Contest() != 0 {
		return Contest
	}
	return Daily
}

// Key holds one player's board of the round.
func (r Round) Key(player string) Key {
	return Key(fmt.Sprintf("%s/%v/%s/%s", r.Mode(), r.Day, r.Name, player))
}

// Round is the reverse of [Round.Key]. For any other key it returns the zero Round.
func (k Key) Round() Round {
	mode, rest, _ := strings.Cut(string(k), "/")
	if !Mode(mode).InRound() {
		return Round{}
	}
	date, rest, _ := strings.Cut(rest, "/")
	name, _, _ := strings.Cut(rest, "/")
	day, _ := time.Parse(time.DateOnly, date)
	return Round{DayOf(day), name}
}

// Board returns a player's board of the round, with its clock running.
func (r Round) Board(p Puzzle, closes, now time.Time) State {
	s := New(r.Mode(), p, now)
	s.Day, s.Deadline = r.Day, closes
	return s
}

// NewCard returns a server's card of a day's dailies. What it shows is read from
// the results, and its revision counts the times that those changed.
func NewCard(day Day, language string) State { return State{Mode: Card, Day: day, Language: language} }

// NewContest returns the card of a contest on p. It is a [NewCard] that keeps the puzzle hidden until it closes.
// Whoever brought a pasted puzzle takes its one seat.
func NewContest(p Puzzle, day Day, closes time.Time) State {
	return State{Puzzle: p, Mode: ContestCard, Revision: 1, Day: day, Deadline: closes}
}
