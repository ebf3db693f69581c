package play_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
)

// A club is a service with one server, and a clock that moves only when it is set.
type club struct {
	*play.Service
	t     *testing.T
	now   time.Time
	calls atomic.Int64
}

func newClub(t *testing.T, now string) *club {
	t.Helper()
	t.Parallel()
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "sudoku.db"))
	if err != nil {
		t.Fatal(err)
	}
	c := &club{t: t}
	t.Cleanup(func() { c.must(db.Close()) })
	c.now, err = time.Parse(time.DateTime, now)
	c.must(err)
	db.Now = func() time.Time { return c.now }
	c.Service = play.New(db)
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// caller returns a user in a new interaction.
func (c *club) caller(user string) play.Caller {
	return play.Caller{Request: strconv.FormatInt(c.calls.Add(1), 10), User: game.User{ID: user}, Server: "club", Channel: "general"}
}

func (c *club) schedule(hour int, zone game.Zone) {
	c.t.Helper()
	_, err := c.SchedulePost(c.t.Context(), c.caller("manager"), game.Post{Channel: "general", Hour: hour, Zone: zone})
	c.must(err)
}

// tries runs the clock for a span, in steps, and returns when a post was
// tried. The first tries end with the given errors, and the rest succeed.
func (c *club) tries(span, step time.Duration, outcomes ...error) (times []string) {
	c.t.Helper()
	for end := c.now.Add(span); c.now.Before(end); c.now = c.now.Add(step) {
		due, err := c.PostsDue(c.t.Context())
		c.must(err)
		for _, server := range due {
			var outcome error
			err := c.Post(c.t.Context(), server, func(game.Settings, string) (string, error) {
				if times = append(times, c.now.Format("01-02 15:04")); len(outcomes) > 0 {
					outcome, outcomes = outcomes[0], outcomes[1:]
				}
				return "", outcome
			})
			if !errors.Is(err, outcome) {
				c.t.Fatal(err)
			}
		}
	}
	return times
}

func (c *club) wantTimes(got []string, want ...string) {
	c.t.Helper()
	if !slices.Equal(got, want) {
		c.t.Errorf("posts were tried at %q UTC, want %q", got, want)
	}
}

func TestThePostKeepsItsLocalHourWhenTheClocksChange(t *testing.T) {
	for _, tc := range []struct {
		name string
		zone game.Zone
		hour int
		from string
		want []string
	}{
		{"summer time begins", "Europe/Berlin", 9, "2027-03-27", []string{"03-27 08:00", "03-28 07:00", "03-29 07:00"}},
		{"summer time ends", "Europe/Berlin", 9, "2027-10-30", []string{"10-30 07:00", "10-31 08:00", "11-01 08:00"}},
		{"skipped hour in the east", "Europe/Berlin", 2, "2027-03-27", []string{"03-27 01:00", "03-28 01:00", "03-29 00:00"}},
		{"skipped hour in the west", "America/New_York", 2, "2027-03-13", []string{"03-13 07:00", "03-14 07:00", "03-15 06:00"}},
		{"skipped midnight", "America/Havana", 0, "2027-03-13", []string{"03-13 05:00", "03-14 05:00", "03-15 04:00"}},
		{"repeated hour in the east", "Europe/Helsinki", 3, "2027-10-30", []string{"10-31 01:00", "11-01 01:00"}},
		{"repeated hour in the west", "America/New_York", 1, "2027-11-06", []string{"11-06 05:00", "11-07 05:00", "11-08 06:00"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := newClub(t, tc.from+" 00:00:00")
			c.schedule(tc.hour, tc.zone)
			c.wantTimes(c.tries(71*time.Hour, 30*time.Minute), tc.want...)
		})
	}
}

func TestZonesAreReadAsPeopleWriteThem(t *testing.T) {
	c := newClub(t, "2027-01-10 00:00:00")
	for zone, want := range map[game.Zone]string{
		"utc": "12:00", "GMT": "12:00", "UTC+8": "04:00", "utc +08:00": "04:00", "-3": "15:00", "UTC+5:30": "06:30",
		"GMT-0330": "15:30", "Asia/Taipei": "04:00", " asia/shanghai ": "04:00", "america/new york": "17:00", "CET": "11:00",
		"Local": "", "local": "", "Mars/Olympus": "", "UTC+15": "", "UTC+": "", "8": "", "Asia": "", "北京": "",
	} {
		set, err := c.SchedulePost(t.Context(), c.caller("manager"), game.Post{Hour: 12, Zone: zone})
		if want == "" && !errors.Is(err, play.ErrUnknownZone) {
			t.Errorf("zone %q gave %v, want it refused", zone, err)
		} else if got := set.Post.Due.UTC().Format("15:04"); want != "" && (err != nil || got != want) {
			t.Errorf("noon in %q is %s UTC (%v), want %s", zone, got, err, want)
		}
	}
}

func TestAPostIsTriedAgainOnlyWhileThatCannotDoubleIt(t *testing.T) {
	refused, lost := errors.New("HTTP 503"), play.ErrPostInDoubt
	for name, tc := range map[string]struct {
		outcomes []error
		want     int
	}{
		"a long outage":               {slices.Repeat([]error{refused}, 9), 10},
		"one lost answer":             {[]error{lost}, 2},
		"lost answers":                {slices.Repeat([]error{lost}, 9), 2},
		"a lost answer and an outage": {append([]error{lost}, slices.Repeat([]error{refused}, 9)...), 2},
		"an outage and a lost answer": {[]error{refused, refused, refused, lost}, 5},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t, "2027-01-10 08:59:00")
			c.schedule(9, "UTC")
			if got := c.tries(time.Hour, time.Minute, tc.outcomes...); len(got) != tc.want {
				t.Errorf("the post was tried at %q, want %d tries", got, tc.want)
			}
			c.wantTimes(c.tries(25*time.Hour, time.Hour), "01-11 09:59")
		})
	}
}

func TestALatePostIsMadeButAStaleOneIsNot(t *testing.T) {
	c := newClub(t, "2027-01-10 08:00:00")
	c.schedule(9, "UTC")
	c.now = c.now.Add((3*24 + 5) * time.Hour)
	c.wantTimes(c.tries(2*time.Hour, time.Hour), "01-13 13:00")
	c.now = c.now.Add(32 * time.Hour)
	c.wantTimes(c.tries(24*time.Hour, time.Hour), "01-15 09:00")
}

func TestNoChangeOfHourOrClockPostsADayTwice(t *testing.T) {
	c := newClub(t, "2027-01-10 08:00:00")
	c.schedule(9, "UTC")
	c.wantTimes(c.tries(3*time.Hour, time.Hour), "01-10 09:00")
	c.now = c.now.Add(-3 * time.Hour)
	c.wantTimes(c.tries(3*time.Hour, time.Hour))
	c.schedule(15, "UTC")
	c.wantTimes(c.tries(30*time.Hour, time.Hour), "01-11 15:00")
}

func TestOneOfManyClaimsMakesThePost(t *testing.T) {
	c := newClub(t, "2027-01-10 08:00:00")
	c.schedule(9, "UTC")
	c.now = c.now.Add(time.Hour)
	var (
		replicas sync.WaitGroup
		sent     atomic.Int64
	)
	for range 8 {
		replicas.Go(func() {
			if err := c.Post(t.Context(), "club", func(game.Settings, string) (string, error) { sent.Add(1); return "", nil }); err != nil {
				t.Error(err)
			}
		})
	}
	if replicas.Wait(); sent.Load() != 1 {
		t.Errorf("the post was sent %d times", sent.Load())
	}
}
