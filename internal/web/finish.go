package web

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// finish says how the end of a game leaves the player, and offers the ways on from it.
func (v *visit) finish(ctx context.Context, caller play.Caller, id game.ID) (reply, error) {
	g, err := v.Play.Game(ctx, caller, id)
	if err != nil {
		return reply{}, err
	}
	end := panel{Text: tell.Unranked(v.Language, &g)}
	switch {
	case g.Mode.Together():
		end.Buttons = []button{{v.Text("finish.next"), action{Do: "next"}}, {v.Text("menu.kinds"), action{Do: "kinds"}}}
	case g.Mode == game.Practice:
		end.Buttons = []button{{v.Text("practice.another"), action{Do: "practise"}}}
	case v.key.InRace():
		err = v.offerRematch(ctx, &end)
	case g.Over():
		end, err = v.roundFinish(ctx, caller, &g)
	}
	if play.Reviewable(&g) {
		end.Buttons = append(end.Buttons, button{v.Language.Say("button.review"), action{Do: "review"}})
	}
	return reply{Finish: &end}, err
}

// roundFinish gives the place that a daily or a contest has earned and, for a daily, the streak and the day's other puzzles.
func (v *visit) roundFinish(ctx context.Context, caller play.Caller, g *game.Game) (end panel, err error) {
	f, err := v.Play.Finish(ctx, caller, g)
	lines := tell.Finish(v.Language, g, f)
	if f.Streak.Days > 0 {
		lines = append(lines, v.Language.Say("daily.streak", "Count", strconv.Itoa(f.Streak.Days)))
	}
	if f.Shareable {
		end.Buttons = []button{{v.Language.Say("button.share"), action{Do: "share"}}}
	}
	for _, other := range f.Others {
		end.Buttons = append(end.Buttons, button{tell.Round(v.Language, other), action{Do: "daily", Round: other.Name}})
	}
	end.Text = strings.Join(lines, "\n")
	return end, err
}

// share posts a daily's result, and gives its finish again without that button.
func (v *visit) share(ctx context.Context, caller play.Caller, id game.ID) (reply, error) {
	if err := v.Share(ctx, v.ticket, caller, id); err != nil {
		return reply{}, err
	}
	r, err := v.finish(ctx, caller, id)
	if err == nil {
		r.Text, r.Finish.Buttons = v.Text("finish.shared"), slices.DeleteFunc(r.Finish.Buttons, func(b button) bool { return b.Action.Do == "share" })
	}
	return r, err
}

// sendTo sends the page to another game of its player's, by a link that ends when its own does.
// The game is that with an ID or else the player's board of a round, whose clock starts once the page is there.
func (v *visit) sendTo(id game.ID, round game.Round) {
	t := v.ticket
	t.Game, t.Round = id, round
	v.send(linkTopic, encode(object{"type": "link", "link": v.Links.URL(t, v.Language)}))
}

// kinds asks what the channel's next game is to be.
func (v *visit) kinds(ctx context.Context, caller play.Caller, id game.ID) (reply, error) {
	g, err := v.Play.Game(ctx, caller, id)
	levels := choice{Name: "level", Label: v.Text("kinds.level"), Value: g.Level.String()}
	for _, level := range logic.Levels() {
		levels.Options = append(levels.Options, [2]string{level.String(), v.Language.Say("level." + level.String())})
	}
	sizes := choice{Name: "size", Label: v.Text("kinds.size"), Value: strconv.Itoa(g.Kind.Filled().Size)}
	for _, size := range generate.Sizes() {
		sizes.Options = append(sizes.Options, [2]string{strconv.Itoa(size), fmt.Sprintf("%d×%[1]d", size)})
	}
	variants := choice{Name: "variant", Label: v.Text("kinds.variant"), Value: string(g.Kind.Filled().Variant)}
	for _, variant := range generate.Variants() {
		variants.Options = append(variants.Options, [2]string{string(variant), tell.Kind(v.Language, generate.Kind{Variant: variant})})
	}
	start := button{v.Text("kinds.start"), action{Do: "next"}}
	return reply{Panel: &panel{Choices: []choice{levels, sizes, variants}, Buttons: []button{start}}}, err
}

// next starts another game in the channel. What a does not choose stays as it was.
func (v *visit) next(ctx context.Context, caller play.Caller, id game.ID, a action) (game.Game, error) {
	order := game.Order{Kind: generate.Kind{Size: a.Size, Variant: a.Variant}}
	order.Level = min(a.Level, logic.Level(len(order.Kind.Levels()))) // The nearest that a small board has.
	return v.Play.Act(ctx, caller, id, game.Ending{Verb: game.Replaced, Order: order, Confirmed: a.Confirmed})
}
