package bot

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/handler"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/web"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// checkSettings only describes them, since package config refuses any that are wrong.
func (d *doctor) checkSettings(context.Context) finding {
	if d.cfg.PublicKey != nil {
		return statusOK.because("the bot takes interactions over HTTP, on %s", d.cfg.HTTPAddr)
	}
	return statusOK.because("the bot takes interactions by the gateway")
}

func (d *doctor) checkToken(ctx context.Context) finding {
	portal, err := d.discord.IdentifyOnce(ctx)
	if err != nil {
		return requestFailed(err)
	}
	d.portal, d.portalTime = portal, time.Now()
	return statusOK.because("it belongs to the application %q (%s)", portal.Name, portal.ID)
}

// requestFailed words a call to Discord that failed.
func requestFailed(err error) finding {
	if discord.IsTransient(err) {
		return statusFailed.because("%v; check the network and https://discordstatus.com, then try again", err)
	}
	return statusFailed.because("%v", err)
}

func (d *doctor) checkDatabase(ctx context.Context) finding {
	db, err := store.Inspect(ctx, d.cfg.DatabaseURL)
	switch {
	case err != nil: // A driver may spread its error over several lines.
		return statusFailed.because("%s; check DATABASE_URL", strings.Join(strings.Fields(err.Error()), " "))
	case !db.Writable:
		return statusFailed.because("%s is not writable: let the bot's user write to it (a file's folder too), or change DATABASE_URL", db.Where)
	case !db.Exists:
		return statusOK.because("%s is not set up yet, and the bot's first start can do that", db.Where)
	case db.Schema > db.Latest:
		return statusFailed.because("%s has version %d, and this release knows only %d: upgrade Sudokubot", db.Where, db.Schema, db.Latest)
	case db.Schema < db.Latest:
		return statusOK.because("%s is writable, at version %d; the next start upgrades it to %d", db.Where, db.Schema, db.Latest)
	}
	return statusOK.because("%s is writable, at version %d", db.Where, db.Schema)
}

func (d *doctor) checkCommands(ctx context.Context) finding {
	diff, err := d.discord.CompareCommands(ctx, handler.Commands())
	if err != nil {
		return requestFailed(err)
	}
	var faults []string
	add := func(fault string, names []string) {
		if len(names) > 0 {
			faults = append(faults, fault+": "+strings.Join(names, ", "))
		}
	}
	add("not registered", diff.Missing)
	add("out of date", diff.Changed)
	add("not this bot's", diff.Extra)
	if len(faults) > 0 {
		return statusFailed.because("%s; start or restart the bot, which registers them", strings.Join(faults, "; "))
	}
	return statusOK.because("Discord has them as this release defines them")
}

// checkEndpoint never prints the URL, whose path an operator may treat as a secret.
func (d *doctor) checkEndpoint(context.Context) finding {
	const field = "Interactions Endpoint URL (portal, General Information)"
	overHTTP, hasURL := d.cfg.PublicKey != nil, d.portal.HasEndpoint()
	switch {
	case overHTTP && d.portal.PublicKey != "" && !strings.EqualFold(d.portal.PublicKey, hex.EncodeToString(d.cfg.PublicKey)):
		return statusFailed.because("DISCORD_PUBLIC_KEY is another application's: copy the Public Key from the portal's General Information")
	case d.portal.EndpointURL == nil:
		return statusUnknown.because("Discord did not say whether there is an %s; a gateway bot needs it empty", field)
	case hasURL && !overHTTP:
		return statusFailed.because("the %s is set, so no command reaches the gateway: clear it, or set DISCORD_PUBLIC_KEY", field)
	case overHTTP && !hasURL:
		return statusFailed.because("the %s is empty, so no command reaches HTTP_ADDR: set it to https://YOUR-HOST/interactions, "+
			"or unset DISCORD_PUBLIC_KEY", field)
	case overHTTP:
		return statusOK.because("the %s is set", field)
	}
	return statusOK.because("the %s is empty, as the gateway needs", field)
}

func (d *doctor) checkInstallLink(context.Context) finding {
	const where = "under Installation, Default Install Settings, Guild Install in the portal"
	install, allowed := d.portal.ServerInstall()
	switch {
	case !allowed:
		return statusFailed.because("no server can add the app: tick Guild Install under Installation in the portal")
	case d.portal.NeedsCodeGrant:
		return statusFailed.because("no link can add the bot: turn off Requires OAuth2 Code Grant under Bot in the portal")
	case d.portal.CustomLink != "":
		return statusUnknown.because("the portal has a custom link, which should ask for the scopes bot and applications.commands")
	case install == nil || install.Scopes == nil:
		return statusUnknown.because("Discord did not give its scopes; the invite link below has the right ones")
	case !slices.Contains(install.Scopes, "bot"):
		return statusWarning.because("the portal's own link lacks the scope bot, so a server that uses it gets no daily post and no edits "+
			"after 15 minutes: share the invite link below, or add bot %s", where)
	case install.Permissions != nil && !install.Permissions.Has(discord.Needed):
		return statusWarning.because("it does not ask for %s: add that %s", permissionNames(discord.Needed&^*install.Permissions), where)
	}
	return statusOK.because("it adds the bot's user along with the commands")
}

