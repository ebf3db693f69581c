package format

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file decodes the forms in which solvers write each cell's candidates.

var (
	hoDoKuLine = regexp.MustCompile("(?:^|[\\s`|]):[\\w-]*:\\w*:([.+\\d]{30,}):([\\d ]*)")
	// A row of a pencil-mark grid has groups of digits, perhaps after its label.
	pencilRow   = regexp.MustCompile("^[\\s>`]*(?:[A-Ja-j]|[rR][1-9])?([^\\pL0.]*)$")
	numberedRow = regexp.MustCompile(`^\s*[1-9]\s*[|│]`)
)

// decodeHoDoKu decodes a line of HoDoKu's library format, ":technique:digits:cells:removed:...".
// A plus stands before an entered digit, and a removed candidate is its digit, row and column.
func decodeHoDoKu(line string) []puzzle.Puzzle {
	if strings.Count(line, ":") < 4 {
		return nil
	}
	m := hoDoKuLine.FindStringSubmatch(line)
	if m == nil {
		return nil
	}
	cells := strings.ReplaceAll(m[1], "+", "")
	progress, ok := digitGrid(cells)
	if !ok {
		return refuse(puzzle.Error{Problem: puzzle.WrongCellCount, Count: len(cells)})
	}
	g := draft{givens: progress, progress: progress}
	c := 0
	for _, r := range strings.TrimRight(m[1], "+") {
		if r == '+' {
			g.givens[c] = 0
		} else {
			c++
		}
	}
	var struck [puzzle.Size]uint16
	for mark := range strings.FieldsSeq(m[2]) {
		if len(mark) != 3 || strings.Contains(mark, "0") {
			return damaged("HoDoKu")
		}
		struck[9*(mark[1]-'1')+mark[2]-'1'] |= setOf(mark[:1])
	}
	g.strike(struck)
	return g.puzzles()
}

// decodeCandidateLine decodes 729 characters, nine for a cell, in which place d holds the digit d or a blank.
func decodeCandidateLine(line string) []puzzle.Puzzle {
	if len(line) < 9*puzzle.Size {
		return nil
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != '.' && !isDigit(r) }) {
		if len(field) != 9*puzzle.Size || setOf(field) == 0 {
			continue
		}
		sets := make([]uint16, puzzle.Size)
		for i, b := range []byte(field) {
			if b != '.' && b != '0' && int(b-'1') != i%9 {
				return nil
			}
			sets[i/9] |= setOf(field[i : i+1])
		}
		return fromCandidates(sets)
	}
	return nil
}

// decodePencilGrid decodes nine rows of nine groups of digits, with their line breaks or without.
func decodePencilGrid(in Lines) []puzzle.Puzzle {
	line, _ := in.Peek(0)
	sets, lines, leastLong := pencilSets(line), 1, 1
	switch {
	case len(sets) == puzzle.Size && !strings.Contains(line, " . "):
		leastLong = 4 // In a whole line, a few longer groups may be figures in a title.
	case len(sets) == 9 || len(sets) == 10:
		sets, lines = pencilRows(in)
	default:
		return nil
	}
	long := slices.DeleteFunc(slices.Clone(sets), func(set uint16) bool { return bits.OnesCount16(set) == 1 })
	if len(sets) != puzzle.Size || len(long) < leastLong {
		return nil
	}
	in.Skip(lines)
	return fromCandidates(sets)
}

// pencilRows returns the sets of up to nine rows, and how many lines they take with their rules and labels.
func pencilRows(in Lines) (sets []uint16, lines int) {
	const mostLines = 20
	hasHeader := false
	for ; lines < mostLines && (len(sets) < puzzle.Size || hasHeader); lines++ {
		line, ok := in.Peek(lines)
		if ok && !strings.ContainsFunc(line, isDigit) && !strings.ContainsFunc(line, isLetter) {
			continue
		}
		m := pencilRow.FindStringSubmatch(line)
		if m == nil {
			break
		}
		row := pencilSets(m[1])
		if len(row) == 10 && numberedRow.MatchString(line) {
			row = row[1:]
		}
		if len(row) != 9 {
			break
		}
		hasHeader = hasHeader || lines == 0 && strings.Join(digitGroups(line), "") == "123456789"
		sets = append(sets, row...)
		if len(sets) > puzzle.Size {
			return sets[9:], lines + 1
		}
	}
	return sets, lines
}

// pencilSets returns the set in each group of digits, or nil unless all are in ascending order and without 0.
func pencilSets(line string) (sets []uint16) {
	if strings.Contains(line, "0") {
		return nil
	}
	for _, group := range digitGroups(line) {
		if !slices.IsSorted([]byte(group)) || bits.OnesCount16(setOf(group)) != len(group) {
			return nil
		}
		sets = append(sets, setOf(group))
	}
	return sets
}

func digitGroups(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return !isDigit(r) })
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// fromCandidates takes the cells with one candidate as the givens. Where those
// leave several solutions, the candidates that are missing are clues: a sukaku.
func fromCandidates(sets []uint16) []puzzle.Puzzle {
	var g draft
	for c, set := range sets {
		g.pencilled[c] = puzzle.Marks{Center: set, Complete: true}
		if bits.OnesCount16(set) == 1 {
			g.place(c, uint8(bits.TrailingZeros16(set)), true)
		}
	}
	found := g.puzzles()
	if slices.ContainsFunc(g.pencilled[:], func(n puzzle.Marks) bool { return n.RuledOut != 0 }) && g.givens.Solutions() > 1 {
		return variant("sukaku")
	}
	return found
}
