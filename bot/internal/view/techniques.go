package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A TechniquesPage is a page of the techniques that can be practised: all of them, or a button for each of one level.
type TechniquesPage struct {
	level logic.Level // Zero for all.
	page  int
}

func (t *TechniquesPage) code(c *codec) {
	number(c, &t.level, logic.Master)
	number(c, &t.page, maxPage)
}

// Techniques lists the techniques that can be practised, the easiest first.
func (p Painter) Techniques(at TechniquesPage) discord.Message {
	if at.level != 0 {
		return p.techniqueButtons(at)
	}
	text, levels := p.Say("practice.list"), row()
	for _, level := range logic.Levels() {
		var all []string
		for _, t := range techniquesOf(level) {
			all = append(all, explain.Name(p.Language, t))
		}
		name := levelName(p.Language, level)
		text = lines(text, p.Say("practice.level", "Level", name, "Techniques", list(p.Language, all)))
		levels.Buttons = append(levels.Buttons, button(name, "techniques", 0, &TechniquesPage{level: level}))
	}
	return message(lines(text, small(p.Say("practice.choose"))), levels)
}

func (p Painter) techniqueButtons(at TechniquesPage) discord.Message {
	const perRow, rowsPerPage = 3, 4
	pages := slices.Collect(slices.Chunk(techniquesOf(at.level), perRow*rowsPerPage))
	n := min(at.page, len(pages)-1)
	m := message(p.Say("practice.pick", "Level", levelName(p.Language, at.level)))
	for techniques := range slices.Chunk(pages[n], perRow) {
		var buttons []discord.Button
		for _, t := range techniques {
			buttons = append(buttons, styled(discord.Primary, button(explain.Name(p.Language, t), "drill", 0, &DrillPad{Drill: play.Drill{Technique: t}})))
		}
		m.Rows = append(m.Rows, row(buttons...))
	}
	turns := row(button(p.Say("button.back"), "techniques", 0, &TechniquesPage{}))
	if n > 0 {
		turns.Buttons = append(turns.Buttons, button(p.Say("button.previous"), "techniques", 0, &TechniquesPage{at.level, n - 1}))
	}
	if n+1 < len(pages) {
		turns.Buttons = append(turns.Buttons, button(p.Say("button.next"), "techniques", 0, &TechniquesPage{at.level, n + 1}))
	}
	m.Rows = append(m.Rows, turns)
	return m
}

func techniquesOf(level logic.Level) []logic.Technique {
	return slices.DeleteFunc(play.PracticeTechniques(), func(t logic.Technique) bool { return t.Rating().Level() != level })
}

// SuggestTechniques offers the techniques whose ID or name holds what has been typed, the easiest first.
func (p Painter) SuggestTechniques(typed string) (choices []discord.Choice) {
	const maxChoices = 25
	found := findTechniques(typed, strings.Contains)
	for _, t := range found[:min(len(found), maxChoices)] {
		choices = append(choices, discord.Choice{Name: explain.Name(p.Language, t), Value: string(t)})
	}
	return choices
}

// ReadTechnique returns the technique that a player means by its ID, its name in any language, or a part that only it has.
func (p Painter) ReadTechnique(typed string) (logic.Technique, error) {
	found := findTechniques(typed, func(name, typed string) bool { return name == typed })
	if len(found) == 0 {
		found = findTechniques(typed, strings.Contains)
	}
	switch len(found) {
	case 0:
		return "", Unreadable("practice.unknown", typed)
	case 1:
		return found[0], nil
	}
	return "", Complain("practice.ambiguous", "Text", quote(typed), "Techniques", shortList(p.Language, techniqueIDs(found), 8))
}

func techniqueIDs(techniques []logic.Technique) (ids []string) {
	for _, t := range techniques {
		ids = append(ids, "`"+string(t)+"`")
	}
	return ids
}

// findTechniques returns those that have an ID or a name which matches typed, whatever the case, spaces and hyphens.
func findTechniques(typed string, matches func(name, typed string) bool) []logic.Technique {
	typed = lettersOf(typed)
	return slices.DeleteFunc(play.PracticeTechniques(), func(t logic.Technique) bool {
		named := func(l locale.Language) bool { return matches(lettersOf(explain.Name(l, t)), typed) }
		return !matches(lettersOf(string(t)), typed) && !slices.ContainsFunc(locale.Languages(), named)
	})
}

func lettersOf(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}
