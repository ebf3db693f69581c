package sandbox

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	chatInput      = 1
	messageCommand = 3
	entryPoint     = 4

	maxMessageCommands = 15
	maxOptionLength    = 6000
	maxCommandSize     = 8000
)

var (
	commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]+$`)
	locales     = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")
)

func (s *Sandbox) getCommands(r *request) (any, *refusal) {
	return list(slices.Concat(s.commands, s.entryPoints)), s.checkApplication(r)
}

// EnableActivities makes the Entry Point command that the portal does, which no list of commands may then leave out.
func (s *Sandbox) EnableActivities() {
	const discordLaunches = 2
	s.write(func() {
		s.entryPoints = []Command{{ID: s.newID(), Type: entryPoint, Naming: Naming{Name: "launch", Description: "Launch an activity"}, Handler: discordLaunches}}
	})
}

func (s *Sandbox) checkApplication(r *request) *refusal {
	if r.id("application_id") != s.bot.id {
		return refuse(MissingAccess).asViolation("the application's ID is not the bot's")
	}
	return nil
}

// putCommands replaces every command. One that keeps its name keeps its ID.
func (s *Sandbox) putCommands(r *request) (any, *refusal) {
	var commands []Command
	if no := cmp.Or(s.checkApplication(r), r.decode(&commands)); no != nil {
		return nil, no
	}
	for _, kept := range s.entryPoints {
		i := slices.IndexFunc(commands, func(c Command) bool { return reflect.DeepEqual(c, kept) })
		if i < 0 {
			return nil, refuse(EntryPointOmitted)
		}
		commands = slices.Delete(commands, i, i+1)
	}
	names, onMessages := set[localName]{}, 0
	no := each("", commands, 0, 100, func(c Command) *refusal {
		if c.Type == messageCommand {
			onMessages++
		}
		return cmp.Or(c.check(s.userInstall), c.checkDistinct(names), count("", onMessages, 0, maxMessageCommands))
	})
	if no != nil {
		return nil, no
	}
	s.usages = nil
	for i := range commands {
		c := &commands[i]
		c.Type, c.ID = cmp.Or(c.Type, chatInput), s.newID()
		if old := slices.IndexFunc(s.commands, func(old Command) bool { return old.Name == c.Name }); old >= 0 {
			c.ID = s.commands[old].ID
		}
		if c.Type == chatInput {
			s.usages = append(s.usages, c.usages()...)
		}
	}
	s.commands = list(commands)
	return s.commands, nil
}

// check checks a command of an application whose portal does or does not allow user install.
func (c Command) check(userInstallAllowed bool) *refusal {
	byUsers := slices.Contains(c.IntegrationTypes, userInstall)
	return cmp.Or(
		unless(Option{Naming: c.Naming, Options: c.Options}.size() <= maxCommandSize, "", "Command exceeds maximum size (%d)", maxCommandSize),
		c.checkType(),
		each("contexts", c.Contexts, 0, 3, func(n int) *refusal { return between("", n, 0, 2) }),
		each("integration_types", c.IntegrationTypes, 0, 2, func(n int) *refusal { return between("", n, 0, 1) }),
		unless(!byUsers || userInstallAllowed, "integration_types", "The application does not support user install"),
		unless(byUsers || !slices.Contains(c.Contexts, contextOtherDM), "contexts", "The private channel context needs user install"),
		checkOptions(c.Options, true),
	)
}

// checkType checks what a command's type asks of its name, description and options.
func (c Command) checkType() *refusal {
	if c.Type != messageCommand {
		return cmp.Or(oneOf("type", cmp.Or(c.Type, chatInput), chatInput), c.Naming.check())
	}
	return cmp.Or(
		unless(len(c.Description)+len(c.Descriptions)+len(c.Options) == 0, "description", "Context menu commands cannot have a description or options"),
		localized("name", c.Name, c.Names, 32),
	)
}

// checkOptions checks the options of a command, which may be subcommands, or those of a subcommand.
func checkOptions(options []Option, ofCommand bool) *refusal {
	names, mayRequire := set[localName]{}, true
	return each("options", options, 0, 25, func(o Option) *refusal {
		branch, takesChoices := o.Type == Subcommand, o.Type == StringOption || o.Type == IntegerOption
		no := cmp.Or(
			oneOf("type", o.Type, Subcommand, StringOption, IntegerOption, BooleanOption, UserOption, ChannelOption, AttachmentOption),
			unless(branch == (ofCommand && options[0].Type == Subcommand), "type", "Sub-commands stand only under a command, and beside no other type"),
			unless(branch || len(o.Options) == 0, "options", "Only a sub-command has options"),
			unless(!o.Required || mayRequire && !branch, "required", "Required options must be placed before non-required options"),
			unless(!o.Autocomplete || len(o.Choices) == 0, "autocomplete", "Cannot configure autocomplete with choices"),
			unless(takesChoices || !o.Autocomplete && len(o.Choices) == 0, "choices", "Cannot configure choices for this type of option"),
			o.check(),
			o.checkDistinct(names),
			checkChoices(o.Choices, o.Type),
			checkOptions(o.Options, false),
		)
		mayRequire = o.Required
		return no
	})
}

func checkChoices(choices []Choice, of OptionType) *refusal {
	return each("choices", choices, 0, 25, func(c Choice) *refusal {
		var value any = new(string)
		if of == IntegerOption {
			value = new(int64)
		}
		return cmp.Or(
			localized("name", c.Name, c.Names, 100),
			unless(json.Unmarshal(c.Value, value) == nil && string(c.Value) != "null", "value", "The value is not of the option's type."),
			length("value", c.Text(), 0, 100),
		)
	})
}

func (n Naming) check() *refusal {
	for _, name := range append(slices.Collect(maps.Values(n.Names)), n.Name) {
		if !commandName.MatchString(name) || name != strings.ToLower(name) {
			return invalid("name", "Command name %q is invalid", name)
		}
	}
	return cmp.Or(localized("name", n.Name, n.Names, 32), localized("description", n.Description, n.Descriptions, 100))
}

// localized checks the length of a text and of its translations.
func localized(field, text string, translations map[string]string, most int) (no *refusal) {
	for locale, translation := range translations {
		no = cmp.Or(no, oneOf(locale, locale, locales...), length(locale, translation, 1, most))
	}
	return cmp.Or(no.within(field+"_localizations"), length(field, text, 1, most))
}

type localName struct{ locale, name string }

// checkDistinct adds the name to those of its siblings, from which it must differ in every locale.
func (n Naming) checkDistinct(siblings set[localName]) (no *refusal) {
	for _, locale := range locales {
		no = cmp.Or(no, siblings.add("name", localName{locale, cmp.Or(n.Names[locale], n.Name)}))
	}
	return no
}

// size counts toward a command's limit, each text in its longest translation.
func (o Option) size() int {
	longest := func(text string, translations map[string]string) int {
		n := utf8.RuneCountInString(text)
		for _, translation := range translations {
			n = max(n, utf8.RuneCountInString(translation))
		}
		return n
	}
	size := longest(o.Name, o.Names) + longest(o.Description, o.Descriptions)
	for _, c := range o.Choices {
		size += longest(c.Name, c.Names) + longest(c.Text(), nil)
	}
	for _, child := range o.Options {
		size += child.size()
	}
	return size
}
