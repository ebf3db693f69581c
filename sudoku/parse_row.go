package sudoku

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A textRow is a line that may be a row of a grid. Only the lines around it
// can tell, as "---------" is a row in one grid and a rule in another.
type textRow struct {
	cells    []Digit
	blank    rune // The symbol for a blank; 0 if it has none.
	label    byte // A label that cannot be taken for a cell; see [token.label].
	stray    rune // A symbol among the cells that has no place there.
	doubtful bool // It could as well be a title.
	rating   bool // It could as well be a rating, and so is doubtful.
	abreast  bool // It is one of three on a line, which may belong to three grids.

	line      int
	paragraph int  // See [Reader.paragraph].
	gap       int  // How much parts it from the row before: see the weights below.
	titled    bool // The gap holds a title.
}

// The weights of the lines between rows. Grids are further apart than their bands.
const (
	ruleWeight  = 1
	spaceWeight = 2
	titleWeight = 4
)

var (
	date         = regexp.MustCompile(`^(\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](\d\d){1,2})([ T]\d\d:[\d:.+Z-]+)?[,;\t]*$`)
	timeOrPage   = regexp.MustCompile(`^\d{1,3}([/:]\d{1,4}){1,2}$`)
	columnNames  = regexp.MustCompile(`^\W*(\pL+ ?1\W+\pL+ ?2\W+\pL+ ?3\W.*\pL ?9|\pL+ ?0\W+\pL+ ?1\W+\pL+ ?2\W.*\pL ?8)\W*$`)
	dotsBetween  = regexp.MustCompile(`^[^.\d]*(\d\. ?){8}\d\.?[^.\d]*$`)
	rowComment   = regexp.MustCompile(`\s(#|//) ?\pL.*`)
	titleNumber  = regexp.MustCompile(`^\s*[(\[]?(\d{1,6}|\d\d? \d\d?)[.):\]]?[\s,;]*$`)
	rating       = regexp.MustCompile(`^[(\[]?(\d\d?[.,]\d\d?(/\d\d?\.\d)*\+?|[\d.]{1,5} ?%)[)\]]?[\s,;]*$`)
	sentenceStop = strings.NewReplacer(".\n", "", "。\n", "", "\n", "")
)

// readRow reads s as a row, of any length. It returns false for a title or a rule.
func readRow(s string) (textRow, bool) {
	if cells, blank, ok := bareCells(closeUp(s), 9); ok && !strings.ContainsRune(framing, blank) {
		return textRow{cells: cells, blank: blank}, true
	}
	if cells, label, ok := fieldCells(s); ok {
		if slices.Index(cells, 0) == 9 && len(cells) == 10 && cells[0] > 1 { // A full row, and a delimiter at its end.
			return textRow{cells: cells[:9], label: label}, true
		}
		return textRow{cells: cells, blank: emptyField, label: label}, true
	}
	if symbol, ok := spoiltField(s); ok {
		return textRow{cells: make([]Digit, 9), stray: symbol}, true
	}
	s = strings.Trim(rowComment.ReplaceAllString(s, ""), "` \t")
	if date.MatchString(s) || len(s) < 9 && timeOrPage.MatchString(s) || columnNames.MatchString(s) {
		return textRow{}, false
	}
	if strings.Count(s, ",") == 8 && !strings.HasSuffix(strings.ReplaceAll(s, " ", ""), ",.") && !strings.HasSuffix(s, ",。") {
		s = sentenceStop.Replace(s + "\n")
	}
	var blanks []rune
	switch dots, zeros := strings.Contains(s, "."), strings.Contains(s, "0"); {
	case dots && (zeros || dotsBetween.MatchString(s)):
		blanks = []rune{'0', '.'}
	case dots:
		blanks = []rune{'.'}
	case zeros:
		blanks = []rune{'0'}
	default:
		isLabel := func(r rune) bool { return token{text: string(r)}.label() != 0 && strings.Count(s, string(r)) == 1 }
		blanks = append([]rune{0}, slices.DeleteFunc(blankSymbols(s), isLabel)...)
	}
	var best textRow
	least := 0
	for _, blank := range blanks {
		row, cost := rowWithBlank(s, blank)
		if len(row.cells) > 0 && (best.cells == nil || cost < least) {
			best, least = row, cost
		}
	}
	if least > 0 && strings.Contains(s, "—") { // A phone turns two hyphens into a dash.
		if row, cost := rowWithBlank(strings.ReplaceAll(s, "—", "--"), '-'); cost == 0 {
			best = row
		}
	}
	if symbol, ok := loneSymbol(s, blanks[min(1, len(blanks)-1)], blanks[0]); ok && (least > 0 || best.cells == nil) {
		return textRow{cells: make([]Digit, 9), stray: symbol}, true
	}
	best.rating = rating.MatchString(s)
	best.doubtful = best.doubtful || best.rating || titleNumber.MatchString(s)
	return best, best.cells != nil
}

