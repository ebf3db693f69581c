package view

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
)

// What a recap has room for.
const (
	recapPlayers = 20 // Players with their cells.
	recapBars    = 8  // In a larger group, nobody gets a bar.
	recapPeeked  = 8  // Names of those who saw the solution.
)

// recap is the board of a channel's game that has ended, with any button to go beside Next game.
func (p Painter) recap(g *game.Game, more discord.Button) discord.Message {
	v := solutionOf(&g.Puzzle)
	lastSeat := g.Log[len(g.Log)-1].Seat
	last := p.player(g.User(lastSeat))
	verdict, finisher := p.Say("recap.solved", "Time", clock(g.Played)), ""
	finders := p.finders(g)
	if g.Status == game.Revealed {
		verdict = p.Say("recap.revealed", "Time", clock(g.Played), "Player", last)
	} else if len(finders) > 1 && !g.Player(lastSeat).Disqualified {
		finisher = p.Say("recap.last", "Player", last)
	}
	buttons := row(styled(discord.Primary, nextGame(p.Say("button.next_game"), g, 0)), more, p.reviewButton(g))
	return p.paint(lines(p.title(g), verdict, tell.Unranked(p.Language, g)), v, lines(lines(finders...), finisher, p.helpTaken(g)), buttons)
}

// finders returns a line for each player who found cells, the most first.
func (p Painter) finders(g *game.Game) (text []string) {
	cells := make([]int, len(g.Players)+1) // By seat.
	var seats []game.Seat
	for i := range g.Players {
		seat := game.Seat(i + 1)
		cells[seat] = g.Cells(seat)
		if cells[seat] > 0 {
			seats = append(seats, seat)
		}
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return cells[b] - cells[a] })
	for _, seat := range seats[:min(len(seats), recapPlayers)] {
		line := p.Say("recap.cells", "Player", p.player(g.User(seat)), "Count", itoa(cells[seat]))
		if 1 < len(seats) && len(seats) <= recapBars {
			const longest = 5
			line += " " + strings.Repeat("🟩", max(1, longest*cells[seat]/cells[seats[0]]))
		}
		text = append(text, line)
	}
	if more := len(seats) - recapPlayers; more > 0 {
		text = append(text, p.Say("recap.others", "Count", itoa(more)))
	}
	return text
}

// helpTaken says what help was taken, and who saw the solution.
func (p Painter) helpTaken(g *game.Game) string {
	hints, mistakes := g.Totals()
	counts := p.Say("recap.hints", "Count", itoa(hints))
	if g.Checking == game.Instant {
		counts = facts(counts, p.Say("recap.mistakes", "Count", itoa(mistakes)))
	}
	if unearned := g.Cells(0); unearned > 0 {
		counts = facts(counts, p.Say("recap.unearned", "Count", itoa(unearned)))
	}
	var peeked []string
	for i, player := range g.Players {
		if player.SawSolution && !player.Disqualified {
			peeked = append(peeked, p.player(g.User(game.Seat(i+1))))
		}
	}
	if len(peeked) == 0 {
		return counts
	}
	return lines(counts, p.Say("recap.peeked", "Players", shortList(p.Language, peeked, recapPeeked)))
}
