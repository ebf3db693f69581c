package explain

import (
	"strings"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// maxAltText is the most characters that Discord takes to describe a picture.
const maxAltText = 1024

// AltText describes f, as [Draw] makes it, for a screen reader in at most 1024 characters.
// What matters most comes first, and a line for which there is no room is left out whole.
func AltText(l Language, f render.Figure) string {
	n := wordsFor(l, f.Rules)
	n.say("figure.board")
	for _, c := range filter(everyCell, func(c sudoku.Cell) bool { return f.Placed[c] != 0 }) {
		n.say("figure.placed", "Cell", c.String(), "Digit", f.Placed[c].String())
	}
	sayAny := func(id, items string) {
		if items != "" {
			n.say(id, "Items", items)
		}
	}
	sayAny("figure.struck", n.candidates((*marks)(&f.Struck)))
	sayAny("figure.houses", n.houses(f.Houses))
	sayAny("figure.covers", n.houses(f.Covers))
	sayAny("figure.cells", n.and(names(f.Cells)))
	sayAny("figure.other-cells", n.and(names(f.OtherCells)))
	sayAny("figure.crossed", n.and(names(f.Crossed)))
	sayAny("figure.on", n.candidates((*marks)(&f.On)))
	sayAny("figure.off", n.candidates((*marks)(&f.Off)))
	sayAny("figure.strong", n.arrows(f.Links, true))
	sayAny("figure.weak", n.arrows(f.Links, false))

	var text string
	for _, line := range append(n.lines, n.listMarks(f), BoardOf(l, f.Rules, f.Entries)) {
		if longer := strings.TrimSpace(text + "\n" + line); utf8.RuneCountInString(longer) <= maxAltText {
			text = longer
		}
	}
	return text
}

// listMarks lists the candidates of the cells that f is about or, if it points at nothing, of all. It is empty if f shows none.
func (n *narrator) listMarks(f render.Figure) string {
	concerned := sorted(f.Cells, f.OtherCells, (*marks)(&f.Struck).cells())
	if len(concerned) == 0 {
		concerned = sorted(n.cellsOf(f.Houses...))
	}
	if len(concerned) == 0 {
		concerned = everyCell
	}
	items := each(within(concerned, (*marks)(&f.Candidates).cells()), func(c sudoku.Cell) string {
		return n.language.Say("figure.cell-marks", "Cell", c.String(), "Digits", strings.Join(digitNames(f.Candidates[c]), " "))
	})
	if len(items) == 0 {
		return ""
	}
	return n.language.Say("figure.marks", "Items", n.inTurn(items))
}

// arrows lists the strong or the weak ones among links.
func (n *narrator) arrows(links []render.Link, strong bool) string {
	var items []string
	for _, l := range filter(links, func(l render.Link) bool { return l.Strong == strong }) {
		items = append(items, n.language.Say("figure.arrow",
			"From", n.or(names(l.From)), "FromDigit", l.FromDigit.String(), "To", n.or(names(l.To)), "ToDigit", l.ToDigit.String()))
	}
	return strings.Join(items, n.language.Say("explain.list.semicolon"))
}
