// Package freetext finds puzzles in text as people type, paste and save it.
//
// Each line is tidied, so that a cell is one character (tidy.go). It may hold
// whole puzzles (line.go), perhaps as a record of a table (table.go), or else be
// a row (row.go). Rows wait until it is clear where their grid ends (block.go),
// and are then read together (grid.go). Any other line is a title or a rule.
package freetext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// A Parser is given the lines of a text in order. The zero value is ready to use.
type Parser struct {
	Found       []puzzle.Puzzle // The puzzles so far, whole or broken. The caller may empty it.
	HasClassics bool            // A line has held a whole 9 by 9 puzzle.

	last     puzzle.Puzzle // The last that was found.
	fallback puzzle.Puzzle // What to report if the text holds nothing else.
	table    table

	// Empty rows of a spreadsheet, before any heading or puzzle. They are records that lack their puzzle, unless a title or a grid's row follows.
	emptyRows []puzzle.Puzzle

	rows       []row  // Rows that wait for their grid to end.
	gap        int    // The weight of the lines since the last row.
	gapTitled  bool   // One of those lines is a title.
	cellLines  string // Lines of one cell and a comma, which the next line continues.
	cellsEnd   int    // The last of those lines.
	underBoard bool   // The lines are those under the bot's board, whose figures are not cells.

	// In a list of one puzzle a line that began without a title, other text has
	// taken a puzzle's place, and to skip it would shift the answers after it.
	hasTitle  bool
	listEnd   int             // The last line that held a puzzle and nothing else.
	intruders []puzzle.Puzzle // An error for each line of text directly after listEnd.
}

const (
	lookahead    = 48 // This many rows are enough to tell where the first grid ends.
	maxIntruders = 100
	maxLinkName  = 100
)

var (
	oneCell    = regexp.MustCompile(`^\s*"?[\d.]"?,\s*$`)
	link       = regexp.MustCompile(`https?://|\w\.[a-z]{2,5}/\w`)
	shortLink  = regexp.MustCompile(`(?:sudokupad\.app|app\.crackingthecryptic\.com)/(?:sudoku/|webapp/)?(?:\?puzzleid=)?([\w-]+(?:/[\w-]+)*)`)
	noValue    = regexp.MustCompile(`^"?((?i:null|none|nil|nan|n/?a|<na>)|#N/A|#[A-Z/0]+[!?]|")"?$`) // What programs write for an empty field.
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)
)

// Line takes the next line, whose number is n.
func (p *Parser) Line(line string, n int) {
	if value := strings.TrimRight(line, ",;\t"); len(value) < 10 && p.table.hasOneColumn() && noValue.MatchString(value) {
		line = value // Or it would pass for a blank cell.
	}
	s := tidy(line)
	if len(s) >= leastCells {
		p.flushCellLines()
	}
	if len(p.cellLines) < 1024 && strings.HasSuffix(s, ",") && oneCell.MatchString(s) {
		p.cellLines, p.cellsEnd = p.cellLines+strings.TrimSpace(s), n
		return
	}
	s, p.cellLines = p.cellLines+s, ""
	if !p.holdRecord(s, n) {
		p.classify(s, n)
	}
	if len(p.rows) >= lookahead && (p.rows[0].nearlyNine() || len(p.rows) > puzzle.Size) {
		p.cutGrid()
	}
}

// Add takes the puzzles that the caller has decoded from the lines first to last.
func (p *Parser) Add(found []puzzle.Puzzle, first, last int) {
	p.flush()
	p.enterList(first, last)
	for _, f := range found {
		p.emit(f.At(first))
	}
}

// Pause says that the next line may be long in coming. A grid that is complete
// is read at once, for the sake of someone who is typing.
func (p *Parser) Pause() {
	p.flushRecords()
	block, rest := firstBlock(p.rows)
	if len(block) == 0 || len(rest) > 0 || block[0].inBand {
		return
	}
	found := readBlock(block)
	mayLackRow := len(block) == 9 && block[0].isHeader() && found.IsOpen()
	if found.Err == nil && !mayLackRow || len(block) == 1 && !block[0].nearlyNine() && !block[0].maybeTitle {
		p.cutGrid()
	}
}

