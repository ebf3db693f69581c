// Stock writes the practice positions of package generate to the file that its
// argument names. It is seeded, so the same code always writes the same file.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

const (
	most    = 12               // Positions kept for a technique.
	fewest  = 3                // A technique with fewer is not offered.
	common  = logic.Rating(36) // Up to here, the first thousand puzzles give all the positions needed.
	hardest = logic.Rating(74) // Beyond this a step is trial and error, not a pattern to drill.
)

func main() {
	puzzles := flag.Int("puzzles", 100_000, "how many puzzles to walk through")
	flag.Parse()
	found, err := collect(context.Background(), *puzzles)
	if err != nil {
		log.Fatal(err)
	}
	var text []byte
	for _, t := range logic.Techniques() {
		if len(found[t]) < fewest {
			log.Printf("%s is left out, with %d positions", t, len(found[t]))
			continue
		}
		for _, p := range found[t] {
			position, _ := json.Marshal(p) // It never fails.
			text = fmt.Appendf(text, "%s %s\n", t, position)
		}
	}
	if err := os.WriteFile(flag.Arg(0), text, 0o644); err != nil {
		log.Fatal(err)
	}
}

// collect plays puzzles by hints, and keeps the first position of each technique in each.
func collect(ctx context.Context, puzzles int) (map[logic.Technique][]logic.Position, error) {
	r := rand.New(rand.NewPCG(1, 0))
	found := make(map[logic.Technique][]logic.Position)
	for i := range puzzles {
		g, err := generate.Puzzle(ctx, r, 0, generate.None)
		if err != nil {
			return nil, err
		}
		// Most puzzles are easy, and soon have nothing new to offer.
		rating, _, err := logic.NewPosition(g).Rate(ctx, common)
		if err != nil {
			return nil, err
		}
		if rating <= common && i > 1000 {
			continue
		}
		seen := make(map[logic.Technique]bool)
		for p := logic.NewPosition(g); p.Grid.Filled() < len(g); {
			s, err := p.Next(ctx)
			if err != nil {
				return nil, err
			}
			t := s.Technique
			if s.Rating > hardest {
				break
			}
			if !seen[t] && len(found[t]) < most && (len(s.Place) > 0) == t.Places() {
				seen[t], found[t] = true, append(found[t], p)
			}
			p = p.Apply(s)
		}
	}
	return found, nil
}
