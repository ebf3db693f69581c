package sudoku

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// This file rewrites a line so that each cell is one character.

var (
	quotedOrWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\pL+`)
	blankWord    = regexp.MustCompile(`(?i)^(""|''|" "|' '|null|none|nil|nan?|blank)$`)
	chineseRow   = regexp.MustCompile(`第 ?(\w) ?(行|列|橫列|横列)`)
	number       = regexp.MustCompile(`[\d.]+`)
	value        = regexp.MustCompile(`[^\s|,;\[\](){}"']+`)
	declaration  = regexp.MustCompile(`^\D*\pL[^=,]{0,40}= *((\[\d*\])+\pL\w*)?[\[{(]`)
	sentenceEnd  = regexp.MustCompile(`\pL\pL[?!:,]? ([1-9.]{80,81})\.( |$)`)
	unescape     = strings.NewReplacer(`\_`, "_", `\*`, "*", `\#`, "#", `\-`, "-", `\.`, ".",
		`\r\n`, " ", `\n`, " ", "<br>", " ", "<br/>", " ", "<br />", " ", "…", "...")
)

// tidy undoes what keyboards, editors and programs do to a line's characters.
func tidy(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // Every byte has a meaning.
	}
	s := strings.Map(plainRune, unescape.Replace(string(line)))
	if strings.Contains(s, "第") {
		s = chineseRow.ReplaceAllString(s, "Row $1 ")
	}
	if strings.Contains(s, "=") { // The sizes in "int grid[9][9] = {" are not cells.
		s = declaration.ReplaceAllString(s, "Name [")
	}
	if strings.Contains(s, ".0") && !rating.MatchString(s) && !slices.ContainsFunc(number.FindAllString(s, -1), notWhole) {
		s = strings.ReplaceAll(s, ".0", "")
	}
	if strings.Contains(s, "-1") {
		s = value.ReplaceAllStringFunc(s, blankMinusOne)
	}
	if !strings.ContainsAny(s, `"'`) && !strings.ContainsFunc(s, unicode.IsLetter) {
		return s
	}
	return dropFullStop(zeroBlankWords(s))
}

// notWhole reports whether s is other than one digit written as a float.
func notWhole(s string) bool { return len(s) != 3 || s[1:] != ".0" }

// blankMinusOne gives -1 a symbol of its own, so that a row which also has zeros is refused.
func blankMinusOne(value string) string {
	if value == "-1" || value == "-1." {
		return "_"
	}
	return value
}

// zeroBlankWords writes 0 for words such as "null". Between spaces alone they
// may be prose, and count only in a row of fields where few words are others.
func zeroBlankWords(s string) string {
	delimited := strings.ContainsAny(s, ",;\t")
	if !delimited && strings.Count(s, " ") < 8 {
		return s
	}
	blanks, others := 0, 0
	zeroed := quotedOrWord.ReplaceAllStringFunc(s, func(word string) string {
		if blankWord.MatchString(word) {
			blanks++
			return "0"
		}
		others++
		return word
	})
	if delimited || blanks >= others {
		return zeroed
	}
	return s
}

// dropFullStop removes the dot that ends a sentence, where it touches a puzzle
// whose blanks are dots. Only the cells can show that it is not one of them.
func dropFullStop(s string) string {
	if len(s) <= gridSize {
		return s
	}
	at := sentenceEnd.FindStringSubmatchIndex(s)
	if at == nil {
		return s
	}
	start, stop := at[2], at[3]
	cells := cellsOf([]token{{text: s[start:stop], size: stop - start}})
	if isProper(cells) || len(cells) < gridSize && lacksACell(cells) {
		return s[:stop] + s[stop+1:]
	}
	return s
}

// isProper reports whether cells have one solution, as they hardly can when shifted.
func isProper(cells []Digit) bool {
	if len(cells) != gridSize {
		return false
	}
	_, solutions, _ := Solve(context.Background(), Grid(cells)) // Only a context can fail it.
	return solutions == OneSolution
}

// lacksACell reports whether 80 cells clash with a blank at their end, but not
// with one at some other place.
func lacksACell(cells []Digit) bool {
	clashesWithBlank := func(at int) bool { return clashes(slices.Insert(slices.Clone(cells), at, 0)) }
	for at := range cells {
		if !clashesWithBlank(at) {
			return clashesWithBlank(len(cells))
		}
	}
	return false
}

func plainRune(r rune) rune {
	switch {
	case r == '\t' || ' ' <= r && r <= '~':
		return r
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '①' <= r && r <= '⑨':
		return r - '①' + '1'
	case unicode.IsDigit(r):
		return plainDigit(r)
	case strings.ContainsRune("│┃║┆┊╎¦丨", r):
		return '|'
	case r == '“' || r == '”':
		return '"'
	case r == '、':
		return ','
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me):
		return -1
	}
	return r
}

// plainDigit translates a digit of any script. Unicode has them in runs from 0 to 9.
func plainDigit(r rune) rune {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