// End says that the text has ended.
func (p *Parser) End() {
	p.flush()
	if p.Found = append(p.Found, p.emptyRows...); p.last.Line == 0 && p.fallback.Line != 0 && p.emptyRows == nil {
		p.emit(p.fallback)
	}
}

// classify takes a tidied line as puzzles, a row, a comment, a title or a rule.
func (p *Parser) classify(s string, n int) {
	text := strings.TrimSpace(s)
	if len(text) < 10 && noValue.MatchString(text) {
		p.flushRows()
		missing := broken(puzzle.MissingPuzzle).At(n)
		if text == `""` && p.last.Line == 0 && len(p.table.model) == 0 && len(p.emptyRows) < maxIntruders {
			p.emptyRows = append(p.emptyRows, missing)
			return
		}
		p.enterList(n, n)
		p.emit(missing)
		return
	}
	found := p.table.readRecord(s)
	if IsComment(text) {
		p.addGap(spaceWeight)
		p.skip(append(found, noPuzzle(text))[0].At(n))
		return
	}
	// The figures in a link, or in a sentence under the bot's board, are no broken puzzle.
	onlyFigures := score(found) < 2*leastCells && hasLink(text) ||
		score(found) < wholeScore && p.underBoard && strings.ContainsFunc(text, unicode.IsLetter)
	if len(found) > 0 && !onlyFigures {
		p.addPuzzles(text, found, n)
		return
	}
	r, isRow := readRow(s)
	switch {
	case isRow && distance(len(r.cells), 27) <= 1 && (!r.isEmpty() || r.usualBlank()):
		inBand := len([]rune(text)) > len(r.cells)
		for _, cells := range [][]uint8{r.cells[:9], r.cells[9:18], r.cells[18:]} {
			p.addRow(row{cells: cells, blank: r.blank, inBand: inBand}, text, n)
		}
	case isRow && (!r.isEmpty() || r.usualBlank() || r.nearlyNine()) && !hasLink(text):
		p.addRow(r, text, n)
	case text == "":
		p.addGap(spaceWeight)
		p.underBoard = false
	case strings.ContainsFunc(text, unicode.IsLetter):
		p.addGap(titleWeight)
		p.skipTitle(text, noPuzzle(text).At(n))
	default:
		p.addGap(ruleWeight)
		p.skip(noPuzzle(text).At(n))
	}
}

// hasLink looks for a slash first, which spares most lines the slower search.
func hasLink(text string) bool { return strings.Contains(text, "/") && link.MatchString(text) }

// IsComment reports whether text opens with # or //, and these are not its blanks.
func IsComment(text string) bool {
	if !strings.HasPrefix(text, "#") && !strings.HasPrefix(text, "//") || sheetError.MatchString(text) {
		return false
	}
	isCell := func(r rune) bool { return isDigit(r) || r == rune(text[0]) }
	isOther := func(r rune) bool { return !isCell(r) && !strings.ContainsRune(" "+framing, r) }
	cells, marks := countFunc([]rune(text), isCell), strings.Count(text, text[:1])
	if marks >= 12 && cells >= puzzle.Size-9 {
		return false
	}
	return cells < 8 || strings.ContainsFunc(text, isOther) || cells > 11 && marks < 3 || strings.Count(text, "0") > marks
}

func noPuzzle(text string) puzzle.Puzzle {
	if hasLink(text) {
		return EmptyLink(text)
	}
	return broken(puzzle.NoPuzzle)
}

// EmptyLink returns the refusal of text whose links hold no puzzle. It has the name in the first of them that is SudokuPad's.
func EmptyLink(text string) puzzle.Puzzle {
	if m := shortLink.FindStringSubmatch(text); m != nil && len(m[1]) <= maxLinkName {
		return puzzle.Broken(puzzle.Error{Problem: puzzle.ShortLink, Name: m[1]})
	}
	return broken(puzzle.EmptyLink)
}

