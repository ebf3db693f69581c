package explain

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Each kind of clue has two sentences in the catalogue's clues.toml, and no code here:
// clue.KIND.rule for all its clues, and clue.KIND.says for one. A kind whose
// sequence counts digits also names what it counts, in clue.KIND.counts.

// Rules returns the rules in plain sentences, for someone who has never seen such a
// puzzle: the board's, then one for each kind of clue, then each clue that is not drawn.
func Rules(l Language, r sudoku.Rules) []string {
	id := "rules.boxes"
	if rows, _ := r.BoxSize(); r.Setup().NoBoxes {
		id = "rules.no-boxes"
	} else if rows == r.Size() {
		id = "rules.irregular-boxes"
	}
	all := []string{l.Say(id, "Size", strconv.Itoa(r.Size()))}
	var hidden []string
	for i, clue := range r.Clues() {
		if clue.Hidden {
			hidden = append(hidden, Clue(l, r, i))
		} else if rule := wordsFor(l, r).clue("rule", clue); !slices.Contains(all, rule) {
			all = append(all, rule)
		}
	}
	return append(all, hidden...)
}

// Clue returns what the clue at index i of [sudoku.Rules.Clues] demands, as in
// "The cage of A1 and A2 must sum to 3."
func Clue(l Language, r sudoku.Rules, i int) string { return wordsFor(l, r).clue("says", r.Clues()[i]) }

// Sets says which sets of digits meet the clue at index i on an empty board, as in "Its
// digits are 1+4 or 2+3." It is empty for a clue that is not met by sets, as a cage is.
func Sets(l Language, r sudoku.Rules, i int) string {
	var sets []sudoku.Digits
	summed := false
	for _, k := range r.Constraints() {
		if k.Clue == i {
			sets, summed = append(sets, k.Sets...), summed || k.Kind == sudoku.Sum
		}
	}
	if sets == nil {
		return ""
	}
	return l.Say("rules.sets", "Sets", wordsFor(l, r).sets(sets, summed))
}

// Breach says which rule b breaks, as in "Row C cannot have two 5s: C3 and C7."
func Breach(l Language, r sudoku.Rules, b sudoku.Breach) string {
	n := wordsFor(l, r)
	cells := n.and(names(b.Cells))
	switch {
	case b.Clue != nil && b.Repeated != 0:
		n.say("rules.repeat-in-clue", "Clue", n.clue("says", *b.Clue), "Cells", cells, "Digit", b.Repeated.String())
	case b.Clue != nil && len(b.Clue.Cells) == 0:
		n.say("rules.broken-at", "Clue", n.clue("says", *b.Clue), "Cells", cells)
	case b.Clue != nil:
		return n.clue("says", *b.Clue)
	case b.Repeated != 0:
		n.say("rules.repeat", "House", n.house(b.House), "Cells", cells, "Digit", b.Repeated.String())
	default:
		n.say("rules.off-board", "Size", strconv.Itoa(r.Size()), "Last", r.Cells()[len(r.Cells())-1].String())
	}
	return n.lines[0]
}

// wordsFor returns a narrator that knows the rules, and no digits.
func wordsFor(l Language, r sudoku.Rules) *narrator {
	return &narrator{position: &position{Position: logic.Position{Rules: r}}, language: l}
}

var clueSentences = sync.OnceValue(func() map[string]string { return English.Templates("clue.") })

// clue fills one of the sentences of c's kind. The catalogue may have another for one value, as "says-0".
func (n *narrator) clue(sentence string, c sudoku.Clue) string {
	id, value := string(c.Kind)+"."+sentence, strconv.Itoa(c.Value)
	if clueSentences()[id+"-"+value] != "" {
		id += "-" + value
	}
	pairs := []string{"Value", value, "Size", strconv.Itoa(n.Rules.Size()), "Digits", n.and(names(c.Digits))}
	if cells, last := names(c.Cells), len(c.Cells)-1; last >= 0 {
		other := names(c.Other)
		if len(other) == 0 {
			other = cells[:1]
		}
		pairs = append(pairs, "Cells", n.and(cells), "Line", n.inTurn(cells), "First", cells[0], "Last", cells[last],
			"Rest", n.and(cells[1:]), "Middle", n.and(cells[min(1, last):last]), "Other", n.and(other))
	}
	return capitalised(n.language.Say("clue."+id, pairs...))
}

// sets lists sets of digits as "1+4 or 2+3", or without the sums as "(1, 2) or (2, 3)".
func (n *narrator) sets(sets []sudoku.Digits, summed bool) string {
	items := make([]string, len(sets))
	for i, set := range sets {
		if items[i] = together(digitNames(set)); summed {
			items[i] = strings.Join(digitNames(set), "+")
		}
	}
	slices.Sort(items)
	return n.or(items)
}

// together writes digits as one item of a list.
func together(digits []string) string {
	if len(digits) == 1 {
		return digits[0]
	}
	return "(" + strings.Join(digits, ", ") + ")"
}
