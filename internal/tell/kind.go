package tell

import (
	"fmt"

	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

// Kind names a kind of puzzle, as in "Killer" or "6×6 Classic".
func Kind(l locale.Language, k generate.Kind) string {
	k = k.Filled()
	name := l.Say("kind." + string(k.Variant))
	if k.Size == 9 {
		return name
	}
	return fmt.Sprintf("%d×%[1]d %s", k.Size, name)
}