func (p *Parser) addGap(weight int) {
	if p.gap += weight; weight == titleWeight {
		p.gapTitled, p.emptyRows = true, nil
	}
}

func (p *Parser) addRow(r row, text string, n int) {
	r.text, r.line, r.gap, r.titled, r.underBoard = text, n, p.gap, p.gapTitled, p.underBoard
	p.rows, p.gap, p.gapTitled = append(p.rows, r), 0, false
	p.underBoard = p.underBoard || r.label == 'i' && len(r.cells) == 9
	p.table.model, p.emptyRows = p.table.model[:0], nil
}

// addPuzzles takes the puzzles of one line, but not a solution that is named as one.
func (p *Parser) addPuzzles(text string, found []puzzle.Puzzle, n int) {
	p.flushRows()
	isSolution := len(found) == 1 && found[0].Givens.Full() && strings.Contains(strings.ToLower(text), "solution")
	if isSolution && p.last.Line != 0 && !p.last.Givens.Full() {
		if found[0].Givens.Extends(p.last.Givens) {
			return
		}
		found[0] = broken(puzzle.MissingPuzzle)
	}
	for _, f := range found {
		p.HasClassics = p.HasClassics || !f.IsBroken()
		p.emit(f.At(n))
	}
}

// skip records a line that is passed over. The first is reported if no puzzle is
// found, so a puzzle in a comment counts only if it is all that the text holds.
func (p *Parser) skip(found puzzle.Puzzle) {
	switch {
	case p.fallback.Line == 0, found.Has(puzzle.EmptyLink, puzzle.ShortLink):
		p.fallback = found
	case !p.fallback.IsBroken():
		p.fallback = broken(puzzle.NoPuzzle).At(p.fallback.Line)
	}
}

func (p *Parser) skipTitle(text string, found puzzle.Puzzle) {
	p.skip(found)
	if puzzleHeading.MatchString(strings.Trim(text, `"`)) { // It heads a column, not one puzzle.
		return
	}
	p.hasTitle = p.hasTitle || p.last.Line == 0
	isCaption := strings.HasSuffix(text, ":") || strings.IndexAny(text, "`<") == 0 || slices.ContainsFunc(strings.Fields(text), rating.MatchString)
	if n := len(p.intruders); !p.hasTitle && !isCaption && p.listEnd > 0 && found.Line == p.listEnd+n+1 && n < maxIntruders {
		p.intruders = append(p.intruders, found)
	}
}

// enterList records that the lines first to last hold a puzzle and nothing else.
func (p *Parser) enterList(first, last int) {
	if first == p.listEnd+len(p.intruders)+1 {
		p.Found = append(p.Found, p.intruders...)
	}
	p.listEnd, p.intruders, p.underBoard = last, nil, false
}

// flush reads all the lines that wait.
func (p *Parser) flush() {
	p.flushRecords()
	p.flushCellLines()
	p.flushRows()
}

func (p *Parser) flushCellLines() {
	if s := p.cellLines; s != "" {
		p.cellLines = ""
		p.classify(s, p.cellsEnd)
	}
}

func (p *Parser) flushRows() {
	for len(p.rows) > 0 {
		p.cutGrid()
	}
}

// cutGrid reads the first grid among the rows that wait.
func (p *Parser) cutGrid() {
	block, rest := firstBlock(p.rows)
	switch {
	case len(block) == 0:
	case len(block) == 1 && (block[0].maybeTitle || block[0].isHeader() && (len(rest) >= 8 || p.last.Line > p.listEnd)):
		p.skipTitle(block[0].text, readBlock(block))
	case len(block) < 8 && block[0].underBoard && block[0].label != 'j':
	default:
		p.emit(readBlock(block))
	}
	p.rows = append(p.rows[:0], rest...)
}

func (p *Parser) emit(found puzzle.Puzzle) {
	p.Found, p.emptyRows = append(p.Found, p.emptyRows...), nil
	p.Found, p.last = append(p.Found, found), found
}

func broken(problem puzzle.Problem) puzzle.Puzzle {
	return puzzle.Broken(puzzle.Error{Problem: problem})
}
