//go:build unix

package store

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// BenchmarkMoveByVariant reads a half-played game, places or erases a digit and stores it, in 64 games by turns.
func BenchmarkMoveByVariant(b *testing.B) {
	for _, variant := range []generate.Variant{generate.Classic, "killer"} {
		b.Run(string(variant), func(b *testing.B) {
			f, r := open(b, storetest.SQLite(b)), rand.New(rand.NewPCG(1, 0))
			var last [64]game.Move
			for i := range last {
				var (
					p   game.Puzzle
					err error
				)
				p.Rules, p.Givens, err = generate.Kind{Variant: variant}.Puzzle(f.ctx, r, logic.Easy, generate.Rotate)
				f.must(err)
				p.Solution, _, err = p.Rules.Solve(f.ctx, p.Givens)
				f.must(err)
				key, moves := game.ChannelKey(fmt.Sprint(i)), game.MovesOf(game.Without(p.Solution, p.Givens))
				f.begin(key, "s", game.New(game.Shared, p, noon))
				f.do(key, "user", game.Enter{Moves: moves[:len(moves)/2]})
				last[i] = moves[len(moves)/2]
			}
			b.ReportAllocs()
			began := cpuTime()
			for i := 0; b.Loop(); i++ {
				m := last[i%len(last)]
				if i/len(last)%2 == 1 {
					m.Digit = 0
				}
				f.do(game.ChannelKey(fmt.Sprint(i%len(last))), "user", game.Enter{Moves: []game.Move{m}})
			}
			b.ReportMetric(float64(cpuTime()-began)/float64(b.N), "cpu-ns/op")
		})
	}
}

// cpuTime returns the nanoseconds that the process has run for. Unlike wall time, it leaves out waiting for the disk.
func cpuTime() int64 {
	var u syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u)
	return u.Utime.Nano() + u.Stime.Nano()
}
