package handler

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A route leads a command ("/sudoku move") or a button ("undo") to its handler.
// A button whose route is unknown is told to ask again.
type route struct {
	name    string
	handle  handleFunc
	access  play.Access
	slow    bool // It may search, so its answer is private and can be deferred.
	options []discord.Option
	suggest func(r *request) []discord.Choice // For the option that autocompletes.
}

type handleFunc func(h *Handler, ctx context.Context, r *request) (reply, error)

// table lists every route. Discord offers the commands in this order.
func table() []route {
	var (
		level     = choice("level", logic.Levels()...)
		size      = discord.Option{Name: "size", Type: discord.IntegerOption, Choices: choices("size", generate.Sizes()...)}
		variant   = discord.Option{Name: "variant", Choices: choices("kind", generate.Variants()...)}
		checking  = choice("checking", game.Clashes, game.Instant)
		language  = choice("language", slices.Insert(locale.Languages(), 0, play.AutomaticLanguage)...)
		puzzle    = text("puzzle")
		file      = discord.Option{Name: "file", Type: discord.AttachmentOption} // A picture or a text file, in place of puzzle.
		moves     = discord.Option{Name: "moves", Autocomplete: true, Required: true}
		technique = discord.Option{Name: "technique", Autocomplete: true}
		player    = discord.Option{Name: "player", Type: discord.UserOption}
		hours     = discord.Option{Name: "hours", Type: discord.IntegerOption, Min: 1, Max: play.MaxContestHours}
		hour      = discord.Option{Name: "hour", Type: discord.IntegerOption, Max: 23, Required: true}
		channel   = discord.Option{Name: "channel", Type: discord.ChannelOption, Required: true}
		orForum   = discord.Option{Name: "channel", Type: discord.ChannelOption, Required: true, Forums: true}
		card      = discord.Option{Name: "daily-card", Type: discord.BooleanOption}
		settings  = options(level, size, variant, checking, choice("style", game.Text, game.Picture), language, text("timezone"), card)
	)
	return []route{
		{name: "/sudoku new", handle: (*Handler).newGame, options: options(level, size, variant, puzzle, checking, file)},
		{name: "ending", handle: with((*Handler).end)},
		{name: "cancel", handle: (*Handler).cancel, access: anywhere},

		{name: "/sudoku move", handle: (*Handler).move, options: options(moves), suggest: suggestMoves},
		{name: "/sudoku erase", handle: (*Handler).erase, options: options(required(text("cells")))},
		{name: "/sudoku note", handle: (*Handler).note, options: options(required(text("notes")))},
		{name: "/sudoku undo", handle: (*Handler).undo, options: options(player)},
		{name: "/sudoku redo", handle: given[game.Action]((*Handler).change, game.Redo{})},
		{name: "undo", handle: given((*Handler).act, view.Act{Action: game.Undo{}})},
		{name: "act", handle: with((*Handler).act)},

		{name: "/sudoku history", handle: given((*Handler).history, 0)},
		{name: "history", handle: with((*Handler).history)},
		{name: "preview", handle: with((*Handler).preview)},
		{name: "last-correct", handle: show((*play.Service).LastCorrect, view.Painter.Preview)},
		{name: "checkpoint", handle: (*Handler).saveCheckpoint},
		{name: "take-back", handle: with((*Handler).askToTakeBack)},
		{name: "take-back-yes", handle: with((*Handler).takeBack)},
		{name: "request", handle: with((*Handler).showRequest)},
		{name: "accept", handle: with((*Handler).accept)},
		{name: "turn-down", handle: with((*Handler).turnDown)},

		{name: "/sudoku board", handle: (*Handler).board, options: options(choice("style", game.Text, game.Picture, inWords))},
		{name: "words", handle: with((*Handler).boardInWords)},
		{name: "rules", handle: with((*Handler).rules), slow: true},
		{name: "more", handle: (*Handler).more},
		{name: "open-board", handle: (*Handler).openBoard},

		{name: "/sudoku play", handle: (*Handler).openPad},
		{name: "play", handle: (*Handler).openPad},
		{name: "pad", handle: with((*Handler).padLook), access: unpaced},
		{name: "pad-act", handle: with((*Handler).padAct)},
		{name: "pad-more", handle: with((*Handler).padMore)},
		{name: "pad-prefer", handle: with((*Handler).padPrefer)},
		{name: "pad-type", handle: with((*Handler).padType), access: unpaced},
		{name: "pad-typed", handle: with((*Handler).padTyped)},

		{name: "/sudoku hint", handle: (*Handler).hint, slow: true, options: options(text("cell"), puzzle, file)},
		{name: "hint", handle: apart((*Handler).hint), slow: true},
		{name: "hint-next", handle: (*Handler).hint, slow: true},
		{name: "step", handle: with((*Handler).hintPage), slow: true},
		{name: "step-take", handle: with((*Handler).takeStep), slow: true},
		{name: "step-share", handle: with((*Handler).shareHint), slow: true},
		{name: "/sudoku check", handle: (*Handler).check, options: options(text("cell"))},
		{name: "check", handle: apart(checkBoard)},
		{name: "check-which", handle: show((*play.Service).Check, view.Painter.CheckWhich)}, // The board may have changed since the count.

		{name: "/sudoku solve", handle: given((*Handler).bring, intentTo(view.UseSolution)), slow: true, options: options(puzzle, file)},
		{name: "/" + solveThis, handle: given((*Handler).bring, intentTo(view.AnyUse)), slow: true},
		{name: "offer", handle: with((*Handler).offer), slow: true},
		{name: "use", handle: with((*Handler).useOffer), slow: true},
		{name: "study", handle: with((*Handler).study), slow: true},

		{name: "/sudoku practice", handle: (*Handler).practice, slow: true, options: options(technique), suggest: suggestTechniques},
		{name: "path", handle: with((*Handler).path)},
		{name: "review", handle: apart(show((*play.Service).Review, view.Painter.Review)), slow: true},
		{name: "drill", handle: with((*Handler).drill), slow: true},
		{name: "drill-step", handle: with((*Handler).explainDrill), slow: true},
		{name: "drill-share", handle: with((*Handler).shareDrill), slow: true},

		{name: "/sudoku solution", handle: show((*play.Service).InPlay, view.Painter.SolutionChoice)},
		{name: "solution", handle: show((*play.Service).InPlay, view.Painter.SolutionChoice)},
		{name: "peek", handle: (*Handler).peek},
		{name: "/sudoku export", handle: show((*play.Service).Export, view.Painter.Export)},
		{name: "export", handle: show((*play.Service).Export, view.Painter.Export)},

		{name: "/sudoku daily", handle: (*Handler).daily, options: options(choice("kind", game.DailyKinds()...), level)},
		{name: "round", handle: with((*Handler).openRound)},
		{name: "daily-share", handle: (*Handler).shareDaily},

		{name: "/sudoku race", handle: (*Handler).race, options: options(level, size, variant, puzzle, file, hours)},
		{name: "race-join", handle: (*Handler).joinRace},
		{name: "race-start", handle: (*Handler).startRace},
		{name: "race-play", handle: (*Handler).playRace},
		{name: "race-leave", handle: (*Handler).leaveRace},
		{name: "race-again", handle: (*Handler).rematch},

		{name: "/sudoku stats", handle: (*Handler).stats},
		{name: "/sudoku leaderboard", handle: (*Handler).leaderboard, options: options(choice("period", view.Periods...))},
		{name: "standings", handle: with((*Handler).standings)},
		{name: "/sudoku forget-me", handle: (*Handler).forgetMe, access: anywhere},
		{name: "forget", handle: (*Handler).forget, access: anywhere, slow: true},
		{name: "/sudoku help", handle: given((*Handler).help, view.HelpPage{}), access: anywhere},
		{name: "help", handle: with((*Handler).help), access: anywhere},

		{name: "/sudoku-admin settings", handle: configure((*Handler).changeSettings), access: managers, options: settings},
		{name: "/sudoku-admin allow-channel", handle: configure((*Handler).allowChannel), access: managers, options: options(orForum)},
		{name: "/sudoku-admin disallow-channel", handle: configure((*Handler).disallowChannel), access: managers, options: options(orForum)},
		{name: "/sudoku-admin allow-all-channels", handle: configure((*Handler).allowAllChannels), access: managers},
		{name: "/sudoku-admin block", handle: given((*Handler).setBlocked, true), access: managers, slow: true, options: options(required(player))},
		{name: "/sudoku-admin unblock", handle: given((*Handler).setBlocked, false), access: managers, slow: true, options: options(required(player))},
		{name: "/sudoku-admin strike", handle: (*Handler).askToStrike, access: managers, options: options(required(player))},
		{name: "/sudoku-admin daily-post", handle: configure((*Handler).schedulePost), access: managers, options: options(channel, hour, text("timezone"))},
		{name: "/sudoku-admin daily-post-off", handle: configure((*Handler).stopPost), access: managers},
		{name: "strike", handle: with((*Handler).strike), access: managers, slow: true},
	}
}

