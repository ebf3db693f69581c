package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
)

// listen returns what f hears, a line for each notification.
func (f *fixture) listen() <-chan string {
	heard, ended := make(chan string, 100), make(chan struct{})
	ctx, stop := context.WithCancel(f.ctx)
	go func() {
		defer close(ended)
		heard <- fmt.Sprint(f.Listen(ctx, Listener{
			Ready:   func() { heard <- "ready" },
			Changed: func(key game.Key) { heard <- string(key) },
			Message: func(m []byte) { heard <- string(m) },
		}))
	}()
	f.tb.Cleanup(func() { stop(); <-ended })
	if first := <-heard; first != "ready" {
		f.tb.Fatal(first)
	}
	return heard
}

func TestReplicasHearOfEachOtherButNotOfThemselves(t *testing.T) {
	t.Parallel()
	url := storetest.Postgres(t)
	a, b, deaf, stranger := open(t, url), open(t, url), open(t, url), open(t, storetest.Postgres(t))
	byA, byB := a.listen(), b.listen()
	stranger.listen()

	stranger.beginShared("in another schema", "s")
	deaf.beginShared("by a store that nobody asked", "s")
	key, _ := a.beginShared("c", "s")
	a.do(key, "user", game.Enter{Moves: answers[:1]})
	a.must(a.Forget(a.ctx, "user"))
	a.must(a.Relay(a.ctx, []byte("any \x00\xff bytes")))
	b.must(b.Relay(b.ctx, []byte("back")))
	for _, want := range []string{"channel/c", "channel/c", "channel/c", "any \x00\xff bytes"} {
		if have := <-byB; have != want {
			t.Errorf("heard %q, want %q", have, want)
		}
	}
	if have := <-byA; have != "back" {
		t.Errorf("the sender heard %q", have)
	}
	a.must(a.Relay(a.ctx, make([]byte, MaxRelay)))
	wantError(t, a.Relay(a.ctx, make([]byte, MaxRelay+1)), "over the limit")
}

func TestSQLiteHasNoNotifications(t *testing.T) {
	t.Parallel()
	f := openEmpty(t)
	if err := f.Listen(f.ctx, Listener{}); !errors.Is(err, ErrNoNotifications) {
		t.Errorf("got %v", err)
	}
	f.must(f.Relay(f.ctx, []byte("lost")))
}

func TestRevisionsShowAnotherProcesssChanges(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		other := open(t, f.url)
		first, _ := other.beginShared("0", "s")
		other.beginShared("99", "s")
		last, _ := other.beginShared("99", "s")
		other.do(last, "user", game.Enter{Moves: answers[:1]})
		var keys []game.Key
		for i := range 100 {
			keys = append(keys, game.ChannelKey(fmt.Sprint(i)))
		}
		if v := got(f.Revisions(f.ctx, keys)); len(v) != 2 || v[first] != 1 || v[last] != 2 {
			t.Errorf("got %v", v)
		}
	})
}

func TestTheSecretIsSharedByOneDatabaseOnly(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		secret := got(f.Secret(f.ctx))
		if len(secret) != 32 || !bytes.Equal(secret, got(open(t, f.url).Secret(f.ctx))) || bytes.Equal(secret, got(openEmpty(t).Secret(f.ctx))) {
			t.Errorf("the secret %x is not the database's own", secret)
		}
	})
}
