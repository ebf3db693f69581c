package demo

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

// A menu is what opens above the text box while a command is typed.
type menu struct {
	Title    string `json:"title"`
	Detail   string `json:"detail"`
	Items    []item `json:"items"`
	Runnable bool   `json:"runnable"` // if not, Enter picks an item
}

type item struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Text   string `json:"text"`   // the whole line once it is picked
	Attach bool   `json:"attach"` // picking it asks for a file
}

func (d *demo) suggest(c sandbox.Client, in input) outcome {
	usages, locale := c.Usages(), c.User.Locale()
	line, runnable := sandbox.ReadLine(usages, in.Text)
	endsWord := strings.HasSuffix(in.Text, " ")
	if !runnable || len(line.Args) == 0 && !endsWord {
		return outcome{Menu: &menu{Title: "Commands", Items: commandItems(usages, in.Text, locale), Runnable: runnable}}
	}

	m := &menu{Title: "/" + line.Usage.Path, Detail: describe(line.Usage.Naming, locale), Runnable: true}
	free := line.Free()
	typed := ""
	if n := len(line.Args); n > 0 {
		typed = line.Args[n-1].Value
		if o, ok := line.Option(line.Args[n-1].Name); ok && (o.Autocomplete || !endsWord || typed == "") {
			m.Title, m.Detail = o.Name, describe(o.Naming, locale)
			m.Items = d.valueItems(c, o, in.Text[:line.Last], typed)
		}
	} else if len(free) > 0 {
		m.Items = d.valueItems(c, free[0], in.Text+free[0].Name+":", "")
		if len(m.Items) > 0 {
			free = free[1:]
		}
	}
	if endsWord && (typed != "" || len(line.Args) == 0) {
		for _, o := range free {
			next := item{Label: o.Name + ":", Detail: describe(o.Naming, locale), Text: in.Text + o.Name + ":"}
			if o.Type == sandbox.AttachmentOption {
				next.Text, next.Attach = in.Text, true
			}
			m.Items = append(m.Items, next)
		}
	}
	return outcome{Menu: m}
}

// commandItems lists the commands in which each typed word starts some word.
func commandItems(usages []sandbox.Usage, text, locale string) []item {
	typed := strings.Fields(strings.ToLower(strings.TrimLeft(text, "/ ")))
	var items []item
	for _, u := range usages {
		unmatched := func(word string) bool { return !strings.Contains(" "+u.Path, " "+word) }
		if !slices.ContainsFunc(typed, unmatched) {
			items = append(items, item{Label: "/" + u.Path, Detail: describe(u.Naming, locale), Text: "/" + u.Path + " "})
		}
	}
	return items
}

// valueItems lists the values for an option, of which typed follows head.
func (d *demo) valueItems(c sandbox.Client, o sandbox.Option, head, typed string) []item {
	var items []item
	offer := func(label, value string) {
		if o.Autocomplete || strings.Contains(strings.ToLower(label+" "+value), strings.ToLower(typed)) {
			items = append(items, item{Label: label, Text: head + value + " "})
		}
	}
	choices := o.Choices
	switch {
	case o.Autocomplete:
		answer, _ := c.Do(sandbox.Autocomplete(head + typed)) // A failure leaves no choices, as on Discord.
		choices = answer.Choices
	case o.Type == sandbox.BooleanOption:
		offer("True", "true")
		offer("False", "false")
	case o.Type == sandbox.UserOption:
		for _, u := range d.players {
			offer("@"+u.Name(), "@"+u.Name())
		}
	case o.Type == sandbox.ChannelOption:
		offer("#"+d.general.Name(), "#"+d.general.Name())
		offer("#"+d.thread.Name(), "#"+d.thread.Name())
	}
	for _, choice := range choices {
		offer(cmp.Or(choice.Names[c.User.Locale()], choice.Name), choice.Text())
	}
	return items
}

func describe(n sandbox.Naming, locale string) string {
	return cmp.Or(n.Descriptions[locale], n.Description)
}