// unknownRoute takes what this release does not know, which must come from another.
var unknownRoute = route{name: "unknown", access: anywhere, handle: func(*Handler, context.Context, *request) (reply, error) {
	return reply{}, view.ErrOldButton
}}

// The kinds of access that routes have, beside the usual one.
var (
	unpaced  = play.Access{Unpaced: true}
	anywhere = play.Access{Anywhere: true}
	// Discord lets a manager's command through only for Manage Server, or for those to whom the server has granted it.
	managers = play.Access{Anywhere: true, Managers: true}
)

// with makes a handler of one that takes its button's payload.
func with[P any](handle func(*Handler, context.Context, *request, P) (reply, error)) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) {
		p, err := view.Decode[P](r.payload)
		if err != nil {
			return reply{}, err
		}
		return handle(h, ctx, r, p)
	}
}

// given makes a handler of one that takes a payload, for a command or a button that has none.
func given[P any](handle func(*Handler, context.Context, *request, P) (reply, error), p P) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) { return handle(h, ctx, r, p) }
}

// show makes a handler that asks play for something about the request's game, and draws it.
func show[T any](get func(*play.Service, context.Context, play.Caller, game.ID) (T, error), draw func(view.Painter, *T) discord.Message) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) {
		found, err := get(h.Play, ctx, r.caller, r.game)
		if err != nil {
			return reply{}, err
		}
		return r.next(draw(r.view(), &found)), nil
	}
}

// apart makes a handler answer in a new message, which leaves the one that was clicked in place.
func apart(handle handleFunc) handleFunc {
	return func(h *Handler, ctx context.Context, r *request) (reply, error) {
		rep, err := handle(h, ctx, r)
		return private(rep.Message), err
	}
}
