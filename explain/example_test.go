package explain_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func ExampleTeach() {
	g, err := sudoku.Parse(".93..571.1.63.74....51..3.2357269841814753.2...98415379.1.382...38512..45.297.183")
	if err != nil {
		log.Fatal(err)
	}
	p := logic.NewPosition(g)
	step, err := p.Next(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	stages := explain.Teach(explain.English, p, step)
	fmt.Printf("%s\n\n%s\n\n%s\n", stages.Where.Text, stages.Why.Text, stages.Result.Text)
	// Output:
	// Look at where 4 can go in the bottom-left box.
	// Technique: Pointing
	//
	// Technique: Pointing
	// The bottom-left box still needs its 4.
	// It cannot go in H1, because row H has the 4 in H9.
	// So it must go in G2 or I2. Whichever it is, that is the 4 of column 2 too, so no other cell of column 2 can be 4.
	//
	// This rules out 4 in C2.
}
