package web

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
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
		for _, t := range generate.PracticeTechniques() {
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
	if _, ok := errors.AsType[play.WrongChannel](err); ok {
		return w.Text("refusal.channel"), true
	}
	id, pairs, ok := tell.Refusal(w.Language, err, w.name)
	return w.fill(id, pairs), ok
}

// fill fills a refusal's sentence. The values go in last, so that a player's name stays as they wrote it.
func (w *words) fill(id string, pairs []string) string {
	var swaps []string
	for pair := range slices.Chunk(pairs, 2) {
		swaps = append(swaps, "{{."+pair[0]+"}}", pair[1])
	}
	return strings.NewReplacer(swaps...).Replace(plain(cmp.Or(w.refusals[id], w.refusals["no_change"])))
}

func (w *words) name(u game.User) string { return cmp.Or(u.Name, w.Text("someone")) }

// list names cells.
func (w *words) list(cells []sudoku.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return w.Language.List(names)
}
