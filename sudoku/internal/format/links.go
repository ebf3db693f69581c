package format

import (
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	// linkSignature matches what stands before a puzzle in a link or a share code. Each kind has a named group.
	linkSignature = regexp.MustCompile(`(?i)(?P<fpuzzles>f-puzzles\.com/\S{0,80}?[?&]load=|[/=]fpuz(?:zles)?|\bfpuzzles\B)|(?P<coach>SCv7_32_)|` +
		`(?P<exchange>sudokuexchange\.com/\S{0,80}?[?&;]s=)|(?P<wiki>sudokuwiki\.org/\S{0,80}?[?&]bd=)|` +
		`(?-i:\b(?P<wikiCode>[SX]9B)|\b(?P<pad>scl|ctc)N4|(?:^|[/=])(?P<padGivens>scf|classic))`)
	linkHints     = []string{"%", "puz", "scv7", "sudoku", "9b", "n4", "scf", "classic"} // A line with none of these is spared that slow search.
	percentEscape = regexp.MustCompile(`%(25)*[[:xdigit:]]{2}`)
	linkValue     = regexp.MustCompile(`^[0-9A-Za-z]*`)
	wikiVariant   = regexp.MustCompile(`(?i)sudokux|killer|jigsaw|windoku|colou?r|kenken|kendoku`)
	puzzleSite    = regexp.MustCompile(`(?i)^\S*(sudokupad\.app|crackingthecryptic\.com|f-puzzles\.com|sudoku\.coach|sudokuexchange\.com|sudokuwiki\.org)/\S*\s*$`)
)

// decodeLinks decodes each link or share code in a line that holds a puzzle.
func (d *Decoder) decodeLinks(line string) (found []puzzle.Puzzle) {
	lower := strings.ToLower(line)
	if len(line) < 20 || !slices.ContainsFunc(linkHints, func(hint string) bool { return strings.Contains(lower, hint) }) {
		return nil
	}
	if strings.Contains(line, "/scf") { // A space in its title must not end the link.
		line = strings.ReplaceAll(line, "%20", "\u00a0")
	}
	line = percentEscape.ReplaceAllStringFunc(line, func(escape string) string {
		b, _ := strconv.ParseUint(escape[len(escape)-2:], 16, 8) // The pattern admits only hex.
		return string([]byte{byte(b)})
	})
	// The search passes over each link's data, and gives up after maxText other bytes.
	for links, left := 0, maxText; ; links++ {
		at := linkSignature.FindStringSubmatchIndex(line[:min(len(line), left)])
		switch {
		case at == nil && (len(line) <= left || found == nil):
			return found
		case at == nil || links == maxLinks:
			return tooLarge()
		}
		group := slices.IndexFunc(at[2:], func(start int) bool { return start >= 0 }) + 2
		signature, rest := line[at[group]:at[group+1]], line[at[group+1]:]
		found = append(found, d.decodeLink(linkSignature.SubexpNames()[group/2], signature, rest)...)
		line, left = strings.TrimLeftFunc(rest, func(r rune) bool { return r != ' ' }), left-at[1]
	}
}

// decodeLink decodes the link of a kind whose data is at the start of rest.
func (d *Decoder) decodeLink(kind, signature, rest string) []puzzle.Puzzle {
	word, _, _ := strings.Cut(rest, " ")
	value := linkValue.FindString(word)
	switch {
	case kind == "fpuzzles" && strings.HasPrefix(value, "N"): // Every JSON object packs to an N first.
		return d.decodePacked("f-puzzles", rest, unpackLZString)
	case kind == "pad":
		return d.decodePacked("SudokuPad", rest, unpackLZString)
	case kind == "padGivens":
		return decodePadGivens(word)
	case kind == "coach":
		return d.decodePacked(coachName, value, unpackCoach)
	case kind == "wiki" && wikiVariant.MatchString(signature):
		return variant(wikiVariant.FindString(signature))
	case (kind == "wiki" || kind == "exchange") && isPlainGrid(word):
		givens, _ := digitGrid(word[:puzzle.Size])
		return []puzzle.Puzzle{puzzle.Of(givens[:])}
	case kind == "exchange":
		return decodeExchange(value)
	case kind == "wiki":
		return decodeWiki(value)
	case kind == "wikiCode" && len(value) > 40:
		return decodeWiki(signature + value)
	}
	return nil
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
	if len(line) > puzzle.Size || !strings.Contains(line, "/") || !puzzleSite.MatchString(line) {
		return false
	}
	if afterLink {
		return true
	}
	next, _ := in.Peek(1)
	return linkSignature.MatchString(next[:min(len(next), 4*puzzle.Size)])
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
