package bot

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const (
	// automatic is the choice of language that follows Discord's for the server.
	automatic = "auto"
	// maxChannels keeps the list of allowed channels within one message.
	maxChannels = 40
)

func (b *bot) settings(ctx context.Context, r *request) (reply, error) {
	level, err1 := r.level()
	checking, err2 := r.choice("checking", string(game.Clashes), string(game.Instant))
	style, err3 := r.choice("style", string(game.Text), string(game.Picture))
	language, err4 := r.choice("language", append(languageNames(), automatic)...)
	if err := cmp.Or(err1, err2, err3, err4); err != nil {
		return reply{}, err
	}
	return b.configure(ctx, r, func(s *game.Settings) error {
		s.Level = cmp.Or(level, s.Level)
		s.Checking = cmp.Or(game.Checking(checking), s.Checking)
		s.Style = cmp.Or(game.Style(style), s.Style)
		if s.Language = cmp.Or(language, s.Language); s.Language == automatic {
			s.Language = ""
		}
		return nil
	})
}

func (b *bot) allowChannel(ctx context.Context, r *request) (reply, error) {
	return b.configure(ctx, r, func(s *game.Settings) error {
		switch channel := r.Options["channel"]; {
		case slices.Contains(s.Channels, channel):
		case len(s.Channels) >= maxChannels:
			return complain("admin.too_many_channels", "Count", itoa(maxChannels))
		default:
			s.Channels = append(s.Channels, channel)
		}
		return nil
	})
}

func (b *bot) disallowChannel(ctx context.Context, r *request) (reply, error) {
	return b.configure(ctx, r, func(s *game.Settings) error {
		others := slices.DeleteFunc(slices.Clone(s.Channels), func(c string) bool { return c == r.Options["channel"] })
		if len(others) == 0 { // An empty list would allow them all.
			return complain("admin.last_channel")
		}
		s.Channels = others
		return nil
	})
}

func (b *bot) allowAllChannels(ctx context.Context, r *request) (reply, error) {
	return b.configure(ctx, r, func(s *game.Settings) error {
		s.Channels = nil
		return nil
	})
}

func (b *bot) dailyPost(ctx context.Context, r *request) (reply, error) {
	hour, err := strconv.Atoi(r.Options["hour"])
	if err != nil || hour < 0 || hour > 23 {
		return reply{}, complain("admin.hour")
	}
	s, err := b.play.SchedulePost(ctx, r.who, game.Post{Channel: r.Options["channel"], Hour: hour, Zone: r.Options["timezone"], Locale: r.place.Locale})
	if err != nil {
		return reply{}, err
	}
	return b.showSettings(ctx, r, s)
}

func (b *bot) dailyPostOff(ctx context.Context, r *request) (reply, error) {
	return b.configure(ctx, r, func(s *game.Settings) error {
		s.Post = game.Post{Last: s.Post.Last}
		return nil
	})
}

func (b *bot) configure(ctx context.Context, r *request, change func(*game.Settings) error) (reply, error) {
	s, err := b.play.Configure(ctx, r.who, change)
	if err != nil {
		return reply{}, err
	}
	return b.showSettings(ctx, r, s)
}

func (b *bot) showSettings(ctx context.Context, r *request, s game.Settings) (reply, error) {
	blocked, err := b.play.Blocked(ctx, r.who)
	for i, user := range blocked {
		blocked[i] = mention(r.Language, user)
	}
	post := r.Say("admin.post_off")
	if p := s.Post; !p.Due.IsZero() {
		post = r.Say("admin.post_on", "Channel", channelMention(p.Channel), "Hour", itoa(p.Hour), "Zone", quote(p.Zone), "Time", local(p.Due))
	} else if p.Problem != "" {
		post = r.Say("problem."+p.Problem, "Channel", channelMention(p.Channel))
	}
	return private(message(r.Say("admin.settings",
		"Channels", cmp.Or(channelList(s.Channels), r.Say("admin.all_channels")),
		"Level", levelName(r.Language, cmp.Or(s.Level, logic.Easy)),
		"Checking", r.Say("choice."+string(cmp.Or(s.Checking, game.Clashes))),
		"Style", r.Say("choice."+string(cmp.Or(s.Style, game.Text))),
		"Language", r.Say("choice."+cmp.Or(s.Language, automatic)),
		"Blocked", cmp.Or(shortList(r.Language, blocked, 15), r.Say("admin.nobody")),
		"Post", post,
	))), err
}

func (b *bot) block(ctx context.Context, r *request) (reply, error) {
	player := r.Options["player"]
	return private(message(r.Say("admin.blocked", "Player", mention(r.Language, player)))), b.play.SetBlocked(ctx, r.who, player, true)
}

func (b *bot) unblock(ctx context.Context, r *request) (reply, error) {
	player := r.Options["player"]
	return private(message(r.Say("admin.unblocked", "Player", mention(r.Language, player)))), b.play.SetBlocked(ctx, r.who, player, false)
}

// A target is the player that a button acts on.
type target struct{ user string }

func (t *target) code(c *codec) { c.word(&t.user) }

func (*bot) strike(_ context.Context, r *request) (reply, error) {
	t := target{r.Options["player"]}
	return private(message(r.Say("admin.strike", "Player", mention(r.Language, t.user)), row(
		styled(discord.Danger, button(r.Say("button.strike"), "strike", 0, &t)),
		button(r.Say("button.cancel"), "cancel", 0, nil),
	))), nil
}

func (b *bot) strikeNow(ctx context.Context, r *request, t target) (reply, error) {
	return r.next(message(r.Say("admin.struck", "Player", mention(r.Language, t.user)))), b.play.Strike(ctx, r.who, t.user)
}
