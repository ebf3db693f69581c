package handler

import (
	"context"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
)

func adminRoutes() []route {
	languages := []string{play.AutomaticLanguage}
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	var (
		card           = discord.Option{Name: "daily-card", Type: discord.BooleanOption}
		style          = choice("style", string(game.Text), string(game.Picture))
		settings       = options(levelOption(), sizeOption(), variantOption(), checkingOption(), style, choice("language", languages...), text("timezone"), card)
		player         = required(discord.Option{Name: "player", Type: discord.UserOption})
		channel        = required(discord.Option{Name: "channel", Type: discord.ChannelOption})
		channelOrForum = required(discord.Option{Name: "channel", Type: discord.ChannelOption, Forums: true})
		hour           = required(discord.Option{Name: "hour", Type: discord.IntegerOption, Max: 23})
	)
	return []route{
		{name: "/sudoku-admin settings", handle: configure((*Handler).changeSettings), access: managers, options: settings},
		{name: "/sudoku-admin allow-channel", handle: configure((*Handler).allowChannel), access: managers, options: options(channelOrForum)},
		{name: "/sudoku-admin disallow-channel", handle: configure((*Handler).disallowChannel), access: managers, options: options(channelOrForum)},
		{name: "/sudoku-admin allow-all-channels", handle: configure((*Handler).allowAllChannels), access: managers},
		{name: "/sudoku-admin block", handle: (*Handler).block, access: managers, slow: true, options: options(player)},
		{name: "/sudoku-admin unblock", handle: (*Handler).unblock, access: managers, slow: true, options: options(player)},
		{name: "/sudoku-admin strike", handle: (*Handler).askToStrike, access: managers, options: options(player)},
		{name: "/sudoku-admin daily-post", handle: configure((*Handler).schedulePost), access: managers, options: options(channel, hour, text("timezone"))},
		{name: "/sudoku-admin daily-post-off", handle: configure((*Handler).stopPost), access: managers},
		{name: "strike", handle: with((*Handler).strike), access: managers, slow: true},
	}
}

// configure makes a handler of a change to the settings. It answers with all of them.
func configure(change func(*Handler, context.Context, *request) (game.Settings, error)) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) {
		settings, err := change(h, ctx, r)
		if err != nil {
			return reply{}, err
		}
		blocked, err := h.Play.Blocked(ctx, r.caller)
		return private(r.view().Settings(settings, blocked, h.botMissing(ctx, r))), err
	}
}

// botMissing reports whether the server has the commands without the bot's user.
// If Discord does not say in time, the last daily check answers.
func (h *Handler) botMissing(ctx context.Context, r *request) bool {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	member, err := h.Discord.IsMember(ctx, r.Guild)
	if err != nil {
		return r.caller.BotMissing
	}
	return !member
}

func (h *Handler) changeSettings(ctx context.Context, r *request) (game.Settings, error) {
	to := play.SettingsChange{
		Level: r.level(), Kind: r.kind(), Checking: game.Checking(r.Options["checking"]), Style: game.Style(r.Options["style"]),
		Language: r.Options["language"], Zone: r.Options["timezone"],
	}
	if on, err := strconv.ParseBool(r.Options["daily-card"]); err == nil {
		to.Card = &on
	}
	return h.Play.ChangeSettings(ctx, r.caller, to)
}

func (h *Handler) allowChannel(ctx context.Context, r *request) (game.Settings, error) {
	if r.NamesCategory {
		return game.Settings{}, view.Complain("admin.category")
	}
	return h.Play.AllowChannel(ctx, r.caller, r.Options["channel"])
}

func (h *Handler) disallowChannel(ctx context.Context, r *request) (game.Settings, error) {
	return h.Play.DisallowChannel(ctx, r.caller, r.Options["channel"])
}

func (h *Handler) allowAllChannels(ctx context.Context, r *request) (game.Settings, error) {
	return h.Play.AllowAllChannels(ctx, r.caller)
}

func (h *Handler) schedulePost(ctx context.Context, r *request) (game.Settings, error) {
	hour, err := strconv.Atoi(r.Options["hour"])
	if err != nil {
		return game.Settings{}, play.ErrHour
	}
	return h.Play.SchedulePost(ctx, r.caller, game.Post{Channel: r.Options["channel"], Hour: hour, Zone: game.Zone(r.Options["timezone"]), Locale: r.place.Locale})
}

func (h *Handler) stopPost(ctx context.Context, r *request) (game.Settings, error) {
	return h.Play.StopPost(ctx, r.caller)
}

func (h *Handler) block(ctx context.Context, r *request) (reply, error) {
	player := game.User{ID: r.Options["player"]}
	return private(r.view().AboutPlayer("admin.blocked", player)), h.Play.SetBlocked(ctx, r.caller, player.ID, true)
}

func (h *Handler) unblock(ctx context.Context, r *request) (reply, error) {
	player := game.User{ID: r.Options["player"]}
	return private(r.view().AboutPlayer("admin.unblocked", player)), h.Play.SetBlocked(ctx, r.caller, player.ID, false)
}

func (*Handler) askToStrike(_ context.Context, r *request) (reply, error) {
	return private(r.view().ConfirmStrike(game.User{ID: r.Options["player"]})), nil
}

func (h *Handler) strike(ctx context.Context, r *request, user string) (reply, error) {
	found, err := h.Play.Strike(ctx, r.caller, user)
	return r.next(r.view().Struck(game.User{ID: user}, found)), err
}
