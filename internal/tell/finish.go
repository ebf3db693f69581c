package tell

import (
	"fmt"
	"strconv"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Round names a daily among those of its day, as in "Classic (Easy)", "Mini" or "Killer".
func Round(l locale.Language, r game.Round) string {
	switch kind, level := r.Recipe(); r.Name {
	case game.MiniDaily:
		return l.Say("choice.mini")
	case game.VariantDaily:
		return Kind(l, kind)
	default:
		return l.Say("daily.classic", "Level", l.Say("level."+level.String()))
	}
}

// Finish says in plain sentences what place a solved board of a daily or a contest takes, or why it takes none.
func Finish(l locale.Language, board *game.Game, f play.Finish) (sentences []string) {
	switch f.Counts {
	case play.CountsNowhere:
		return []string{l.Say("finish.nowhere")}
	case play.CountsElsewhere:
		sentences = append(sentences, l.Say("finish.elsewhere"))
	case play.CountsWhereShown:
		sentences = append(sentences, l.Say("finish.where_shown"))
	case play.CountsHere:
		if f.Place != 0 {
			sentences = append(sentences, l.Say("finish.place", "Place", strconv.Itoa(f.Place), "Count", strconv.Itoa(f.Finishers)))
		}
	}
	if why := Unranked(l, board); why != "" {
		sentences = append(sentences, why)
	}
	return sentences
}

// Unranked says why the time of a board takes no place, or is "" if it does.
func Unranked(l locale.Language, g *game.Game) string {
	switch solo := g.Mode.Solo(); {
	case g.Pasted && !g.Mode.Competitive(): // It is never ranked, and nobody expects it to be.
	case !solo && g.Status == game.Solved && g.Tainted():
		return l.Say("unranked.tainted")
	case g.Unranked:
		return l.Say("unranked.again")
	case g.TooFast() && solo:
		return l.Say("unranked.too_fast_solo")
	case g.TooFast():
		return l.Say("unranked.too_fast")
	}
	return ""
}

// Clock writes a duration as 4:07 or 1:04:07.
func Clock(d time.Duration) string {
	s := int(d.Seconds())
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
