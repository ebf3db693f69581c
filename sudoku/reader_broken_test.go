package sudoku_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// proper has one solution.
const proper = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func sideBySide(sep string, puzzles ...string) (text string) {
	for row := range 9 {
		for _, p := range puzzles {
			text += spread(rowsOf(p)[row], ".", sep, sep) + "   "
		}
		text += "\n"
	}
	return text
}

func TestUnreadableGridIsReportedOnce(t *testing.T) {
	rows, good := rowsOf(pasted), nineLines(rowsOf(proper))
	for name, text := range map[string]string{
		"short, before a word": pasted[:25] + " medium\n",
		"short, after a title": "Grid 2: " + pasted[:25] + "\n",
		"HTML":                 layout{left: "<tr><td>", sep: "</td><td>", right: "</td></tr>"}.write(rows),
		"unknown blank word":   layout{blank: "empty", sep: " ", rule: "\n"}.write(rows),
		"a cell a line":        oneLine("", "0", "\n", "")(rows),
		"brackets":             layout{left: "[", blank: " ", sep: "][", right: "]"}.write(rows),
		"long blanks":          layout{blank: "__", sep: " "}.write(rows),
		"pencil marks":         layout{blank: "249", sep: " ", wall: " | ", rule: plusRule}.write(rows),
		"many pencil marks":    layout{blank: "24589", sep: " "}.write(rows),
		"6 by 6":               strings.Repeat("1 . . 2 . .\n. . 3 . . 4\n", 3),
		"two side by side":     sideBySide(" ", pasted, pastedSolution),
		"three side by side":   sideBySide("", pasted, proper, pasted),
		"three, spaced":        sideBySide(" ", pasted, proper, pasted),
	} {
		t.Run(name, func(t *testing.T) {
			wantPuzzles(t, text, broken)
			wantPuzzles(t, good+"\n"+text+"\n"+text+"\n"+good, proper, broken, broken, proper)
		})
	}
}

func TestEachBrokenLineOfAListKeepsItsPlace(t *testing.T) {
	short := pasted[:20] + "\n"
	wantPuzzles(t, short+short+proper+"\n"+short+short, broken, broken, proper, broken, broken)
	wantPuzzles(t, proper+" easy\n"+pasted[:25]+" medium\n"+pasted+" hard\n", proper, broken, pasted)
}

func TestReaderSkipsHeaders(t *testing.T) {
	stats := strings.Repeat("Number of Naked Pairs: 25\n", 10)
	for _, head := range []string{"#1", "#12", "// 1", "### 1", "(1)", "[1]", "1/2", "12:45", "26/12/26", "9 9", "9 9\n17", "3x3:easy", "{hard}", "https://sudokupad.app/abc", "Seed 80351110224678912", stats} {
		wantPuzzles(t, head+"\n"+nineLines(rowsOf(pasted))+"\n"+head+"\n"+nineLines(rowsOf(proper)), pasted, proper)
	}
	wantPuzzles(t, "#1\n"+pasted+"\n#2\n"+proper, pasted, proper)
}

func TestPuzzleInACommentIsSwitchedOff(t *testing.T) {
	wantPuzzles(t, "# "+pasted+" is too hard for me, so skip it for now\n"+proper, proper)
	wantPuzzles(t, "# "+pasted+"\n# "+proper, broken)
}

func TestFullStopIsNotACell(t *testing.T) {
	wantParsed(t, "can you solve this? "+proper+". Thanks!", proper)
	wantParsed(t, "Solve "+pasted, pasted)
	wantParsed(t, "Solve 44"+pasted[2:], "44"+pasted[2:])
	wantPuzzles(t, "Solve "+pasted[:30]+"."+pasted[30:], broken)
}

