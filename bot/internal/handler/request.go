package handler

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A request is an interaction as a handler sees it.
type request struct {
	*discord.Interaction
	route   route
	caller  play.Caller
	game    game.ID // That of the button. Zero means the channel's game.
	payload string  // The rest of the button's custom ID.
	// place is where a public board made by this request would stand.
	place   live.Board
	painter view.Painter // For the player, before the server's settings.
	// preferences reads the player's when they are first needed. It is nil until the request is admitted.
	preferences   func() game.Preferences
	deferred      bool   // The answer has been deferred.
	stopDeferring func() // Set while a slow answer may yet be deferred.
}

func (h *Handler) newRequest(in *discord.Interaction) *request {
	now, files := h.Now(), in.AppPermissions.Has(discord.AttachFiles)
	language, _ := locale.Match(in.Locale)
	r := &request{
		Interaction: in,
		caller: play.Caller{
			Request: string(in.ID), User: game.User{ID: string(in.User), Name: in.UserName},
			Server: string(in.Guild), Channel: string(in.Channel), Parent: string(in.Parent),
			Moderator: in.Permissions.Has(discord.ManageMessages), ReadOnly: !in.MayWrite(), Locale: in.Locale, Guest: in.UserInstallOnly,
		},
		place: live.Board{
			ID: string(in.ID), Channel: string(in.Channel), Token: in.Token, Original: true, Created: now,
			Locale: cmp.Or(in.GuildLocale, in.Locale), Files: files,
		},
		painter: view.Painter{Language: language, Files: files, Now: now, TouchBoard: h.BoardLink != nil},
	}
	r.painter.User = r.caller.User
	if in.UserInstallOnly { // Only this interaction's token can reach the place.
		r.place.Channel = string(discord.NoChannel)
	}
	name := "/" + in.Command
	if in.Command == "" {
		name, r.game, r.payload = view.SplitID(in.CustomID)
	}
	var known bool
	r.route, known = h.routes[name]
	if !known {
		r.route = unknownRoute
	}
	return r
}

// view makes messages for the player's eyes.
func (r *request) view() view.Painter {
	p := r.painter
	p.Style, p.Zone = r.caller.Settings.Style, r.caller.Settings.Zone
	if r.preferences != nil {
		p.Own = r.preferences()
	}
	return p
}

// publicView makes messages for the channel's.
func (r *request) publicView() view.Painter {
	return r.painter.ForChannel(r.caller.Settings, r.place.Locale)
}

// say returns one message of the catalogues, in the player's language.
func (r *request) say(id string) discord.Message {
	return view.Text(r.painter.Say(id))
}

// checkChoices refuses a value that is not among its option's choices.
// Discord checks these too, but perhaps against another release's commands.
func (r *request) checkChoices() error {
	for _, o := range r.route.options {
		var values []string
		for _, c := range o.Choices {
			values = append(values, c.Value)
		}
		if given := r.Options[o.Name]; given != "" && values != nil && !slices.Contains(values, given) {
			return r.view().NotAChoice(given, values)
		}
	}
	return nil
}

// level returns the level option, or zero if it was left out.
func (r *request) level() logic.Level {
	level, _ := logic.ParseLevel(r.Options["level"]) // checkChoices has seen it.
	return level
}

// kind returns the size and variant options, each zero if it was left out.
func (r *request) kind() generate.Kind {
	size, _ := strconv.Atoi(r.Options["size"]) // checkChoices has seen it.
	return generate.Kind{Size: size, Variant: generate.Variant(r.Options["variant"])}
}
