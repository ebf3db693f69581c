package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file decodes the saves that open with a plain grid, and go on with the player's work.

var sadManSection = regexp.MustCompile(`(?i)^\[(state|pencilmarks|colou?rs)\]$`)

// decodeSadMan decodes an .sdk file with sections, each a name in brackets and nine rows.
func decodeSadMan(in Lines) []puzzle.Puzzle {
	if line, _ := in.Peek(0); !strings.EqualFold(strings.TrimSpace(line), "[Puzzle]") {
		return nil
	}
	givens, ok := digitGrid(strings.Join(peekLines(in, 1, 9), ""))
	if !ok {
		return nil
	}
	in.Skip(10)
	g := draft{givens: givens, progress: givens}
	for {
		switch next := peekLines(in, 0, 1); {
		case next == nil || next[0] != "" && !sadManSection.MatchString(next[0]):
			return g.puzzles()
		case next[0] == "":
			in.Skip(1)
			continue
		}
		section := peekLines(in, 0, 10)
		in.Skip(len(section))
		state, isGrid := digitGrid(strings.Join(section[1:], ""))
		marks := strings.Split(strings.Join(section[1:], ","), ",")
		switch name := strings.ToLower(section[0]); {
		case name == "[state]" && isGrid && state.Extends(givens):
			g.progress = state
		case name == "[pencilmarks]" && len(marks) == puzzle.Size:
			for c, text := range marks {
				g.pencilled[c].Center = setOf(text)
			}
		case !strings.HasPrefix(name, "[colo"):
			return damaged("SadMan")
		}
	}
}

// simpleMove is a digit that was entered (I) in a cell, counted from 00, or a candidate that was struck (E).
var simpleMove = regexp.MustCompile(`\b(I|E)([0-7]\d|80)(?:00)?([1-9])\b`)

// decodeSimpleSudoku decodes an .ss file that has moves after its framed grid.
func decodeSimpleSudoku(in Lines) []puzzle.Puzzle {
	const frame, gridLines, mostLines = "*-----------*", 13, 2000
	line, _ := in.Peek(0)
	if !strings.Contains(line, frame) {
		return nil
	}
	lines := []string{line}
	if strings.Count(line, frame) == 1 {
		lines = peekLines(in, 0, gridLines)
	}
	for len(lines) < mostLines {
		next := peekLines(in, len(lines), 1)
		if next == nil || !simpleMove.MatchString(next[0]) && (next[0] != "" || len(lines) > gridLines) {
			break
		}
		lines = append(lines, next[0])
	}
	parts := strings.Split(strings.Join(lines, " "), frame)
	if len(parts) != 3 {
		return nil
	}
	givens, ok := digitGrid(strings.NewReplacer("|", "", "-", "", "+", "", " ", "", "X", ".").Replace(parts[1]))
	moves := simpleMove.FindAllStringSubmatch(parts[2], mostLines)
	if !ok || moves == nil {
		return nil
	}
	in.Skip(len(lines))
	g := draft{givens: givens, progress: givens}
	var struck [puzzle.Size]uint16
	for _, move := range moves {
		c, _ := strconv.Atoi(move[2]) // The pattern admits only digits.
		if move[1] == "I" {
			g.place(c, move[3][0]-'0', false)
		} else {
			struck[c] |= setOf(move[3])
		}
	}
	g.strike(struck)
	return g.puzzles()
}

// unreadFormats are known by a part of their first line, so that they can be refused once and by name.
var unreadFormats = []struct {
	name, signature string
	continues       *regexp.Regexp // Matches its other lines, if it has any.
}{
	{"Penpa", "/penpa-edit/", nil},
	{"puzz.link", "puzz.link/p", nil},
	{"puzz.link", "pzv.jp/p", nil},
	{"SudokuMaker", "sudokumaker.app/", nil},
	{"Solo save", "SAVEFILE:41:Simon", regexp.MustCompile(`^[A-Z ]{8}:\d+:`)},
	{"KSudoku", "<ksudoku", regexp.MustCompile(`^\s*<`)},
}

// refuseUnread refuses the files and links of programs whose formats are not read.
func refuseUnread(in Lines) []puzzle.Puzzle {
	line, _ := in.Peek(0)
	for _, f := range unreadFormats {
		if strings.Contains(line, f.signature) {
			skipWhile(in, f.continues)
			return refuse(puzzle.Error{Problem: puzzle.OtherFormat, Name: f.name})
		}
	}
	// An .sdx file is a pencil-mark grid with a u before each entered digit.
	isOther := func(row string) bool { return strings.Trim(row, "u123456789 ") != "" || strings.Count(row, " ") < 8 }
	if isOther(line) {
		return nil
	}
	rows := []string{line}
	if strings.Count(line, " ") < puzzle.Size-1 {
		rows = peekLines(in, 0, 9)
	}
	if slices.ContainsFunc(rows, isOther) || !strings.Contains(strings.Join(rows, ""), "u") || len(digitGroups(strings.Join(rows, " "))) != puzzle.Size {
		return nil
	}
	in.Skip(len(rows))
	return refuse(puzzle.Error{Problem: puzzle.OtherFormat, Name: "SudoCue .sdx"})
}
