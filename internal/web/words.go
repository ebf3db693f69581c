package web

import (
	"cmp"
	"errors"
	"maps"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// words are the sentences of one language. Its exported parts are for index.html.
type words struct {
	Language locale.Language
	Words    map[string]string // What the page's scripts say: web.toml, and the names of levels and techniques.
	refusals map[string]string // The channel's own, but where web.toml has one that suits the page better.
}

var allWords = sync.OnceValue(func() map[locale.Language]*words {
	all := make(map[locale.Language]*words)
	for _, l := range locale.Languages() {
		w := &words{Language: l, Words: l.Templates("web."), refusals: l.Templates("refusal.")}
		for level, name := range l.Templates("level.") {
			w.Words["level."+level] = name
		}
		for _, t := range play.PracticeTechniques() {
			w.Words["technique."+string(t)] = explain.Name(l, t)
		}
		maps.Copy(w.refusals, l.Templates("web.refusal."))
		all[l] = w
	}
	return all
})

func wordsIn(l locale.Language) *words { return allWords()[l] }

// Text returns a message of web.toml that has no placeholders.
func (w *words) Text(id string) string { return w.Language.Say("web." + id) }

// plain removes the marks that the catalogues use for bold text and commands.
var plain = strings.NewReplacer("**", "", "`", "").Replace

// refusal words a refusal or a denial, and returns false for any other error.
func (w *words) refusal(err error) (string, bool) {
	if r, ok := errors.AsType[game.Refusal](err); ok {
		return w.fill(string(r.Reason), r), true
	}
	if d, ok := errors.AsType[play.Denial](err); ok {
		return w.fill(string(d), game.Refusal{}), true
	}
	if _, ok := errors.AsType[play.WrongChannel](err); ok {
		return w.Text("refusal.channel"), true
	}
	return "", false
}

// fill fills a refusal's sentence. The player's name goes in last, so that it stays as they wrote it.
func (w *words) fill(id string, r game.Refusal) string {
	return strings.NewReplacer(
		"{{.Cell}}", r.Cell.String(), "{{.Other}}", r.Other.String(), "{{.Digit}}", r.Digit.String(),
		"{{.Player}}", cmp.Or(r.User.Name, w.Text("someone")),
	).Replace(plain(cmp.Or(w.refusals[id], w.refusals["no_change"])))
}

// list names cells.
func (w *words) list(cells []sudoku.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return strings.Join(names, w.Language.Say("comma"))
}
