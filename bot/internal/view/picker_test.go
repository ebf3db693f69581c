package view

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestThePickerReachesEachCellOfAnySizeOnceInTwoTaps(t *testing.T) {
	for size := 4; size <= 9; size++ {
		var reached []sudoku.Cell
		var tap func(k Picker, taps int)
		tap = func(k Picker, taps int) {
			buttons := 0
			rows := k.keys(sudoku.Grid{}, func(_ string, to Picker) discord.Button {
				tap(to, taps+1)
				return discord.Button{}
			}, func(sudoku.Digit) discord.Button {
				buttons++
				return discord.Button{}
			})
			if len(rows) > 3 || len(rows[0].Buttons) > 3 {
				t.Errorf("size %d: %+v has %d rows of %d", size, k, len(rows), len(rows[0].Buttons))
			}
			if k.Spot == 0 {
				return
			}
			c := k.cell()
			if reached = append(reached, c); taps != 2 || buttons != size || k.at(c) != k || max(c.Row(), c.Column()) >= size {
				t.Errorf("size %d: %v takes %d taps, and has %d digits", size, c, taps, buttons)
			}
		}
		tap(Picker{}.on(size), 0)
		if slices.Sort(reached); len(reached) != size*size || len(slices.Compact(reached)) != size*size {
			t.Errorf("size %d: reached %v", size, reached)
		}
	}
}
