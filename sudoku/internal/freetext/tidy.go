package freetext

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	quotedOrWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\pL+`)
	blankWord    = regexp.MustCompile(`(?i)^(""|''|" "|' '|null|none|nil|nan?|blank)$`)
	chineseRow   = regexp.MustCompile(`第 ?(\w) ?(行|列|橫列|横列)`)
	number       = regexp.MustCompile(`[\d.]+`)
	listItem     = regexp.MustCompile(`[^\s|,;\[\](){}"']+`)
	declaration  = regexp.MustCompile(`^\D*\pL[^=,]{0,40}= *((\[\d*\])+\pL\w*)?[\[{(]`)
	sentenceEnd  = regexp.MustCompile(`\pL\pL[?!:,]? ([1-9.]{81})\.( |$)`)
	unescape     = strings.NewReplacer(`\_`, "_", `\*`, "*", `\#`, "#", `\-`, "-", `\.`, ".",
		`\r\n`, " ", `\n`, " ", "<br>", " ", "<br/>", " ", "<br />", " ", "…", "...")
)

// tidy undoes what keyboards, editors and programs do to a line, so that each cell is one character.
func tidy(line string) string {
	s := line
	if strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' || r == '<' }) { // Most lines are spared this.
		s = plainRunes(width.Fold.String(unescape.Replace(s)))
	}
	if strings.Contains(s, "第") {
		s = chineseRow.ReplaceAllString(s, "Row $1 ")
	}
	if strings.Contains(s, "=") { // The sizes in "int grid[9][9] = {" are not cells.
		s = declaration.ReplaceAllString(s, "Name [")
	}
	notFloatDigit := func(s string) bool { return len(s) != 3 || s[1:] != ".0" }
	if strings.Contains(s, ".0") && !rating.MatchString(s) && !slices.ContainsFunc(number.FindAllString(s, -1), notFloatDigit) {
		s = strings.ReplaceAll(s, ".0", "")
	}
	if strings.Contains(s, "-1") {
		s = listItem.ReplaceAllStringFunc(s, func(item string) string {
			if item == "-1" || item == "-1." {
				return "_" // Not 0, so that a row which has both is refused.
			}
			return item
		})
	}
	if !strings.ContainsAny(s, `"'`) && !strings.ContainsFunc(s, unicode.IsLetter) {
		return s
	}
	return dropFullStop(zeroBlankWords(s))
}

// zeroBlankWords writes 0 for words such as "null", unless the line reads as prose.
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

// dropFullStop removes the dot that ends a sentence directly after a puzzle with one solution.
func dropFullStop(s string) string {
	if !slices.ContainsFunc(strings.Fields(s), func(field string) bool { return len(field) == puzzle.Size+1 }) {
		return s
	}
	at := sentenceEnd.FindStringSubmatchIndex(s)
	if at == nil {
		return s
	}
	if cells, _ := bareCells(s[at[2]:at[3]], puzzle.Size); !hasOneSolution(cells) {
		return s
	}
	return s[:at[3]] + s[at[3]+1:]
}

// plainRunes writes ASCII for the digits and punctuation of any script, and drops what cannot be seen.
func plainRunes(s string) string {
	plain := make([]byte, 0, len(s))
	for i, r := range s {
		switch {
		case r == '\t' || ' ' <= r && r <= '~':
		case r == utf8.RuneError: // Each undecodable byte is a symbol of its own, in Unicode's private area.
			r = 0xE000 + rune(s[i])
		case '①' <= r && r <= '⑨':
			r += '1' - '①'
		case unicode.IsDigit(r): // Unicode has its digits in runs from 0 to 9.
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			r = '0' + (r-zero)%10
		case strings.ContainsRune("│┃║┆┊╎¦丨", r):
			r = '|'
		case r == '“' || r == '”':
			r = '"'
		case r == '、':
			r = ','
		case unicode.IsSpace(r):
			r = ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn, unicode.Me):
			continue
		}
		plain = utf8.AppendRune(plain, r)
	}
	return string(plain)
}
