package handler

import (
	"context"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// configure makes a handler of a change to the settings. It answers with all of them.
func configure(change func(*Handler, context.Context, *request) (game.Settings, error)) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) {
		settings, err := change(h, ctx, r)
		if err != nil {
			return reply{}, err
		}
		blocked, err := h.Play.BlockedUsers(ctx, r.caller.Server)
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
	to := game.Settings{
		Level: r.level(), Size: r.kind().Size, Variant: r.kind().Variant, Checking: game.Checking(r.Options["checking"]),
		Style: game.Style(r.Options["style"]), Language: r.Options["language"], Zone: game.Zone(r.Options["timezone"]),
	}
	var card *bool
	if on, err := strconv.ParseBool(r.Options["daily-card"]); err == nil {
		card = &on
	}
	return h.Play.ChangeSettings(ctx, r.caller, to, card)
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

func (h *Handler) setBlocked(ctx context.Context, r *request, blocked bool) (reply, error) {
	player := game.User{ID: r.Options["player"]}
	return private(r.view().Blocked(player, blocked)), h.Play.SetBlocked(ctx, r.caller, player.ID, blocked)
}

func (*Handler) askToStrike(_ context.Context, r *request) (reply, error) {
	return private(r.view().ConfirmStrike(game.User{ID: r.Options["player"]})), nil
}

func (h *Handler) strike(ctx context.Context, r *request, user string) (reply, error) {
	found, err := h.Play.Strike(ctx, r.caller, user)
	return r.next(r.view().Struck(game.User{ID: user}, found)), err
}
