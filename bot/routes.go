package bot

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

type handler func(b *bot, ctx context.Context, r *request) (reply, error)

// A route is a slash command, named "/sudoku new", or a button or form, named as in its custom ID.
// The buttons' names are in messages that outlive a release: see [idVersion].
type route struct {
	name    string
	handle  handler
	traits  traits
	options []discord.Option
	suggest func(r *request) []discord.Choice // For the option that autocompletes.
}

type traits uint8

const (
	slow      traits = 1 << iota // It may search, so its answer is private and can be deferred.
	unmetered                    // It only looks, and costs none of the player's allowance.
	anywhere                     // Neither a block nor the allowed channels stop it.
	managers                     // It needs Manage Server.
)

// table lists every route. Commands are registered in this order.
func table() []route {
	var (
		level    = choice("level", names(logic.Levels())...)
		checking = choice("checking", "clashes", "instant")
		player   = required(discord.Option{Name: "player", Type: discord.UserOption})
		channel  = required(discord.Option{Name: "channel", Type: discord.ChannelOption})
		venue    = required(discord.Option{Name: "channel", Type: discord.ChannelOption, Forums: true})
		hour     = required(discord.Option{Name: "hour", Type: discord.IntegerOption, Max: 23})
		moves    = required(discord.Option{Name: "moves", Autocomplete: true})
		language = choice("language", append([]string{automatic}, languageNames()...)...)
	)
	const admin = anywhere | managers
	return []route{
		{name: "/sudoku new", handle: (*bot).newGame, options: options(level, text("puzzle"), checking)},
		{name: "/sudoku move", handle: (*bot).move, options: options(moves), suggest: suggestMoves},
		{name: "/sudoku erase", handle: (*bot).erase, options: options(required(text("cells")))},
		{name: "/sudoku note", handle: (*bot).note, options: options(required(text("notes")))},
		{name: "/sudoku undo", handle: (*bot).undo},
		{name: "/sudoku board", handle: (*bot).board, options: options(choice("style", "text", "picture", inWords))},
		{name: "/sudoku play", handle: (*bot).openPad},
		{name: "/sudoku hint", handle: (*bot).hint, traits: slow, options: options(text("cell"), text("puzzle"))},
		{name: "/sudoku check", handle: (*bot).check, options: options(text("cell"))},
		{name: "/sudoku solution", handle: (*bot).solution},
		{name: "/sudoku solve", handle: (*bot).solve, traits: slow, options: options(required(text("puzzle")))},
		{name: "/sudoku export", handle: (*bot).export},
		{name: "/sudoku daily", handle: (*bot).daily, options: options(level)},
		{name: "/sudoku race", handle: (*bot).race, options: options(level)},
		{name: "/sudoku stats", handle: (*bot).stats},
		{name: "/sudoku leaderboard", handle: (*bot).leaderboard, options: options(choice("period", periods...))},
		{name: "/sudoku forget-me", handle: (*bot).forgetMe, traits: anywhere},
		{name: "/sudoku help", handle: (*bot).help, traits: anywhere},

		{name: "/sudoku-admin settings", handle: (*bot).settings, traits: admin, options: options(level, checking, choice("style", "text", "picture"), language)},
		{name: "/sudoku-admin allow-channel", handle: (*bot).allowChannel, traits: admin, options: options(venue)},
		{name: "/sudoku-admin disallow-channel", handle: (*bot).disallowChannel, traits: admin, options: options(venue)},
		{name: "/sudoku-admin allow-all-channels", handle: (*bot).allowAllChannels, traits: admin},
		{name: "/sudoku-admin block", handle: (*bot).block, traits: admin, options: options(player)},
		{name: "/sudoku-admin unblock", handle: (*bot).unblock, traits: admin, options: options(player)},
		{name: "/sudoku-admin strike", handle: (*bot).strike, traits: admin, options: options(player)},
		{name: "/sudoku-admin daily-post", handle: (*bot).dailyPost, traits: admin, options: options(channel, hour, text("timezone"))},
		{name: "/sudoku-admin daily-post-off", handle: (*bot).dailyPostOff, traits: admin},

		{name: "play", handle: (*bot).openPad},
		{name: "undo", handle: (*bot).undo},
		{name: "more", handle: (*bot).more},
		{name: "export", handle: (*bot).export},
		{name: "cancel", handle: (*bot).cancel, traits: anywhere},
		{name: "enter", handle: with((*bot).enter)},
		{name: "end", handle: with((*bot).end)},
		{name: "decline", handle: with((*bot).decline)},
		{name: "check", handle: (*bot).check},
		{name: "check-which", handle: (*bot).checkWhich},
		{name: "solution", handle: (*bot).solution},
		{name: "peek", handle: (*bot).peek},
		{name: "hint", handle: (*bot).hint, traits: slow},
		{name: "hint-next", handle: (*bot).nextHint, traits: slow},
		{name: "stage", handle: with((*bot).hintStage), traits: slow},
		{name: "share", handle: with((*bot).shareHint), traits: slow},
		{name: "walk", handle: with((*bot).walk), traits: slow},
		{name: "pad", handle: with((*bot).padLook), traits: unmetered},
		{name: "pad-put", handle: with((*bot).padPut)},
		{name: "pad-mark", handle: with((*bot).padMark)},
		{name: "pad-fill", handle: with((*bot).padFill)},
		{name: "pad-undo", handle: with((*bot).padUndo)},
		{name: "pad-type", handle: with((*bot).padType), traits: unmetered},
		{name: "pad-typed", handle: with((*bot).padTyped)},
		{name: "daily", handle: with((*bot).openDaily)},
		{name: "daily-share", handle: (*bot).shareDaily},
		{name: "race-join", handle: (*bot).joinRace},
		{name: "race-start", handle: (*bot).startRace},
		{name: "race-play", handle: (*bot).playRace},
		{name: "race-leave", handle: (*bot).leaveRace},
		{name: "standings", handle: with((*bot).standings)},
		{name: "forget", handle: (*bot).forget, traits: anywhere | slow},
		{name: "help", handle: with((*bot).helpPage), traits: anywhere},
		{name: "strike", handle: with((*bot).strikeNow), traits: admin},
	}
}

