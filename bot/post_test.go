package bot_test

import (
	"crypto/ed25519"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// managerOf adds a user who manages a server, with a new channel of it open.
func (w *world) managerOf(s *sandbox.Server, channel string) sandboxtest.Player {
	u := w.NewUser("Manager of " + channel)
	s.SetPermissions(u, sandbox.Usual|sandbox.ManageServer)
	return sandboxtest.Join(w.t, u, s.NewChannel(channel))
}

// postHere asks for a daily post in the manager's channel.
func postHere(manager sandboxtest.Player, options string) sandbox.Message {
	return manager.Run(fmt.Sprintf("/sudoku-admin daily-post channel:%v %s", manager.Channel.ID(), options)).Message
}

// keepAsking repeats a command until its answer holds text, for a change that Discord is not told of.
func (w *world) keepAsking(p sandboxtest.Player, line, text string) {
	w.t.Helper()
	giveUp := time.After(time.Minute)
	for tick := time.Tick(250 * time.Millisecond); ; {
		answer := p.Run(line).Content
		if strings.Contains(answer, text) {
			return
		}
		select {
		case <-tick:
		case <-giveUp:
			w.t.Fatalf("%s never answered %q, but:\n%s", line, text, answer)
		}
	}
}

func nextPostAt(t time.Time) string { return fmt.Sprintf("next at <t:%d:f>", t.Unix()) }

func TestTheDailyPostComesOnceAcrossRestartsAndSummerTime(t *testing.T) {
	march := func(day, hour int) time.Time { return time.Date(2050, time.March, day, hour, 0, 0, 0, time.UTC) }
	w := newWorld(t, startingAt(march(25, 12))) // Berlin's clocks go forward on the 27th.
	manager, p := w.managerOf(w.server, "daily"), w.player("Player 1")
	daily := manager.Channel
	whispers(t, postHere(manager, "hour:9 timezone:Mars/Olympus"), "do not know that time zone")
	whispers(t, postHere(manager, "hour:9 timezone:Europe/Berlin"), "9:00 `Europe/Berlin`", nextPostAt(march(26, 8)))
	older := p.In(daily).Run("/sudoku new").Message
	manager.Run("/sudoku-admin allow-channel channel:general")
	whispers(t, p.In(daily).Press(older, "Play").Message, "not played in this channel")
	daily.DeleteMessage(older.ID)
	w.finishInAMinute(p, p.Run("/sudoku daily").Message)

	w.clock.Set(march(26, 8))
	post := w.awaitPublic(daily, 1, "Daily sudoku 2050-03-26", "Yesterday's winners", "Easy: "+p.User.Name())
	spoilsNothing(t, post)
	pad := p.In(daily).Press(post, "Classic").Message // Though the channel is not on the list.
	whispers(t, typeCells(t, p.In(daily), pad, blanks(gridOf(pad))[0]), "2050-03-26", "cells left")
	w.restart()

	w.restart(func() { w.clock.Set(march(27, 7)) })
	w.awaitPublic(daily, 2, "2050-03-27", "Nobody has finished")
	w.keepAsking(manager, "/sudoku-admin settings", nextPostAt(march(28, 7)))

	// The bot is told to stop while its post is on the way.
	release := w.holdNext([]sandbox.Route{sandbox.PostInChannel}, func() { w.clock.Set(march(28, 7)) })
	go func() {
		_ = w.Until(func() bool { return w.Connected() == 0 })
		release()
	}()
	w.restart(func() { w.clock.Advance(10 * time.Minute) })
	says(t, manager.Run("/sudoku-admin settings").Message, nextPostAt(march(29, 7)))
	w.awaitPublic(daily, 3, "2050-03-28")

	says(t, manager.Run("/sudoku-admin daily-post-off").Message, "Daily post: off")
	witness := w.managerOf(w.NewServer("Other"), "daily")
	postHere(witness, "hour:8")
	w.clock.Set(march(29, 8))
	w.awaitPublic(witness.Channel, 1, "2050-03-29")
	w.must(w.stop())
	if n := w.Requests(sandbox.PostInChannel); n != 4 {
		t.Errorf("%d posts were sent, want 4", n)
	}
}

func TestTwoReplicasMakeEachDailyPostOnce(t *testing.T) {
	w := newWorld(t)
	var managers []sandboxtest.Player
	for i := range 8 {
		managers = append(managers, w.managerOf(w.NewServer(fmt.Sprint("Server ", i)), "daily"))
		postHere(managers[i], "hour:13")
	}
	replica := w.cfg
	replica.PublicKey = make(ed25519.PublicKey, ed25519.PublicKeySize) // So that it keeps off the gateway.
	stopReplica := w.start(replica)
	w.must(w.Until(func() bool { return w.Requests(sandbox.PutCommands) == 2 }))

	w.clock.Advance(time.Hour)
	for _, m := range managers {
		w.awaitPublic(m.Channel, 1, "2050-06-15")
	}
	w.must(stopReplica())
	w.must(w.stop())
	if n := w.Requests(sandbox.PostInChannel); n != len(managers) {
		t.Errorf("%d posts were sent, want %d", n, len(managers))
	}
}

func TestTheDailyPostOutlastsDiscordsFaults(t *testing.T) {
	posts := []sandbox.Route{sandbox.PostInChannel}
	for name, tc := range map[string]struct {
		fault sandbox.Fault
		lasts time.Duration
	}{
		"an outage":                     {sandbox.Fault{Routes: posts, Times: sandbox.Always, Status: http.StatusBadGateway}, 10 * time.Minute},
		"answers lost for a moment":     {sandbox.Fault{Routes: posts, Times: sandbox.Always, LoseResponse: true}, 30 * time.Second},
		"answers lost for a long while": {sandbox.Fault{Routes: posts, Times: sandbox.Always, LoseResponse: true}, 10 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			manager := w.managerOf(w.server, "daily")
			postHere(manager, "hour:13")
			w.Inject(tc.fault)
			w.clock.Advance(time.Hour)
			w.must(w.Until(func() bool { return w.Requests(sandbox.PostInChannel) > 0 }))
			w.restart(w.Heal, func() { w.clock.Advance(tc.lasts) })
			w.keepAsking(manager, "/sudoku-admin settings", nextPostAt(wednesdayNoon.Add(25*time.Hour)))
			w.awaitPublic(manager.Channel, 1, "2050-06-15")
		})
	}
}

