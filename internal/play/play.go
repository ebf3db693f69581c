// Package play holds the use cases: it finds puzzles, and loads, changes and
// saves games. It knows nothing of Discord and writes no sentences.
package play

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A Denial is a refusal that comes from outside a game's rules.
type Denial string

// The denials.
const (
	ErrNoGame      Denial = "no_game"
	ErrOldGame     Denial = "old_game"
	ErrBusy        Denial = "busy"
	ErrSlowDown    Denial = "slow_down"
	ErrBlocked     Denial = "blocked"
	ErrComplete    Denial = "complete"
	ErrUnknownZone Denial = "unknown_zone"
)

func (d Denial) Error() string { return "denied: " + string(d) }

// A Service runs the use cases. It is safe for concurrent use.
type Service struct {
	store  *store.Store
	now    func() time.Time
	stock  stock
	limits limits
	moves  atomic.Int32 // How many calls of Act are under way.
	// Hints on a game's own puzzle have a pool apart from searches on pasted
	// ones, which anyone can make take their whole deadline.
	// Looking for a typo is quick, and does not wait behind those.
	hints, searches, typos *pool
}

// New returns a service on st, with st's clock. [Service.Restock] must run for it to have puzzles.
func New(st *store.Store) *Service {
	half := max(1, runtime.GOMAXPROCS(0)/2)
	s := &Service{store: st, now: st.Now, stock: newStock(), hints: newPool(half, nil)}
	s.searches, s.typos = newPool(half, &s.moves), newPool(1, &s.moves)
	return s
}

// Who is the player behind one interaction, and where they are.
type Who struct {
	Interaction, User string
	Server, Channel   string // Server is empty in a direct message.
	Moderator         bool
	Settings          game.Settings
	// Note describes the public board that will answer a change, if one will. Only the front end reads it.
	Note string
}

// Admit fills in the settings of who's server. It returns [ErrBlocked] for a blocked player.
func (s *Service) Admit(ctx context.Context, who *Who) (err error) {
	if who.Server == "" {
		return nil
	}
	var blocked bool
	if who.Settings, blocked, err = s.store.Settings(ctx, who.Server, who.User); blocked {
		return ErrBlocked
	}
	return err
}

// Game returns the game with an ID from one of who's buttons or, for zero, the channel's game.
func (s *Service) Game(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	if id == 0 {
		g, err := s.store.Present(ctx, game.ChannelKey(who.Channel))
		if errors.Is(err, store.ErrNotFound) {
			return g, ErrNoGame
		}
		return g, err
	}
	g, err := s.store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (!g.Present || g.Key != keyFor(who, &g)) {
		return game.Game{}, ErrOldGame
	}
	return g, err
}

// keyFor returns the key under which who may play a game such as g.
func keyFor(who Who, g *game.Game) game.Key {
	switch {
	case g.Mode == game.Shared:
		return game.ChannelKey(who.Channel)
	case g.Mode == game.Lobby:
		return game.LobbyKey(who.Channel)
	case g.User(1).ID == who.User:
		return g.Key
	}
	return ""
}

// Act does an action in the game that [Service.Game] would return. It returns
// the game as it then stands, with a [game.Refusal] too.
func (s *Service) Act(ctx context.Context, who Who, id game.ID, a game.Action) (g game.Game, err error) {
	s.moves.Add(1)
	defer s.moves.Add(-1)
	key := game.ChannelKey(who.Channel)
	if id != 0 {
		if g, err = s.Game(ctx, who, id); err != nil {
			return g, err
		}
		key = g.Key
	}
	err = s.store.Update(ctx, key, who.Interaction, func(slot *store.Slot) (err error) {
		switch {
		case slot.Game == nil && id == 0:
			return ErrNoGame
		case slot.Game == nil || id != 0 && slot.Game.ID != id:
			return ErrOldGame
		}
		if g = *slot.Game; g.Mode == game.Race {
			g, err = s.race(slot, who, a)
			return err
		}
		if g, err = s.apply(slot, g, who, a); err == nil {
			slot.Show(who.Note)
		}
		return err
	})
	if err == nil && g.Pasted {
		err = s.spoilOriginals(ctx, who, &g, a)
	}
	return g, err
}

// apply does a in g, and puts g in the slot if that changed it.
func (s *Service) apply(slot *store.Slot, g game.Game, who Who, a game.Action) (game.Game, error) {
	g, err := g.Apply(game.User{ID: who.User}, s.now(), a)
	if r, refused := errors.AsType[game.Refusal](err); !refused || r.Counts() {
		slot.Put(g)
	}
	return g, err
}

// applyQuietly does a in g wherever that is played, unless g has since gone or refuses it.
func (s *Service) applyQuietly(ctx context.Context, who Who, g *game.Game, a game.Action) error {
	return s.store.Update(ctx, g.Key, "", func(slot *store.Slot) error {
		if slot.Game != nil && slot.Game.ID == g.ID {
			_, _ = s.apply(slot, *slot.Game, who, a)
		}
		return nil
	})
}

// Forget takes a player out of their races, and removes their ID from everything stored.
func (s *Service) Forget(ctx context.Context, who Who) error {
	if err := s.store.Once(ctx, who.Interaction); err != nil {
		return err
	}
	games, err := s.store.Unfinished(ctx, who.User)
	if err != nil {
		return err
	}
	for _, g := range games {
		if g.Mode != game.Lobby {
			continue
		}
		if err := s.applyQuietly(ctx, who, &g, game.Leave{}); err != nil {
			return err
		}
	}
	return s.store.Forget(ctx, who.User)
}

// Public returns a game for its public board, with its server's settings: the
// game with the given ID or, for zero, the one that key holds.
func (s *Service) Public(ctx context.Context, key game.Key, id game.ID) (g game.Game, set game.Settings, err error) {
	if id == 0 {
		g, err = s.store.Present(ctx, key)
	} else {
		g, err = s.store.Game(ctx, id)
	}
	if err == nil {
		set, _, err = s.store.Settings(ctx, g.Server, "")
	}
	return g, set, err
}
