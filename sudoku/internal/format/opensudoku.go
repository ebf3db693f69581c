package format

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	gameTag      = regexp.MustCompile(`<game\s[^<>]*>?`)
	savedVersion = regexp.MustCompile(`^\s*version: *(\d+)\s+`)
)

// decodeOpenSudoku decodes the game tags of OpenSudoku's XML that start in the
// current line. Each is decoded alone, so that a file may hold any number of them.
func (d *Decoder) decodeOpenSudoku(in Lines) (found []puzzle.Puzzle) {
	line, _ := in.Peek(0)
	if !strings.Contains(line, "<game") {
		return nil
	}
	lines, size := []string{line}, len(line)
	for open := strings.LastIndex(line, "<game") > strings.LastIndex(line, ">"); open; {
		next, ok := in.Peek(len(lines))
		if !ok || strings.HasPrefix(strings.TrimSpace(next), "<") {
			break
		}
		lines, size, open = append(lines, next), size+len(next)+1, !strings.Contains(next, ">")
		if size > maxBytes {
			in.Skip(len(lines))
			return tooLarge()
		}
	}
	for _, tag := range gameTag.FindAllString(strings.Join(lines, "\n"), -1) {
		if !strings.Contains(tag, "data") {
			continue
		}
		token, err := xml.NewDecoder(strings.NewReader(tag)).RawToken()
		if err != nil {
			found = append(found, damaged("OpenSudoku")...)
		}
		if len(found) > size/puzzle.Size+1 { // These tags are too short to hold puzzles.
			break
		}
		element, _ := token.(xml.StartElement)
		for _, attr := range element.Attr {
			if attr.Name.Local == "data" {
				found = append(found, d.decodeOpenSudokuData(attr.Value)...)
			}
		}
	}
	if found != nil {
		in.Skip(len(lines))
	}
	return found
}

// decodeOpenSudokuData decodes 81 digits, or a version and then "value|marks|editable|" for each
// cell. Version 4 has a second set of marks before editable, and version 5 a colour after that.
func (d *Decoder) decodeOpenSudokuData(data string) []puzzle.Puzzle {
	version := savedVersion.FindStringSubmatch(data)
	if version == nil {
		return []puzzle.Puzzle{d.readGrid(data)}
	}
	fields := strings.FieldsFunc(data[len(version[0]):], func(r rune) bool { return r == '|' || r <= ' ' })
	width := len(fields) / puzzle.Size
	if len(fields)%puzzle.Size != 0 || width < 3 || width > 5 {
		return damaged("OpenSudoku")
	}
	// Version 1 lists the marks, as in "1,5,". Later ones have a decimal set whose lowest bit stands for 1.
	marksOf := func(text string) uint16 {
		if set, err := strconv.Atoi(text); err == nil && version[1] != "1" {
			return uint16(set) << 1
		}
		return setOf(text)
	}
	var g draft
	for c := range puzzle.Size {
		cell := fields[width*c:][:width]
		value, editable := cell[0], cell[width-1]
		if len(value) != 1 || value[0]-'0' > 9 || editable != "0" && editable != "1" {
			return damaged("OpenSudoku")
		}
		g.place(c, value[0]-'0', editable == "0")
		g.pencilled[c].Center = marksOf(cell[1])
		if width > 3 {
			g.pencilled[c].Corner = marksOf(cell[2])
		}
	}
	return g.puzzles()
}
