package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Board is what the channel sees of a game.
func (p Painter) Board(g *game.Game) discord.Message {
	p = p.in(g)
	switch {
	case g.Mode == game.Lobby:
		return p.lobby(g)
	case g.Over():
		return p.recap(g, p.historyButton(g))
	}
	v := viewOf(g)
	below := []string{small(p.remaining(g))}
	for _, e := range g.Log {
		below = append(below, small(p.event(g, e)))
	}
	if n := len(g.Log); n == 0 {
		below = append(below, small(p.Say("board.how")))
	} else if last := g.Log[n-1]; last.Verb == game.Noted {
		below = append(below, p.marksAround(v, last.Changes[0].Cell))
	}
	asked, answer := p.latestRequest(g)
	below = append(below, asked, when((p.shaped || p.Style == game.Picture) && !p.Files, small(p.Say("board.no_files"))))
	return p.paint(p.heading(g), v, lines(below...), row(
		styled(discord.Primary, p.playButton(g)),
		button(p.Say("button.hint"), "hint", g.ID, nil),
		button(p.Say("button.undo"), "undo", g.ID, nil),
		button(p.Say("button.more"), "more", g.ID, nil),
	), row(p.openBoard(g), p.rulesButton(g.Design, g.ID, game.Paste{}), answer))
}

// heading says what game this is and how it stands.
func (p Painter) heading(g *game.Game) string {
	instant := when(g.Checking == game.Instant, p.Say("board.instant"))
	return facts(p.title(g), p.Say("board.left", "Count", itoa(g.Left())), p.Say("board.began", "Time", relative(g.Began)), instant, p.checkpoint(g))
}

func (p Painter) title(g *game.Game) string {
	level, kind := "", tell.KindOf(p.Language, g)
	if g.Level != 0 {
		level = p.level(g.Level)
	}
	if g.Pasted {
		kind = cmp.Or(p.credit(g.Design), p.Say("board.pasted"))
	}
	return facts(p.Say("title."+string(g.Mode), "Date", g.Day.String()), level, kind)
}

// remaining says how many of each digit are still to be placed.
func (p Painter) remaining(g *game.Game) string {
	if g.Left() == 0 {
		return p.Say("board.full")
	}
	var placed [10]int
	for _, d := range g.Board() {
		placed[d]++
	}
	left := make([]string, 0, 9)
	for d := range g.Rules.Digits().All() {
		if n := g.Rules.Size() - placed[d]; n > 0 {
			left = append(left, "**"+d.String()+"**×"+itoa(n))
		}
	}
	return p.Say("board.remaining", "Digits", strings.Join(left, " "))
}

// BoardLost tells a player why the channel's board does not show their move.
func (p Painter) BoardLost(err error) discord.Message {
	switch {
	case discord.IsArchived(err):
		return message(p.Say("board.lost_thread"))
	case discord.IsForbidden(err):
		return message(p.Say("board.lost_permission"))
	}
	return message(p.Say("board.lost"))
}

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
	verdict, finisher := p.Say("recap.solved", "Time", tell.Clock(g.Played)), ""
	finders := p.finders(g)
	if g.Status == game.Revealed {
		verdict = p.Say("recap.revealed", "Time", tell.Clock(g.Played), "Player", last)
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
	var peeked []string
	for i, player := range g.Players {
		if player.SawSolution && !player.Disqualified {
			peeked = append(peeked, p.player(g.User(game.Seat(i+1))))
		}
	}
	hints, mistakes := g.Totals()
	counts := facts(
		p.Say("recap.hints", "Count", itoa(hints)),
		when(g.Checking == game.Instant, p.Say("recap.mistakes", "Count", itoa(mistakes))),
		when(g.Cells(0) > 0, p.Say("recap.unearned", "Count", itoa(g.Cells(0)))),
	)
	return lines(counts, when(peeked != nil, p.Say("recap.peeked", "Players", p.ShortList(peeked, recapPeeked))))
}

// wordsPageSize leaves room in a message's 2,000 characters for the page's number.
const wordsPageSize = 1970

// InWords puts all that a board shows into words. Many clues or marks take several pages.
func (p Painter) InWords(g *game.Game, page int) discord.Message {
	entries := game.MovesOf(g.Entries())
	text := []string{
		p.heading(g),
		explain.BoardOf(p.Language, g.Rules, g.Board()),
		lines(p.clues(g.Rules, nil)...),
		when(len(entries) > 0, p.Say("board.entries", "Moves", p.List(tell.MoveNames(entries)))),
		p.digitsInWords("board.notes", "board.marks", g.Notes()),
		p.digitsInWords("board.ruled_out", "board.not", g.RuledOut()),
	}
	for _, e := range g.Log {
		text = append(text, p.event(g, e))
	}
	return message(p.turnTo(page, "", paginate(lines(text...), wordsPageSize), func(label string, n int) discord.Button {
		return button(label, "words", g.ID, n)
	}))
}

// digitsInWords lists some digits of each cell, in a line for each row that has any. It is "" if none has.
func (p Painter) digitsInWords(heading, item string, digits [sudoku.NumCells]sudoku.Digits) string {
	var rows [9]string
	for c := range sudoku.NumCells {
		if digits[c] != 0 {
			spaced := strings.Join(names(slices.Collect(digits[c].All())), " ") // Or they are read as one number.
			rows[c.Row()] = joined(p.Say("comma"), rows[c.Row()], p.Say(item, "Cell", c.String(), "Digits", spaced))
		}
	}
	return when(rows != [9]string{}, p.Say(heading, "Notes", lines(rows[:]...)))
}
