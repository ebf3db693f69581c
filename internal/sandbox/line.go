package sandbox

import (
	"slices"
	"strings"
	"unicode"
)

// An Arg is the text given for an option, or a file from [Upload].
type Arg struct {
	Name, Value string
	file        *Attachment
}

// A Line is a slash command as far as it has been typed.
type Line struct {
	Usage Usage
	Args  []Arg // in the order typed
	Last  int   // where in the text the last value starts
}

// ReadLine reads text such as "/sudoku new level:easy checking:instant", and
// reports whether it names one of the usages. A value runs up to the next option
// name that has a colon. Text before the first name fills the first option that
// is not named and has no choices against it, so "/sudoku move C5 7" works.
func ReadLine(usages []Usage, text string) (Line, bool) {
	for _, u := range usages {
		if rest, ok := cutPath(text, u.Path); ok {
			line := Line{Usage: u}
			line.readArgs(text, len(text)-len(rest))
			return line, true
		}
	}
	return Line{}, false
}

// cutPath returns what follows the words of path in text.
func cutPath(text, path string) (rest string, ok bool) {
	rest = strings.TrimPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "/")
	for word := range strings.SplitSeq(path, " ") {
		if len(rest) < len(word) || !strings.EqualFold(rest[:len(word)], word) {
			return "", false
		}
		after := rest[len(word):]
		if rest = strings.TrimLeftFunc(after, unicode.IsSpace); rest == after && after != "" {
			return "", false
		}
	}
	return rest, true
}

func (l *Line) readArgs(text string, start int) {
	l.Args, l.Last = []Arg{{}}, start // The first holds the text that has no name.
	wordStart := true
	for i, c := range text[start:] {
		if at := start + i; wordStart {
			if name := l.nameAt(text[at:]); name != "" {
				l.Args[len(l.Args)-1].Value = strings.TrimSpace(text[l.Last:at])
				l.Args, l.Last = append(l.Args, Arg{Name: name}), at+len(name)+len(":")
			}
		}
		wordStart = unicode.IsSpace(c)
	}
	l.Args[len(l.Args)-1].Value = strings.TrimSpace(text[l.Last:])
	if bare := &l.Args[0]; bare.Value == "" {
		l.Args = l.Args[1:]
	} else {
		bare.Name = l.optionFor(bare.Value)
	}
}

// nameAt returns the free option whose name and colon begin text.
func (l *Line) nameAt(text string) string {
	for _, o := range l.Usage.Params {
		if rest, ok := strings.CutPrefix(text, o.Name); ok && strings.HasPrefix(rest, ":") && !l.has(o.Name) {
			return o.Name
		}
	}
	return ""
}

// optionFor returns the option for a value that came without a name, if any.
func (l *Line) optionFor(value string) string {
	free := l.Free()
	if len(free) == 0 {
		return ""
	}
	i := slices.IndexFunc(free, func(o Option) bool { return o.choose(value) != nil })
	if i < 0 {
		i = slices.IndexFunc(free, func(o Option) bool {
			// A choice that is half typed stays with its option.
			return len(o.Choices) == 0 || slices.ContainsFunc(o.Choices, func(c Choice) bool {
				return strings.HasPrefix(c.Text(), strings.ToLower(value))
			})
		})
	}
	return free[max(i, 0)].Name
}

// Free returns the options that have no value yet.
func (l *Line) Free() []Option {
	return slices.DeleteFunc(slices.Clone(l.Usage.Params), func(o Option) bool { return l.has(o.Name) })
}

// Option returns the definition of the option with the given name.
func (l *Line) Option(name string) (Option, bool) {
	i := slices.IndexFunc(l.Usage.Params, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return l.Usage.Params[i], true
}

func (l *Line) has(name string) bool {
	return slices.ContainsFunc(l.Args, func(a Arg) bool { return a.Name == name })
}

// choose finds a fixed choice by its value, or by its name in any language.
func (o Option) choose(text string) *Choice {
	for i, c := range o.Choices {
		match := strings.EqualFold(c.Text(), text) || strings.EqualFold(c.Name, text)
		for _, name := range c.Names {
			match = match || name == text
		}
		if match {
			return &o.Choices[i]
		}
	}
	return nil
}