func TestAChannelThatRefusesThePostSwitchesItOff(t *testing.T) {
	w := newWorld(t)
	refusals := map[string]func(*sandbox.Channel){
		"its channel was deleted": (*sandbox.Channel).Delete,
		"is locked":               (*sandbox.Channel).Lock,
		"Send Messages":           func(c *sandbox.Channel) { c.SetPermissions(w.Bot(), sandbox.ViewChannel) },
	}
	managers := make(map[string]sandboxtest.Player)
	for why, refuse := range refusals {
		m := w.managerOf(w.NewServer(why), "office")
		target := m.Channel.NewThread("daily")
		postHere(m.In(target), "hour:13")
		if why == "Send Messages" {
			target = m.Channel
		}
		refuse(target)
		managers[why] = m
	}
	w.clock.Advance(time.Hour)
	for why, m := range managers {
		w.keepAsking(m, "/sudoku-admin settings", "Daily post: off, because")
		says(t, m.Run("/sudoku-admin settings").Message, why)
	}

	mended := managers["is locked"]
	leavesOut(t, postHere(mended, "hour:13"), "because")
	w.clock.Advance(wholeDay)
	w.awaitPublic(mended.Channel, 1, "2050-06-16")
	w.must(w.stop())
	if n := w.Requests(sandbox.PostInChannel); n != len(refusals)+1 {
		t.Errorf("%d posts were sent, want one refusal in each server and one post", n)
	}
}
