package logic_test

import (
	"context"
	"fmt"
	"log"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func ExampleRate() {
	g, err := sudoku.Parse(".........2.64..9...3.....64.....7.5.52.9......1...3..66..39..4...8......953..61..")
	if err != nil {
		log.Fatal(err)
	}
	rating, hardest, err := logic.Rate(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating, rating.Level(), hardest)
	// Output: 4.2 expert xy-wing
}

func ExampleExplain() {
	g, err := sudoku.Parse(".........2.64..9...3.....64.....7.5.52.9......1...3..66..39..4...8......953..61..")
	if err != nil {
		log.Fatal(err)
	}
	w, err := logic.Explain(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range w.Steps {
		if s.Technique == logic.XYWing {
			fmt.Println(s, "by the pivot", s.Cells[0], "and the wings", s.Cells[1], s.Cells[2])
		}
	}
	fmt.Println("solved:", w.Solved)
	// Output:
	// xy-wing: I8<>7 by the pivot D9 and the wings F8 I9
	// solved: true
}

func ExampleNextHint() {
	g, err := sudoku.Parse("59......3378.51.2.24....5.7..7..9..5985.1..74..35..6..73219..5..5.83.7.28....5.3.")
	if err != nil {
		log.Fatal(err)
	}
	h, err := logic.NextHint(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range h.Steps {
		fmt.Println(s, "in", s.Houses[0])
	}
	// Output:
	// naked-pair: E6<>6 in column 6
	// hidden-single: E4=6 in row E
}

func ExampleHintAt() {
	g, err := sudoku.Parse("59......3378.51.2.24....5.7..7..9..5985.1..74..35..6..73219..5..5.83.7.28....5.3.")
	if err != nil {
		log.Fatal(err)
	}
	h, err := logic.HintAt(context.Background(), g, sudoku.CellAt(1, 3))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(h.Cell, "is", h.Digit)
	// Output: B4 is 4
}

func ExamplePosition_Next() {
	givens, _ := sudoku.Parse(".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53.")
	p := logic.NewPosition(givens)
	for {
		step, err := p.Next(context.Background())
		if err != nil {
			break // logic.ErrFilled, once the puzzle is solved.
		}
		if !step.Technique.IsSingle() {
			fmt.Println(step)
		}
		p = p.Apply(step)
	}
	// Output:
	// pointing: G4<>1
	// pointing: G2<>9
	// naked-pair: C6<>7 I6<>7
	// skyscraper: C2<>6 I3<>6
	// skyscraper: G5<>7
	// claiming: B4<>7
	// xy-wing: B5<>6 C1<>6 C3<>6
}
