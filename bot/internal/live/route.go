package live

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

// A board is reached by its interaction's token while that lives, since the
// token needs no permission and is outside the bot's 50 requests a second.
// After that it is reached through its channel.

func (k *Keeper) hasToken(b Board) bool { return b.Token != "" && k.age(b) < tokenLife }

// age returns how old a board is. One from the future, by a clock that was wrong, is as old as it is far ahead.
func (k *Keeper) age(b Board) time.Duration { return k.Now().Sub(b.Created).Abs() }

func (k *Keeper) edit(ctx context.Context, b Board, m discord.Message) (err error) {
	if k.hasToken(b) {
		if b.Original {
			_, err = k.Discord.EditOriginal(ctx, b.Token, m)
		} else {
			err = k.Discord.EditFollowUp(ctx, b.Token, discord.ID(b.Message), m)
		}
		if !discord.IsTokenDead(err) {
			return err
		}
	}
	return k.Discord.Edit(ctx, discord.ID(b.Channel), discord.ID(b.Message), m)
}

func (k *Keeper) delete(ctx context.Context, b Board) (err error) {
	if k.hasToken(b) {
		if b.Original {
			err = k.Discord.DeleteOriginal(ctx, b.Token)
		} else {
			err = k.Discord.DeleteFollowUp(ctx, b.Token, discord.ID(b.Message))
		}
		if !discord.IsTokenDead(err) {
			return err
		}
	}
	return k.Discord.Delete(ctx, discord.ID(b.Channel), discord.ID(b.Message))
}
