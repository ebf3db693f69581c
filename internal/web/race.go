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
	Started  bool   `json:"started"`
	StartsIn int64  `json:"startsIn"`
	Over     bool   `json:"over"`
	Blanks   int    `json:"blanks"`
	Lanes    []lane `json:"lanes"`
}

type lane struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Filled   int    `json:"filled"`
	Time     *int64 `json:"time,omitempty"`
	Place    int    `json:"place,omitzero"`
	Assisted bool   `json:"assisted,omitzero"`
}

// inRace reports whether the visit's room is that of a racer's board, which may not exist yet.
func (v *visit) inRace() bool { return v.key != v.key.Public() }

// followRaces keeps each racer's page up to date with its lobby, on whichever replica that changes.
func (s *Server) followRaces(ctx context.Context) (err error) {
	racers := make(map[game.Key][]*visit)
	for _, v := range s.hub.visits() {
		if v.inRace() && !v.raceOver {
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

// followRace tells the page how its race stands, and opens the racer's board once the countdown is over.
func (v *visit) followRace(ctx context.Context, lobby *game.Game) error {
	who, now := v.ticket.Who, v.Now()
	if v.key != game.RaceKey(who.Channel, lobby.ID, who.User.ID) { // A later race has the channel.
		v.raceOver = true
		v.send(raceTopic, encode(object{"type": "race", "race": race{Over: true, Lanes: []lane{}}}))
		return nil
	}
	if lobby.Revision > v.raceShown {
		v.raceShown, v.raceOver = lobby.Revision, lobby.Over()
		v.send(raceTopic, encode(object{"type": "race", "race": raceOf(lobby, now)}))
	}
	if v.game.Load() != 0 || lobby.CountingDown(now) || lobby.MayRace(lobby.Seat(who.User.ID)) != nil {
		return nil
	}
	board, err := v.Play.RaceBoard(ctx, who, lobby.ID)
	if err == nil {
		v.hub.show(&board)
	}
	return err
}

func raceOf(lobby *game.Game, now time.Time) race {
	r := race{Started: lobby.Started(), Over: lobby.Over(), Blanks: lobby.Left(), Lanes: []lane{}}
	if lobby.CountingDown(now) {
		r.StartsIn = lobby.Began.Sub(now).Milliseconds()
	}
	for _, racer := range lobby.Order() {
		l := lane{Key: keyOf(racer.User), Name: racer.User.Name, Filled: racer.Filled, Assisted: racer.Assisted, Place: racer.Place}
		if racer.Finished {
			l.Time = new(racer.Time.Milliseconds())
		}
		r.Lanes = append(r.Lanes, l)
	}
	return r
}
