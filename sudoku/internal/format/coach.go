package format

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

const coachName = "sudoku.coach"

// unpackCoach undoes the packing of a sudoku.coach code, base 32 of zlib data, up to limit bytes.
func unpackCoach(packed string, limit int) (string, error) {
	// Zeros fill the last block, as the code may end with any number of spare bits.
	data, err := base32.HexEncoding.DecodeString(strings.ToUpper(packed) + "0000000"[:-len(packed)&7])
	if err != nil {
		return "", err
	}
	r, err := zlib.NewReader(bytes.NewReader(data[:len(packed)*5/8]))
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(text) > limit {
		err = errTooLarge
	}
	return string(text), err
}

// decodeCoach decodes the JSON in a sudoku.coach code.
func decodeCoach(o object) []puzzle.Puzzle {
	size, hasSize := o.values["gridSize"].(float64)
	var rules []string
	for _, constraint := range asList(o.values["givenConstraints"]) {
		rules = append(rules, asString(asObject(constraint).values["type"]))
	}
	if slices.ContainsFunc(asList(o.values["regions"]), func(region any) bool { return !isBox(asList(region)) }) {
		rules = append(rules, "jigsaw")
	}
	givens, ok := digitGrid(asString(o.values["givenDigits"]))
	switch {
	case o.values["givenDigits"] == nil && rules == nil, !hasSize && !ok:
		return nil
	case hasSize && size != 9 && size >= 1 && size < 100:
		return otherSize(int(size))
	case rules != nil:
		return variant(rules...)
	case !ok:
		return damaged(coachName)
	}
	g := draft{givens: givens}
	entries, _ := digitGrid(asString(o.values["userDigits"]))
	marks, corner := coachSets(o.values["userCellCandidates"]), coachSets(o.values["userBoxCandidates"])
	for c, digit := range entries {
		g.place(c, digit, false)
		g.pencilled[c] = puzzle.Marks{Center: marks[c], Corner: corner[c]}
	}
	return g.puzzles()
}

// coachSets reads a decimal set for each cell, with hyphens between them.
func coachSets(value any) (sets [puzzle.Size]uint16) {
	for c, text := range strings.SplitN(asString(value), "-", puzzle.Size) {
		set, _ := strconv.Atoi(text) // Marks that cannot be read are left out: the puzzle stands without them.
		sets[c] = uint16(set)
	}
	return sets
}

// isBox reports whether a region, a list of cell numbers, is one of the usual boxes.
func isBox(region []any) bool {
	boxes := make(map[int]bool)
	for _, cell := range region {
		c, ok := cell.(float64)
		if !ok {
			return false
		}
		boxes[puzzle.UsualBox(int(c), 9)] = true
	}
	return len(region) == 9 && len(boxes) == 1
}
