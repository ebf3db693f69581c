package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	// A game ID of Simon Tatham's Solo has a box's sides and some flags, then a colon and the givens, or # and a seed.
	soloID    = regexp.MustCompile(`(?:^|[^\w.])(?:([2-5])x([2-5])|(\d\d?)(j))((?:[xjka]|[rm]d?\d|d[a-z])*)(:[\d_]*[a-z_][a-z\d_]*|#\d{4,})`)
	soloToken = regexp.MustCompile(`\d+|[a-z]`)
	soloLevel = regexp.MustCompile(`d[a-z]`)
)

// decodeSolo decodes a game ID. A letter from a to z skips 1 to 26 cells.
func decodeSolo(line string) []puzzle.Puzzle {
	if !strings.ContainsAny(line, "xj") || !strings.ContainsAny(line, ":#%") {
		return nil
	}
	m := soloID.FindStringSubmatch(strings.NewReplacer("%3A", ":", "%23", "#").Replace(line))
	if m == nil {
		return nil
	}
	flags := m[4] + soloLevel.ReplaceAllString(m[5], "")
	switch {
	case strings.Contains(flags, "k"):
		return variant("killer")
	case strings.Contains(flags, "j"):
		return variant("jigsaw")
	case !strings.ContainsFunc(m[6], isDigit): // A title, such as "3x3:easy".
		return nil
	case strings.Contains(flags, "x"):
		return variant("diagonal")
	case m[1]+m[2] != "33":
		return otherSize(int(m[1][0]-'0') * int(m[2][0]-'0'))
	case m[6][0] == '#':
		return refuse(puzzle.Error{Problem: puzzle.EmptyLink, Name: "seed"})
	}
	var cells []uint8
	for _, token := range soloToken.FindAllString(m[6], 2*puzzle.Size) {
		switch n, err := strconv.Atoi(token); {
		case !isDigit(rune(token[0])):
			cells = append(cells, make([]uint8, token[0]-'a'+1)...)
		case err != nil || n < 1 || n > 9:
			return damaged("Solo")
		default:
			cells = append(cells, uint8(n))
		}
	}
	return []puzzle.Puzzle{puzzle.Of(cells)}
}