func routes() map[string]route {
	byName := make(map[string]route)
	for _, r := range table() {
		byName[r.name] = r
	}
	return byName
}

// definitions returns the slash commands, described from the catalogues' "command" and "choice" tables.
func definitions() []discord.Command {
	commands := []discord.Command{{Name: "sudoku"}, {Name: "sudoku-admin", Permissions: discord.ManageServer, ServersOnly: true}}
	for i := range commands {
		c := &commands[i]
		c.Description, c.Descriptions = translated("command." + c.Name + ".about")
		for _, r := range table() {
			name, ok := strings.CutPrefix(r.name, "/"+c.Name+" ")
			if !ok {
				continue
			}
			sub := discord.Option{Type: discord.Subcommand, Name: name, Options: r.options}
			sub.Description, sub.Descriptions = translated("command." + name + ".about")
			for j := range sub.Options {
				o := &sub.Options[j]
				o.Description, o.Descriptions = translated("command." + name + "." + o.Name)
			}
			c.Options = append(c.Options, sub)
		}
	}
	return commands
}

// translated returns a message in English, and in the other languages by Discord's locale.
func translated(id string) (string, map[string]string) {
	others := make(map[string]string)
	for _, l := range locale.Languages()[1:] {
		others[string(l)] = l.Say(id)
	}
	return locale.English.Say(id), others
}

func options(o ...discord.Option) []discord.Option { return o }

func text(name string) discord.Option { return discord.Option{Name: name} }

func required(o discord.Option) discord.Option {
	o.Required = true
	return o
}

func choice(name string, values ...string) discord.Option {
	o := text(name)
	for _, v := range values {
		c := discord.Choice{Value: v}
		c.Name, c.Names = translated("choice." + v)
		o.Choices = append(o.Choices, c)
	}
	return o
}

func languageNames() (all []string) {
	for _, l := range locale.Languages() {
		all = append(all, string(l))
	}
	return all
}
