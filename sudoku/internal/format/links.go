package format

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	// linkSignature matches what stands before a puzzle in a link or a share code. Each kind has one group.
	linkSignature = regexp.MustCompile(`(?i)(f-puzzles\.com/\S{0,80}?[?&]load=|[/=]fpuz(?:zles)?|\bfpuzzles\B)|(SCv7_32_)|` +
		`(sudokuexchange\.com/\S{0,80}?[?&;]s=)|sudokuwiki\.org/(\S{0,80}?)[?&]bd=|(?-i:\b([SX]9B)|\b(scl|ctc)N4|(?:^|[/=])(scf|classic))`)
	percentEscape = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`)
	linkValue     = regexp.MustCompile(`^[0-9A-Za-z]*`)
	wikiVariant   = regexp.MustCompile(`(?i)sudokux|killer|jigsaw|windoku|colou?r|kenken|kendoku`)
	puzzleSite    = regexp.MustCompile(`(?i)^\S*(sudokupad\.app|crackingthecryptic\.com|f-puzzles\.com|sudoku\.coach|sudokuexchange\.com|sudokuwiki\.org)/\S*\s*$`)
)

// decodeLinks decodes each link or share code in a line that holds a puzzle.
func (d *Decoder) decodeLinks(line string) (found []puzzle.Puzzle) {
	if len(line) < 20 || !strings.ContainsAny(line, "/_Bzc") {
		return nil
	}
	if strings.Contains(line, "/scf") { // A space in its title must not end the link.
		line = strings.ReplaceAll(line, "%20", "\u00a0")
	}
	line = percentEscape.ReplaceAllStringFunc(line, func(escape string) string {
		b, _ := strconv.ParseUint(escape[len(escape)-2:], 16, 8) // The pattern admits only hex.
		return string([]byte{byte(b)})
	})
	links, end := linkSignature.FindAllStringSubmatchIndex(line, maxLinks+1), 0
	if len(links) > maxLinks {
		return tooLarge()
	}
	for _, at := range links {
		if at[0] < end { // It is a part of the last link's data.
			continue
		}
		rest := line[at[1]:]
		word, _, _ := strings.Cut(rest, " ")
		value := linkValue.FindString(word)
		end = at[1] + len(word)
		switch limit := maxBytes - d.unpacked; {
		case at[2] >= 0 && strings.HasPrefix(value, "N"): // Every JSON object packs to an N first.
			text, err := unpackLZString(rest, limit)
			found = append(found, d.decodePacked("f-puzzles", text, err)...)
		case at[12] >= 0:
			text, err := unpackLZString(line[at[13]:], limit)
			found = append(found, d.decodePacked("SudokuPad", text, err)...)
		case at[14] >= 0:
			found = append(found, decodePadGivens(word)...)
		case at[4] >= 0:
			text, err := unpackCoach(value, limit)
			found = append(found, d.decodePacked(coachName, text, err)...)
		case at[6] >= 0 && !isPlainGrid(word):
			found = append(found, decodeExchange(value)...)
		case at[8] >= 0 && wikiVariant.MatchString(line[at[8]:at[9]]):
			found = append(found, variant(wikiVariant.FindString(line[at[8]:at[9]]))...)
		case at[8] >= 0 && !isPlainGrid(word):
			found = append(found, decodeWiki(value)...)
		case at[6] >= 0 || at[8] >= 0:
			givens, _ := digitGrid(word[:puzzle.Size])
			found = append(found, puzzle.Of(givens[:]))
		case at[10] >= 0 && len(value) > 40:
			found = append(found, decodeWiki(line[at[10]:at[11]]+value)...)
		}
	}
	return found
}

// isPlainGrid reports whether a link's value is 81 digits or dots.
func isPlainGrid(value string) bool {
	_, ok := digitGrid(value[:min(len(value), puzzle.Size)])
	return ok && linkValue.FindString(value[puzzle.Size:]) == ""
}

// isEmptyLinkInList reports whether the current line is a link to a sudoku site,
// beside one that holds a puzzle. Elsewhere such a link may name the source of a grid.
func isEmptyLinkInList(in Lines, afterLink bool) bool {
	line, _ := in.Peek(0)
	if !strings.Contains(line, "/") || !puzzleSite.MatchString(line) || len(line) > puzzle.Size {
		return false
	}
	if afterLink {
		return true
	}
	next, _ := in.Peek(1)
	return linkSignature.MatchString(next)
}

// unpackGivens reads Sudoku Exchange's short form until it has enough cells. A character's
// place n in the alphabet stands for the digit n mod 10, and then n div 10 blanks.
func unpackGivens(text string, enough int) (cells []uint8, rest string) {
	const alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
	for ; text != "" && len(cells) < enough; text = text[1:] {
		n := strings.IndexByte(alphabet, text[0])
		if n < 0 {
			break
		}
		cells = append(append(cells, uint8(n%10)), make([]uint8, n/10)...)
	}
	return cells, text
}

func decodeExchange(value string) []puzzle.Puzzle {
	switch cells, rest := unpackGivens(value, 10*puzzle.Size); {
	case rest != "":
		return damaged("Sudoku Exchange")
	case cells != nil:
		return []puzzle.Puzzle{puzzle.Of(cells)}
	}
	return nil
}

// decodeWiki decodes SudokuWiki's two packed forms, each with two characters for a cell.
func decodeWiki(value string) []puzzle.Puzzle {
	if value == "" {
		return nil
	}
	if strings.HasPrefix(value, "X9B") {
		return variant("diagonal")
	}
	packed, isS9B := strings.CutPrefix(value, "S9B")
	base, decodeCell := 32, decodeOlderWikiCell
	if isS9B {
		base, decodeCell = 36, decodeS9BCell
	}
	numbers, ok := pairs(packed, base)
	var g draft
	for c, n := range numbers {
		digit, given, candidates := decodeCell(n)
		g.place(c, uint8(digit), given)
		g.pencilled[c] = puzzle.Marks{Center: uint16(candidates), Complete: candidates != 0}
		ok = ok && candidates <= puzzle.AllDigits && (!given || digit != 0 || n == 0)
	}
	if !ok {
		return damaged("SudokuWiki")
	}
	return g.puzzles()
}

// decodeS9BCell reads a given, an entered digit plus 9, or 18 plus a set whose lowest bit stands for 1.
func decodeS9BCell(n int) (digit int, given bool, candidates int) {
	switch {
	case n <= 9:
		return n, true, 0
	case n <= 18:
		return n - 9, false, 0
	}
	return 0, false, (n - 18) << 1
}

// decodeOlderWikiCell reads a set with bit d for digit d, in which bit 0 marks a given.
func decodeOlderWikiCell(n int) (digit int, given bool, candidates int) {
	candidates, given = n&^1, n&1 != 0
	if bits.OnesCount(uint(candidates)) == 1 {
		return bits.TrailingZeros(uint(candidates)), given, 0
	}
	return 0, given, candidates
}
