package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/config"
)

// ErrUnhealthy is what [Doctor] returns when a check has failed.
var ErrUnhealthy = errors.New("a check failed")

// Doctor checks a set-up, and writes to w a line for each check: what is right, or
// how to mend what is not. It returns [ErrUnhealthy] if any failed.
//
// Given a channel's ID, it also posts, edits and deletes two boards there. It
// changes nothing else, prints no secret, and may run beside the bot.
func Doctor(ctx context.Context, cfg config.Config, channel string, w io.Writer) error {
	d := &doctor{cfg: cfg, channel: discord.ID(channel), discord: discord.NewClient(discord.Options{Token: cfg.Token, APIURL: cfg.APIURL})}
	defer d.discord.Close()
	var result error
	for _, c := range d.checks() {
		found := finding{statusSkipped, "it needs a working token"}
		if !c.needsToken || d.portal.ID != "" {
			found = c.run(ctx)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if _, err := fmt.Fprintf(w, "%-8s%-14s%s\n", found.status, c.name, found.text); err != nil {
			return err
		}
		if found.status == statusFailed {
			result = ErrUnhealthy
		}
	}
	return result
}

// A doctor holds what the checks work with, and what the early ones learn for the later.
type doctor struct {
	cfg     config.Config
	channel discord.ID // empty if none is to be tried
	discord *discord.Client

	portal     discord.Application // zero until the token is found to work
	portalTime time.Time           // our own clock when the portal was read
	cannotPost bool
}

// A doctorCheck gives one line of the report. It must end by itself, and print no secret.
type doctorCheck struct {
	name       string
	run        func(context.Context) finding
	needsToken bool
}

// checks lists the checks in the order of the report. To add one, add a row.
func (d *doctor) checks() []doctorCheck {
	all := []doctorCheck{
		{name: "settings", run: d.checkSettings},
		{name: "token", run: d.checkToken},
		{name: "database", run: d.checkDatabase},
		{name: "commands", run: d.checkCommands, needsToken: true},
		{name: "endpoint", run: d.checkEndpoint, needsToken: true},
		{name: "touch board", run: d.checkTouchBoard, needsToken: true},
		{name: "install link", run: d.checkInstallLink, needsToken: true},
		{name: "user install", run: d.checkUserInstall, needsToken: true},
		{name: "clock", run: d.checkClock, needsToken: true},
		{name: "invite", run: d.showInvite, needsToken: true},
	}
	if d.channel != "" {
		all = append(all,
			doctorCheck{name: "text board", run: d.checkTextBoard, needsToken: true},
			doctorCheck{name: "picture", run: d.checkPicture, needsToken: true})
	}
	return all
}

// A finding is the outcome of a check.
type finding struct {
	status checkStatus
	text   string
}

type checkStatus string

const (
	statusOK      checkStatus = "ok"
	statusWarning checkStatus = "warning" // The bot works, but could work better.
	statusUnknown checkStatus = "unknown" // Discord did not say.
	statusSkipped checkStatus = "skipped" // An earlier check failed.
	statusFailed  checkStatus = "FAIL"
)

func (s checkStatus) because(format string, args ...any) finding {
	return finding{s, fmt.Sprintf(format, args...)}
}
