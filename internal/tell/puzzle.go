package tell

import (
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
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

// KindOf names the kind of a game's puzzle, or is "" for the classic.
func KindOf(l locale.Language, g *game.Game) string {
	if r := g.Key.Round(); r.Name == game.MiniDaily {
		return Round(l, r)
	} else if g.Kind.Filled() == (generate.Kind{}).Filled() {
		return ""
	}
	return Kind(l, g.Kind)
}

// Rules returns a puzzle's rules as lines of plain text: the setter's own words, which are someone
// else's text, and then the rules that the bot enforces. A plain puzzle without such words has none.
func Rules(l locale.Language, p *game.Puzzle) (lines []string) {
	if p.Rules.IsPlain() && p.Ruleset == "" && !p.BySetter {
		return nil
	}
	if p.Ruleset != "" {
		lines = strings.Split(p.Ruleset, "\n")
	}
	if p.BySetter {
		lines = append(lines, l.Say("told_rules.by_setter"))
	} else if p.Ruleset != "" {
		lines = append(lines, l.Say("told_rules.enforced"))
	}
	return append(lines, explain.Rules(l, p.Rules)...)
}
