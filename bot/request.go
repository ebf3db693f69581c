package bot

import (
	"cmp"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A request is an interaction as a handler sees it. Its Say speaks the player's language.
type request struct {
	*discord.Interaction
	locale.Language
	who  play.Who
	game game.ID  // That of the button. Zero means the channel's game.
	args []string // The rest of the button's custom ID.
	// place is where a public board made by this request would stand.
	place    store.Board
	deferred bool
	answered discord.ID // The message that answered it, if that was a new one.
}

func newRequest(in *discord.Interaction, now time.Time) *request {
	language, _ := locale.Match(in.Locale)
	return &request{
		Interaction: in, Language: language,
		who: play.Who{
			Interaction: string(in.ID), User: string(in.User), Server: string(in.Guild), Channel: string(in.Channel),
			Moderator: in.Permissions.Has(discord.ManageMessages),
		},
		place: store.Board{
			ID: string(in.ID), Channel: string(in.Channel), Token: in.Token, Original: true, Created: now,
			Locale: cmp.Or(in.GuildLocale, in.Locale), Files: in.AppPermissions.Has(discord.AttachFiles),
		},
	}
}

func (r *request) typed() bool { return r.Kind == discord.SlashCommand }

// expectBoard says that a change will be answered with [request.showBoard].
func (r *request) expectBoard() { r.who.Note = live.Board(r.place).Note() }

// painter draws for the player's eyes.
func (r *request) painter() painter {
	p := r.publicPainter()
	p.Language = r.Language
	return p
}

// publicPainter draws for the channel's.
func (r *request) publicPainter() painter {
	return painterFor(r.who.Settings, r.place.Locale, r.place.Files, r.place.Created)
}

// choice returns the value of an option with fixed choices, or "" if it was left out.
// Discord checks these, but an interaction may come from an older release's definitions.
func (r *request) choice(name string, values ...string) (string, error) {
	v := r.Options[name]
	if v != "" && !slices.Contains(values, v) {
		return "", complain("refusal.choice", "Text", quote(v), "Choices", list(r.Language, values))
	}
	return v, nil
}

// level returns the level option, or zero.
func (r *request) level() (logic.Level, error) {
	name, err := r.choice("level", names(logic.Levels())...)
	if name == "" {
		return 0, err
	}
	return logic.ParseLevel(name)
}
