package sudoku_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

const properSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

// other is a second puzzle with one solution.
var (
	swapped              = strings.NewReplacer("1", "2", "2", "1").Replace
	other, otherSolution = swapped(proper), swapped(properSolution)
)

// filled writes the puzzles $A and $B, and the full grids $S and $T, into text.
var filled = strings.NewReplacer("$A", proper, "$S", properSolution, "$B", pasted, "$T", pastedSolution).Replace

func TestRecordWithoutItsPuzzleKeepsItsPlace(t *testing.T) {
	for _, table := range []struct{ head, record string }{
		{"puzzle,solution\n", "%[1]s,%[2]s\n"},
		{"quizzes;solutions\r\n", "\"%[1]s\";\"%[2]s\"\r\n"},
		{"solution\tpuzzle\n", "%[2]s\t%[1]s\n"},
		{"id,puzzle,level\n", "7,%[1]s,hard\n"},
		{"source,question,answer\n", "\"Times, The\",%[1]s,%[2]s\n"},
		{"| Puzzle | Solution |\n|---|---|\n", "| %[1]s | %[2]s |\n"},
		{"", "%[1]s,%[2]s\n"},
		{"", `{"puzzle": "%[1]s", "solution": "%[2]s"}` + "\n"},
	} {
		a, b := fmt.Sprintf(table.record, proper, properSolution), fmt.Sprintf(table.record, other, otherSolution)
		for _, instead := range []string{"", " ", "N/A", "#REF!", "5.3E+80", pasted[:20]} {
			bad := fmt.Sprintf(table.record, instead, otherSolution)
			wantPuzzles(t, table.head+a+bad+bad+b+bad, proper, broken, broken, other, broken)
			if table.head != "" {
				wantPuzzles(t, table.head+bad+a, broken, proper)
			}
		}
	}
	wantPuzzles(t, filled("puzzle: $A\nsolution: $S\npuzzle:\nsolution: $T\npuzzle: $A\nsolution: $S"), proper, broken, proper)

	_, err := sudoku.Parse(filled("puzzle,solution\n,$S"))
	if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.MissingPuzzle || e.Line != 2 {
		t.Errorf("got %#v, want a missing puzzle on line 2", err)
	}
}

func TestSoundTablesAreRead(t *testing.T) {
	wantPuzzles(t, filled("puzzle,solution\n$A,\n,\n$S,$S\n# 2, 3\n$B,$T\nTotal,3"), proper, properSolution, pasted)
	wantPuzzles(t, filled("id,grid\n1,$S\n2,$A\n,$T\n\nid,grid\n3,$B"), properSolution, proper, pastedSolution, pasted)
	wantPuzzles(t, filled("$A,$S,1.2\n$B,")+pastedSolution[1:]+",1.2", proper, pasted)
	wantPuzzles(t, filled(",$S\n,$T"), properSolution, pastedSolution)
	wantPuzzles(t, "Puzzle,3,hard\n"+layout{blank: "0", wall: ","}.write(rowsOf(pasted)), pasted)
	wantParsed(t, filled("Hello, $A\n2 hours on it, no luck"), proper)
}

func TestColumnBesideTheCellsIsNotACell(t *testing.T) {
	for _, sep := range []string{",", "\t", " "} {
		names := headings(sep, "")
		for _, blank := range []string{"0", ".", "#", ""} {
			if sep == " " && blank == "" {
				continue
			}
			table := func(record string, id int, puzzles ...string) (text string) {
				for i, p := range puzzles {
					text += fmt.Sprintf(record, id+i, sep, spread(p, blank, sep, sep))
				}
				return text
			}
			const before, after = "%d%s%s\n", "%[3]s%[2]s%[1]d\n"
			for _, head := range []string{"", "id" + names + "\n"} {
				wantPuzzles(t, head+table(before, 8, proper, pasted[1:], pasted, other), proper, broken, pasted, other)
				wantPuzzles(t, head+table(before, 1, pasted[:80], proper), broken, proper)
			}
			wantPuzzles(t, "id"+names+"\n"+table(before, 1, proper[:80]), broken)
			wantPuzzles(t, "id"+strings.TrimSuffix(names, sep+"r9c9")+"\n"+table(before, 1, proper[:80]), broken)
			wantPuzzles(t, names[1:]+"\n"+spread(pasted, blank, sep, sep), pasted)
			wantPuzzles(t, table(after, 1, proper, pasted[:80], other), proper, broken, other)
			// One long record is no sign of a column.
			wantPuzzles(t, table("%[3]s\n", 0, "1"+proper, pasted), broken, pasted)
		}
	}
}

// commas writes a field for each cell.
func commas(puzzle string) string { return spread(puzzle, "0", ",", ",") }

// headings names 81 columns, each after sep.
func headings(sep, prefix string) string {
	var text strings.Builder
	for c := range 81 {
		fmt.Fprintf(&text, "%s%sr%dc%d", sep, prefix, c/9+1, c%9+1)
	}
	return text.String()
}

