package bot

import (
	"bytes"
	"cmp"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A painter makes messages in one language, for one place.
type painter struct {
	locale.Language
	style game.Style
	files bool // Without Attach Files a picture falls back to text.
	now   time.Time
}

// painterFor returns the painter for a place's public messages. The server's
// own setting goes before the language that Discord has for it.
func painterFor(s game.Settings, discordLocale string, files bool, now time.Time) painter {
	language, _ := locale.Match(cmp.Or(s.Language, discordLocale))
	return painter{language, s.Style, files, now}
}

// in returns a painter with the style chosen for g.
func (p painter) in(g *game.Game) painter {
	p.style = cmp.Or(g.Choices.Style, p.style)
	return p
}

func (p painter) pictures() bool { return p.style == game.Picture && p.files }

// paint returns a message with a board between two texts. A picture comes after both.
func (p painter) paint(above string, v render.View, below string, rows ...discord.Row) discord.Message {
	var png bytes.Buffer
	if !p.pictures() || render.PNG(&png, v) != nil {
		return message(lines(above, fenced(render.Text(v)), below), rows...)
	}
	m := message(lines(above, below), rows...)
	m.File = &discord.File{Name: "board.png", Description: explain.Board(p.Language, overlay(v.Givens, v.Entries)), Data: png.Bytes()}
	return m
}

// notes returns a box's pencil marks, which a picture has no need of.
func (p painter) notes(v render.View, box int) string {
	if p.pictures() {
		return ""
	}
	return fenced(render.Notes(v, box))
}

// viewOf returns g as it stands, with its last move.
func viewOf(g *game.Game) render.View {
	v := render.View{Givens: g.Givens, Entries: g.Entries(), Notes: g.Notes()}
	if n := len(g.Log); n > 0 && g.Log[n-1].Verb != game.Filled {
		v.Last = g.Log[n-1].Cells()
	}
	return v
}

// overlay returns givens with entries filled in.
func overlay(givens, entries sudoku.Grid) sudoku.Grid {
	for c, d := range entries {
		givens[c] = cmp.Or(givens[c], d)
	}
	return givens
}

// without returns the digits of board that are not among givens.
func without(board, givens sudoku.Grid) sudoku.Grid {
	for c, d := range givens {
		if d != 0 {
			board[c] = 0
		}
	}
	return board
}
