package play

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// TicketLife is how long a ticket lasts.
const TicketLife = store.KeepPasses

// ErrBadTicket refuses a ticket that is forged, has expired or has been revoked.
const ErrBadTicket Denial = "bad_ticket"

// A Ticket lets one player play in one place for some hours, from a front end
// that cannot tell who they are. That front end must keep it from being altered.
type Ticket struct {
	Caller  Caller     // Their user and their place. It is never a moderator, since the ticket would outlast the role.
	Game    game.ID    // A private game or a lobby, or zero for whichever game the channel has.
	Round   game.Round // If not zero, in place of Game: a round whose board is opened with the ticket.
	Pass    int64      // Stored until the player is forgotten or blocked, which ends all their tickets.
	Expires time.Time
	// ChannelLocale is the channel's language tag, for the public messages that the player causes there.
	ChannelLocale string
}

// IssueTicket returns a ticket to the game with an ID: for a channel's game, to
// the channel, and for a lobby, to the board that the caller has in its race, or will have.
func (s *Service) IssueTicket(ctx context.Context, caller Caller, id game.ID) (Ticket, error) {
	g, err := s.Board(ctx, caller, id)
	if err == nil && !g.Mode.HasBoard() {
		err = raceDenial(g.MayRace(g.Seat(caller.User.ID)))
	}
	if err != nil && !game.RefusedFor(err, game.NotStarted) {
		return Ticket{}, err
	}
	if g.Mode.Together() {
		return s.issue(ctx, caller, Ticket{})
	}
	return s.issue(ctx, caller, Ticket{Game: g.ID})
}

// IssueRoundTicket returns a ticket to the caller's board of a round. Its clock does not start until the ticket is used.
func (s *Service) IssueRoundTicket(ctx context.Context, caller Caller, round game.Round) (Ticket, error) {
	return s.issue(ctx, caller, Ticket{Round: round})
}

func (s *Service) issue(ctx context.Context, caller Caller, t Ticket) (_ Ticket, err error) {
	t.Caller = Caller{User: caller.User, Server: caller.Server, Channel: caller.Channel, Parent: caller.Parent, ReadOnly: caller.ReadOnly}
	t.Expires = s.now().Add(TicketLife)
	t.Pass, err = s.store.IssuePass(ctx, caller.Server, caller.User.ID)
	return t, err
}

// TicketKey returns the key whose games a ticket opens, and opens the board of its round, if it has one.
// It fails with [ErrOldGame] once the ticket's game is no longer kept.
func (s *Service) TicketKey(ctx context.Context, t Ticket) (game.Key, error) {
	if t.Round != (game.Round{}) {
		caller, err := s.AdmitTicket(ctx, t, "")
		if err == nil {
			_, err = s.OpenRound(ctx, caller, t.Round)
		}
		if game.RefusedFor(err, game.TooLate) {
			err = ErrOldGame
		}
		return t.Round.Key(caller.User.ID), err
	}
	if t.Game == 0 {
		return game.ChannelKey(t.Caller.Channel), nil
	}
	g, err := s.store.Game(ctx, t.Game)
	if err == nil && !g.Mode.HasBoard() {
		return game.RaceKey(t.Caller.Channel, g.ID, t.Caller.User.ID), nil
	}
	return g.Key, ifMissing(err, ErrOldGame)
}

// AdmitTicket is [Service.Admit] for a request that comes with a ticket. An empty request only looks, and is not paced.
func (s *Service) AdmitTicket(ctx context.Context, t Ticket, request string) (Caller, error) {
	caller := t.Caller
	caller.Request = request
	if !s.now().Before(t.Expires) {
		return caller, ErrBadTicket
	}
	err := s.Admit(ctx, &caller, Access{Unpaced: request == "", FollowsUp: true, Game: t.Game})
	if err != nil {
		return caller, err
	}
	stands, err := s.store.HasPass(ctx, t.Pass)
	if err == nil && !stands {
		err = ErrBadTicket
	}
	return caller, err
}

// Revocations receives when this process has revoked a pass. It is for one reader.
func (s *Service) Revocations() <-chan struct{} { return s.revocations }

func (s *Service) announceRevocation() {
	select {
	case s.revocations <- struct{}{}:
	default: // The reader has yet to hear of an earlier one, and will find both.
	}
}