func TestATablesColumnsEndWithIt(t *testing.T) {
	numbered := "1," + commas(proper) + "\n2," + commas(other) + "\n"
	rated := commas(other) + ",3\n" + commas(proper) + ",3\n"
	for _, end := range []string{"\n", "\r\n", "\r"} {
		ended := strings.NewReplacer("\n", end).Replace
		for _, head := range []string{"", "id" + headings(",", "c") + "\n"} {
			wantPuzzles(t, ended(head+numbered+"\n"+rated), proper, other, other, proper)
			wantPuzzles(t, ended(rated+"\n"+head+numbered), other, proper, proper, other)
			wantPuzzles(t, ended(head+numbered+"\n"+commas(proper)), proper, other, proper)
			wantPuzzles(t, ended(head+numbered+other+"\n"+commas(proper)), proper, other, other, proper)
		}
	}
	wantPuzzles(t, strings.ReplaceAll(numbered+"3,"+commas(proper[:80])+"\n", "\n", "\r\r\n"), proper, other, broken)
	wantPuzzles(t, "id"+headings(",", "c")+"\n\n1,"+commas(proper[:80])+"\n\n2,"+commas(other), broken, other)
}

func TestATableIsReadWhereverItFallsInTheBuffer(t *testing.T) {
	table := "1," + commas(proper) + "\n2," + commas(pasted) + "\n3," + commas(proper) + "\n"
	for before := 64<<10 - 400; before < 64<<10; before += 50 {
		wantPuzzles(t, "#"+strings.Repeat("a", before)+"\n"+table, proper, pasted, proper)
	}
}

func TestASolutionsColumnsAreNotThePuzzle(t *testing.T) {
	wantPuzzles(t, "puzzle"+headings(",", "s")+"\n"+proper+","+commas(properSolution), proper)
	wantPuzzles(t, "id"+headings(",", "s")+headings(",", "p")+"\n1,"+commas(properSolution)+","+commas(proper), proper)
	wantPuzzles(t, filled(`["$S","$B"]`), properSolution, pasted)
}

func TestProseAndCommentsAreNotRecords(t *testing.T) {
	for _, title := range []string{"2024-01-02, Tuesday", "--- Level 2, hard ---", "2 puzzles, 0 errors"} {
		wantPuzzles(t, filled("$A,easy\n"+title+"\n$B,hard"), proper, pasted)
	}
	wantPuzzles(t, filled("Puzzle, hard\n25 December, 2026\n$A"), proper)
	wantPuzzles(t, "#"+headings(" ", "c")+"\n"+spread(proper, "0", " ", " "), proper)
	wantPuzzles(t, filled("puzzle,solution\n1,$S"), properSolution)
}

func TestASpreadsheetsErrorIsNoComment(t *testing.T) {
	for _, id := range []string{"#N/A", "#DIV/0!", "#NAME?"} {
		wantPuzzles(t, id+","+proper+"\n2,"+other, proper, other)
		wantPuzzles(t, id+","+commas(proper)+"\n2,"+commas(other), proper, other)
	}
}

func TestAMissingValueBeforeAnEmptyColumnKeepsItsPlace(t *testing.T) {
	for _, end := range []string{",\n", ";\n", "\t\n", ",,\n"} {
		for _, value := range []string{"NaN", "null", "#N/A", `""`} {
			wantPuzzles(t, strings.Join([]string{"puzzle", value, proper, value, value, other, ""}, end), broken, proper, broken, broken, other)
		}
	}
}

func TestAMissingValueInAColumnKeepsItsPlace(t *testing.T) {
	for _, head := range []string{"", "puzzle\n", "Grids\n"} {
		for _, missing := range []string{"NaN", "null", "None", "NA", "N/A", "#N/A", "#REF!", "<NA>", `""`} {
			wantPuzzles(t, head+strings.Join([]string{missing, proper, missing, other, missing}, "\n"), broken, proper, broken, other, broken)
		}
	}
	wantPuzzles(t, filled("puzzle\n$A\noops\n$B"), proper, broken, pasted)
	wantPuzzles(t, filled("Puzzle\n$A\nPuzzle\n$B"), proper, pasted)
}

func TestAnEmptyRowAboveAHeaderIsNoRecord(t *testing.T) {
	for _, above := range []string{"\"\"\n", "\"\"\r\n\"\"\r\n", "My puzzles\n\"\"\n"} {
		wantPuzzles(t, above+"puzzle\n"+proper+"\n\"\"\n"+other, proper, broken, other)
		wantPuzzles(t, above+"id,puzzle,solution\n1,"+proper+","+properSolution, proper)
		wantPuzzles(t, above+nineLines(rowsOf(proper)), proper)
	}
	wantPuzzles(t, "\"\"\n\""+proper+`"`, broken, proper)
	wantPuzzles(t, "\"\"\n\"\"\n", broken, broken)
}
