package web

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A snapshot is all that a page is told of a game. It is the same for every player of one
// language. Nothing in it depends on the solution until the game is over.
type snapshot struct {
	ID         game.ID         `json:"id,string"`
	Revision   int             `json:"revision"`
	Mode       game.Mode       `json:"mode"`
	Level      string          `json:"level"`
	Day        string          `json:"day,omitzero"`
	Technique  logic.Technique `json:"technique,omitzero"`
	Places     bool            `json:"places,omitzero"`
	Status     game.Status     `json:"status,omitzero"`
	Squares    []square        `json:"squares"`
	Players    []player        `json:"players"`
	Feed       []event         `json:"feed"`
	Played     int64           `json:"played"`
	Runs       int64           `json:"runs"`
	Hints      int             `json:"hints"`
	Assisted   bool            `json:"assisted,omitzero"`
	Checkpoint bool            `json:"checkpoint,omitzero"`
	Requests   []request       `json:"requests"`
}

type square struct {
	Digit  uint8       `json:"digit,omitempty"`
	Given  bool        `json:"given,omitempty"`
	By     game.Seat   `json:"by,omitempty"`
	Centre uint16      `json:"centre,omitempty"`
	Corner uint16      `json:"corner,omitempty"`
	Out    uint16      `json:"out,omitempty"`
	Colour game.Colour `json:"colour,omitempty"`
}

type player struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Found int    `json:"found,omitzero"`
}

type event struct {
	Point game.Point `json:"point"`
	Seat  game.Seat  `json:"seat"`
	Verb  game.Verb  `json:"verb"`
	Text  string     `json:"text"`
}

// A request is a player's call for consent.
type request struct {
	Game   game.ID   `json:"game,string"`
	Seat   game.Seat `json:"seat"`
	Stamp  int       `json:"stamp"`
	Asker  player    `json:"asker"`
	Target player    `json:"target,omitzero"`
	Text   string    `json:"text"`
	verb   game.Verb
}

// encodeGame returns the message that shows g.
func (w *words) encodeGame(g *game.Game, now time.Time) []byte {
	s := snapshot{
		ID: g.ID, Revision: g.Revision, Mode: g.Mode, Status: g.Status, Checkpoint: g.Checkpoint != 0,
		Players: []player{}, Feed: []event{}, Requests: w.requestsOf(g, now), Squares: squaresOf(&g.State),
	}
	if g.Level != 0 {
		s.Level = g.Level.String()
	}
	if g.Mode.Dated() {
		s.Day = g.Day.String()
	}
	if t := g.Key.Technique(); t != "" {
		s.Technique, s.Places = t, t.Places()
	}
	s.Hints, _ = g.Totals()
	s.Assisted = g.Mode.Competitive() && g.Assisted()
	played, runs := g.Clock(now)
	s.Played, s.Runs = played.Milliseconds(), runs.Milliseconds()
	for i, user := range g.Users {
		p := playerOf(user)
		if g.Over() {
			p.Found = g.Cells(game.Seat(i + 1))
		}
		s.Players = append(s.Players, p)
	}
	for _, e := range g.Log {
		s.Feed = append(s.Feed, event{e.Point, e.Seat, e.Verb, tell.Event(w.Language, g, e, w.name)})
	}
	return encode(object{"type": "game", "game": &s})
}

func playerOf(user game.User) player { return player{Key: keyOf(user), Name: user.Name} }

// keyOf returns what tells a user from the others on a page, and picks their colour.
func keyOf(user game.User) string {
	if user.ID == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(user.ID))
	return hex.EncodeToString(sum[:6])
}

func squaresOf(s *game.State) []square {
	squares := make([]square, len(s.Squares))
	for c, q := range s.Squares {
		squares[c] = square{
			Digit: uint8(max(s.Givens[c], q.Digit)), Given: s.Givens[c] != 0, By: q.By,
			Centre: uint16(q.Centre), Corner: uint16(q.Corner), Out: uint16(q.RuledOut), Colour: q.Colour,
		}
	}
	return squares
}

// requestsOf returns the requests that stand in g.
func (w *words) requestsOf(g *game.Game, now time.Time) []request {
	all := []request{}
	for _, r := range g.Requests(now) {
		p, asker := g.Player(r.Seat).Proposal, g.User(r.Seat)
		ask, loss := tell.Request(w.Language, g, r.Seat, w.name)
		if !g.Present {
			ask = w.Language.Say("take_back.ask_reopen", "Player", w.name(asker), "Other", w.name(g.User(p.Target)))
		}
		all = append(all, request{g.ID, r.Seat, r.Stamp, playerOf(asker), playerOf(g.User(p.Target)), strings.TrimSpace(ask + "\n" + loss), p.Verb})
	}
	return all
}
