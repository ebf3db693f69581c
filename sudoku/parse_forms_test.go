package sudoku_test

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"
)

// The puzzle of the reader's tests, a later state of it, and its solution.
const (
	pasted         = "..4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4.."
	pastedProgress = "2.4.....7.9...28..6...7..1..2.5...3....8.1....7...3.9..1..4...2..96...5.3.....4.1"
	pastedSolution = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
)

// A form is one way of writing a grid, given as nine rows with dots for blanks.
// The rows may be too few, too short or too long.
type form struct {
	name  string
	write func(rows []string) string
	// lines says that the form needs its line breaks.
	lines bool
}

func rowsOf(puzzle string) (rows []string) {
	for i := range 9 {
		rows = append(rows, puzzle[9*i:9*i+9])
	}
	return rows
}

// spread writes a row with sep between cells and wall between boxes.
func spread(row, blank, sep, wall string) string {
	var b strings.Builder
	for i, r := range row {
		if i%3 == 0 && i > 0 {
			b.WriteString(wall)
		} else if i > 0 {
			b.WriteString(sep)
		}
		b.WriteString(strings.ReplaceAll(string(r), ".", blank))
	}
	return b.String()
}

// A layout describes most forms. In left and right, %L is the row's letter and %N its number.
type layout struct{ head, left, blank, sep, wall, right, rule, foot string }

// rowLabels has room for several grids in one.
var rowLabels = func() (labels [40]*strings.Replacer) {
	for i := range labels {
		labels[i] = strings.NewReplacer("%L", string(rune('A'+i)), "%N", fmt.Sprint(i+1), "%Z", fmt.Sprint(i))
	}
	return labels
}()

func (l layout) write(rows []string) string {
	if l.wall == "" {
		l.wall = l.sep
	}
	text := []string{l.head}
	for i, row := range rows {
		if i%3 == 0 && i > 0 {
			text = append(text, l.rule)
		}
		text = append(text, rowLabels[i].Replace(l.left), spread(row, l.blank, l.sep, l.wall), rowLabels[i].Replace(l.right), "\n")
	}
	return strings.Join(text, "") + l.foot
}

func oneLine(before, blank, sep, after string) func([]string) string {
	return func(rows []string) string {
		return before + spread(strings.Join(rows, ""), blank, sep, sep) + after + "\n"
	}
}

func joinedRows(before, blank, sep, between, after string) func([]string) string {
	return func(rows []string) string {
		var written []string
		for _, row := range rows {
			written = append(written, spread(row, blank, sep, sep))
		}
		return before + strings.Join(written, between) + after + "\n"
	}
}

func then(write func([]string) string, change func(string) string) func([]string) string {
	return func(rows []string) string { return change(write(rows)) }
}

func replacing(write func([]string) string, pairs ...string) func([]string) string {
	return then(write, strings.NewReplacer(pairs...).Replace)
}

func inUTF16(text string, bigEndian bool) string {
	var b []byte
	for _, u := range utf16.Encode([]rune(text)) {
		if bigEndian {
			u = u<<8 | u>>8
		}
		b = append(b, byte(u), byte(u>>8))
	}
	return string(b)
}

const (
	plusRule = "+-------+-------+-------+\n"
	columns  = "  1 2 3   4 5 6   7 8 9\n"
)

var (
	nineLines = layout{blank: "."}.write
	ourBoard  = layout{head: columns, left: "%L ", blank: ".", sep: " ", wall: " | ", rule: "  ------+-------+------\n"}.write
	marked    = then(ourBoard, func(s string) string {
		return regexp.MustCompile(`(?m)^([BE] .) (.) `).ReplaceAllString(s, "$1[$2]")
	})
)

