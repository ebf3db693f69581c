package handler

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
)

// moveTexts maps what a player types to how it is read, or to "" where it is refused.
var moveTexts = map[string]string{
	"C5 7": "C5 = 7", "c57": "C5 = 7", "r3c5=7": "C5 = 7", "R3 C5 7": "C5 = 7", "3 5 7": "C5 = 7", "357": "C5 = 7",
	"Ｃ５　７": "C5 = 7", "３，５，７": "C5 = 7", " `C5` -> 7. ": "C5 = 7", "(3,5)=7": "C5 = 7", "C5\u200b→7": "C5 = 7",
	"a11 I99": "A1 = 1, I9 = 9", "a11i99": "A1 = 1, I9 = 9", "111、999": "A1 = 1, I9 = 9", "1 1 1\n9 9 9": "A1 = 1, I9 = 9",
	"": "", " ": "", "?": "", "C5": "", "C5 0": "", "C0 7": "", "J5 7": "", "C5 77": "", "C10 7": "", "3577": "", "357468": "",
	"A5-9": "A5 = 9", "A5 - 9": "A5 = 9", "A5 ->9": "A5 = 9", "A5--9": "A5 = 9", "1-5-9": "A5 = 9", "A5 -9": "", "A5 != 9": "", "r1c5<>9": "",
	"C5 7 D1": "", "C5 7 please": "", "5C 7": "", "r3 5 7": "", "C5 七": "", "C5 ٧": "", "ı5 7": "", "\xff": "",
}

func TestMovesAreReadInEveryFormAndNeverGuessed(t *testing.T) {
	for text, want := range moveTexts {
		moves, err := readMoves(text)
		if got := strings.Join(tell.MoveNames(moves), ", "); got != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestCellsAreReadLikeMoves(t *testing.T) {
	for text, want := range map[string]string{"C5": "C5", "r3c5 d1": "C5 D1", "35,41": "C5 D1", "3 5 4 1": "C5 D1", "C5 7": "", "C57": "", "C": ""} {
		e, err := readErasure(text)
		if got := strings.Join(tell.MoveNames(e.moves(sudoku.Grid{})), " "); err == nil && got != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q (%v), want %q", text, got, err, want)
		}
		if c, err := readCell(text); (err == nil && c.String() == want) != (len(want) == 2) {
			t.Errorf("%q as one cell is %v (%v)", text, c, err)
		}
	}
}

func TestPencilMarksMayBeSpacedAfterALetteredCell(t *testing.T) {
	c5 := game.Marks{Cell: sudoku.CellAt(2, 4), Toggle: sudoku.DigitsOf(1, 2, 7)}
	d1 := game.Marks{Cell: sudoku.CellAt(3, 0), Toggle: sudoku.DigitsOf(3)}
	for text, want := range map[string]game.Action{
		"C5 127": game.Note{c5}, "c5127": game.Note{c5}, "C5 1 2 7": game.Note{c5}, "r3c5=7,2,1": game.Note{c5},
		"C5 1 2 7 D1 3": game.Note{c5, d1}, "3 5 127 4 1 3": game.Note{c5, d1}, "4 1 3 3 5 127": game.Note{d1, c5},
		" ALL ": game.FillNotes{}, "ａｌｌ": game.FillNotes{},
	} {
		if got, err := readNotes(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q is read as %v (%v), want %v", text, got, err, want)
		}
	}
}

func TestARangeIsSpeltOutAndADashIsNone(t *testing.T) {
	givens := sudoku.Grid{4: 7} // A5.
	for text, want := range map[string]string{
		"A3-A6": "A3 A6", "A3..A6": "A3 A6", "A3 to A6": "A3 A4 A6", "a6TOa3": "A3 A4 A6", "A3～A4": "A3 A4", "A3到A4": "A3 A4",
		"B2 to r3c1, I9": "I9 B1 B2 C1 C2", "A1 to A2 A2 to A3": "A1 A2 A3",
	} {
		e, err := readErasure(text)
		if got := strings.Join(tell.MoveNames(e.moves(givens)), " "); err != nil || got != want || e.dashed != (want == "A3 A6") {
			t.Errorf("%q is read as %q (%v, dashed: %v), want %q", text, got, err, e.dashed, want)
		}
	}
}

func TestASignSaysWhatToDoWithMarks(t *testing.T) {
	for text, want := range map[string]string{
		"C5 +12": "C5 +12", "C5+1 2": "C5 +12", "3 5 +12": "C5 +12", "C5 +12 -8": "C5 +12 -8", "C5 12 -8, D1 3": "C5 12 -8, D1 3",
		"C5 -8": "C5 -8", "C5-8": "C5 -8", "C5 - 8": "C5 -8", "C5 −8": "C5 -8", "C5 – 8": "C5 -8", "Ｃ５－８": "C5 -8", "3-5-8": "C5 -8",
		"C5 != 8": "C5 -8", "C5≠8": "C5 -8", "r3 c5 <> 8": "C5 -8", "C5 -1,2": "C5 -12", "C5 -> 8": "C5 8", "C5 1 - D1 3": "C5 1, D1 3",
		"r3c56<>8": "C5 -8, C6 -8", "R34C5 != 12": "C5 -12, D5 -12", "r3c56,r4c1<>8": "C5 -8, C6 -8, D1 -8", "C5, D1 +3": "C5 +3, D1 +3",
		"r3c56": "C5 6", "C56<>8": "", "C5 -": "", "C5 -0": "", "3 5 +1 -2": "",
	} {
		action, err := readNotes(text)
		var read []string
		for _, m := range action.(game.Note) {
			all := fmt.Sprintf("%v %v +%v -%v", m.Cell, m.Toggle, m.Add, m.RuleOut)
			read = append(read, strings.Join(slices.DeleteFunc(strings.Fields(all), func(f string) bool { return f == "+" || f == "-" }), " "))
		}
		if got := strings.Join(read, ", "); err == nil && got != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q (%v), want %q", text, got, err, want)
		}
	}
}

func FuzzNotation(f *testing.F) {
	for text := range moveTexts {
		f.Add(text)
	}
	f.Add(strings.Repeat("a11 ", 15) + strings.Repeat("😀", 20))
	f.Fuzz(func(t *testing.T, text string) {
		_, notesErr := readNotes(text)
		_, cellsErr := readErasure(text)
		moves, movesErr := readMoves(text)
		for _, err := range []error{notesErr, cellsErr, movesErr} {
			if _, told := (view.Painter{}).Refusal(err); err != nil && !told {
				t.Fatalf("%v is nothing that a player can be told", err)
			}
		}
		if again, _ := readMoves(strings.Join(tell.MoveNames(moves), ", ")); !slices.Equal(again, moves) {
			t.Fatalf("%v reads back as %v", moves, again)
		}
		for _, l := range locale.Languages() {
			for _, c := range suggestMoves(&request{painter: view.Painter{Language: l}, Interaction: &discord.Interaction{Options: map[string]string{"moves": text}}}) {
				if len(utf16.Encode([]rune(c.Name))) > 100 || len(utf16.Encode([]rune(c.Value))) > 100 {
					t.Fatalf("the choice %q is too long", c)
				}
				for _, submitted := range []string{c.Name, c.Value} {
					if got, err := readMoves(submitted); err == nil && !slices.Equal(got, moves) {
						t.Fatalf("%q would play %v, not %v", submitted, got, moves)
					}
				}
			}
		}
	})
}
