package play

import (
	"context"
	"errors"
	"reflect"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A server's card is stored as a game of mode [game.Card], so that a front end keeps its
// message current as it does a board's. To have it drawn again is to raise its revision.

// cardFinishers is how many finishers of each level a card can list.
const cardFinishers = 10

// A Card is what a server sees of one day's dailies. It holds nothing of a puzzle.
type Card struct {
	Day       game.Day
	Yesterday []DailyList
	Today     []DailyList
	Playing   []game.User // The latest first.
	Streak    int         // The days in a row whose daily someone in the server has finished.
}

// Card returns a server's card for a day, as it now stands.
func (s *Service) Card(ctx context.Context, server string, day game.Day) (c Card, err error) {
	c.Day = day
	c.Yesterday, err = s.dailyLists(ctx, server, day-1, listedFinishers)
	if err != nil {
		return c, err
	}
	c.Today, err = s.dailyLists(ctx, server, day, cardFinishers)
	if err != nil {
		return c, err
	}
	for last := day; c.Streak == 0 && last >= day-game.StreakGrace; last-- {
		c.Streak, err = s.store.DailyRun(ctx, server, last)
		if err != nil {
			return c, err
		}
	}
	c.Playing, err = s.store.Playing(ctx, server, day)
	return c, err
}

// A DailyList is the finishers of one level's daily in a server.
type DailyList struct {
	Level     logic.Level
	First     []game.Record // The first few, in order.
	Finishers int           // How many there are in all.
	Own       game.Record   // In a leaderboard, the asker's result, or the zero Record.
}

// dailyLists returns a server's first n finishers at each level that has any, easiest level first.
func (s *Service) dailyLists(ctx context.Context, server string, day game.Day, n int) (lists []DailyList, err error) {
	for _, level := range logic.Levels() {
		list := DailyList{Level: level}
		list.First, err = s.store.DailyResults(ctx, server, day, level, n)
		list.Finishers = len(list.First)
		if list.Finishers == cardFinishers { // Only a card says how many there are.
			list.Finishers, err = s.store.DailyFinishers(ctx, server, day, level)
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

// wantsCard reports whether who's opening a day's daily is to bring up the card.
// Where a post is scheduled, that will be the card; without the bot's user, one could not be edited.
func (s *Service) wantsCard(who Who, day game.Day) bool {
	set := who.Settings
	return who.Note != "" && day == s.Today(set) && !set.NoCard && set.Post.Due.IsZero() && !who.BotMissing
}

// openCard has the card of who's server drawn again or, if it has no message, posted where who's Note says.
func (s *Service) openCard(ctx context.Context, who Who, day game.Day) error {
	return s.update(ctx, game.CardKey(who.Server, day), "", func(slot *slot) error {
		shown, err := slot.Shown()
		if err != nil {
			return err
		}
		putCard(slot, who.Server, day, who.Locale)
		if !shown {
			slot.Slot.Show(who.Note) // Not slot.Show: no answer will carry the card, so the watchers must see to it.
		}
		return nil
	})
}

// putCard raises the revision of the slot's card, which it makes if need be.
func putCard(slot *slot, server string, day game.Day, language string) {
	card := game.Game{State: game.NewCard(day, language), ID: game.NewID(), Key: game.CardKey(server, day), Server: server, Present: true}
	if slot.Game != nil {
		card = *slot.Game
	}
	card.Revision++
	slot.Put(card)
}

// AdoptPost makes a daily post the card of its day, in place of any other. The note describes its message, which shows drawn.
func (s *Service) AdoptPost(ctx context.Context, server string, set game.Settings, drawn Card, note string) error {
	key := game.CardKey(server, drawn.Day)
	err := s.update(ctx, key, "", func(slot *slot) error {
		putCard(slot, server, drawn.Day, set.Post.Language)
		slot.Slot.Show(note)
		return nil
	})
	if err != nil {
		return err
	}
	// A change that came while the post was on its way found no card to refresh.
	now, err := s.Card(ctx, server, drawn.Day)
	if err == nil && reflect.DeepEqual(now, drawn) {
		return nil
	}
	return s.redrawCards(ctx, key)
}

// dailySolved refreshes the cards of the servers that a daily counts in.
func (s *Service) dailySolved(ctx context.Context, daily *game.Game) error {
	servers := []string{daily.Server}
	var err error
	if daily.Server == "" {
		servers, err = s.store.Entries(ctx, daily.ID)
	}
	for _, server := range servers {
		err = errors.Join(err, s.refreshCards(ctx, server, daily.Day))
	}
	return err
}

// refreshCards redraws the cards that show a day's dailies in a server: that day's, and the next, which names its winners.
// A card that has been switched off is left alone.
func (s *Service) refreshCards(ctx context.Context, server string, day game.Day) error {
	set, _, err := s.store.Settings(ctx, server, "")
	if err != nil || set.NoCard {
		return err
	}
	return s.redrawCards(ctx, game.CardKey(server, day), game.CardKey(server, day+1))
}

// redrawCards raises the revision of those of the cards that exist.
func (s *Service) redrawCards(ctx context.Context, keys ...game.Key) error {
	for _, key := range keys {
		card, err := s.store.Present(ctx, key)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if err != nil {
			return err
		}
		err = s.update(ctx, key, "", func(slot *slot) error {
			putCard(slot, card.Server, card.Day, card.Language)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