// closeUp removes the spaces from nine characters that have one between each two.
func closeUp(s string) string {
	var closed [9]byte
	if len(s) != 2*len(closed)-1 {
		return s
	}
	for i := range closed {
		if closed[i] = s[2*i]; i > 0 && s[2*i-1] != ' ' || closed[i] == ' ' {
			return s
		}
	}
	return string(closed[:])
}

// rowWithBlank reads s on the supposition that blank stands for a blank.
// The cost says how unlike a row the result is.
func rowWithBlank(s string, blank rune) (row textRow, cost int) {
	tokens := tokenize(s, blank)
	worded, named := false, false
	for ; len(tokens) > 0 && (tokens[0].isWord() || named && tokens[0].label() != 0); tokens = tokens[1:] {
		row.label, named = tokens[0].label(), tokens[0].isRowWord()
		worded = worded || row.label == 0 && !named
	}
	// A number between a word and a colon is a label, or a part of a title.
	if worded && len(tokens) > 1 && strings.HasPrefix(tokens[1].gap, ":") && strings.Count(s, ":") == 1 {
		row.label, tokens = tokens[0].label(), tokens[1:]
	}
	if end := slices.IndexFunc(tokens, token.isWord); end >= 0 {
		worded = worded || tokens[end].label() == 0
		tokens = tokens[:end]
	}
	row.cells, row.blank = cellsOf(tokens), blank
	if len(tokens) > 1 && tokens[0].label() != 0 && len(row.cells) == 9+tokens[0].size && tokens[0].size != tokens[1].size {
		row.label, row.cells, tokens = tokens[0].label(), row.cells[tokens[0].size:], tokens[1:]
	}
	even := !slices.ContainsFunc(tokens, func(t token) bool { return t.size != tokens[0].size })
	if worded && (len(row.cells) != 9 || !even) || row.label != 0 && len(row.cells) < 6 {
		return textRow{}, 0
	}
	// A number between strokes, as in "--- 1 ---", is a title.
	ornament := blank != '.' && blank != '0' && len(tokens) == 3 && tokens[0].text == tokens[2].text && !even
	row.doubtful = worded && row.label == 0 && !strings.Contains(s, "[") || ornament
	if !slices.Contains(row.cells, 0) {
		row.blank = 0
	}
	if cost = 2 * distance(len(row.cells), 9); !even {
		cost += 3
	}
	return row, cost
}

// loneSymbol finds the one symbol that keeps s from being a row of nine cells.
func loneSymbol(s string, blanks ...rune) (rune, bool) {
	cells := 0
	var symbols []rune
	for i, r := range s {
		switch {
		case isDigit(r) || slices.Contains(blanks, r):
			cells++
		case i == 0 && len(s) > 9 && (token{text: string(r)}).label() != 0:
		case !unicode.IsSpace(r) && !strings.ContainsRune(framing, r):
			symbols = append(symbols, r)
		}
	}
	if cells != 8 || len(symbols) != 1 {
		return 0, false
	}
	return symbols[0], true
}

// isEmpty reports whether the row has no digit, and so may be a rule.
func (r textRow) isEmpty() bool {
	return r.stray == 0 && r.label == 0 && slices.Max(r.cells) == 0
}

// isHeader reports whether the row may be the labels of the columns, with or
// without an empty corner.
func (r textRow) isHeader() bool {
	return r.label == 0 && (isColumnHeader(r.cells) || len(r.cells) == 10 && r.cells[0] == 0 && isColumnHeader(r.cells[1:]))
}

// hasLabel reports whether the row has a label, or room for a number as one.
func (r textRow) hasLabel() bool { return r.label != 0 || len(r.cells) == 10 || len(r.cells) == 11 }

// nearlyNine reports whether the row is whole, or off by no more than labels or a slip.
func (r textRow) nearlyNine() bool { return distance(len(r.cells), 9) <= 2 }

// usualBlank reports whether the row's blank is one that any grid may have.
func (r textRow) usualBlank() bool { return r.blank == 0 || r.blank == '0' || r.blank == '.' }
