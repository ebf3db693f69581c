package view

import (
	"cmp"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Settings shows a server's settings, and the players that it has blocked.
// Without the bot's user in the server, it also says what is lacking.
func (p Painter) Settings(s game.Settings, blocked []game.User, botMissing bool) discord.Message {
	post := p.Say("admin.post_off")
	if !s.Post.Due.IsZero() {
		post = p.Say("admin.post_on", "Channel", channelMention(s.Post.Channel), "Hour", itoa(s.Post.Hour), "Zone", quote(zoneName(s.Post.Zone)), "Time", local(s.Post.Due))
	} else if s.Post.Problem != "" {
		post = p.Say("problem."+s.Post.Problem, "Channel", channelMention(s.Post.Channel))
	}
	card := p.Say("admin.card_on")
	if s.NoCard {
		card = p.Say("admin.card_off")
	}
	settings := p.Say("admin.settings",
		"Channels", cmp.Or(channelList(s.Channels), p.Say("admin.all_channels")),
		"Level", p.level(cmp.Or(s.Level, logic.Easy)),
		"Kind", tell.Kind(p.Language, s.KindFor(generate.Kind{})),
		"Checking", p.Say("choice."+string(cmp.Or(s.Checking, game.Clashes))),
		"Style", p.Say("choice."+string(cmp.Or(s.Style, game.Text))),
		"Language", p.Say("choice."+cmp.Or(s.Language, play.AutomaticLanguage)),
		"Blocked", cmp.Or(p.ShortList(each(blocked, p.player), 15), p.Say("admin.nobody")),
		"Zone", quote(zoneName(s.Zone)), "Card", card, "Post", post,
	)
	return message(lines(settings, when(len(s.Channels) > 0, small(p.Say("admin.threads"))), when(botMissing, p.Say("admin.no_bot"))))
}

func zoneName(z game.Zone) string { return cmp.Or(string(z), "UTC") }

// Blocked says that a player has been blocked, or that they no longer are.
func (p Painter) Blocked(u game.User, blocked bool) discord.Message {
	if blocked {
		return message(p.Say("admin.blocked", "Player", p.player(u)))
	}
	return message(p.Say("admin.unblocked", "Player", p.player(u)))
}

// ConfirmStrike asks before a player's results are struck.
func (p Painter) ConfirmStrike(u game.User) discord.Message {
	return p.confirmation(p.Say("admin.strike", "Player", p.player(u)), button(p.Say("button.strike"), "strike", 0, u.ID))
}

// Struck says what a strike found of a player, and what it could not look for.
func (p Painter) Struck(u game.User, found play.Struck) discord.Message {
	verdict := "admin.struck"
	if found == (play.Struck{}) {
		verdict = "admin.struck_nothing"
	}
	return message(lines(p.Say(verdict, "Player", p.player(u), "Count", itoa(found.Results)), small(p.Say("admin.struck_forgotten"))))
}

// ConfirmForget asks before a player is forgotten.
func (p Painter) ConfirmForget() discord.Message {
	return p.confirmation(p.Say("forget.confirm"), button(p.Say("button.forget"), "forget", 0, nil))
}
