package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
)

// recapPlayers is how many players a recap has room to list.
const recapPlayers = 20

// recap is the board of a channel's game that has ended.
func (p Painter) recap(g *game.Game) discord.Message {
	v := render.View{Givens: g.Givens, Entries: game.Without(g.Solution, g.Givens)}
	verdict := p.Say("recap.solved", "Time", clock(g.Played))
	if g.Status == game.Revealed {
		verdict = p.Say("recap.revealed", "Time", clock(g.Played), "Player", p.player(g.User(g.Log[len(g.Log)-1].Seat)))
	}

	var (
		cells           = make([]int, len(g.Players)+1)
		seats           []game.Seat
		peeked          []string
		hints, mistakes int
	)
	for c, q := range g.Squares {
		if q.Digit == g.Solution[c] {
			cells[q.By]++
		}
	}
	for i, player := range g.Players {
		seat := game.Seat(i + 1)
		hints, mistakes = hints+player.Hints, mistakes+player.Mistakes
		if cells[seat] > 0 {
			seats = append(seats, seat)
		}
		if player.SawSolution {
			peeked = append(peeked, p.player(g.User(seat)))
		}
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return cells[b] - cells[a] })

	var below []string
	for _, seat := range seats[:min(len(seats), recapPlayers)] {
		below = append(below, p.Say("recap.cells", "Player", p.player(g.User(seat)), "Count", itoa(cells[seat])))
	}
	if more := len(seats) - recapPlayers; more > 0 {
		below = append(below, p.Say("recap.others", "Count", itoa(more)))
	}
	below = append(below, p.Say("recap.hints", "Count", itoa(hints)))
	if g.Checking == game.Instant {
		below = append(below, p.Say("recap.mistakes", "Count", itoa(mistakes)))
	}
	if len(peeked) > 0 {
		below = append(below, p.Say("recap.peeked", "Players", shortList(p.Language, peeked, 8)))
	}
	return p.paint(lines(p.title(g), verdict), v, lines(below...), row(styled(discord.Primary, nextGame(p.Say("button.next_game"), g, 0))))
}
