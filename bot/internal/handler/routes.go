package handler

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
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

// table lists every route. Each file keeps its routes beside their handlers.
func table() []route {
	return slices.Concat(
		newGameRoutes(),
		moveRoutes(),
		historyRoutes(),
		consentRoutes(),
		boardRoutes(),
		padRoutes(),
		openBoardRoutes(),
		hintRoutes(),
		checkRoutes(),
		solveRoutes(),
		practiceRoutes(),
		bringRoutes(),
		endingRoutes(),
		moreRoutes(),
		dailyRoutes(),
		raceRoutes(),
		standingsRoutes(),
		forgetRoutes(),
		helpRoutes(),
		adminRoutes(),
	)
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
