package bot

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func (b *bot) race(ctx context.Context, r *request) (reply, error) {
	level, err := r.level()
	if err != nil {
		return reply{}, err
	}
	r.expectBoard()
	g, err := b.play.OpenRace(ctx, r.who, level)
	if err != nil {
		return reply{}, err
	}
	return r.showBoard(&g), nil
}

func (b *bot) joinRace(ctx context.Context, r *request) (reply, error) {
	return b.enterRace(ctx, r, game.Join{})
}

func (b *bot) startRace(ctx context.Context, r *request) (reply, error) {
	return b.enterRace(ctx, r, game.Start{})
}

// enterRace does an action in a lobby, and gives the racer their board if the race is on.
func (b *bot) enterRace(ctx context.Context, r *request, a game.Action) (rep reply, err error) {
	lobby, err := b.play.Act(ctx, r.who, r.game, a)
	switch {
	case err != nil:
	case lobby.Started():
		rep, err = b.playRace(ctx, r)
	default:
		rep = private(message(r.Say("race.joined"), row(styled(discord.Primary, button(r.Say("button.my_board"), "race-play", lobby.ID, nil)))))
	}
	return rep.changing(&lobby), inRace(err)
}

func (b *bot) playRace(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.RaceBoard(ctx, r.who, r.game)
	if err != nil {
		return reply{}, inRace(err)
	}
	return b.showPad(ctx, r, &g, pad{}, ""), nil
}

func (b *bot) leaveRace(ctx context.Context, r *request) (reply, error) {
	lobby, err := b.play.Act(ctx, r.who, r.game, game.Leave{})
	said := r.Say("race.left")
	if lobby.Over() { // They were the last on the course.
		said = r.Say("race.ended")
	}
	return private(message(said)).changing(&lobby), inRace(err)
}

// inRace rewords the refusals that would send a racer to the channel's game.
func inRace(err error) error {
	if errors.Is(err, play.ErrOldGame) || refusedFor(err, game.Ended) || refusedFor(err, game.TooLate) {
		return complain("race.ended")
	}
	return err
}

// lobby is a race's one public message. It shows progress, and never a digit.
func (p painter) lobby(g *game.Game) discord.Message {
	var (
		join   = button(p.Say("button.join"), "race-join", g.ID, nil)
		leave  = button(p.Say("button.leave"), "race-leave", g.ID, nil)
		racers = g.Racers()
		text   = []string{p.title(g), ""}
		rows   []discord.Row
	)
	switch {
	case g.Over() && !g.Started():
		return message(lines(p.title(g), p.Say("race.called_off")))
	case g.Over() && (len(racers) == 0 || !g.Player(racers[0]).Lane.Finished):
		text[1] = p.Say("race.nobody")
	case g.Over():
		text[1] = p.Say("race.over")
	case g.Started():
		text[1] = p.Say("race.running", "Began", relative(g.Began), "Ends", relative(g.Deadline))
		rows = append(rows, row(styled(discord.Primary, button(p.Say("button.my_board"), "race-play", g.ID, nil)), join, leave))
	default:
		text[1] = p.Say("race.waiting")
		rows = append(rows, row(styled(discord.Primary, join), styled(discord.Success, button(p.Say("button.start"), "race-start", g.ID, nil)), leave))
	}
	const barLength = 10
	var places ranking[finish]
	for _, seat := range racers {
		name, lane, total := mention(p.Language, g.User(seat).ID), g.Player(seat).Lane, g.Left()
		switch full := lane.Filled * barLength / total; {
		case lane.Finished:
			text = append(text, p.finisher(&places, g.User(seat).ID, lane.Time, lane.Assisted))
		case g.Started():
			bar := strings.Repeat("▰", full) + strings.Repeat("▱", barLength-full)
			text = append(text, p.Say("race.progress", "Bar", bar, "Player", name, "Filled", itoa(lane.Filled), "Total", itoa(total)))
		default:
			text = append(text, "- "+name)
		}
	}
	if !g.Over() && places.seen > 0 {
		text = append(text, small(p.Say("race.rematch")))
	}
	return message(lines(text...), rows...)
}