// checkUserInstall never fails, since either choice is sound. A change of it shows as commands that are out of date.
func (d *doctor) checkUserInstall(context.Context) finding {
	if d.portal.UserInstall() {
		return statusOK.because("people can take the bot to any chat, by %s", d.portal.UserInstallURL())
	}
	return statusOK.because("it is off; to let people take the bot to any chat, tick User Install under Installation in the portal, and restart the bot")
}

// permissionNames lists permissions as Discord's settings name them.
func permissionNames(set discord.Permissions) string {
	var names []string
	for permission, name := range map[discord.Permissions]string{
		discord.ViewChannel: "View Channel", discord.SendMessages: "Send Messages", discord.SendInThreads: "Send Messages in Threads",
		discord.EmbedLinks: "Embed Links", discord.AttachFiles: "Attach Files",
	} {
		if set.Has(permission) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func (d *doctor) checkClock(context.Context) finding {
	if d.portal.Now.IsZero() {
		return statusUnknown.because("Discord did not give its time")
	}
	gap, direction := d.portalTime.Sub(d.portal.Now).Truncate(time.Second), "ahead of"
	if gap < 0 {
		gap, direction = -gap, "behind"
	}
	const mend = "this machine is %v %s Discord: turn on its time synchronisation (NTP)"
	switch {
	case gap > time.Minute: // At twice this, signed requests are refused as stale.
		return statusFailed.because(mend, gap, direction)
	case gap > 10*time.Second:
		return statusWarning.because(mend, gap, direction)
	}
	return statusOK.because("it agrees with Discord's")
}

func (d *doctor) showInvite(context.Context) finding {
	return statusOK.because("%s", d.portal.InviteURL())
}

// checkTouchBoard goes the way of a player's browser, through any proxy or tunnel, to the running bot.
func (d *doctor) checkTouchBoard(ctx context.Context) finding {
	if d.cfg.PublicURL == "" {
		return statusOK.because("it is off; HTTP_ADDR and PUBLIC_URL switch it on")
	}
	switch identity, err := web.Probe(ctx, d.cfg.PublicURL); {
	case err != nil:
		return statusFailed.because("PUBLIC_URL does not reach this bot (%v): start the bot with these settings, "+
			"and have the proxy or tunnel pass %s on to HTTP_ADDR, WebSockets too", err, web.Path)
	case identity != string(d.portal.ID):
		return statusFailed.because("PUBLIC_URL reaches another bot: point it at this one's HTTP_ADDR")
	}
	return statusOK.because("%s reaches this bot", d.cfg.PublicURL)
}

const trialText = "A test by `sudokubot doctor`, which deletes it at once."

func (d *doctor) checkTextBoard(ctx context.Context) finding {
	return d.tryBoard(ctx, "Send Messages (in a thread, Send Messages in Threads)", func(v render.View) discord.Message {
		return discord.Message{Content: "```\n" + render.Text(v) + "\n```\n" + trialText}
	})
}

func (d *doctor) checkPicture(ctx context.Context) finding {
	if d.cannotPost {
		return statusSkipped.because("it needs a text board to work first, and Attach Files as well")
	}
	return d.tryBoard(ctx, "Attach Files", func(v render.View) discord.Message {
		var picture bytes.Buffer
		_ = render.PNG(&picture, v) // A buffer takes every write.
		return discord.Message{Content: trialText, File: &discord.File{Name: "board.png", Description: "A sudoku board", Data: picture.Bytes()}}
	})
}

// tryBoard posts a board, edits it and deletes it. If Discord finds a permission missing, it is the one named.
func (d *doctor) tryBoard(ctx context.Context, permission string, draw func(render.View) discord.Message) finding {
	ctx = context.WithoutCancel(ctx) // An interrupt must not leave the board behind. Each call has its own deadline.
	board := draw(render.View{})
	board.Silent = true
	id, err := d.discord.Post(ctx, d.channel, board, "")
	d.cannotPost = err != nil
	if err == nil {
		posted := discord.Address{Channel: d.channel, Message: id}
		err = d.discord.Edit(ctx, posted, draw(render.View{Entries: sudoku.Grid{5}}))
		if undeleted := d.discord.Delete(ctx, posted); undeleted != nil && !discord.IsGone(undeleted) {
			return statusFailed.because("%v; delete the test message by hand", cmp.Or(err, undeleted))
		}
	}
	switch {
	case err == nil:
		return statusOK.because("posted, edited and deleted in channel %s", d.channel)
	case discord.IsUnknownChannel(err):
		return statusFailed.because("there is no channel %s: turn on Developer Mode in Discord, then use Copy Channel ID", d.channel)
	case discord.IsNoAccess(err):
		return statusFailed.because("the bot lacks View Channel there, or is not in that server: allow it, or open the invite link")
	case discord.IsForbidden(err):
		return statusFailed.because("the bot lacks %s: allow it under Edit Channel, Permissions", permission)
	case discord.IsArchived(err):
		return statusFailed.because("the thread is locked or archived: reopen it")
	}
	return requestFailed(err)
}
