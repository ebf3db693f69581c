package web

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
)

var (
	testLinks = Links{PublicURL: "https://sudoku.example.com/games", Secret: []byte("secret")}
	longID    = strings.Repeat("9", 20)
	// longTicket has the longest fields that Discord allows.
	longTicket = play.Ticket{
		Caller: play.Caller{
			User:   game.User{ID: longID, Name: strings.Repeat("🦊", 32)},
			Server: longID, Channel: longID, Parent: longID,
		},
		Game: math.MaxInt64, Pass: math.MaxInt64, Expires: time.Unix(2e9, 0), ChannelLocale: "es-419",
	}
)

func fragmentOf(t play.Ticket) string {
	_, fragment, _ := strings.Cut(testLinks.URL(t, locale.English), "#")
	return fragment
}

func TestALinkCarriesItsTicketInItsFragment(t *testing.T) {
	direct := play.Ticket{Caller: play.Caller{User: game.User{ID: "1", Name: " \"A\"\nb "}, Channel: "2"}, Expires: time.Unix(1, 0), ChannelLocale: "en-US"}
	direct.Caller.ReadOnly, direct.Round = true, game.Round{Day: 29385, Name: "mini"}
	for _, want := range []play.Ticket{longTicket, direct} {
		if got, err := testLinks.Enter(fragmentOf(want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v (%v), want %+v", got, err, want)
		}
	}
	link := testLinks.URL(longTicket, locale.TraditionalChinese)
	if !strings.HasPrefix(link, "https://sudoku.example.com/games/board/?lang=zh-TW#") {
		t.Errorf("got %s", link)
	}
	if room := 512 - len(link) + len(testLinks.PublicURL); room < 100 {
		t.Errorf("a link button leaves only %d characters for PUBLIC_URL", room)
	}
}

func TestAnyChangeToALinkIsRefused(t *testing.T) {
	sound := fragmentOf(longTicket)
	refused := func(l Links, fragment string) {
		if _, err := l.Enter(fragment); !errors.Is(err, play.ErrBadTicket) {
			t.Errorf("%q: got %v", fragment, err)
		}
	}
	for i := range sound {
		refused(testLinks, sound[:i])
		refused(testLinks, sound[:i]+string(sound[i]^1)+sound[i+1:])
	}
	refused(Links{Secret: []byte("another")}, sound)
}

func FuzzEnter(f *testing.F) {
	sound := fragmentOf(longTicket)
	f.Add(sound)
	f.Fuzz(func(t *testing.T, fragment string) {
		if _, err := testLinks.Enter(fragment); err == nil && fragment != sound {
			t.Errorf("%q was accepted", fragment)
		}
	})
}
