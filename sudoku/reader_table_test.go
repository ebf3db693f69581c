package sudoku_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

const properSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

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
		a, b := fmt.Sprintf(table.record, proper, properSolution), fmt.Sprintf(table.record, pasted, pastedSolution)
		for _, other := range []string{"", " ", "N/A", "#REF!", "5.3E+80", pasted[:20]} {
			bad := fmt.Sprintf(table.record, other, pastedSolution)
			wantPuzzles(t, table.head+bad+a+bad+bad+b+bad, broken, proper, broken, broken, pasted, broken)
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
	other := strings.NewReplacer("1", "2", "2", "1").Replace(proper)
	for _, sep := range []string{",", "\t", " "} {
		var headings strings.Builder
		for c := range 81 {
			fmt.Fprintf(&headings, "%sr%dc%d", sep, c/9+1, c%9+1)
		}
		names := headings.String()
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
