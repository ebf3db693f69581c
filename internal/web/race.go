package web

import (
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// raceGap is how often the lobbies of racers' pages are read, and so how late a page may get its puzzle.
const raceGap = 250 * time.Millisecond

// A race is what a racer's page is told of its lobby. It holds no digits.
type race struct {
	ID       game.ID `json:"id,string"`
	Started  bool    `json:"started"`
	StartsIn int64   `json:"startsIn"`
	Over     bool    `json:"over"`
	Rematch  bool    `json:"rematch,omitzero"` // A later race is waiting for racers.
	Blanks   int     `json:"blanks"`
	Lanes    []lane  `json:"lanes"`
}

type lane struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Filled   int    `json:"filled"`
	Time     *int64 `json:"time,omitempty"`
	Place    int    `json:"place,omitzero"`
	Assisted bool   `json:"assisted,omitzero"`
}

// followRaces keeps each racer's page up to date with its lobby, on whichever replica that changes.
func (s *Server) followRaces(ctx context.Context) (err error) {
	racers := make(map[game.Key][]*visit)
	for _, v := range s.hub.visits() {
		if v.key.InRace() {
			racers[v.key.Public()] = append(racers[v.key.Public()], v)
		}
	}
	for key, visits := range racers {
		lobby, readErr := s.Play.Present(ctx, key)
		if readErr != nil && !errors.Is(readErr, play.ErrNoGame) {
			return readErr
		}
		for _, v := range visits {
			err = errors.Join(err, v.followRace(ctx, &lobby))
		}
	}
	return err
}

// owns reports whether a lobby is that of the visit's race, and not of a later one in its channel.
func (v *visit) owns(lobby *game.Game) bool {
	return v.key == game.RaceKey(v.ticket.Caller.Channel, lobby.ID, v.ticket.Caller.User.ID)
}

// followRace tells the page how its race stands, and opens the racer's board once the countdown is over.
// If the racer has joined a later race, it sends the page there.
func (v *visit) followRace(ctx context.Context, lobby *game.Game) error {
	caller, now := v.ticket.Caller, v.Now()
	if shown := (lobbyVersion{lobby.ID, lobby.Revision}); shown != v.lobbyShown || v.race.Lanes == nil {
		switch v.lobbyShown = shown; {
		case v.owns(lobby):
			v.race = raceOf(lobby, now)
		case !lobby.Over() && lobby.PlayerOf(caller.User.ID).Lane.Racing:
			v.sendTo(lobby.ID, game.Round{})
			fallthrough
		default:
			v.race = race{ID: v.ticket.Game, Over: true, Rematch: waits(lobby), Blanks: v.race.Blanks, Lanes: append([]lane{}, v.race.Lanes...)}
		}
		v.send(raceTopic, encode(object{"type": "race", "race": v.race}))
	}
	if v.game.Load() != 0 || !v.owns(lobby) || lobby.CountingDown(now) || lobby.MayRace(lobby.Seat(caller.User.ID)) != nil {
		return nil
	}
	board, err := v.Play.RaceBoard(ctx, caller, lobby.ID)
	if err == nil {
		v.hub.show(&board)
	}
	return err
}

// A lobbyVersion tells one state of a channel's races from another.
type lobbyVersion struct {
	id       game.ID
	revision int
}

// waits reports whether a lobby, which may be the zero Game, is waiting for racers.
func waits(lobby *game.Game) bool { return lobby.ID != 0 && !lobby.Started() && !lobby.Over() }

// offerRematch adds a rematch to the end of a racer's game.
func (v *visit) offerRematch(ctx context.Context, end *panel) error {
	lobby, err := v.Play.Present(ctx, v.key.Public())
	if err != nil && !errors.Is(err, play.ErrNoGame) {
		return err
	}
	if waits(&lobby) {
		end.Text = v.Text("finish.rematch_open")
	}
	end.Buttons = []button{{v.Text("race.rematch"), action{Do: "rematch"}}}
	return nil
}

// rematch opens or joins the channel's next race, and sends the page there.
func (v *visit) rematch(ctx context.Context, caller play.Caller, id game.ID) error {
	lobby, err := v.Play.Rematch(ctx, caller, id)
	if err == nil {
		v.sendTo(lobby.ID, game.Round{})
	}
	return err
}

func raceOf(lobby *game.Game, now time.Time) race {
	r := race{ID: lobby.ID, Started: lobby.Started(), Over: lobby.Over(), Blanks: lobby.Left(), Lanes: []lane{}}
	if lobby.CountingDown(now) {
		r.StartsIn = lobby.Began.Sub(now).Milliseconds()
	}
	for _, racer := range lobby.Ranking() {
		l := lane{Key: keyOf(racer.User), Name: racer.User.Name, Filled: racer.Filled, Assisted: racer.Assisted, Place: racer.Place}
		if racer.Finished {
			l.Time = new(racer.Time.Milliseconds())
		}
		r.Lanes = append(r.Lanes, l)
	}
	return r
}
