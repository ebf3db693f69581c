package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func ExampleText() {
	c5 := sudoku.CellAt(2, 4)
	view := render.View{
		Givens: sudoku.Grid{0: 1, 3: 2, 13: 3, 14: 7, 15: 9, 20: 5, 25: 7, 26: 3},
		Last:   []sudoku.Cell{c5},
	}
	view.Entries[c5] = 4
	fmt.Println("Your move:")
	fmt.Println(render.Text(view))
	// Output:
	// Your move:
	//   1 2 3   4 5 6   7 8 9
	// A 1 . . | 2 . . | . . .
	// B . . . | . 3 7 | 9 . .
	// C . . 5 | .[4]. | . 7 3
	//   ------+-------+------
	// D . . . | . . . | . . .
	// E . . . | . . . | . . .
	// F . . . | . . . | . . .
	//   ------+-------+------
	// G . . . | . . . | . . .
	// H . . . | . . . | . . .
	// I . . . | . . . | . . .
}

func ExampleNotes() {
	view := render.View{Givens: sudoku.Grid{3: 2}}
	view.Notes[sudoku.CellAt(0, 4)] = sudoku.DigitsOf(1, 4, 7)
	view.Notes[sudoku.CellAt(1, 5)] = sudoku.AllDigits &^ sudoku.DigitsOf(2)
	fmt.Println("Box 2:")
	fmt.Println(render.Notes(view, 1))
	// Output:
	// Box 2:
	//      4       5       6
	// A   =2   |  147  |   .
	// B    .   |   .   | 13456
	//          |       |  789
	// C    .   |   .   |   .
}

func ExamplePNG() {
	var file bytes.Buffer
	if err := render.PNG(&file, render.View{Givens: sudoku.Grid{0: 1, 3: 2}}); err != nil {
		log.Fatal(err)
	}
	picture, err := png.DecodeConfig(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("square:", picture.Width == picture.Height)
	// Output: square: true
}
