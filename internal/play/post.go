package play

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // The binary must not depend on the host's zone files.

	"github.com/sudokubot/sudokubot/internal/game"
)

const (
	// postRetry is longer than an attempt takes, so a claim keeps other replicas off until then.
	postRetry = 30 * time.Second
	// postDoubt leaves an attempt time to arrive within the two minutes for which
	// Discord can be relied on to drop a repeat of a post.
	// After a crash in mid-post or a lost answer, and a longer wait, a day is skipped rather than doubled.
	postDoubt = 100 * time.Second
	// postGrace is how late a post is still worth making.
	postGrace = 12 * time.Hour
)

// ErrPostInDoubt marks an attempt at a post that may have been made, though no answer came.
var ErrPostInDoubt = errors.New("the post may have been made")

var (
	utcOffset = regexp.MustCompile(`^(?i:UTC|GMT)? ?(?:([+-])(0?\d|1[0-4])(?::?(00|30|45))?)?$`)
	zoneWord  = regexp.MustCompile(`[a-z]+`)
)

// zone reads a name such as "Asia/Shanghai" or "america/new york", or an offset such as "UTC+5:30".
func zone(name string) (*time.Location, error) {
	if m := utcOffset.FindStringSubmatch(name); m != nil {
		offset, err := time.ParseDuration(m[1] + "0" + m[2] + "h0" + m[3] + "m")
		return time.FixedZone(name, int(offset.Seconds())), err
	}
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	for _, spelling := range []string{name, strings.ReplaceAll(titled, " ", "_")} {
		if loc, err := time.LoadLocation(spelling); err == nil && loc != time.Local {
			return loc, nil
		}
	}
	return nil, ErrUnknownZone
}

// postTimes returns the posting times either side of now, and the local date of the earlier.
func postTimes(p game.Post, now time.Time) (last, next time.Time, date string) {
	loc, _ := zone(p.Zone) // It was checked when it was set.
	loc = cmp.Or(loc, time.UTC)
	y, m, d := now.In(loc).Date()
	at := func(day int) time.Time {
		t := time.Date(y, m, day, p.Hour, 0, 0, 0, loc)
		if t.Hour() == (p.Hour+23)%24 { // The clocks skip this hour today.
			t = t.Add(time.Hour)
		}
		return t
	}
	if at(d).After(now) {
		d--
	}
	return at(d), at(d + 1), time.Date(y, m, d, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// SchedulePost switches on the daily post of who's server, with p's channel, hour, zone and locale.
func (s *Service) SchedulePost(ctx context.Context, who Who, p game.Post) (game.Settings, error) {
	if p.Hour < 0 || p.Hour > 23 {
		return who.Settings, ErrHour
	}
	p.Zone = cmp.Or(strings.TrimSpace(p.Zone), "UTC")
	if _, err := zone(p.Zone); err != nil {
		return who.Settings, err
	}
	_, p.Due, _ = postTimes(p, s.now())
	return s.configure(ctx, who, func(set *game.Settings) error {
		p.Last = set.Post.Last
		if _, later, date := postTimes(p, p.Due); date <= p.Last { // That day has had its post.
			p.Due = later
		}
		set.Post = p
		return nil
	})
}

// StopPost switches off the daily post of who's server.
func (s *Service) StopPost(ctx context.Context, who Who) (game.Settings, error) {
	return s.configure(ctx, who, func(set *game.Settings) error {
		set.Post = game.Post{Last: set.Post.Last}
		return nil
	})
}

// PostsDue returns the servers for which to call [Service.Post].
func (s *Service) PostsDue(ctx context.Context) ([]string, error) { return s.store.PostsDue(ctx) }

// Post claims a server's daily post if it is due, and has send make it. Every
// attempt at one day's post gets the same date. If send returns an error the
// post is tried again; if it names a problem, the post is switched off.
func (s *Service) Post(ctx context.Context, server string, send func(set game.Settings, date string) (problem string, err error)) error {
	var (
		claimed bool
		doubted bool // An earlier attempt may have made the post.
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
