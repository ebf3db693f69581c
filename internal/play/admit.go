package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A Caller is the player behind one request, and where they are.
type Caller struct {
	// Request identifies the request. One that changes anything is applied only once.
	Request string
	User    game.User
	Server  string // Empty in a direct message.
	Channel string
	Parent  string // The channel that holds Channel, if that is a thread.
	// Locale is the player's language, as a tag such as "zh-TW".
	Locale    string
	Moderator bool // They may overrule players.
	ReadOnly  bool // They may not write in the channel.
	// Guest says that the player brought the bot along: the place itself has not installed it.
	// [Service.Admit] then clears Server, so that nothing is kept about a server that never asked for it.
	Guest bool
	// Message describes the public board that will answer a change, if one will.
	// It is stored with the change, and only the front end reads it.
	Message string

	// [Service.Admit] fills in the rest.
	Settings game.Settings
	// BotMissing says that the server has the commands without the bot's user, as far as the last daily check could tell.
	BotMissing bool
}

// begins returns a new game that the caller begins under a key, in their server and their language.
func (caller Caller) begins(key game.Key, s game.State) game.Game {
	s.Language = cmp.Or(s.Language, caller.Locale)
	return game.Game{State: s, ID: game.NewID(), Key: key, Server: caller.Server, Present: true}
}

// Access says which checks a request must pass. The zero value is that of a
// command to play: it is paced, and stopped by a block or a forbidden channel.
type Access struct {
	Unpaced  bool // It only looks, and costs none of the player's allowance.
	Anywhere bool // Neither a block nor the allowed channels stop it.
	// Managers says that it is for a server's managers. The front end knows who those are, and vouches for the player.
	Managers bool
	// FollowsUp says that it comes from a button or a page, which is about Game if that is not zero.
	FollowsUp bool
	Game      game.ID
}

// The denials of [Service.Admit], beside [WrongChannel].
const (
	ErrSlowDown Denial = "slow_down"
	ErrBlocked  Denial = "blocked"
	ErrManagers Denial = "managers"
)

// WrongChannel refuses a request from a channel in which the server does not allow play.
type WrongChannel struct{ Allowed []string }

func (WrongChannel) Error() string { return "denied: not an allowed channel" }

// Admit decides whether a request may go on, and fills in the caller's settings.
func (s *Service) Admit(ctx context.Context, caller *Caller, a Access) (err error) {
	if !a.Unpaced {
		if err := s.Pace(caller.User.ID); err != nil {
			return err
		}
	}
	if caller.Guest {
		caller.Server = ""
	}
	var visit store.Visit
	if caller.Server != "" {
		visit, err = s.store.Visit(ctx, caller.Server, caller.User.ID, true)
	}
	caller.Settings, caller.BotMissing = visit.Settings, visit.BotMissing
	switch {
	case err != nil:
		return err
	case a.Managers && caller.Server == "":
		return ErrManagers
	case a.Anywhere:
		return nil
	case visit.Blocked:
		return ErrBlocked
	}
	return s.checkChannel(ctx, *caller, a)
}

// checkChannel refuses a channel in which the server does not allow play.
func (s *Service) checkChannel(ctx context.Context, caller Caller, a Access) error {
	allowed := caller.Settings.Channels
	if len(allowed) == 0 || slices.Contains(allowed, caller.Channel) || slices.Contains(allowed, caller.Parent) {
		return nil
	}
	// The daily post's button must work wherever it is posted, and so must the board that it opens.
	if a.FollowsUp && caller.Channel == caller.Settings.Post.Channel {
		if a.Game == 0 {
			return nil
		}
		g, err := s.Game(ctx, caller, a.Game)
		if err != nil || g.Mode.InRound() {
			return err
		}
	}
	return WrongChannel{allowed}
}
