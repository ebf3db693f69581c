package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestDoctorsExitStatus(t *testing.T) {
	h := newHost(t)
	want := func(status int, text string, args ...string) {
		t.Helper()
		got := sudokubot(t.Context(), "", append([]string{"doctor"}, args...)...)
		if all := got.out + got.log; got.status != status || !strings.Contains(all, text) || strings.Contains(all, h.Token()) {
			t.Errorf("%v: got %+v, want status %d and %q", args, got, status, text)
		}
	}
	want(exitFailure, "not registered")
	h.start()
	want(exitOK, "https://discord.com/oauth2/authorize")
	for _, form := range []string{"%v", "<#%v>", "https://discord.com/channels/1/%v"} {
		want(exitOK, "ok      picture", "--channel", fmt.Sprintf(form, h.player.Channel.ID()))
	}
	want(exitMisuse, "Copy Channel ID", "--channel", "general")
	h.settings("DISCORD_TOKEN=" + h.Token() + "\nLOG_LEVEL=loud")
	want(exitFailure, "FAIL    settings      .env, line 2: LOG_LEVEL")
}