func TestAnyWordMayNameARow(t *testing.T) {
	for _, blank := range []string{"0", ".", "x"} {
		rows := rowsOf(pasted)
		for _, text := range []string{layout{left: "Zeile %N: ", blank: blank, sep: " "}.write(rows), layout{head: "Puzzle 1: ", blank: blank, sep: " "}.write(rows)} {
			wantParsed(t, text, pasted)
			wantParsed(t, flatten(text), pasted)
		}
		wantParsed(t, layout{head: "Puzzle 12: ", blank: blank}.write(rows), pasted)
		wantPuzzles(t, layout{left: "Line %N: ", blank: blank, sep: " "}.write(slices.Delete(rows, 4, 5)), broken)
	}
}

func TestEmptyFieldIsBlamedOnItsOwnLine(t *testing.T) {
	for _, next := range []string{proper, strings.ReplaceAll(proper, ".", "x")} {
		r := sudoku.NewReader(strings.NewReader("id,puzzle\n1," + pasted + "\n2,\n3," + next))
		r.Read()
		_, err := r.Read()
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Line != 3 {
			t.Errorf("got %#v, want an error on line 3", err)
		}
	}
}

func TestRatingOnItsOwnLineIsSkipped(t *testing.T) {
	for _, rating := range []string{"1.2", "11.9", "7.25", "2.0", "1,2", "(1.2)", "9.0+", "85%", "7.1/1.2/1.2", "Rating: 1.2"} {
		for _, write := range []func([]string) string{oneLine("", ".", "", ""), nineLines, ourBoard} {
			a, b := write(rowsOf(pasted)), write(rowsOf(proper))
			for _, line := range []string{rating + "\n", "\n" + rating + "\n\n"} {
				wantPuzzles(t, a+line+b+line, pasted, proper)
				wantPuzzles(t, line+a+line+b, pasted, proper)
			}
		}
		wantPuzzles(t, rating, broken)
	}
	// A row may look like three ratings.
	for row := range 9 {
		puzzle := pasted[:9*row] + "1.23.45.6" + pasted[9*row+9:]
		wantParsed(t, layout{blank: ".", wall: "/"}.write(rowsOf(puzzle)), puzzle)
	}
}

func wantCells(t *testing.T, text string, count int) {
	t.Helper()
	g, err := sudoku.Parse(text)
	if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.WrongCellCount || e.Count != count {
		t.Errorf("Parse(%q) = %v, %v; want %d cells", text, g, err, count)
	}
}

func TestHeaderDoesNotMakeUpForARow(t *testing.T) {
	spaced := layout{head: columns, blank: ".", sep: " "}.write(rowsOf(proper)[1:])
	wantCells(t, spaced, 72)
	wantCells(t, flatten(spaced), 72)
	sparse := rowsOf("9" + strings.Repeat(".", 26) + "5" + strings.Repeat(".", 53))[:8] // Nothing clashes with a header.
	wantCells(t, layout{head: columns + plusRule, blank: ".", sep: " "}.write(sparse), 72)
	wantCells(t, layout{head: "0 1 2 3 4 5 6 7 8\n", blank: ".", sep: " "}.write(sparse), 72)

	// A first row may count from 1 to 9, with a typo below it or a table's rule.
	typo := pastedSolution[:9] + "1" + pastedSolution[10:80] + "."
	wantParsed(t, nineLines(rowsOf(typo)), typo)
	dense := pastedSolution[:80] + "."
	wantParsed(t, strings.Replace(nineLines(rowsOf(dense)), "\n", "\n"+plusRule, 1), dense)
}

func TestNumberSetApartDoesNotMakeUpForACell(t *testing.T) {
	short := rowsOf(proper)
	short[8] = short[8][1:]
	for _, write := range []func([]string) string{
		oneLine("Puzzle 3: ", "0", " ", ""),
		oneLine("3\t", ".", ",", ""),
		oneLine("[3, [", "0", ", ", "]]"),
		oneLine("", ".", " ", " (3)"),
		oneLine("", "0", ",", " 3"),
	} {
		wantCells(t, write(short), 80)
		wantParsed(t, write(rowsOf(proper)), proper)
	}
	wantParsed(t, strings.Replace(spread(proper, "0", ",", ","), ",", " ", 1), proper)
	wantParsed(t, strings.Replace(spread(pasted, "0", " ", " "), " ", "  ", 1), pasted)
}
