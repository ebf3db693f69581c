// Train makes the weights of the digit network, from cells that it draws in
// many fonts. The same seed and fonts give the same weights on the same kind of
// processor. docs/pictures.md names the font packages.
//
// Usage, from the repository's root:
//
//	go run ./sudoku/scan/internal/train [-fonts DIR] [-cells N] [-seed N] [-o FILE]
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math/rand/v2"
	"os"
)

func main() {
	var (
		root  = flag.String("fonts", "/usr/share/fonts", "the `folder` where Debian installs fonts")
		cells = flag.Int("cells", 640_000, "how many cells to learn from")
		seed  = flag.Uint64("seed", 1, "the seed of every random choice")
		path  = flag.String("o", "sudoku/scan/internal/digit/weights.bin", "the `file` to write")
	)
	flag.Parse()
	if err := run(*root, *cells, *seed, *path); err != nil {
		log.Fatal(err)
	}
}

func run(root string, cells int, seed uint64, path string) error {
	printed, err := loadFamilies(root, printedFonts)
	if err != nil {
		return err
	}
	written, err := loadFamilies(root, handwritingFonts)
	if err != nil {
		return err
	}
	r := random{rand.New(rand.NewPCG(seed, 0))}
	var all []float32
	for _, l := range learn(r, cells, (&painter{r, printed, written}).example) {
		all = append(all, l.Weights...)
	}
	data, err := binary.Append(nil, binary.LittleEndian, all)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// random adds the draws that the trainer makes most to a seeded source.
type random struct{ *rand.Rand }

func (r random) between(low, high float64) float64 { return low + (high-low)*r.Float64() }
func (r random) around(spread float64) float64     { return spread * r.NormFloat64() }
func (r random) chance(p float64) bool             { return r.Float64() < p }

func pick[T any](r random, from []T) T { return from[r.IntN(len(from))] }