var forms = []form{
	{name: "dots", write: oneLine("", ".", "", "")},
	{name: "zeros", write: oneLine("", "0", "", "")},
	{name: "hyphens", write: oneLine("", "-", "", "")},
	{name: "x", write: oneLine("", "x", "", "")},
	{name: "stars", write: oneLine("", "*", "", "")},
	{name: "hashes", write: oneLine("", "#", "", "")},
	{name: "commas as blanks", write: oneLine("", ",", "", "")},
	{name: "spaces as blanks", write: oneLine("", " ", "", ""), lines: true},
	{name: "middle dots", write: oneLine("", "·", "", "")},
	{name: "escaped underscores", write: then(layout{blank: "_", sep: " "}.write, strings.NewReplacer("_", `\_`).Replace)},
	{name: "rating", write: oneLine("", ".", "", " ED=7.1/1.2/1.2")},
	{name: "count", write: oneLine("", "0", "", " 1")},
	{name: "huge count", write: oneLine("", ".", "", ":6670903752021072936960")},
	{name: "hash and rating", write: oneLine("0f3a99c01d27 ", "0", "", "  3.4")},
	{name: "numbered", write: oneLine("12. ", ".", "", "")},
	{name: "link", write: oneLine("https://example.com/v2/play?grid=", "0", "", "&level=3")},
	{name: "sentence", write: oneLine("Stuck on no. 14, from 25/12: ", "0", "", ". Any help?")},
	{name: "sentence and x", write: oneLine("Next, an expert one: ", "x", "", " thanks")},
	{name: "Chinese sentence", write: oneLine("请帮我解", "0", "", "谢谢")},
	{name: "inline code", write: oneLine("`", ".", "", "`")},
	{name: "CSV with solution", write: oneLine("puzzle,solution\n", "0", "", ","+pastedSolution)},
	{name: "quoted CSV", write: oneLine("id;puzzle;solution;clues\n\"7\";\"", ".", "", `";"`+pastedSolution+`";"24"`)},
	{name: "JSON object", write: oneLine("{\n  \"id\": 31,\n  \"puzzle\": \"", ".", "", "\",\n  \"rating\": 2.5\n}")},
	{name: "81 fields", write: oneLine("", "0", ",", "")},
	{name: "81 fields, some empty", write: oneLine("", "", ";", "")},
	{name: "81 spaced and a rating", write: oneLine("", "0", " ", " 4.2")},
	{name: "rows joined", write: joinedRows("", "0", "", "/", "")},
	{name: "nested list", write: joinedRows("grid = [[", "0", ", ", "], [", "]]")},
	{name: "JSON with nulls", write: joinedRows(`{"board":[[`, "null", ",", "],[", `]],"level":3}`)},
	{name: "JSON strings", write: joinedRows(`[["`, "", `","`, `"],["`, `"]]`)},
	{name: "JSON rows", write: joinedRows("[\n  \"", ".", "", "\",\n  \"", "\"\n]")},
	{name: "indented JSON", write: joinedRows("[\n [\n  ", "0", ",\n  ", "\n ],\n [\n  ", "\n ]\n]")},
	{name: "Python", write: joinedRows("board = [[", "None", ", ", "],\n         [", "]]")},
	{name: "NumPy", write: joinedRows("[[", "0", ". ", ".]\n [", ".]]")},
	{name: "floats", write: joinedRows("", "0", ".0,", ".0\n", ".0")},
	{name: "minus ones", write: joinedRows("[[", "-1", ", ", "],\n [", "]]")},
	{name: "spaced minus ones", write: layout{blank: "-1", sep: " "}.write},
	{name: "C", write: joinedRows("int grid[9][9] = {{", "0", ", ", "},\n {", "}};")},
	{name: "Go", write: joinedRows("grid := [9][9]int{{", "0", ", ", "},\n {", "}}")},
	{name: "Rust", write: joinedRows("let grid: [[u8; 9]; 9] = [[", "0", ", ", "],\n [", "]];")},
	{name: "spaced NA", write: layout{blank: "NA", sep: " "}.write},
	{name: "escaped stars", write: oneLine("", `\*`, "", "")},
	{name: "escaped line breaks", write: joinedRows("", ".", "", `\n`, "")},
	{name: "HTML line breaks", write: joinedRows("", "0", " ", "<br>", "")},
	{name: "nine lines", write: nineLines},
	{name: "double spaced", write: layout{blank: ".", right: "\n"}.write},
	{name: "bands apart", write: layout{blank: "0", wall: " ", rule: "\n"}.write},
	{name: "three lines", write: func(rows []string) string {
		return strings.Join(rows[:3], "") + "\n" + strings.Join(rows[3:6], "") + "\n" + strings.Join(rows[6:], "") + "\n"
	}},
	{name: "nine lines of hyphens", write: layout{blank: "-"}.write},
	{name: "nine lines of spaces", write: layout{blank: " "}.write, lines: true},
	{name: "spaced x", write: layout{blank: "X", sep: " "}.write},
	{name: "spaced hashes", write: layout{blank: "#", sep: " "}.write},
	{name: "question marks and tabs", write: layout{blank: "?", sep: "\t"}.write},
	{name: "underscores and semicolons", write: layout{blank: "_", sep: ";"}.write},
	{name: "squares", write: layout{blank: "□", sep: "　"}.write},
	{name: "hyphens between", write: layout{blank: "0", sep: "-"}.write},
	{name: "dots between", write: layout{blank: "0", sep: "."}.write},
	{name: "title", write: layout{head: "Grid 03\n", blank: "0"}.write},
	{name: "title and spaces", write: layout{head: "Puzzle 3\n", blank: "0", sep: " "}.write},
	{name: "underlined title", write: layout{head: "Daily sudoku\n=========\n2024-03-09\n\n", blank: "."}.write},
	{name: "number for a title", write: layout{head: "17\n", blank: "."}.write},
	{name: "headers", write: layout{head: "#Aanon\n#B09-03-2024\n#LHard\n", blank: "."}.write},
	{name: "remarks on rows", write: layout{blank: ".", sep: " ", right: "  # row %N"}.write, lines: true},
	{name: "fence", write: layout{head: "```text\n", blank: ".", foot: "```\n"}.write},
	{name: "quoted", write: layout{left: "> ", blank: ".", sep: " "}.write},
	{name: "plus frame", write: layout{plusRule, "| ", ".", " ", " | ", " |", plusRule, plusRule}.write},
	{name: "plus frame of hyphens", write: layout{plusRule, "| ", "-", " ", " | ", " |", plusRule, plusRule}.write},
	{name: "plus frame of spaces", write: layout{plusRule, "| ", " ", " ", " | ", " |", plusRule, plusRule}.write},
	{name: "star frame", write: layout{" *-----------*\n", " |", ".", "", "|", "|", " |---+---+---|\n", " *-----------*\n"}.write},
	{name: "dotted frame", write: layout{".-------.-------.-------.\n", "| ", ".", " ", " | ", " |", ":-------+-------+-------:\n", "'-------'-------'-------'\n"}.write},
	{name: "box drawing", write: layout{"╔═══════╤═══════╤═══════╗\n", "║ ", "·", " ", " │ ", " ║", "╟───────┼───────┼───────╢\n", "╚═══════╧═══════╧═══════╝\n"}.write},
	{name: "rules of nine", write: layout{blank: ".", wall: "|", rule: "---------\n"}.write},
	{name: "spaced rules", write: layout{blank: "0", sep: " ", wall: " | ", rule: "- - - + - - - + - - -\n"}.write},
	{name: "markdown", write: layout{head: "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + strings.Repeat("|---", 9) + "|\n", left: "| ", blank: " ", sep: " | ", right: " |"}.write},
	{name: "labelled markdown", write: layout{head: "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + strings.Repeat("|:-:", 10) + "|\n", left: "| **%L** | ", blank: " ", sep: " | ", right: " |"}.write},
	{name: "markdown with dots", write: layout{head: "| a | b | c | d | e | f | g | h | i |\n" + strings.Repeat("| --- ", 9) + "|\n", left: "| ", blank: ".", sep: " | ", right: " |"}.write},
	{name: "spreadsheet", write: layout{sep: ","}.write},
	{name: "spreadsheet with tabs", write: layout{sep: "\t"}.write},
	{name: "spreadsheet with spaces", write: layout{sep: ", "}.write},
	{name: "spreadsheet with a title", write: layout{head: "Monday;;;;;;;;\n", sep: ";"}.write, lines: true},
	{name: "quoted spreadsheet", write: layout{left: `"`, sep: `","`, right: `"`}.write},
	{name: "data frame", write: layout{head: ",0,1,2,3,4,5,6,7,8\n", left: "%Z,", blank: "0", sep: ","}.write},
	{name: "numbered rows", write: layout{head: "    A B C D E F G H I\n", left: "%N | ", blank: ".", sep: " "}.write},
	{name: "numbered all round", write: layout{head: columns, left: "%N ", blank: ".", sep: " ", wall: " | ", right: " %N", foot: columns}.write},
	{name: "numbered list", write: layout{left: "%N. ", blank: "."}.write},
	{name: "r labels", write: layout{head: "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n", left: "r%N ", blank: "_", sep: "  "}.write},
	{name: "letters and underscores", write: layout{left: "%L ", blank: "_", sep: " "}.write},
	{name: "Row labels", write: layout{left: "Row %N: ", blank: "0"}.write},
	{name: "column labels", write: layout{head: columns, blank: ".", sep: " "}.write},
	{name: "words", write: layout{left: "Row %L: ", blank: "blank", sep: ", ", right: "."}.write},
	{name: "Chinese words", write: layout{left: "第%L行：", blank: "空", sep: "，"}.write},
	{name: "our board", write: ourBoard},
	{name: "our message", write: then(marked, func(s string) string {
		return "**Hard** · 57 cells left · began <t:1766640000:R>\n```\n" + s + "```\nLeft: 1 2 3 4 5 6 7 8 9\n<@80351110224678912> put 9 in B2.\n"
	})},
	{name: "our message as copied", write: then(marked, func(s string) string {
		return "Hard · began 5 minutes ago\n" + s + "5 cells left. A move: C5 7\n"
	})},
	{name: "phone ellipses", write: replacing(nineLines, "...", "…")},
	{name: "phone dashes", write: replacing(layout{blank: "-"}.write, "--", "—")},
	{name: "full width", write: then(layout{blank: "0"}.write, func(s string) string {
		return strings.Map(func(r rune) rune {
			if r == '\n' {
				return r
			}
			return r - '0' + '０'
		}, s)
	})},
	{name: "Arabic digits", write: replacing(oneLine("", "0", "", ""), strings.Fields("0 ٠ 1 ١ 2 ٢ 3 ٣ 4 ٤ 5 ٥ 6 ٦ 7 ٧ 8 ٨ 9 ٩")...)},
	{name: "emoji", write: then(layout{blank: "⬜"}.write, func(s string) string {
		return regexp.MustCompile(`\d`).ReplaceAllString(s, "$0\ufe0f\u20e3")
	})},
	{name: "Windows-1252", write: layout{blank: "\xb7", sep: "\xa0"}.write},
}
