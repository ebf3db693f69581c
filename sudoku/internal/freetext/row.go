package freetext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A row is a line that may be a row of a grid. Only the lines around it can
// tell, as "---------" is a row in one grid and a rule in another.
type row struct {
	cells      []uint8
	blank      rune // The symbol for a blank; 0 if it has none.
	label      byte // A label that cannot be taken for a cell; see [token.label].
	stray      rune // A symbol among the cells that has no place there.
	maybeTitle bool // It could as well be a title or a rating.
	inBand     bool // It is one of three on a line, which may also belong to three grids.

	text       string
	line       int
	gap        int  // The weight of the lines between it and the row before.
	titled     bool // One of those lines is a title.
	underBoard bool // See [Parser].
}

// The weights of the lines between rows. Grids are further apart than their bands.
const (
	ruleWeight  = 1
	spaceWeight = 2
	titleWeight = 4
)

var (
	date        = regexp.MustCompile(`^(\d{4}[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](\d\d){1,2})([ T]\d\d:[\d:.+Z-]+)?[,;\t]*$`)
	timeOrPage  = regexp.MustCompile(`^\d{1,3}([/:]\d{1,4}){1,2}$`)
	columnNames = regexp.MustCompile(`^\W*(\pL+ ?1\W+\pL+ ?2\W+\pL+ ?3\W.*\pL ?9|\pL+ ?0\W+\pL+ ?1\W+\pL+ ?2\W.*\pL ?8)\W*$`)
	dotsBetween = regexp.MustCompile(`^[^.\d]*(\d\. ?){8}\d\.?[^.\d]*$`)
	rowComment  = regexp.MustCompile(`\s(#|//) ?\pL.*`)
	titleNumber = regexp.MustCompile(`^\s*[(\[]?(\d{1,6}|\d\d? \d\d?)[.):\]]?[\s,;]*$`)
	rating      = regexp.MustCompile(`^[(\[]?(\d\d?[.,]\d\d?(/\d\d?\.\d)*\+?|[\d.]{1,5} ?%)[)\]]?[\s,;]*$`)
	spacedNine  = regexp.MustCompile(`^[!-~]( [!-~]){8}$`)
	word        = regexp.MustCompile(`\pL{2,}`)
	listStop    = regexp.MustCompile(`([^, ] *)[.。]$`)
)

// readRow reads s as a row, of any length. It returns false for a title or a rule.
func readRow(s string) (row, bool) {
	bare := s
	if len(s) == 17 && spacedNine.MatchString(s) {
		bare = strings.ReplaceAll(s, " ", "")
	}
	if cells, blank := bareCells(bare, 9); cells != nil && !strings.ContainsRune(framing, blank) {
		return row{cells: cells, blank: blank}, true
	}
	if cells, label := fieldCells(s); cells != nil {
		if slices.Index(cells, 0) == 9 && len(cells) == 10 && cells[0] > 1 { // A full row, and a delimiter at its end.
			return row{cells: cells[:9], label: label}, true
		}
		return row{cells: cells, blank: emptyField, label: label}, true
	}
	if strings.ContainsAny(s, "#/") {
		s = rowComment.ReplaceAllString(s, "")
	}
	s = strings.Trim(s, "` \t")
	if date.MatchString(s) || len(s) < 9 && timeOrPage.MatchString(s) || strings.ContainsFunc(s, unicode.IsLetter) && columnNames.MatchString(s) {
		return row{}, false
	}
	if strings.Count(s, ",") == 8 {
		s = listStop.ReplaceAllString(s, "$1")
	}
	blanks := rowBlanks(s)
	var best row
	leastCost := 0
	for _, blank := range blanks {
		r, cost := rowWithBlank(s, blank)
		if len(r.cells) > 0 && (best.cells == nil || cost < leastCost) {
			best, leastCost = r, cost
		}
	}
	if leastCost > 0 && strings.Contains(s, "—") { // A phone turns two hyphens into a dash.
		if r, cost := rowWithBlank(strings.ReplaceAll(s, "—", "--"), '-'); cost == 0 {
			return r, r.cells != nil
		}
	}
	if symbol := straySymbol(s, 9, blanks[min(1, len(blanks)-1)]); symbol != 0 && (leastCost > 0 || best.cells == nil) {
		return row{cells: make([]uint8, 9), stray: symbol, maybeTitle: len(s) > 9}, true
	}
	if best.cells == nil && hasDigit(s) {
		// One word among nine fields, or a few words many times over, spoil a row: it is refused, not skipped as a title.
		words := word.FindAllString(s, 40)
		_, delimiters := delimiter(s)
		oneField := len(words) == 1 && delimiters == 8 && !strings.ContainsAny(s, " :[")
		if oneField || len(words) >= 4 && len(slices.Compact(slices.Sorted(slices.Values(words)))) <= 2 {
			return row{cells: make([]uint8, 9), stray: []rune(words[0])[0], maybeTitle: true}, true
		}
	}
	best.maybeTitle = best.maybeTitle || rating.MatchString(s) || titleNumber.MatchString(s)
	return best, best.cells != nil
}

