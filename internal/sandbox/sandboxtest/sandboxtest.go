// Package sandboxtest fits a sandbox to a test: errors fail the test, every
// request is checked against Discord's OpenAPI file, and the test ends by
// asserting that the bot broke no rule.
//
//	sb := sandboxtest.New(t, sandbox.Options{})
//	// Start the bot with sb.URL() and sb.Token(), then:
//	sandboxtest.Must(t, sb.WaitReady())
//	general := sb.NewServer("Club").NewChannel("general")
//	player := sandboxtest.Join(t, sb.NewUser("Player 1"), general)
//	board := player.Run("/sudoku new")
//	pad := player.Press(board.Message, "Play")
package sandboxtest

import (
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// New starts a sandbox that lasts for the test, and fails the test at its end
// for each violation. Unless opts has a Validate, it uses [OpenAPI].
func New(tb testing.TB, opts sandbox.Options) *sandbox.Sandbox {
	tb.Helper()
	if opts.Validate == nil {
		opts.Validate = OpenAPI(tb)
	}
	sb, err := sandbox.New(opts)
	Must(tb, err)
	tb.Cleanup(func() {
		sb.Close()
		for _, v := range sb.Violations() {
			tb.Errorf("violation: %v", v)
		}
	})
	return sb
}

// RunSideBySide is m.Run for tests that spend their time waiting for the bot. Unless -parallel says
// otherwise, it runs many at once on any number of cores, and fewer under the slower race detector.
func RunSideBySide(m *testing.M) {
	parallel := "12"
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		parallel = "3"
	}
	_ = flag.Set("test.parallel", parallel) // m.Run parses the command line afterwards.
	m.Run()
}

// Must ends the test if err is not nil.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// A Player is a client whose failures end the test, so its own methods belong
// on the test's goroutine. Elsewhere, or to see an error, use Do and Send.
type Player struct {
	sandbox.Client
	tb testing.TB
}

// Join opens a channel for a user.
func Join(tb testing.TB, u *sandbox.User, c *sandbox.Channel) Player { return Player{u.In(c), tb} }

// In returns the same user in another channel.
func (p Player) In(c *sandbox.Channel) Player { return Join(p.tb, p.User, c) }

// Must takes any action and returns its answer.
func (p Player) Must(a sandbox.Action) sandbox.Answer {
	p.tb.Helper()
	answer, err := p.Do(a)
	if err != nil {
		p.tb.Fatalf("%s in %s: %v", p.User.Name(), p.Channel.Name(), err)
	}
	return answer
}

// Run runs a command: see [sandbox.Slash].
func (p Player) Run(line string, args ...sandbox.Arg) sandbox.Answer {
	p.tb.Helper()
	return p.Must(sandbox.Slash(line, args...))
}

// Autocomplete returns the bot's suggestions: see [sandbox.Autocomplete].
func (p Player) Autocomplete(line string, args ...sandbox.Arg) []sandbox.Choice {
	p.tb.Helper()
	return p.Must(sandbox.Autocomplete(line, args...)).Choices
}

// Press presses a button by label or custom_id: see [sandbox.Press].
func (p Player) Press(m sandbox.Message, button string) sandbox.Answer {
	p.tb.Helper()
	return p.Must(sandbox.Press(m, button))
}

// Submit fills and submits a modal: see [sandbox.Submit].
func (p Player) Submit(m *sandbox.Modal, values ...string) sandbox.Answer {
	p.tb.Helper()
	return p.Must(sandbox.Submit(m, values...))
}

// Await returns the newest message in sight that matches, once there is one.
func (p Player) Await(match func(sandbox.Message) bool) sandbox.Message {
	p.tb.Helper()
	m, err := p.WaitFor(match)
	if err != nil {
		p.tb.Fatalf("%v for a message; %s sees:\n%s", err, p.User.Name(), Transcript(p.Sees()))
	}
	return m
}

// AwaitText returns the newest message in sight that contains text, once there is one.
func (p Player) AwaitText(text string) sandbox.Message {
	p.tb.Helper()
	return p.Await(func(m sandbox.Message) bool { return strings.Contains(m.Content, text) })
}

// Transcript writes out messages for a failing test to show.
func Transcript(messages []sandbox.Message) string {
	var b strings.Builder
	for _, m := range messages {
		fmt.Fprintf(&b, "--- %v private=%t edits=%d files=%d buttons=%q\n%s\n",
			m.ID, m.Private(), m.Edits, len(m.Attachments), m.Labels(), m.Content)
	}
	return b.String()
}

// A Clock runs at the real pace, and can be made to jump. Give its Now to both
// the sandbox and the bot. The zero value tells the real time.
type Clock struct {
	ahead   atomic.Int64
	stopped atomic.Pointer[time.Time]
}

// Now returns the clock's time.
func (c *Clock) Now() time.Time { return c.base().Add(time.Duration(c.ahead.Load())).Round(0) }

func (c *Clock) base() time.Time {
	if t := c.stopped.Load(); t != nil {
		return *t
	}
	return time.Now()
}

// Stop makes the clock move only when it is told to, for a test that must not depend on the machine's speed.
func (c *Clock) Stop() { c.stopped.Store(new(c.base())) }

// Advance jumps forward by d.
func (c *Clock) Advance(d time.Duration) { c.ahead.Add(int64(d)) }

// Set jumps to t. IDs never go back, so after a jump to an earlier time they
// no longer tell when something was made.
func (c *Clock) Set(t time.Time) { c.ahead.Store(int64(t.Sub(c.base()))) }
