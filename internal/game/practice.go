package game

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Practice is the mode of one player's board on which a technique is the next step. It earns nothing.
const Practice Mode = "practice"

const practicePrefix = "practice/"

// PracticeKey holds the board on which a player practises a technique.
func PracticeKey(t logic.Technique, player string) Key {
	return Key(practicePrefix + string(t) + "/" + player)
}

// Technique returns the technique that is practised under k, or "" if k is no [PracticeKey].
func (k Key) Technique() logic.Technique {
	rest, ok := strings.CutPrefix(string(k), practicePrefix)
	if !ok {
		return ""
	}
	t, _, _ := strings.Cut(rest, "/")
	return logic.Technique(t)
}
