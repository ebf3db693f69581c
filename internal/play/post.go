package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
)

const (
	// postRetry is longer than a try takes, so a claim keeps other replicas off until then.
	postRetry = 30 * time.Second
	// postDoubt leaves a try time to arrive within the two minutes for which
	// Discord can be relied on to drop a repeat of a post.
	// After a crash in mid-post or a lost answer, and a longer wait, a day is skipped rather than doubled.
	postDoubt = 100 * time.Second
	// postGrace is how late a post is still worth making.
	postGrace = 12 * time.Hour
)

// ErrPostInDoubt marks a try at a post that may have been made, though no answer came.
var ErrPostInDoubt = errors.New("the post may have been made")

// postTimes returns the posting times either side of now, and the local date of the earlier.
func postTimes(p game.Post, now time.Time) (last, next time.Time, date string) {
	day := p.Zone.DayOf(now)
	if p.Zone.At(day, p.Hour).After(now) {
		day--
	}
	return p.Zone.At(day, p.Hour), p.Zone.At(day+1, p.Hour), day.String()
}

// nextPost returns the first posting time after now on a date that has not had its post.
func nextPost(p game.Post, now time.Time) time.Time {
	_, next, _ := postTimes(p, now)
	if _, later, date := postTimes(p, next); date <= p.Last {
		return later
	}
	return next
}

// SchedulePost switches on the daily post of the caller's server, with p's channel, hour and locale.
// If p has a zone, in any form, that becomes the server's.
func (s *Service) SchedulePost(ctx context.Context, caller Caller, p game.Post) (game.Settings, error) {
	zone, ok := game.ParseZone(string(p.Zone))
	switch {
	case p.Hour < 0 || p.Hour > 23:
		return caller.Settings, ErrHour
	case !ok:
		return caller.Settings, ErrUnknownZone
	}
	return s.configure(ctx, caller, func(set *game.Settings) error {
		set.Zone = cmp.Or(zone, set.Zone)
		set.Post = game.Post{Channel: p.Channel, Hour: p.Hour, Zone: set.Zone, Locale: p.Locale, Language: caller.Locale, Last: set.Post.Last}
		set.Post.Due = nextPost(set.Post, s.now())
		return nil
	})
}

// StopPost switches off the daily post of the caller's server.
func (s *Service) StopPost(ctx context.Context, caller Caller) (game.Settings, error) {
	return s.configure(ctx, caller, func(set *game.Settings) error {
		set.Post = game.Post{Last: set.Post.Last}
		return nil
	})
}

// Post claims a server's daily post if it is due, and has send make it. Every
// try at one day's post gets the same date. If send returns an error the
// post is tried again; if it names a problem, the post is switched off.
func (s *Service) Post(ctx context.Context, server string, send func(set game.Settings, date string) (problem string, err error)) error {
	var (
		claimed bool
		doubted bool // An earlier try may have made the post.
		date    string
		next    time.Time
	)
	set, err := s.store.UpdateSettings(ctx, server, func(set *game.Settings) {
		p, now := &set.Post, s.now()
		claimed = false
		if p.Due.IsZero() || p.Due.After(now) {
			return
		}
		var at time.Time
		at, next, date = postTimes(*p, now)
		doubted = !p.Sending.Before(at)
		if !doubted {
			p.Sending = now
		}
		claimed = date > p.Last && now.Sub(at) <= postGrace && now.Sub(p.Sending) <= postDoubt
		if claimed {
			p.Due = now.Add(postRetry)
		} else {
			p.Due, p.Sending = next, time.Time{}
		}
	})
	if err != nil || !claimed {
		return err
	}
	problem, sendErr := send(set, date)
	if sendErr != nil && (doubted || errors.Is(sendErr, ErrPostInDoubt)) {
		return sendErr
	}
	_, err = s.store.UpdateSettings(ctx, server, func(current *game.Settings) {
		p := &current.Post
		p.Sending = time.Time{}
		if sendErr != nil {
			return
		}
		if problem == "" {
			p.Last = date
		}
		if !p.Due.Equal(set.Post.Due) { // A manager has changed the post meanwhile.
			return
		}
		p.Due, p.Problem = next, problem
		if problem != "" {
			p.Due = time.Time{}
		}
	})
	return cmp.Or(sendErr, err)
}
