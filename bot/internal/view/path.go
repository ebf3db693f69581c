package view

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Path shows a page of the practice path, with how far a player has got: zero for
// their next technique, then one for each chapter, and last the list of all techniques.
func (p Painter) Path(progress play.Progress, page int) discord.Message {
	back := row(button(p.Say("button.back"), "path", 0, 0))
	switch {
	case page == 0:
		return p.nextTechnique(progress)
	case page > len(play.Path):
		return message(lines(p.Say("practice.list"), tell.Techniques(p.Language, generate.PracticeTechniques()), small(p.Say("practice.choose"))), back)
	}
	chapter := play.Path[page-1]
	var buttons []discord.Button
	for _, t := range chapter.Techniques {
		buttons = append(buttons, ticked(progress.Learned(t), drillButton(explain.Name(p.Language, t), t)))
	}
	return message(p.Say("practice.pick", "Chapter", p.Say("chapter."+chapter.Name)), append(inRows(2, buttons), back)...)
}

func (p Painter) nextTechnique(progress play.Progress) discord.Message {
	var pages []discord.Button
	for i, c := range play.Path {
		label := p.Say("chapter."+c.Name) + " " + itoa(progress.Count(c.Techniques)) + "/" + itoa(len(c.Techniques))
		pages = append(pages, button(label, "path", 0, i+1))
	}
	pages = append(pages, button(p.Say("button.all_techniques"), "path", 0, len(pages)+1))
	t := progress.Next()
	if t == "" {
		return message(p.progress(progress), inRows(2, pages)...)
	}
	name := explain.Name(p.Language, t)
	start := row(styled(discord.Primary, drillButton(p.Say("button.practise", "Technique", name), t)))
	lesson := lines(p.Say("practice.next", "Technique", name), explain.Describe(p.Language, t), small(tell.Run(p.Language, t, progress)))
	return message(lesson, append([]discord.Row{start}, inRows(2, pages)...)...)
}

// progress says in a line how far along the path a player is.
func (p Painter) progress(progress play.Progress) string {
	all := play.PathTechniques()
	if t := progress.Next(); t != "" {
		return p.Say("practice.progress", "Learned", itoa(progress.Count(all)), "All", itoa(len(all)), "Technique", explain.Name(p.Language, t))
	}
	return p.Say("practice.all_learned", "All", itoa(len(all)))
}

// reviewButton returns the button that reviews g, if it can be reviewed.
func (p Painter) reviewButton(g *game.Game) discord.Button {
	return when(play.Reviewable(g), button(p.Say("button.review"), "review", g.ID, nil))
}

// Review tells a player what a finished game can teach them, with a button to practise each technique that it suggests.
func (p Painter) Review(r *play.Review) discord.Message {
	var buttons []discord.Button
	for _, t := range r.Practice() {
		buttons = append(buttons, drillButton(p.Say("button.practise", "Technique", explain.Name(p.Language, t)), t))
	}
	words := lines(p.Say("review.title"), tell.Review(p.Language, *r))
	if r.Pause == 0 {
		return message(words, inRows(1, buttons)...)
	}
	step := logic.Walk{r.Turn}
	if why := explain.Page(p.Language, step).Text; width(words+why) <= pageSize { // Of a long chain, the diagram must do.
		words = lines(words, why)
	}
	return p.illustrate(words, p.diagramOf(step), inRows(1, buttons)...)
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
	ids := each(found, func(t logic.Technique) string { return quote(string(t)) })
	return "", Complain("practice.ambiguous", "Text", quote(typed), "Techniques", p.ShortList(ids, 8))
}

// findTechniques returns those that have an ID or a name which matches typed, whatever the case, spaces and hyphens.
func findTechniques(typed string, matches func(name, typed string) bool) []logic.Technique {
	typed = lettersOf(typed)
	return slices.DeleteFunc(generate.PracticeTechniques(), func(t logic.Technique) bool {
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
