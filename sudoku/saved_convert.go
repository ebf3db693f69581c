package sudoku

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// This file converts between a SavedGame and the plain types of the decoders and writers.

func formOf(kind string) puzzle.Form { return puzzle.Form(ClueKind(kind).Form()) }

// take fills an empty s from a puzzle that was read. The error is a [*ParseError].
func (s *SavedGame) take(p *puzzle.Puzzle) error {
	if e := p.Err; e != nil {
		return &ParseError{Problem: Problem(e.Problem), Line: p.Line, Count: e.Count, Row: Row.House(e.Row), Symbol: e.Symbol, Name: e.Name, Cause: e.Cause}
	}
	*band.Cells(&s.Givens) = p.Givens
	for c, d := range &p.Progress {
		if p.Givens[c] == 0 {
			s.Entries[c] = Digit(d)
		}
	}
	if p.Marks != nil {
		for c, m := range p.Marks {
			s.Marks[c], s.CornerMarks[c], s.RuledOut[c], s.Complete[c] = Digits(m.Center), Digits(m.Corner), Digits(m.RuledOut), m.Complete
		}
	}
	if p.Details == nil {
		return nil
	}
	err := s.takeDetails(p.Details)
	if e, ok := errors.AsType[*ParseError](err); ok {
		*s, e.Line = SavedGame{}, p.Line
	}
	return err
}

func (s *SavedGame) takeDetails(d *puzzle.Details) (err error) {
	oneLine := func(text string) string {
		return cleanText(strings.Join(strings.Fields(cleanText(text, MaxRuleset)), " "), MaxTitle)
	}
	s.Title, s.Setter, s.Ruleset = oneLine(d.Title), oneLine(d.Setter), cleanText(d.Ruleset, MaxRuleset)
	s.Unread = format.SafeNames(d.Unread)
	if d.Size < MinSize || d.Size > MaxSize {
		return &ParseError{Problem: OtherSize, Count: d.Size}
	}
	for c, digit := range s.Progress() {
		if digit != 0 && !plainRules()[d.Size].Allowed(Cell(c)).Has(digit) {
			return badClue(Clue{Kind: "digit", Cells: []Cell{Cell(c)}, Value: int(digit)}, offGrid)
		}
	}
	if len(d.Solution) == d.Size*d.Size && strings.Trim(d.Solution, digitsUpTo(d.Size).String()) == "" {
		for i, digit := range []byte(d.Solution) {
			s.Solution[puzzle.Place(i, d.Size)] = Digit(digit - '0')
		}
	}
	if !d.NoBoxes && len(d.Boxes)+len(d.Clues)+len(d.Drawings) == 0 {
		s.Rules = plainRules()[d.Size]
		return nil
	}
	setup := Setup{Size: d.Size, Boxes: d.Boxes, NoBoxes: d.NoBoxes, Drawings: d.Drawings}
	for _, c := range d.Clues {
		setup.Clues = append(setup.Clues, Clue{ClueKind(c.Kind), converted[Cell](c.Cells), converted[Cell](c.Other), c.Value, converted[Digit](c.Digits), c.Place, c.Hidden})
	}
	if s.Rules, err = NewRules(setup); err != nil {
		if rules, ok := s.obeyed(setup); ok { // A clue that cannot be met means something else here.
			s.Rules, err = rules, nil
		}
	}
	return err
}

// plainRules has the rules of each size with no clue, which a file may need for every line.
var plainRules = sync.OnceValue(func() (rules [MaxSize + 1]Rules) {
	for size := MinSize; size <= MaxSize; size++ {
		rules[size], _ = NewRules(Setup{Size: size}) // Only a size out of range could fail it.
	}
	return rules
})

// cleanText drops the characters that control or reorder text, but for line breaks, and keeps at most limit of the others.
func cleanText(text string, limit int) string {
	kept := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r != '\n' && r != '\r' && unicode.IsSpace(r):
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)))
	if len(kept) > limit {
		kept = append(kept[:limit-1], '…')
	}
	return string(kept)
}

// asPuzzle returns s with marks, and with details unless it is just a classic puzzle.
func (s *SavedGame) asPuzzle() puzzle.Puzzle {
	progress := s.Progress()
	p := puzzle.Puzzle{Givens: *band.Cells(&s.Givens), Progress: *band.Cells(&progress), Marks: new([NumCells]puzzle.Marks)}
	for c := range p.Marks {
		p.Marks[c] = puzzle.Marks{Center: uint16(s.Marks[c]), Corner: uint16(s.CornerMarks[c]), RuledOut: uint16(s.RuledOut[c]), Complete: s.Complete[c]}
	}
	setup := s.Rules.Setup()
	d := puzzle.Details{
		Size: setup.Size, Boxes: setup.Boxes, NoBoxes: setup.NoBoxes, Drawings: setup.Drawings,
		Title: s.Title, Setter: s.Setter, Ruleset: s.Ruleset, Unread: s.Unread,
	}
	for _, c := range setup.Clues {
		if usual := definitions[c.Kind].usual; usual != nil && c.Value == usual(setup.Size) {
			c.Value = 0 // Other programs would print it.
		}
		d.Clues = append(d.Clues, puzzle.Clue{
			Kind: string(c.Kind), Cells: converted[int](c.Cells), Other: converted[int](c.Other), Value: c.Value, Digits: converted[int](c.Digits), Place: c.Place, Hidden: c.Hidden,
		})
	}
	if s.Solution != (Grid{}) {
		d.Solution = s.Rules.Format(s.Solution)
	}
	if !d.IsClassic() {
		p.Details = &d
	}
	return p
}

func (s *SavedGame) writer() format.Writer {
	w := format.Writer{Puzzle: s.asPuzzle(), Forms: formOf, Shapes: s.Rules.Shapes}
	if w.Details == nil {
		w.Details = &puzzle.Details{Size: 9}
	}
	w.ClueShapes = func(i int) []shape.Shape { return s.Rules.Clues()[i].shapes(s.Rules.Size()) }
	return w
}

// classicGivens returns the givens of a puzzle that was read, or a [*ParseError] if they are not all of it.
func classicGivens(p *puzzle.Puzzle) (g Grid, err error) {
	if p.Err == nil && p.Details == nil {
		*band.Cells(&g) = p.Givens
		return g, nil
	}
	var s SavedGame
	if err := s.take(p); err != nil {
		return g, err
	}
	setup := s.Rules.Setup()
	var rules []string
	for _, clue := range setup.Clues {
		rules = append(rules, string(clue.Kind))
	}
	switch {
	case setup.Size != 9:
		return g, &ParseError{Problem: OtherSize, Line: p.Line, Count: setup.Size, Cause: fmt.Errorf("the grid is %dx%[1]d, and only 9x9 is wanted", setup.Size)}
	case setup.Boxes != nil || setup.NoBoxes:
		rules = append(rules, "jigsaw")
	case s.Unread != "":
		rules = append(rules, strings.Split(s.Unread, ", ")...)
	case setup.Drawings != nil && p.Givens.Solutions() != 1:
		rules = append(rules, "drawn")
	}
	if rules != nil {
		name := format.VariantName(rules...)
		return g, &ParseError{Problem: Variant, Line: p.Line, Name: name, Cause: fmt.Errorf("this is a variant (%s), and only classic sudoku is wanted", name)}
	}
	return s.Givens, nil
}
