package play

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// RunToLearn is how many right answers in a row, without a hint, make a technique learned.
const RunToLearn = 3

// A Chapter is a part of the path. Its name is that of a message under "chapter" in the catalogues.
type Chapter struct {
	Name       string
	Techniques []logic.Technique
}

// Path is the order in which a player is taught the techniques that most puzzles call for.
var Path = []Chapter{
	{"singles", []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}},
	{"sets", []logic.Technique{logic.Pointing, logic.Claiming, logic.NakedPair, logic.HiddenPair, logic.NakedTriple, logic.HiddenTriple}},
	{"fish", []logic.Technique{logic.XWing, logic.Swordfish, logic.Skyscraper, logic.TwoStringKite, logic.FinnedXWing, logic.EmptyRectangle}},
	{"wings", []logic.Technique{logic.XYWing, logic.XYZWing, logic.WWing, logic.UniqueRectangle, logic.BUG}},
	{"chains", []logic.Technique{logic.RemotePairs, logic.SimpleColouring, logic.XChain, logic.XYChain, logic.AlternatingChain}},
}

// PathTechniques returns the techniques of [Path], in its order.
func PathTechniques() (all []logic.Technique) {
	for _, c := range Path {
		all = append(all, c.Techniques...)
	}
	return all
}

// Progress has a player's run of right answers for each technique.
type Progress map[logic.Technique]int

// Learned reports whether the player has learned a technique.
func (p Progress) Learned(t logic.Technique) bool { return p[t] >= RunToLearn }

// Count returns how many of some techniques the player has learned.
func (p Progress) Count(techniques []logic.Technique) int {
	return len(techniques) - len(slices.DeleteFunc(slices.Clone(techniques), p.Learned))
}

// Next returns the first technique of the path that the player has yet to learn, or "" if there is none.
func (p Progress) Next() logic.Technique {
	if left := slices.DeleteFunc(PathTechniques(), p.Learned); len(left) > 0 {
		return left[0]
	}
	return ""
}

// Progress returns how far the caller has got in practice.
func (s *Service) Progress(ctx context.Context, caller Caller) (Progress, error) {
	return s.store.Runs(ctx, caller.User.ID)
}
