package play

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A card is the public message of a server's dailies of one day, or of a contest. It is stored as a game, so
// that a front end keeps it current as it does a board. To have it drawn again is to raise its revision.

const (
	// How many finishers a card can list: of each daily, and of a contest.
	dailyFinishers   = 10
	contestFinishers = 50
	// cardWait is the longest that a player's board waits for the card that is to stand above it.
	cardWait = time.Second
)

// A Card is what a server sees of one day's dailies, or of a contest. It holds nothing of a puzzle.
type Card struct {
	Day     game.Day
	Lists   []List
	Playing []game.User // The latest first.
	// The rest is for the dailies.
	Yesterday []List
	Streak    int // The days in a row whose daily someone in the server has finished.
}

// A List is the finishers of one round in a server.
type List struct {
	Round     game.Round
	First     []game.Record // The first few, in order.
	Finishers int           // How many there are in all.
	Own       game.Record   // In a leaderboard, the asker's result, or the zero Record.
}

// Card returns a server's card of a day's dailies, as it now stands.
func (s *Service) Card(ctx context.Context, server string, day game.Day) (c Card, err error) {
	c.Day = day
	c.Yesterday, err = s.lists(ctx, server, listedFinishers, game.Dailies(day-1)...)
	if err != nil {
		return c, err
	}
	c.Lists, err = s.lists(ctx, server, dailyFinishers, game.Dailies(day)...)
	if err != nil {
		return c, err
	}
	for last := day; c.Streak == 0 && last >= day-game.StreakGrace; last-- {
		c.Streak, err = s.store.DailyRun(ctx, server, last)
		if err != nil {
			return c, err
		}
	}
	c.Playing, err = s.store.Playing(ctx, server, game.Round{Day: day})
	return c, err
}

// ContestCard returns how a contest stands.
func (s *Service) ContestCard(ctx context.Context, card *game.Game) (c Card, err error) {
	round := card.Round()
	c.Lists, err = s.lists(ctx, card.Server, contestFinishers, round)
	if err == nil && !card.Over() {
		c.Playing, err = s.store.Playing(ctx, card.Server, round)
	}
	return c, err
}

// lists returns a server's first n finishers of each of the rounds that has any.
func (s *Service) lists(ctx context.Context, server string, n int, rounds ...game.Round) (lists []List, err error) {
	for _, round := range rounds {
		list := List{Round: round}
		list.First, err = s.store.RoundResults(ctx, server, round, n)
		list.Finishers = len(list.First)
		if list.Finishers == n && n > listedFinishers { // A short list does not say how many there are.
			list.Finishers, err = s.store.RoundFinishers(ctx, server, round)
		}
		if err != nil {
			return nil, err
		}
		if list.Finishers > 0 {
			lists = append(lists, list)
		}
	}
	return lists, nil
}

// RaiseCard has today's card posted if it lists a round and the caller's server is due one. It waits a moment for that, so that the
// card does not push their own board off the screen. From a thread it goes to the channel, unless that will not take it.
// describe returns a [Caller.Message] for a channel.
func (s *Service) RaiseCard(ctx context.Context, caller Caller, round game.Round, describe func(channel string) string) error {
	set := caller.Settings
	// Where a post is scheduled, that will be the card. Without the bot's user, one could not be edited.
	if !round.DailyOf(s.Today(set)) || caller.Server == "" || set.NoCard || !set.Post.Due.IsZero() || caller.BotMissing {
		return nil
	}
	channels := []string{caller.Channel}
	if caller.Parent != "" && (len(set.Channels) == 0 || slices.Contains(set.Channels, caller.Parent)) {
		channels = []string{caller.Parent, caller.Channel}
	}
	tick, timeUp := time.Tick(10*time.Millisecond), time.After(cardWait)
	key, posting := game.CardKey(caller.Server, round.Day), ""
	for {
		messages, err := s.store.Messages(ctx, key)
		switch {
		case err != nil:
			return err
		case len(messages) == 0 && len(channels) > 0:
			posting, channels = describe(channels[0]), channels[1:]
			if err := s.showCard(ctx, caller, round.Day, posting, false); err != nil {
				return err
			}
		case len(messages) != 1 || messages[0].Text != posting:
			return nil
		}
		select {
		case <-tick:
		case <-timeUp:
			return nil
		}
	}
}

// showCard makes a message the card of a day in the caller's server, unless it has one and that is not to be replaced.
// No answer will carry the card, so the watchers must see to it.
func (s *Service) showCard(ctx context.Context, caller Caller, day game.Day, message string, replace bool) error {
	fresh := caller.begins(game.CardKey(caller.Server, day), game.NewCard(day, caller.Locale))
	return s.adjust(ctx, fresh.Key, func(slot *slot) {
		if replace || !slot.Shown() {
			card := *cmp.Or(slot.Game, &fresh)
			card.Revision++
			slot.Put(card)
			slot.Show(message)
		}
	})
}

// AdoptPost makes a daily post the card of its day, in place of any other. Its message shows drawn.
func (s *Service) AdoptPost(ctx context.Context, server string, set game.Settings, drawn Card, message string) error {
	if err := s.showCard(ctx, Caller{Server: server, Locale: set.Post.Language}, drawn.Day, message, true); err != nil {
		return err
	}
	// A change that came while the post was on its way found no card to refresh.
	now, err := s.Card(ctx, server, drawn.Day)
	if err == nil && reflect.DeepEqual(now, drawn) {
		return nil
	}
	return s.redrawCards(ctx, game.CardKey(server, drawn.Day))
}

// roundSolved refreshes the cards of the servers that a board counts in.
func (s *Service) roundSolved(ctx context.Context, board *game.Game) error {
	servers := []string{board.Server}
	var err error
	if board.Server == "" {
		servers, err = s.store.Entries(ctx, board.ID)
	}
	for _, server := range servers {
		err = errors.Join(err, s.refreshCards(ctx, server, board.Round()))
	}
	return err
}

// refreshCards redraws the cards that show a round in a server. For a daily those are its day's, and
// the next, which names its winners, unless they have been switched off.
func (s *Service) refreshCards(ctx context.Context, server string, round game.Round) error {
	if id := round.Contest(); id != 0 {
		return s.redrawCards(ctx, game.ContestKey(server, id))
	}
	set, _, err := s.store.Settings(ctx, server, "")
	if err != nil || set.NoCard {
		return err
	}
	return s.redrawCards(ctx, game.CardKey(server, round.Day), game.CardKey(server, round.Day+1))
}

// redrawCards redraws those of the cards that exist.
func (s *Service) redrawCards(ctx context.Context, keys ...game.Key) error {
	for _, key := range keys {
		card, err := s.store.Present(ctx, key)
		if err == nil {
			err = s.redraw(ctx, card)
		}
		if ifMissing(err, nil) != nil {
			return err
		}
	}
	return nil
}
