package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

func (*bot) forgetMe(_ context.Context, r *request) (reply, error) {
	return private(message(r.Say("forget.confirm"), row(
		styled(discord.Danger, button(r.Say("button.forget"), "forget", 0, nil)),
		button(r.Say("button.cancel"), "cancel", 0, nil),
	))), nil
}

func (b *bot) forget(ctx context.Context, r *request) (reply, error) {
	return r.next(message(r.Say("forget.done"))), b.play.Forget(ctx, r.who)
}