// rowBlanks returns the symbols that may stand for a blank in a row; 0 stands for none.
func rowBlanks(s string) []rune {
	switch dots, zeros := strings.Contains(s, "."), strings.Contains(s, "0"); {
	case dots && (zeros || dotsBetween.MatchString(s)):
		return []rune{'0', '.'}
	case dots:
		return []rune{'.'}
	case zeros:
		return []rune{'0'}
	}
	isLabel := func(r rune) bool { return token{text: string(r)}.label() != 0 && strings.Count(s, string(r)) == 1 }
	return append([]rune{0}, slices.DeleteFunc(blankSymbols(s), isLabel)...)
}

// rowWithBlank reads s, taking blank as the symbol for a blank. The cost says how unlike a row the result is.
func rowWithBlank(s string, blank rune) (r row, cost int) {
	tokens := tokenize(s, blank)
	hasWords, afterRowWord := false, false
	for ; len(tokens) > 0 && (tokens[0].isWord() || afterRowWord && tokens[0].label() != 0); tokens = tokens[1:] {
		r.label, afterRowWord = tokens[0].label(), strings.EqualFold(tokens[0].text, "row")
		hasWords = hasWords || r.label == 0 && !afterRowWord
	}
	// A number between a word and a colon is a label, or a part of a title.
	if hasWords && len(tokens) > 1 && strings.HasPrefix(tokens[1].gap, ":") && strings.Count(s, ":") == 1 {
		r.label, tokens = tokens[0].label(), tokens[1:]
	}
	if end := slices.IndexFunc(tokens, token.isWord); end >= 0 {
		hasWords = hasWords || tokens[end].label() == 0
		tokens = tokens[:end]
	}
	r.cells, r.blank = cellsOf(tokens), blank
	if len(tokens) > 1 && tokens[0].label() != 0 && len(r.cells) == 9+tokens[0].size && tokens[0].size != tokens[1].size {
		r.label, r.cells, tokens = tokens[0].label(), r.cells[tokens[0].size:], tokens[1:]
	}
	even := !slices.ContainsFunc(tokens, func(t token) bool { return t.size != tokens[0].size })
	blanks := countFunc(r.cells, func(d uint8) bool { return d == 0 })
	// A long run with many blanks is a puzzle that was cut short, not a number in a title.
	cutShort := len(tokens) == 1 && len(r.cells) >= 15 && 5*blanks >= 2*len(r.cells) && len(r.cells)-blanks >= 3
	if hasWords && !cutShort && (len(r.cells) != 9 || !even) || r.label != 0 && len(r.cells) < 6 {
		return row{}, 0
	}
	betweenStrokes := blank != '.' && blank != '0' && len(tokens) == 3 && tokens[0].text == tokens[2].text && !even // As in "--- 1 ---".
	r.maybeTitle = hasWords && !cutShort && r.label == 0 && !strings.Contains(s, "[") || betweenStrokes
	if blanks == 0 {
		r.blank = 0
	}
	cost = 2 * distance(len(r.cells), 9)
	if !even {
		cost += 3
	}
	return r, cost
}

// isEmpty reports whether the row has no digit, and so may be a rule.
func (r row) isEmpty() bool { return r.stray == 0 && r.label == 0 && slices.Max(r.cells) == 0 }

// isHeader reports whether the row may be the labels of the columns, with or without an empty corner.
func (r row) isHeader() bool {
	return r.label == 0 && (isColumnHeader(r.cells) || len(r.cells) == 10 && r.cells[0] == 0 && isColumnHeader(r.cells[1:]))
}

// hasLabel reports whether the row has a label, or room for a number as one.
func (r row) hasLabel() bool { return r.label != 0 || len(r.cells) == 10 || len(r.cells) == 11 }

// nearlyNine reports whether the row is whole, or off by no more than labels or a slip.
func (r row) nearlyNine() bool { return distance(len(r.cells), 9) <= 2 }

// isUnlikely reports whether the line is more likely something else than a row.
func (r row) isUnlikely() bool { return r.maybeTitle || !r.nearlyNine() }

// usualBlank reports whether the row's blank is one that any grid may have.
func (r row) usualBlank() bool { return r.blank == 0 || r.blank == '0' || r.blank == '.' }
