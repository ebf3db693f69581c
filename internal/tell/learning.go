package tell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Review returns a review's plain sentences, a line each. With a pause, the last introduces its step, which [explain.Page] tells.
func Review(l locale.Language, r play.Review) string {
	needed := slices.DeleteFunc(slices.Clone(r.Needed), func(t logic.Technique) bool { return t == logic.Search })
	var text []string
	if len(needed) > 0 {
		text = append(text, l.Say("review.needed", "Techniques", Techniques(l, needed)))
	}
	if len(needed) < len(r.Needed) {
		text = append(text, l.Say("review.beyond"))
	}
	if len(r.Taught) > 0 {
		text = append(text, l.Say("review.taught", "Techniques", Techniques(l, r.Taught)))
	}
	if seconds := int(r.Pause.Seconds()); r.Pause > 0 {
		text = append(text, l.Say("review.pause", "Time", fmt.Sprintf("%d:%02d", seconds/60, seconds%60), "Technique", explain.Name(l, r.Turn.Step.Technique)))
	}
	return strings.Join(text, "\n")
}

// Techniques lists the names of some techniques.
func Techniques(l locale.Language, techniques []logic.Technique) string {
	names := make([]string, len(techniques))
	for i, t := range techniques {
		names[i] = explain.Name(l, t)
	}
	return strings.Join(names, l.Say("comma"))
}

// Verdict says what was made of an answer in practice and, if it is right, how far that has brought the player.
func Verdict(l locale.Language, t logic.Technique, j play.Judgement) string {
	verdict := explain.Verdict(l, t, j.Answer, j.Verdict)
	if j.Verdict != logic.Right {
		return verdict
	}
	return verdict + "\n" + Run(l, t, j.Progress)
}

// Run says how near a player is to having learned a technique.
func Run(l locale.Language, t logic.Technique, p play.Progress) string {
	if p.Learned(t) {
		return l.Say("practice.learned", "Technique", explain.Name(l, t))
	}
	return l.Say("practice.run", "Run", strconv.Itoa(p[t]), "Goal", strconv.Itoa(play.RunToLearn))
}
