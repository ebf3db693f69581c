package main

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/sandbox"
	"github.com/sudokubot/sudokubot/internal/sandbox/sandboxtest"
)

// A host is an empty working directory whose settings lead to a sandbox, with a player in it.
type host struct {
	*sandbox.Sandbox
	t      *testing.T
	player sandboxtest.Player
}

func newHost(t *testing.T) host {
	sb := sandboxtest.New(t, sandbox.Options{AnswerWithin: time.Minute})
	t.Chdir(t.TempDir())
	t.Setenv("DISCORD_API_URL", sb.URL())
	for _, name := range []string{"DISCORD_TOKEN", "DATABASE_URL", "HTTP_ADDR", "DISCORD_PUBLIC_KEY", "METRICS_ADDR", "LOG_LEVEL", "LOG_FORMAT", "SUDOKUPAD_URL"} {
		t.Setenv(name, "")
	}
	h := host{sb, t, sandboxtest.Join(t, sb.NewUser("Player 1"), sb.NewServer("Club").NewChannel("general"))}
	h.settings("DISCORD_TOKEN=" + sb.Token())
	return h
}

func (h host) settings(text string) {
	sandboxtest.Must(h.t, os.WriteFile(settingsFile, []byte(text), 0o600))
}

// start runs the bot until stop is called, which fails the test unless it ends well, and returns its log.
func (h host) start(args ...string) (stop func() string) {
	h.t.Helper()
	ctx, cancel := context.WithCancel(h.t.Context())
	ended := make(chan outcome, 1)
	stop = sync.OnceValue(func() string {
		cancel()
		got := <-ended
		if got.status != exitOK || got.out != "" {
			h.t.Errorf("the bot ended with %+v", got)
		}
		return got.log
	})
	h.t.Cleanup(func() { stop() })
	sandboxtest.Must(h.t, h.WaitRestart(func() {
		go func() { ended <- sudokubot(ctx, "", append([]string{}, args...)...) }() // Cobra takes nil for os.Args.
	}))
	return stop
}

// wantProgress checks that the channel's game is easyPuzzle with its first cells filled.
func (h host) wantProgress(cells int) {
	h.t.Helper()
	if got, want := h.player.Run("/sudoku export").Content, easySolution[:cells]+easyPuzzle[cells:]; !strings.Contains(got, want) {
		h.t.Errorf("want %s in:\n%s", want, got)
	}
}

func TestRunNeedsOnlyATokenAndKeepsItsGames(t *testing.T) {
	h := newHost(t)
	h.settings("\ufeffexport DISCORD_TOKEN=\"Bot " + h.Token() + "\"\r\nLOG_FORMAT=json\r\n")
	stop := h.start()
	h.player.Run("/sudoku new puzzle:" + easyPuzzle)
	h.player.Run("/sudoku move A2 8")
	if log := stop(); !strings.Contains(log, `sudoku.db","new":true`) || strings.Contains(log, h.Token()) {
		t.Errorf("want the new database, and no token, in:\n%s", log)
	}
	stop = h.start("run")
	h.wantProgress(2)
	if log := stop(); !strings.Contains(log, `"new":false`) {
		t.Errorf("want the old database in:\n%s", log)
	}
}

func TestRunSaysWhyItCannotStart(t *testing.T) {
	h := newHost(t)
	const secret = "MTIz.hunter2.c2VjcmV0"
	token := "DISCORD_TOKEN=" + h.Token() + "\n"
	sandboxtest.Must(t, os.WriteFile("notes.txt", []byte(strings.Repeat("Not a database. ", 100)), 0o600))
	refuses := func(cause string) {
		t.Helper()
		got := sudokubot(t.Context(), "", "run")
		if got.status != exitFailure || !strings.Contains(got.log, cause) || strings.Contains(got.log, "hunter2") || strings.Contains(got.log, h.Token()) {
			t.Errorf("got %+v, want a failure that names %q and no secret", got, cause)
		}
	}
	for _, tc := range []struct{ settings, cause string }{
		{"", "DISCORD_TOKEN is not set"},
		{"DISCORD_TOKEN=" + secret, "the token was rejected"},
		{secret, ".env, line 1"},
		{`DISCORD_TOKEN="` + secret, ".env, line 1"},
		{token + "DATABASE_URL=postgres://me:" + secret + "#@127.0.0.1/games", "DATABASE_URL"},
		{token + "DATABASE_URL=notes.txt", "not a database"},
		{token + "DATABASE_URL=nowhere/sudoku.db", "nowhere"},
	} {
		h.settings(tc.settings)
		refuses(tc.cause)
	}
	h.TakeViolations() // The wrong token was one.
}
