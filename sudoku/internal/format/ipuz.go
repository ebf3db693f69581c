package format

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// decodeIpuz decodes an ipuz file: see https://libipuz.org/ipuz-spec.html.
func decodeIpuz(o object) []puzzle.Puzzle {
	isIpuz, isSudoku := false, false
	var rules []string
	for _, kind := range asList(o.values["kind"]) {
		url, _, _ := strings.Cut(asString(kind), "#")
		_, subkind, ok := strings.Cut(url, "ipuz.org/sudoku")
		isIpuz, isSudoku = isIpuz || strings.Contains(url, "ipuz.org/"), isSudoku || ok
		if len(subkind) > 1 {
			rules = append(rules, subkind)
		}
	}
	if isSet(o.values["cages"]) {
		rules = append(rules, "killer")
	}
	if isSet(o.values["zones"]) && o.values["boxes"] == false {
		rules = append(rules, "jigsaw")
	} else if isSet(o.values["zones"]) {
		rules = append(rules, "zones")
	}
	givens, saved := cellValues(o.values["puzzle"]), cellValues(o.values["saved"])
	switch side := sideOfList(asList(o.values["puzzle"])); {
	case !isIpuz:
		return nil
	case !isSudoku:
		return refuse(puzzle.Error{Problem: puzzle.NoPuzzle})
	case rules != nil:
		return variant(rules...)
	case side != 0:
		return otherSize(side)
	case givens == nil:
		return damaged("ipuz")
	}
	var g draft
	for c, value := range givens {
		digit, ok := readCell(ipuzValue(value))
		if !ok || digit == 0 && strings.ContainsFunc(asString(value), isLetter) && value != o.values["empty"] {
			return damaged("ipuz")
		}
		g.place(c, digit, true)
	}
	for c, value := range saved {
		digit, _ := readCell(ipuzValue(value))
		g.place(c, digit, false)
		g.pencilled[c].Center = readSet(ipuzValue(value))
	}
	return g.puzzles()
}

// ipuzValue returns what a cell holds, which is wrapped in an object if the cell has a style.
func ipuzValue(cell any) any {
	o, isObject := cell.(object)
	if !isObject {
		return cell
	}
	for _, key := range []string{"given", "value", "cell"} {
		if value, ok := o.values[key]; ok {
			return value
		}
	}
	return nil
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
