package live_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
	"github.com/sudokubot/sudokubot/internal/store"
)

// These tests cover what takes two processes or a crash. The bot's own cover the rest.

// shelf is the storage of one key and one game, whose board is just its revision.
type shelf struct {
	mu       sync.Mutex
	rows     []store.Message
	revision int
	final    bool
}

func (s *shelf) locked(f func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	return nil
}

func (s *shelf) Messages(context.Context, game.Key) (rows []store.Message, err error) {
	err = s.locked(func() { rows = s.current() })
	return rows, err
}

// current returns the rows, brought up to date with the game.
func (s *shelf) current() []store.Message {
	rows := slices.Clone(s.rows)
	for i := range rows {
		rows[i].Game, rows[i].Latest, rows[i].Final = 1, s.revision, s.final
	}
	return rows
}

func (s *shelf) UpdateMessages(_ context.Context, _ game.Key, change func([]store.Message) []store.Message) error {
	return s.locked(func() { s.rows = change(s.current()) })
}

func (*shelf) Due(context.Context) ([]game.Key, error) { return nil, nil }

func (s *shelf) draw(context.Context, live.Board) (d live.Drawing, err error) {
	err = s.locked(func() {
		d = live.Drawing{Message: discord.Message{Content: fmt.Sprint(s.revision)}, Game: 1, Revision: s.revision, Final: s.final}
	})
	return d, err
}

// A rig is a channel whose board shows revision 1.
type rig struct {
	*sandbox.Sandbox
	t       *testing.T
	channel *sandbox.Channel
	client  *discord.Client
	shelf   *shelf
	ahead   time.Duration
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{Sandbox: sandboxtest.New(t, sandbox.Options{AnswerWithin: time.Minute}), t: t, shelf: &shelf{revision: 1}}
	r.channel = r.NewServer("Club").NewChannel("general")
	r.client = discord.NewClient(discord.Options{Token: r.Token(), APIURL: r.URL()})
	t.Cleanup(r.client.Close)
	_, err := r.client.Identify(t.Context())
	sandboxtest.Must(t, err)
	r.settle(&live.Tap{Place: live.Board{ID: "first", Channel: r.channel.ID().String()}}).Wait()
	r.want("1")
	return r
}

// settle starts a process's keeper on the key.
func (r *rig) settle(tap *live.Tap) *live.Keeper {
	k := r.keeper()
	k.Settle(r.t.Context(), "key", tap)
	return k
}

func (r *rig) keeper() *live.Keeper {
	r.ahead += 2 * time.Second // So that the edits of earlier keepers do not keep this one waiting.
	ahead := r.ahead
	now := func() time.Time { return time.Now().Add(ahead) }
	return &live.Keeper{Storage: r.shelf, Discord: r.client, Draw: r.shelf.draw, Now: now, Log: slog.New(slog.DiscardHandler)}
}

func (r *rig) advance(final bool) {
	r.shelf.locked(func() { r.shelf.revision, r.shelf.final = r.shelf.revision+1, final })
}

func (r *rig) want(content string) {
	r.t.Helper()
	if all := r.channel.Messages(); len(all) != 1 || all[0].Content != content {
		r.t.Errorf("want one board of revision %s:\n%s", content, sandboxtest.Transcript(all))
	}
}

func TestALateEditDoesNotOutlastANewerOneFromAnotherProcess(t *testing.T) {
	t.Parallel()
	for name, final := range map[string]bool{"board": false, "recap": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			hold := make(chan struct{})
			r.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.EditInChannel}, Hold: hold})
			r.advance(false)
			slow := r.settle(nil)
			sandboxtest.Must(t, r.Until(func() bool { return r.Faults() == 0 }))
			r.advance(final)
			r.settle(nil).Wait()
			close(hold)
			slow.Wait()
			r.want("3")
		})
	}
}

func TestTwoProcessesReplaceADeletedBoardOnce(t *testing.T) {
	r := newRig(t)
	r.channel.DeleteMessage(r.channel.Messages()[0].ID)
	hold := make(chan struct{})
	r.Inject(sandbox.Fault{Routes: []sandbox.Route{sandbox.PostInChannel}, Hold: hold, Times: 2})
	r.advance(true)
	one, two := r.settle(nil), r.settle(nil)
	sandboxtest.Must(t, r.Until(func() bool { return r.Faults() == 0 }))
	close(hold)
	one.Wait()
	two.Wait()
	r.want("2")
}

func TestARowWithoutItsIDFindsOnlyAPublicAnswer(t *testing.T) {
	t.Parallel()
	for name, private := range map[string]bool{"the board": false, "an excuse": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			ctx, stop := context.WithCancel(t.Context())
			var listening sync.WaitGroup
			defer listening.Wait()
			defer stop()
			sandboxtest.Must(t, r.client.Register(ctx, []discord.Command{{Name: "move", Description: "Move"}}))
			listening.Go(func() {
				r.client.Listen(ctx, discord.Events{Connected: func(bool) {}, Interaction: func(in *discord.Interaction) {
					r.client.Reply(ctx, in, discord.Message{Content: "2", Private: private})
				}})
			})
			sandboxtest.Must(t, r.WaitReady())
			answer := sandboxtest.Join(t, r.NewUser("Player 1"), r.channel).Run("/move")

			r.advance(false)
			unnamed := live.Board{
				ID: "second", Channel: r.channel.ID().String(), Token: answer.Interaction.Token(), Original: true,
				Created: time.Now().Add(-time.Minute),
			}
			r.shelf.rows = append(r.shelf.rows, store.Message{Shown: 2, Text: unnamed.Encode()})
			r.settle(nil).Wait()
			r.want("2")
			if kept := r.channel.Messages(); len(kept) == 1 && (kept[0].ID == answer.ID) == private {
				t.Error("the wrong message was kept")
			}
		})
	}
}

func TestATapIsToldOfARefusalThatASweepMetFirst(t *testing.T) {
	r := newRig(t)
	r.Inject(sandbox.Fault{Code: sandbox.ThreadLocked, Times: sandbox.Always})
	r.advance(false)
	r.settle(nil).Wait()
	tried := r.Requests()
	if r.settle(nil).Wait(); r.Requests() != tried {
		t.Error("a second sweep should leave the board alone")
	}

	var told error
	tap := live.Tap{Place: live.Board{ID: "tap", Channel: r.channel.ID().String()}, Failed: func(err error) { told = err }}
	if r.settle(&tap).Wait(); !discord.IsArchived(told) {
		t.Errorf("the tap was told %v", told)
	}
	r.Heal()
	r.settle(&tap).Wait()
	r.want("2")
}

func TestMain(m *testing.M) { sandboxtest.RunSideBySide(m) }

func TestARecapThatChangesWhileItIsRetiredIsStillRedrawn(t *testing.T) {
	r := newRig(t)
	r.advance(true)
	var strike sync.Once
	k := r.keeper()
	k.Retired = func(context.Context, live.Board) error {
		strike.Do(func() { r.advance(true) })
		return nil
	}
	k.Settle(t.Context(), "key", nil)
	k.Wait()
	r.settle(nil).Wait() // As a sweep would.
	r.want("3")
}
